import type { Part } from '../part.js';
import { eraseServer } from './membership.js';
export const PEOPLE: Part = {
  // Only the server's own shard would have heard that the bot is back.
  jobs: { 'erase-server': { run: eraseServer, slots: 1, needsOwnShard: true } },
};
