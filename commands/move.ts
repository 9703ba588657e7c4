import type { Command } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { suggestActs } from '../src/discord/play/move-suggestions.js';
import { MOVE_TAPS, runMove } from '../src/discord/play/moving.js';
import { suggestOwnGames } from '../src/discord/play/pick.js';
import { TRYING_TAPS } from '../src/discord/play/trying.js';

export const move: Command = {
  name: 'move',
  about: (words) => words.commands.move.about,
  options: [option.text('at', (words) => words.commands.move.at, { required: true, autocomplete: true }), shared.game],
  playsMoves: true,
  suggest: { at: suggestActs, game: suggestOwnGames },
  run: runMove,
  taps: { ...MOVE_TAPS, ...TRYING_TAPS },
};
