import type { Part } from '../part.js';
import { startRound, stopGames } from './rounds.js';
export const TOURNAMENTS: Part = {
  jobs: {
    round: { run: startRound, slots: 2, needsOwnShard: true },
    'stop-games': { run: stopGames, slots: 2 },
  },
};
