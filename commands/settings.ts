import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { changeSettings, SETTINGS_TAPS } from '../src/discord/play/settings.js';
import { PICKERS } from '../src/discord/play/views/picker.js';
import { LANGUAGE_CHOICES, languageName } from '../src/discord/play/views/settings.js';
import { THEMES } from '../src/render/view.js';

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
    option.choice(
      'picker',
      (words) => words.commands.settings.picker,
      PICKERS,
      (words, picker) => words.names.pickers[picker],
    ),
    option.boolean('threats', (words) => words.commands.settings.threats),
  ],
  run: (call, options) => changeSettings(call, (name) => options.string(name)),
  taps: SETTINGS_TAPS,
};
