import { firstPuzzle } from '../src/app/puzzles/picking.js';
import type { Command } from '../src/discord/interactions/command.js';
import { option } from '../src/discord/interactions/define.js';
import { PUZZLE_TAPS, showAttempt } from '../src/discord/puzzles/taps.js';
import { DIFFICULTIES, PUZZLE_KINDS, PUZZLE_RULES } from '../src/puzzles/puzzle.js';

export const puzzle: Command = {
  name: 'puzzle',
  about: (words) => words.commands.puzzle.about,
  options: [
    option.choice(
      'difficulty',
      (words) => words.commands.puzzle.difficulty,
      DIFFICULTIES,
      (words, difficulty) => words.study.puzzle.difficulties[difficulty],
    ),
    option.choice(
      'rule',
      (words) => words.commands.puzzle.rule,
      PUZZLE_RULES,
      (words, rule) => words.names.rules[rule],
    ),
    option.choice(
      'kind',
      (words) => words.commands.puzzle.kind,
      PUZZLE_KINDS,
      (words, kind) => words.study.puzzle.kinds[kind],
    ),
  ],

  async run(call, options) {
    const filter = {
      kind: options.choice('kind', PUZZLE_KINDS),
      difficulty: options.choice('difficulty', DIFFICULTIES),
      rule: options.choice('rule', PUZZLE_RULES),
    };
    return showAttempt(call, await firstPuzzle(call.app, call, filter));
  },
  taps: PUZZLE_TAPS,
};
