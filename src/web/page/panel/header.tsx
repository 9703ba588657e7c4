import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { describeVariant } from '../../../i18n/describe-rules.js';
import type { Language } from '../../../i18n/index.js';
import { isAgainstComputer, type Terms, writeTimeControl } from '../../../match/index.js';
import { THEMES, type Theme } from '../../../render/view.js';
import type { Preferences } from '../preferences.js';
import { sceneOf } from '../scene.js';
import type { State } from '../state.js';
import { LANGUAGES, useWords, type Words } from '../words/index.js';
import { Icon } from './icon.js';

/** The preferences in force. */
export interface Settings extends Preferences {
  readonly theme: Theme;
  readonly language: Language;
}

interface Props {
  readonly state: State;
  readonly settings: Settings;
  prefer(change: Partial<Preferences>): void;
}

export function describeTerms(words: Words, { variant, time, level, rated, from }: Terms): string {
  const { units } = words.names;
  const [written] = writeTimeControl(time).split('/');
  const span = written.replace(/[dhms]/g, (unit) => units[unit as keyof typeof units]);
  return [
    describeVariant(words, variant),
    !isAgainstComputer({ level }) && (time.kind === 'per-move' ? words.games.timePerMove(span) : span),
    rated && words.board.rated,
    from && words.board.setPosition(from.split(' ').length),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** It never changes during a game, so the board under it never moves. */
function describeBoard(words: Words, state: State): string | null {
  const { view, analysis } = state;
  if (!view) return analysis && describeVariant(words, { ...analysis, opening: 'free' });
  const series = sceneOf(state).status?.series;
  const place = series?.games && words.series.game(series.game, series.games);
  return [describeTerms(words, view.terms), place].filter(Boolean).join(' · ');
}

const LANGUAGE_OPTIONS = LANGUAGES.map((language) => (
  <option key={language} value={language} lang={language}>
    {new Intl.DisplayNames(language, { type: 'language' }).of(language)}
  </option>
));

export function Header({ state, settings, prefer }: Props): JSX.Element {
  const words = useWords();
  const { live, names } = words;
  const { view, welcome } = state;
  const dialog = useRef<HTMLDialogElement>(null);
  const toggle = (key: 'sound' | 'numbers' | 'confirm'): JSX.Element => (
    <label>
      {live.settings[key]}
      <input type="checkbox" checked={settings[key]} onChange={() => prefer({ [key]: !settings[key] })} />
    </label>
  );
  // The browser's own light dismiss would take the second half of a double tap on Settings.
  function closeOutside({ target, clientX: x, clientY: y }: MouseEvent): void {
    const box = dialog.current?.getBoundingClientRect();
    if (box && target === dialog.current && (x < box.left || x > box.right || y < box.top || y > box.bottom))
      dialog.current?.close();
  }
  return (
    <header>
      <div class="brand">
        <h1>
          {view ? live.title : live.study.title}
          {!welcome?.mayEdit && <span class="badge">{live.watching}</span>}
        </h1>
        <p>{describeBoard(words, state)}</p>
      </div>
      <button
        type="button"
        class="mute"
        aria-label={live.settings.sound}
        title={live.settings.sound}
        aria-pressed={settings.sound}
        onClick={() => prefer({ sound: !settings.sound })}
      >
        <Icon name={settings.sound ? 'sound' : 'muted'} />
      </button>
      <button
        type="button"
        aria-label={live.settings.title}
        title={live.settings.title}
        onClick={() => dialog.current?.showModal()}
      >
        <Icon name="settings" />
      </button>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself */}
      <dialog ref={dialog} aria-label={live.settings.title} data-group="settings" onClick={closeOutside}>
        <h2>{live.settings.title}</h2>
        <p>{describeBoard(words, state)}</p>
        <label>
          {live.settings.theme}
          <select
            value={settings.theme}
            onChange={({ currentTarget }) => prefer({ theme: currentTarget.value as Theme })}
          >
            {THEMES.map((theme) => (
              <option key={theme} value={theme}>
                {names.themes[theme]}
              </option>
            ))}
          </select>
        </label>
        <label>
          {live.settings.language}
          <select
            value={settings.language}
            onChange={({ currentTarget }) => prefer({ language: currentTarget.value as Language })}
          >
            {LANGUAGE_OPTIONS}
          </select>
        </label>
        {toggle('sound')}
        {toggle('numbers')}
        {navigator.maxTouchPoints > 0 && toggle('confirm')}
        <div class="row">
          <button type="button" onClick={() => dialog.current?.close()}>
            {words.buttons.back}
          </button>
        </div>
      </dialog>
    </header>
  );
}
