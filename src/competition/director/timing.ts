import type { Outage } from '../../match/index.js';
import { carryOn, meetDeadline } from './rounds.js';
import { callAgainAfter, keepAppointment, type Ratings } from './sign-up.js';
import { changed, isOpen, type Progress, type TournamentState } from './state.js';

export interface PauseRefusal {
  readonly refused: 'already-paused' | 'not-paused' | 'nothing-to-pause';
}

const shifted = (time: number | null, byMs: number): number | null => (time === null ? null : time + byMs);

/** When it next has something to do by itself. */
export function alarmOf(tournament: Progress): number | null {
  const { phase, pausedAt, remindAt, startsAt, next, endsAt } = tournament;
  if (!isOpen(tournament) || pausedAt !== null) return null;
  const times = (phase === 'sign-up' ? [remindAt, startsAt] : [next?.at ?? null, endsAt]).filter((at) => at !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Does whatever the alarm was set for, if its time has come. */
export function ringAlarm(state: TournamentState, ratings: Ratings, now: number): TournamentState {
  const { phase, endsAt } = state.tournament;
  if ((alarmOf(state.tournament) ?? Number.POSITIVE_INFINITY) > now) return state;
  if (phase === 'sign-up') return keepAppointment(state, ratings, now);
  return endsAt !== null && endsAt <= now ? meetDeadline(state, now) : carryOn(state, now, true);
}

/** Nothing new starts, and a deadline waits. Games under way go on. */
export function pause(state: TournamentState, now: number): TournamentState | PauseRefusal {
  const { pausedAt, phase, startsAt } = state.tournament;
  if (pausedAt !== null) return { refused: 'already-paused' };
  return phase === 'sign-up' && startsAt === null ? { refused: 'nothing-to-pause' } : changed(state, { pausedAt: now });
}

/** Whatever came due meanwhile happens now. */
export function resume(state: TournamentState, now: number): TournamentState | PauseRefusal {
  const { pausedAt, endsAt, startsAt, phase } = state.tournament;
  if (pausedAt === null) return { refused: 'not-paused' };
  return changed(state, {
    pausedAt: null,
    endsAt: shifted(endsAt, Math.max(0, now - pausedAt)),
    startsAt: phase === 'sign-up' && startsAt !== null ? Math.max(startsAt, now) : startsAt,
  });
}

/** Time in which nobody could play is given back to a deadline. A break is a rest either way, and a pause covers itself. */
export function afterOutage(state: TournamentState, outage: Outage): TournamentState {
  const { phase, endsAt, lengthMs, pausedAt } = state.tournament;
  if (phase === 'sign-up') return callAgainAfter(state, outage);
  if (endsAt === null || pausedAt !== null) return state;
  // An outage is reported a moment after it ends, by when a tournament may have begun that lost nothing.
  const mostMs = Math.max(0, outage.to + (lengthMs ?? 0) - endsAt);
  return changed(state, { endsAt: endsAt + Math.min(outage.to - outage.from, mostMs) });
}

/** Spans keep their length when the system clock is put back. A start time is a time of day, and stays. */
export function afterClockPutBack(state: TournamentState, byMs: number): TournamentState {
  const { next, endsAt, pausedAt } = state.tournament;
  return changed(state, {
    next: next && { ...next, at: next.at - byMs },
    endsAt: shifted(endsAt, -byMs),
    pausedAt: shifted(pausedAt, -byMs),
  });
}
