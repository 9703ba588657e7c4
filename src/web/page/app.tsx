import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { Lobby } from './lobby.js';
import { usePreferences } from './preferences.js';
import { sceneOf } from './scene.js';
import { Screen } from './screen.js';
import { allowSound } from './sound.js';
import type { Store } from './store.js';
import { browserLanguage, WORDS, type Words, WordsContext } from './words/index.js';

function useIsVisible(): boolean {
  const [isVisible, setVisible] = useState(!document.hidden);
  useEffect(() => document.addEventListener('visibilitychange', () => setVisible(!document.hidden)), []);
  return isVisible;
}

export function App({ store }: { store: Store }): JSX.Element | null {
  const [state, setState] = useState(store.state);
  const [words, setWords] = useState<Words | null>(null);
  const [preferences, prefer] = usePreferences();
  const visible = useIsVisible();
  const language = preferences.language ?? state.language ?? browserLanguage();
  const { welcome, view, analysis, closed, network } = state;
  const { isOurTurn } = sceneOf(state);
  const isSeated = welcome !== null && network === 'online';

  useLayoutEffect(() => {
    store.onChange = setState;
    for (const gesture of ['click', 'keydown']) addEventListener(gesture, allowSound);
  }, [store]);

  useEffect(() => {
    let isWanted = true;
    document.documentElement.lang = language;
    WORDS[language]().then(
      (loaded) => isWanted && setWords(loaded),
      // Offline, the words already loaded stay.
      () => {},
    );
    return () => {
      isWanted = false;
    };
  }, [language]);

  useEffect(() => {
    if (isSeated) store.tell({ type: 'presence', visible, language });
  }, [store, isSeated, visible, language]);

  const turnToSee = isSeated && visible && words && isOurTurn ? view?.turn : undefined;
  useEffect(() => {
    if (turnToSee !== undefined) store.tell({ type: 'seen', turn: turnToSee });
  }, [store, turnToSee]);

  useLayoutEffect(() => {
    if (words)
      document.title = isOurTurn && !closed ? `● ${words.live.yourTurn} · ${words.live.title}` : words.live.title;
  }, [words, isOurTurn, closed]);

  if (!words) return null;
  const settings = { ...preferences, language, theme: preferences.theme ?? welcome?.theme ?? 'wood' };
  return (
    <WordsContext value={words}>
      {(view || analysis) && !closed ? (
        <Screen store={store} state={state} settings={settings} prefer={prefer} />
      ) : (
        <Lobby store={store} state={state} />
      )}
    </WordsContext>
  );
}
