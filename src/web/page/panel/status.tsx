import type { JSX } from 'preact';
import {
  describeLastGame,
  describeNoResult,
  describeOpeningStep,
  describeOutcome,
  describeOwnTask,
  describeSeriesEnd,
} from '../../../i18n/describe-game.js';
import { describeAct, describeSpoiledLine, describeStage } from '../../../i18n/describe-rules.js';
import type { Seat } from '../../../rules/index.js';
import { nameAt, notesIn, sameLine, sceneOf } from '../scene.js';
import type { State } from '../state.js';
import { useWords, type Words } from '../words/index.js';

/** A headline, and what explains it. */
export function describeState(words: Words, state: State): [string, ...(string | null | false | undefined)[]] {
  const { live, names } = words;
  const { view, hint, welcome } = state;
  const { status, position, isOurTurn } = sceneOf(state);
  const name = (seat: Seat): string => nameAt(words, state, seat);
  const spoiled = describeSpoiledLine(words, position);
  const { result, toMove } = position;
  let onBoard = live.study.toMove(names.colors[toMove]);
  if (result) onBoard = result.winner ? live.study.won(names.colors[result.winner]) : live.study.drawn;

  if (!status || !view) return [notesIn(state)?.ending ?? onBoard, spoiled];
  const { game, series, waitsFor, passer } = status;
  const { outcome, even } = view;
  if (outcome) {
    const isElsewhere = !sameLine(position.moves, game.position.moves);
    return [
      describeOutcome(words, game, outcome, name),
      describeNoResult(words, view, name),
      series?.end && describeSeriesEnd(words, series.end, name),
      ...([0, 1] as const).map(
        (seat) => view.pause?.ready[seat] && seat !== welcome?.seat && words.series.ready(name(seat)),
      ),
      even?.moved && words.even.moved(even.moved.from, even.moved.to),
      isElsewhere && onBoard,
      spoiled,
    ];
  }
  const { stage } = game;
  if (!stage) return [onBoard];
  const seat = welcome?.seat ?? null;
  const background = [
    passer !== null && passer !== seat && words.passing.passed(name(passer)),
    view.offer?.seat === seat && live.offers.waiting,
    hint && isOurTurn && `${names.list(hint.acts.map((act) => describeAct(words, act)))}: ${hint.why}`,
    ...describeOpeningStep(words, game, name, seat),
    describeLastGame(words, view, game, name),
    spoiled,
  ];
  // A choice's buttons say what the task is.
  if (isOurTurn) return [live.yourTurn, stage.kind !== 'choose' && describeOwnTask(words, game), ...background];
  return [
    waitsFor === 'computer' ? words.board.thinking : describeStage(words, game, stage, name(stage.seat)),
    ...background,
  ];
}

export function Status({ state }: { state: State }): JSX.Element {
  const words = useWords();
  const [headline, ...details] = describeState(words, state);
  return (
    <div class={sceneOf(state).isOurTurn ? 'status ours' : 'status'}>
      <h2>{headline}</h2>
      {details.map((detail) => detail && <p key={detail}>{detail}</p>)}
    </div>
  );
}
