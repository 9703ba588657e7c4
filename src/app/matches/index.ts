import type { Part } from '../app.js';
import { playComputerTurn } from './computer.js';
import { giveTimeBack } from './give-back.js';
import { settleResult } from './results.js';
import { startNextGame } from './series.js';
import { tickMatch } from './timekeeping.js';

export const MATCHES: Part = {
  jobs: {
    clock: { run: tickMatch, slots: 16, needsOwnShard: true },
    computer: { run: playComputerTurn, slots: 64, isPrompt: true },
    'give-back': { run: giveTimeBack, slots: 1, needsOwnShard: true, isPrompt: true },
  },
  async matchChanged(app, sql, change) {
    await settleResult(app, sql, change);
    await startNextGame(app, sql, change);
  },
};
