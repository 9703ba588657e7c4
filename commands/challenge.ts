import type { Command } from '../src/discord/interactions/command.js';
import { option, shared } from '../src/discord/interactions/define.js';
import { CHALLENGE_TAPS, runChallenge } from '../src/discord/play/challenges.js';
import { PENALTY_TAPS } from '../src/discord/play/penalty.js';
import { GAME_OPTIONS, suggestClocks, suggestStarts } from '../src/discord/play/setup.js';
import { SERIES_LENGTHS } from '../src/match/index.js';

export const challenge: Command = {
  name: 'challenge',
  about: (words) => words.commands.challenge.about,
  options: [
    option.user('opponent', (words) => words.commands.challenge.opponent),
    shared.rule,
    shared.opening,
    shared.size,
    shared.color((words) => words.commands.challenge.color),
    shared.clock,
    option.boolean('rated', (words) => words.commands.challenge.rated),
    shared.dunce,
    GAME_OPTIONS.from,
    option.integer('games', (words) => words.commands.challenge.games, SERIES_LENGTHS.least, SERIES_LENGTHS.most),
    GAME_OPTIONS.thread,
  ],
  onPerson: { name: (words) => words.lobby.menu, option: 'opponent' },
  suggest: { clock: suggestClocks, from: suggestStarts },
  run: runChallenge,
  taps: { ...CHALLENGE_TAPS, ...PENALTY_TAPS },
};
