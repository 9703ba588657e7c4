import type { JSX } from 'preact';
import { describePassing, describeResigning } from '../../../i18n/describe-game.js';
import { describeAct } from '../../../i18n/describe-rules.js';
import type { Status } from '../../../match/index.js';
import { isPoint, writeAct } from '../../../rules/index.js';
import { nameAt, opponentIn, sceneOf } from '../scene.js';
import type { State } from '../state.js';
import type { Store } from '../store.js';
import { useWords } from '../words/index.js';
import { Tool } from './icon.js';
import { Question } from './question.js';

export interface PanelProps {
  readonly store: Store;
  readonly state: State;
}

/** What the page asks before it ends or spoils a game. */
function Confirmation({ store, state, status }: PanelProps & { status: Status }): JSX.Element {
  const words = useWords();
  const { live, buttons, passing } = words;
  const isPass = state.confirming === 'pass';
  const details = isPass
    ? describePassing(words, status)
    : describeResigning(words, status, (seat) => nameAt(words, state, seat)).join(' ');
  return (
    <Question
      key={details}
      text={isPass ? passing.question : live.resignQuestion}
      details={details}
      yes={isPass ? passing.confirm : buttons.confirmResign}
      no={buttons.keepPlaying}
      onAnswer={(isYes) => store.confirm(isYes)}
    />
  );
}

/** A player's buttons in a running game. An offer stands above the rest, so that its coming moves none of them. */
export function Controls({ store, state }: PanelProps): JSX.Element | null {
  const words = useWords();
  const { live, buttons, names } = words;
  const { view, confirming } = state;
  const { status } = sceneOf(state);
  if (!view || !status) return null;
  const { turn } = view;
  const { choose, answer, undo, draw, hint, pass, resign } = status.actions;
  // Points are tapped on the board.
  const choices = choose?.isReady ? choose.acts.filter((act) => !isPoint(act)) : [];
  return (
    <>
      {answer && (
        <Question
          key={`${answer.offer.kind} ${answer.offer.turn}`}
          text={live.offers[answer.offer.kind](opponentIn(words, state))}
          yes={buttons.accept}
          no={buttons.decline}
          onAnswer={(accept) => store.ask({ type: 'answer', offer: answer.offer, accept })}
        />
      )}
      <div class="row choices" key={turn} hidden={confirming !== null}>
        {choices.map((act) => (
          <button key={writeAct(act)} type="button" class="main" onClick={() => store.answerStep(act)}>
            {(act === 'black' || act === 'white') && <span class={`stone ${act}`} />}
            {describeAct(words, act)}
          </button>
        ))}
      </div>
      <div class="row tools" hidden={confirming !== null}>
        {undo && (
          <Tool
            icon="undo"
            label={buttons.undo}
            disabled={!undo.isReady}
            onClick={() => store.ask({ type: 'offer', kind: 'undo', turn })}
          />
        )}
        {draw && (
          <Tool
            icon="draw"
            label={buttons.draw}
            disabled={!draw.isReady}
            onClick={() => store.ask({ type: 'offer', kind: 'draw', turn })}
          />
        )}
        {hint && (
          <Tool
            icon="hint"
            label={buttons.hint}
            disabled={!hint.isReady}
            onClick={() => store.ask({ type: 'hint', turn })}
          />
        )}
        {pass && (
          <Tool icon="pass" label={names.pass} disabled={!pass.isReady} onClick={() => store.answerStep('pass')} />
        )}
        {resign && <Tool icon="resign" label={buttons.resign} onClick={() => store.set({ confirming: 'resign' })} />}
      </div>
      {confirming && <Confirmation store={store} state={state} status={status} />}
    </>
  );
}
