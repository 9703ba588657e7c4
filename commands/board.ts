import type { Command } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { LIVE_TAPS } from '../src/discord/live/open.js';
import { BOARD_TAPS, runBoard, suggestBoards } from '../src/discord/play/boards.js';

export const board: Command = {
  name: 'board',
  about: (words) => words.commands.board.about,
  options: [
    shared.game,
    option.user('player', (words) => words.commands.board.player),
    option.boolean('text', (words) => words.commands.board.text),
    option.boolean('numbers', (words) => words.commands.board.numbers),
  ],
  suggest: { game: suggestBoards },
  run: runBoard,
  taps: { ...BOARD_TAPS, ...LIVE_TAPS },
};
