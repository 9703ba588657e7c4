// Time away stops one player's clock, and leaves the other's running.
import type { Seat } from '../rules/index.js';
import { actingSeat, withSeat } from './match.js';
import { DAY, HOUR } from './time-control.js';
import { isAgainstComputer, type Match, type Terms } from './types.js';

/** An hour each is played in one sitting, with an opponent at the board. A tournament cannot wait for one player. */
export function allowsTimeAway(terms: Terms): boolean {
  const { time, tournamentId } = terms;
  const isSlowEnough = time.kind === 'per-move' ? time.baseMs >= HOUR : time.incrementMs >= HOUR || time.baseMs >= DAY;
  return isSlowEnough && tournamentId === null && !isAgainstComputer(terms);
}

export const awayUntilAt = ({ clock }: Match, seat: Seat | null): number | null =>
  seat === null ? null : (clock.awayUntil?.[seat] ?? null);

/** The same match, where that changes nothing. */
export function withTimeAway(match: Match, seat: Seat, until: number | null): Match {
  if (awayUntilAt(match, seat) === until) return match;
  const { awayUntil = [null, null], ...clock } = match.clock;
  const next = withSeat(awayUntil, seat, until);
  return { ...match, clock: next.some((each) => each !== null) ? { ...clock, awayUntil: next } : clock };
}

export function withoutPastTimeAway(match: Match, now: number): Match {
  const clear = (cleared: Match, seat: Seat): Match =>
    (awayUntilAt(cleared, seat) ?? now) <= now ? withTimeAway(cleared, seat, null) : cleared;
  return clear(clear(match, 0), 1);
}

/** From when the actor's time is being spent. It lies ahead while they are away. */
export const clockRunsFrom = (match: Match): number =>
  Math.max(match.clock.since, (match.clock.awayUntil && awayUntilAt(match, actingSeat(match))) ?? 0);
