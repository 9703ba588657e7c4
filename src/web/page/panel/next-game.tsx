import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { changedLevel, LEVEL_CHANGES } from '../../../engine/levels.js';
import { SECOND } from '../../../match/index.js';
import { opponentIn, sceneOf } from '../scene.js';
import { useWords } from '../words/index.js';
import type { PanelProps } from './controls.js';
import { Question } from './question.js';

/** The seconds until `at`, which is on `performance.now()`. */
function Countdown({ at }: { at: number }): JSX.Element {
  const [, setTicks] = useState(0);
  const leftMs = Math.max(0, at - performance.now());
  useEffect(() => {
    if (leftMs === 0) return;
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), leftMs % SECOND);
    return () => clearTimeout(timer);
  });
  return (
    <span class="countdown" aria-hidden="true">
      {Math.ceil(leftMs / SECOND)}
    </span>
  );
}

/** What follows a finished game: a rematch, or the next game of a match or a tournament. */
export function NextGame({ store, state }: PanelProps): JSX.Element | null {
  const words = useWords();
  const { live, buttons } = words;
  const { sequel, view, readAt } = state;
  const answer = (isYes: boolean): boolean => store.ask({ type: isYes ? 'rematch' : 'no-rematch' });
  if (sequel === 'asked')
    return <Question key={sequel} text={live.offers.waiting} no={buttons.cancel} onAnswer={answer} />;
  if (sequel === 'invited') {
    const text = live.offers.rematch(opponentIn(words, state));
    return <Question key={sequel} text={text} yes={buttons.accept} no={buttons.decline} onAnswer={answer} />;
  }
  const countdown = view?.pauseMs !== undefined && <Countdown at={readAt + view.pauseMs} />;
  if (sceneOf(state).status?.actions.nextGame?.isReady) {
    return (
      <div class="row">
        <button type="button" class="main" aria-label={buttons.nextGame} onClick={() => store.ask({ type: 'ready' })}>
          {buttons.nextGame} {countdown}
        </button>
      </div>
    );
  }
  if (sequel === 'awaited')
    return (
      <p role="status" class="waiting">
        {live.awaitNext} {countdown}
      </p>
    );
  if (sequel !== 'may-ask' && sequel !== 'ready') return null;
  const changes = LEVEL_CHANGES.filter(
    (change) => sequel === 'may-ask' && changedLevel(view?.terms.level ?? null, change),
  );
  return (
    <div class="row">
      <button type="button" class="main" onClick={() => store.ask({ type: sequel === 'ready' ? 'next' : 'rematch' })}>
        {sequel === 'ready' ? buttons.nextGame : buttons.rematch}
      </button>
      {changes.map((change) => (
        <button key={change} type="button" onClick={() => store.ask({ type: 'rematch', change })}>
          {words.even[change]}
        </button>
      ))}
    </div>
  );
}
