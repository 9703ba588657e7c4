import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { describeAct } from '../../../i18n/describe-rules.js';
import { otherSeat, writeAct } from '../../../rules/index.js';
import { nameAt, sceneOf } from '../scene.js';
import type { State } from '../state.js';
import type { Store } from '../store.js';
import { useWords } from '../words/index.js';
import { Tool } from './icon.js';

export interface PanelProps {
  readonly store: Store;
  readonly state: State;
}

interface QuestionProps {
  readonly text: string;
  readonly yes?: string;
  readonly no?: string;
  onAnswer?(isYes: boolean): void;
}

function Question({ text, yes, no, onAnswer }: QuestionProps): JSX.Element {
  const answers = useRef<HTMLDivElement>(null);
  // A keyboard that answered goes back to the board, and not to the top of the page.
  useLayoutEffect(() => {
    const { current } = answers;
    return () => {
      if (current?.querySelector(':focus-visible')) focusBoard();
    };
  }, []);
  return (
    <div class="question">
      <p role="alert">{text}</p>
      <div class="row" ref={answers}>
        {yes && (
          <button type="button" class="main" onClick={() => onAnswer?.(true)}>
            {yes}
          </button>
        )}
        {no && (
          <button type="button" onClick={() => onAnswer?.(false)}>
            {no}
          </button>
        )}
      </div>
    </div>
  );
}

const focusBoard = (): void => document.querySelector<HTMLElement>('.points [tabindex="0"]')?.focus();

/** A player's buttons: the opening's choices, offers, and what follows the game. */
export function Controls({ store, state }: PanelProps): JSX.Element | null {
  const words = useWords();
  const { live, buttons, names } = words;
  const { view, welcome, sequel } = state;
  const { status, isRunning } = sceneOf(state);
  const [isResigning, setResigning] = useState(false);
  const seat = welcome?.seat ?? null;
  if (!view || !status || seat === null) return null;
  const opponent = nameAt(words, state, otherSeat(seat));

  if (!isRunning) {
    const answer = (isYes: boolean): boolean => store.ask({ type: isYes ? 'rematch' : 'no-rematch' });
    if (sequel === 'asked') return <Question text={live.offers.waiting} no={buttons.cancel} onAnswer={answer} />;
    if (sequel === 'awaited') return <Question text={live.awaitNext} />;
    if (sequel === 'invited') {
      return (
        <Question text={live.offers.rematch(opponent)} yes={buttons.accept} no={buttons.decline} onAnswer={answer} />
      );
    }
    if (sequel !== 'may-ask' && sequel !== 'ready') return null;
    return (
      <div class="row padded">
        <button type="button" class="main" onClick={() => store.ask({ type: sequel === 'ready' ? 'next' : 'rematch' })}>
          {sequel === 'ready' ? live.nextGame : buttons.rematch}
        </button>
      </div>
    );
  }

  const { offer, turn } = view;
  const { choose, answer, undo, draw, hint, pass } = status.actions;
  return (
    <>
      {choose?.isReady && status.game.stage?.kind !== 'keep' && (
        <div class="row padded">
          {choose.acts.map((act) => (
            <button
              key={writeAct(act)}
              type="button"
              class="main"
              onClick={({ detail }) => {
                store.set({ cursor: null });
                if (store.play(act) && detail === 0) focusBoard();
              }}
            >
              {(act === 'black' || act === 'white') && <span class={`stone ${act}`} />}
              {describeAct(words, act)}
            </button>
          ))}
        </div>
      )}
      {offer?.seat === seat && <Question text={live.offers.waiting} />}
      {answer && (
        <Question
          text={live.offers[answer.offer.kind](opponent)}
          yes={buttons.accept}
          no={buttons.decline}
          onAnswer={(accept) => store.ask({ type: 'answer', offer: answer.offer, accept })}
        />
      )}
      <div class="row tools">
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
        {pass && <Tool icon="pass" label={names.pass} disabled={!pass.isReady} onClick={() => store.play('pass')} />}
        <Tool icon="resign" label={buttons.resign} onClick={() => setResigning(true)} />
      </div>
      {isResigning && (
        <Question
          text={live.resignQuestion}
          yes={buttons.confirmResign}
          no={buttons.keepPlaying}
          onAnswer={(isYes) => {
            setResigning(false);
            if (isYes) store.ask({ type: 'resign' });
          }}
        />
      )}
    </>
  );
}
