import type { JSX } from 'preact';
import { describeAct, describeSpoiledLine, describeStage } from '../../../i18n/describe-rules.js';
import type { Seat } from '../../../rules/index.js';
import { nameAt, sameLine, sceneOf } from '../scene.js';
import type { State } from '../state.js';
import { useWords, type Words } from '../words/index.js';

/** A headline, and what explains it. */
export function describeState(words: Words, state: State): [string, ...(string | null | false)[]] {
  const { live, names } = words;
  const { view, hint } = state;
  const { game, position, isOurTurn, isRunning } = sceneOf(state);
  const name = (seat: Seat): string => nameAt(words, state, seat);
  const spoiled = describeSpoiledLine(words, position);
  const { result, toMove } = position;
  let onBoard = live.study.toMove(names.colors[toMove]);
  if (result) onBoard = result.winner ? live.study.won(names.colors[result.winner]) : live.study.drawn;

  if (game && view?.outcome) {
    const isElsewhere = !sameLine(position.moves, game.position.moves);
    return [
      view.outcome.winner === null ? live.study.drawn : words.rulings.win(name(view.outcome.winner)),
      isElsewhere && onBoard,
      spoiled,
    ];
  }
  if (!game?.stage || !isRunning) return [onBoard, spoiled];
  const { stage } = game;
  const task = describeStage(words, game, stage, name(stage.seat));
  if (!isOurTurn)
    return [
      stage.kind === 'play' && view?.players[stage.seat].kind === 'computer' ? words.board.thinking : task,
      spoiled,
    ];
  const hinted = hint && `${names.list(hint.acts.map((act) => describeAct(words, act)))}: ${hint.why}`;
  return [live.yourTurn, stage.kind !== 'play' && stage.kind !== 'choose' && task, spoiled, hinted];
}

export function Status({ state }: { state: State }): JSX.Element {
  const words = useWords();
  const [headline, ...details] = describeState(words, state);
  return (
    <div class={sceneOf(state).isOurTurn ? 'status ours' : 'status'}>
      <h2>{headline}</h2>
      {details.map((detail) => detail && <p key={detail}>{detail}</p>)}
      <p class="notice" role="alert">
        {state.notice?.(words)}
      </p>
    </div>
  );
}
