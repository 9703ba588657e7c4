import type { Command } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { HINT_TAPS, runHint } from '../src/discord/play/hints.js';
import { suggestOwnGames } from '../src/discord/play/pick.js';

export const hint: Command = {
  name: 'hint',
  about: (words) => words.commands.hint.about,
  options: [shared.game],
  suggest: { game: suggestOwnGames },
  run: runHint,
  taps: HINT_TAPS,
};
