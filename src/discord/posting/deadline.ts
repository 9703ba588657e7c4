import { MINUTE } from '../../match/index.js';

/** A deadline that is off by less is never worth an edit. */
const SLACK_MS = 1500;
/** Discord words a time in one unit, such as "in 3 days", so an error of a hundredth of it reads the same. */
const COARSENESS = 100;
/** From here on a player may be counting. */
const LAST_STRETCH_MS = 10 * MINUTE;

/** When a reader could first tell the deadline that is shown from the true one. Null for never. */
export function noticeableFrom(shown: number | null = null, actual: number | null = null): number | null {
  if (shown === null || actual === null) return shown === actual ? null : 0;
  if (Math.abs(actual - shown) < SLACK_MS) return null;
  // A promise of time that is not there is taken back at once.
  return actual < shown ? 0 : shown - Math.max(LAST_STRETCH_MS, (actual - shown) * COARSENESS);
}
