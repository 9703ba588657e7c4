import { LRUCache } from 'lru-cache';
import { MINUTE } from '../match/index.js';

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

export type Errand = keyof typeof PER_MINUTE;

export interface PaceRefusal {
  readonly refused: 'too-fast';
  readonly errand: Errand;
  readonly most: number;
  readonly retryAt: number;
}

// It guards this process's own time, so it need not be shared or outlive a restart.
const recent = new LRUCache<string, number[]>({ max: 10_000 });

/** Counts one errand of a person's, unless it is one too many. */
export function checkPace(userId: string, errand: Errand): PaceRefusal | null {
  const now = Date.now();
  const key = `${errand} ${userId}`;
  const times = (recent.get(key) ?? []).filter((time) => now - time < MINUTE);
  const most = PER_MINUTE[errand];
  if (times.length >= most) return { refused: 'too-fast', errand, most, retryAt: times[0] + MINUTE };
  recent.set(key, [...times, now]);
  return null;
}
