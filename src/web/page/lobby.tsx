import type { JSX } from 'preact';
import { describeTerms } from './panel/header.js';
import { nameOf } from './scene.js';
import type { State } from './state.js';
import type { Store } from './store.js';
import { useWords } from './words/index.js';

/** The page while it has no board: connecting, choosing a game, or turned away. */
export function Lobby({ store, state: { closed, choices } }: { store: Store; state: State }): JSX.Element {
  const words = useWords();
  const { live } = words;
  let content = <p role="status">{live.connecting}</p>;
  if (closed) {
    content = (
      <div role="alert">
        <h2>{live.closed[closed]}</h2>
        <p>{live.getAnother(live.open)}</p>
      </div>
    );
  } else if (choices) {
    content = (
      <>
        <h2>{live.whichGame}</h2>
        {choices.map((game) => (
          <button key={game.id} type="button" class="choice" onClick={() => store.ask({ type: 'choose', id: game.id })}>
            <strong>
              {nameOf(words, game, 0)} – {nameOf(words, game, 1)}
            </strong>
            <small>{describeTerms(words, game.terms)}</small>
          </button>
        ))}
      </>
    );
  }
  return (
    <main class="lobby">
      <h1 class="brand">{live.title}</h1>
      {content}
    </main>
  );
}
