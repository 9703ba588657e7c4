import type { Part } from '../app.js';
import { runErasure } from './erasure.js';
import { eraseServer } from './membership.js';
import { runPoolTasks } from './pool-tasks.js';

export const PEOPLE: Part = {
  jobs: {
    // Only the server's own shard would have heard that the bot is back.
    'erase-server': { run: eraseServer, slots: 1, needsOwnShard: true },
    'erase-person': { run: runErasure, slots: 1 },
    rerate: { run: runPoolTasks, slots: 1 },
  },
};
