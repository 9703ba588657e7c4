import type { Seat } from '../rules/index.js';
import { clockRunsFrom, withoutPastTimeAway } from './away.js';
import { actingSeat, isOpenChallenge, withSeat } from './match.js';
import { DAY, isSlow, MINUTE, SECOND } from './time-control.js';
import { type Clock, isAgainstComputer, type Match, type Outage, type Terms } from './types.js';

const CHALLENGE_LIFE = DAY;
/** For an open challenge on a fast clock, which would otherwise start long after its challenger has left. */
const FAST_CHALLENGE_LIFE = 10 * MINUTE;
const ABSENCE_LIMIT = 3 * MINUTE;
const LEAST_AFTER_TAKEBACK = 3 * SECOND;
/** The shares of the clock's time that are left when the reminders come. */
const REMINDER_SHARES = [1 / 2, 1 / 10];

/** The time from `from` to `to` that no outage covers. Outages may overlap. */
function timeHeard(from: number, to: number, outages: readonly Outage[]): number {
  let heard = 0;
  let reached = from;
  for (const outage of outages.toSorted((a, b) => a.from - b.from)) {
    heard += Math.max(0, Math.min(outage.from, to) - reached);
    reached = Math.max(reached, outage.to);
  }
  return heard + Math.max(0, to - reached);
}

/** Charges the actor for the time since the clock was last read. */
export function runClock(match: Match, now: number, outages: readonly Outage[]): Match {
  const seat = actingSeat(match);
  if (seat === null) return match;
  const { leftMs, since } = match.clock;
  const left = Math.max(0, leftMs[seat] - timeHeard(clockRunsFrom(match), now, outages));
  const clock = { ...match.clock, leftMs: withSeat(leftMs, seat, left), since: Math.max(since, now) };
  return withoutPastTimeAway({ ...match, clock }, now);
}

/** The clock without the increments that `earners` got, which is never so little that a takeback drops a flag. */
export function withoutIncrements({ terms: { time }, clock }: Match, earners: readonly Seat[]): Clock {
  if (time.kind !== 'increment') return clock;
  const left = (seat: Seat): number => {
    const earned = time.incrementMs * earners.filter((earner) => earner === seat).length;
    return Math.max(clock.leftMs[seat] - earned, Math.min(clock.leftMs[seat], LEAST_AFTER_TAKEBACK));
  };
  return { ...clock, leftMs: [left(0), left(1)] };
}

/** The clock once the board has changed. `earner` completed a turn and gets the increment. */
export function clockAfterChange(match: Match, earner: Seat | null): Clock {
  const { time } = match.terms;
  let { leftMs } = match.clock;
  if (time.kind === 'per-move') leftMs = [time.baseMs, time.baseMs];
  else if (earner !== null) leftMs = withSeat(leftMs, earner, leftMs[earner] + time.incrementMs);
  const seat = actingSeat(match);
  return { ...match.clock, leftMs, reminders: seat === null ? 0 : remindersDue(match.terms, leftMs[seat]) };
}

function reminderMarks(terms: Terms): number[] {
  const { time } = terms;
  return isSlow(time) && !isAgainstComputer(terms)
    ? REMINDER_SHARES.map((share) => Math.round(time.baseMs * share))
    : [];
}

export function remindersDue(terms: Terms, leftMs: number): number {
  return reminderMarks(terms).filter((mark) => leftMs <= mark).length;
}

/** A fast tournament cannot wait a whole clock for someone who never came. */
export function mustShowUp({ terms, actedAt }: Match, seat: Seat): boolean {
  return terms.tournamentId !== null && !isSlow(terms.time) && actedAt[seat] === null;
}

/** When the challenge lapses or the actor's flag falls, if nothing happens before. */
export function deadlineOf(match: Match): number | null {
  if (isOpenChallenge(match) && !isSlow(match.terms.time)) return match.createdAt + FAST_CHALLENGE_LIFE;
  if (match.phase === 'challenge') return match.createdAt + CHALLENGE_LIFE;
  const seat = actingSeat(match);
  if (seat === null) return null;
  const forgone = mustShowUp(match, seat) ? Math.max(0, match.terms.time.baseMs - ABSENCE_LIMIT) : 0;
  return clockRunsFrom(match) + match.clock.leftMs[seat] - forgone;
}

/** When a `tick` will next change something. */
export function nextTickAt(match: Match): number | null {
  if (match.pause) return match.pause.until;
  const deadline = deadlineOf(match);
  if (deadline === null || match.phase !== 'running') return deadline;
  const returns = match.clock.awayUntil?.filter((until) => until !== null) ?? [];
  return Math.min(deadline - (reminderMarks(match.terms)[match.clock.reminders] ?? 0), ...returns);
}
