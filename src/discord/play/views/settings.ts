import type { Profile } from '../../../app/app.js';
import { type Catalogue, LANGUAGES, type Language, TRANSLATIONS } from '../../../i18n/index.js';
import { THEMES } from '../../../render/view.js';
import { menuRow } from '../../posting/menu.js';
import { button, lines, type Message, type Row, rowsOf, small } from '../../posting/message.js';
import { PICKERS } from './picker.js';

export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;
export const SWITCHES = ['confirm', 'reminders', 'challenges', 'threats'] as const;

export function languageName(words: Catalogue, language: Language | 'auto'): string {
  return language === 'auto' ? words.settings.automatic : TRANSLATIONS[language].name;
}

export function settingsMessage(words: Catalogue, settings: Profile['settings']): Message {
  const { settings: say, names } = words;
  const menu = <T extends string>(
    name: 'language' | 'theme' | 'picker',
    values: readonly T[],
    now: T,
    label: (value: T) => string,
  ): { text: string; row: Row } => ({
    text: say[name](`**${label(now)}**`),
    row: menuRow(
      ['setting', name],
      label(now),
      values.map((value) => ({ value, label: label(value), default: value === now })),
    ),
  });
  const menus = [
    menu('language', LANGUAGE_CHOICES, settings.language ?? 'auto', (language) => languageName(words, language)),
    menu('theme', THEMES, settings.theme ?? 'wood', (theme) => names.themes[theme]),
    menu('picker', PICKERS, settings.picker, (picker) => names.pickers[picker]),
  ];
  const state = (name: (typeof SWITCHES)[number]): string => (settings[name] ? names.on : names.off);
  const switches = SWITCHES.map((name) =>
    button(
      `${say.switches[name]}: ${state(name)}`,
      ['setting', name, String(!settings[name])],
      settings[name] ? 'yes' : 'plain',
    ),
  );
  return {
    content: lines(
      `### ${say.title}`,
      ...menus.map(({ text }) => text),
      ...SWITCHES.map((name) => say[name](`**${state(name)}**`)),
      small(say.howTo),
    ),
    rows: [...menus.map(({ row }) => row), ...rowsOf(switches)],
  };
}
