import { FORMATS } from '../src/app/study/exports.js';
import { findFinished } from '../src/app/study/studies.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { EXPORT_TAPS, exportAs } from '../src/discord/study/export.js';
import { suggestFinishedGames } from '../src/discord/study/pick.js';
import { isRefusal } from '../src/rules/index.js';

export const exportGame: Command = {
  name: 'export',
  about: (words) => words.commands.export.about,
  options: [
    option.text('game', (words) => words.commands.replay.game, { autocomplete: true }),
    option.choice(
      'format',
      (words) => words.commands.export.format,
      FORMATS,
      (words, format) => words.study.export.formats[format],
    ),
  ],
  suggest: { game: suggestFinishedGames },

  async run(call, options) {
    const study = await findFinished(call.app, call, options.string('game'));
    return isRefusal(study) ? study : exportAs(call, study, options.string('format'));
  },

  taps: EXPORT_TAPS,
};
