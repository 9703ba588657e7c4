import { postNews, refreshSignUp } from '../discord/tournaments/news.js';
import type { App } from './app.js';
import { keepThreadOpen, showMatch, showOffer } from './display.js';
import { playComputerTurn } from './matches/computer.js';
import { remind, tickMatch } from './matches/timekeeping.js';
import { eraseServer } from './people/membership.js';
import { expireImports } from './study/imports.js';
import { startRound, stopGames } from './tournaments/rounds.js';

export interface JobKind {
  /** It may run twice, so it starts by reading what is still to do. A throw has it retried. */
  run(app: App, subject: string): Promise<void>;
  /** How many run at once. Each kind has its own, so slow posts never hold up a flag. */
  readonly slots: number;
  /** Otherwise any process takes it over when its shard's process does not. */
  readonly needsOwnShard?: boolean;
}

export const JOB_KINDS: Readonly<Record<string, JobKind>> = {
  clock: { run: tickMatch, slots: 16, needsOwnShard: true },
  show: { run: showMatch, slots: 64 },
  offer: { run: showOffer, slots: 8 },
  remind: { run: remind, slots: 4 },
  computer: { run: playComputerTurn, slots: 64 },
  thread: { run: keepThreadOpen, slots: 2 },
  round: { run: startRound, slots: 2, needsOwnShard: true },
  'stop-games': { run: stopGames, slots: 2 },
  news: { run: postNews, slots: 8 },
  'sign-up': { run: refreshSignUp, slots: 4 },
  expire: { run: expireImports, slots: 1 },
  // Only the server's own shard would have heard that the bot is back.
  'erase-server': { run: eraseServer, slots: 1, needsOwnShard: true },
};
