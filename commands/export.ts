import { checkPace } from '../src/app/pace.js';
import { findFinished, type Study } from '../src/app/study/studies.js';
import type { Call } from '../src/discord/interactions/call.js';
import type { Command, Reaction } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { studyTap, suggestFinishedGames } from '../src/discord/study/pick.js';
import { exportMessage, FORMATS } from '../src/discord/study/views/export.js';
import { isRefusal } from '../src/rules/index.js';

/** Always private: a player may export a game anywhere, and those around them may have no right to see it. */
function exportAs(call: Call, study: Study, wanted: string | undefined): Reaction {
  const format = FORMATS.find((known) => known === wanted) ?? 'moves';
  if (study.moves.length === 0) return { refused: 'no-moves' };
  if (format !== 'moves' && !call.place.canAttach) return { refused: 'cannot-attach' };
  const tooFast = checkPace(call.userId, 'exports');
  if (tooFast) return tooFast;
  return { kind: 'later', as: 'private', work: () => exportMessage(call, study, format) };
}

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

  taps: { export: studyTap((call, study, [format]) => exportAs(call, study, format)) },
};
