import { checkPace } from '../src/app/pace.js';
import { findFinished, type Study } from '../src/app/studies.js';
import type { Answer } from '../src/discord/answer.js';
import type { Call } from '../src/discord/call.js';
import type { Command } from '../src/discord/command.js';
import { option } from '../src/discord/define.js';
import { refusalMessage, refuse, studyTap, suggestFinishedGames } from '../src/discord/flows/study.js';
import { exportMessage, FORMATS } from '../src/discord/views/export.js';
import { isRefusal } from '../src/rules/index.js';

/** Always private: a player may export a game anywhere, and those around them may have no right to see it. */
function exportAs(call: Call, study: Study, wanted: string | undefined): Answer {
  const format = FORMATS.find((known) => known === wanted) ?? 'moves';
  if (study.moves.length === 0) return refuse(call, { refused: 'no-moves' });
  if (format !== 'moves' && !call.place.canAttach) return refuse(call, { refused: 'cannot-attach' });
  const tooFast = checkPace(call.userId, 'exports');
  if (tooFast) return refuse(call, tooFast);
  return {
    kind: 'later',
    as: 'private',
    async work() {
      const message = await exportMessage(call, study, format);
      return isRefusal(message) ? refusalMessage(call, message) : message;
    },
  };
}

export const exportGame: Command = {
  name: 'export',
  about: (words) => words.study.commands.export,
  options: [
    option.text('game', (words) => words.study.commands.game, { autocomplete: true }),
    option.choice(
      'format',
      (words) => words.study.commands.format,
      FORMATS,
      (words, format) => words.study.export.formats[format],
    ),
  ],
  suggest: { game: suggestFinishedGames },

  async run(call, options) {
    const study = await findFinished(call.app, call, options.string('game'));
    return isRefusal(study) ? refuse(call, study) : exportAs(call, study, options.string('format'));
  },

  taps: { export: studyTap((call, study, [format]) => exportAs(call, study, format)) },
};
