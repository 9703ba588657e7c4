import { OPPONENTS } from '../src/app/matches/even.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { COMPUTER_TAPS, runComputer } from '../src/discord/play/computer.js';
import { GAME_OPTIONS, suggestStarts } from '../src/discord/play/setup.js';

export const computer: Command = {
  name: 'computer',
  about: (words) => words.commands.computer.about,
  options: [
    option.choice(
      'level',
      (words) => words.commands.computer.level,
      OPPONENTS,
      (words, level) => (level === 'even' ? words.even.choice : words.names.levels[level]),
    ),
    shared.rule,
    shared.opening,
    shared.size,
    shared.color((words) => words.commands.computer.color),
    shared.dunce,
    GAME_OPTIONS.from,
    GAME_OPTIONS.thread,
  ],
  suggest: { from: suggestStarts },
  run: runComputer,
  taps: COMPUTER_TAPS,
};
