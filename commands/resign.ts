import type { Command } from '../src/discord/interactions/command.js';
import { shared } from '../src/discord/interactions/define.js';
import { suggestOwnGames } from '../src/discord/play/pick.js';
import { RESIGN_TAPS, runResign } from '../src/discord/play/resigning.js';

export const resign: Command = {
  name: 'resign',
  about: (words) => words.commands.resign.about,
  options: [shared.game],
  suggest: { game: suggestOwnGames },
  run: runResign,
  taps: RESIGN_TAPS,
};
