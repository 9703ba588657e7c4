import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { GAMES_TAPS, showGames } from '../src/discord/play/games.js';
import { TURNS_TAPS } from '../src/discord/play/my-turns.js';

export const games: Command = {
  name: 'games',
  about: (words) => words.commands.games.about,
  options: [option.user('player', (words) => words.commands.games.player)],
  run: (call, options) => showGames(call, options.user('player')?.id ?? call.userId, 0),
  taps: { ...GAMES_TAPS, ...TURNS_TAPS },
};
