import { changeUserSettings } from '../src/app/people/settings.js';
import { privately } from '../src/discord/interactions/answer.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { lines, small } from '../src/discord/posting/message.js';
import { type Catalogue, LANGUAGES, type Language, TRANSLATIONS, wordsIn } from '../src/i18n/index.js';
import { THEMES } from '../src/render/view.js';

const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;

function languageName(words: Catalogue, language: Language | 'auto'): string {
  return language === 'auto' ? words.settings.automatic : TRANSLATIONS[language].name;
}

export const settings: Command = {
  name: 'settings',
  about: (words) => words.commands.settings.about,
  options: [
    option.choice('language', (words) => words.commands.settings.language, LANGUAGE_CHOICES, languageName),
    option.choice(
      'theme',
      (words) => words.commands.settings.theme,
      THEMES,
      (words, theme) => words.names.themes[theme],
    ),
    option.boolean('confirm', (words) => words.commands.settings.confirm),
    option.boolean('reminders', (words) => words.commands.settings.reminders),
    option.boolean('challenges', (words) => words.commands.settings.challenges),
  ],

  async run(call, options) {
    const language = options.choice('language', LANGUAGE_CHOICES);
    const now = await changeUserSettings(call.app, call.userId, {
      language: language === 'auto' ? null : language,
      theme: options.choice('theme', THEMES),
      confirm: options.boolean('confirm'),
      reminders: options.boolean('reminders'),
      challenges: options.boolean('challenges'),
    });
    const words = wordsIn(now.language ?? call.locale);
    const { settings: say, names } = words;
    const state = (isOn: boolean): string => `**${isOn ? names.on : names.off}**`;
    return privately({
      content: lines(
        `### ${say.title}`,
        say.language(`**${languageName(words, now.language ?? 'auto')}**`),
        say.theme(`**${names.themes[now.theme ?? 'wood']}**`),
        say.confirm(state(now.confirm)),
        say.reminders(state(now.reminders)),
        say.challenges(state(now.challenges)),
        small(say.howTo),
      ),
    });
  },
};
