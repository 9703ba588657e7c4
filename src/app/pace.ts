import { LRUCache } from 'lru-cache';
import { MINUTE } from '../match/index.js';
import type { App } from './app.js';

/** How many of each a person may ask for in a minute. */
const PER_MINUTE = {
  imports: 10,
  exports: 10,
  reviews: 6,
  reviewPages: 40,
  boards: 10,
  boardMoves: 120,
  engine: 20,
  shares: 5,
} as const;

export type PacedTask = keyof typeof PER_MINUTE;

export interface PaceRefusal {
  readonly refused: 'too-fast';
  readonly task: PacedTask;
  readonly most: number;
  readonly retryAt: number;
}

// It guards this process's own time, so it need not be shared or outlive a restart.
const recent = new LRUCache<string, number[]>({ max: 10_000 });

/** Counts one task of a person's, unless it is one too many. */
export function checkPace({ clock }: App, userId: string, task: PacedTask): PaceRefusal | null {
  const now = clock.now();
  const key = `${task} ${userId}`;
  const times = (recent.get(key) ?? []).filter((time) => now - time < MINUTE);
  const most = PER_MINUTE[task];
  if (times.length >= most) return { refused: 'too-fast', task, most, retryAt: times[0] + MINUTE };
  recent.set(key, [...times, now]);
  return null;
}
