import { DAY, HOUR, isSlow, MINUTE, type Outage, SECOND } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { NEW_RATING } from '../ratings.js';
import { MIN_PLAYERS } from '../types.js';
import {
  type Conditions,
  changed,
  isInField,
  type News,
  type Progress,
  rollCall,
  rulesOf,
  type StoredEntrant,
  type TournamentState,
} from './state.js';

/** Past these a call is late, a start is said to be late, and the players of a fast tournament will have gone. */
const LATE_MS = { call: 5 * SECOND, noticed: 2 * MINUTE, missed: HOUR };

/** By player, for seeding. */
export type Ratings = ReadonlyMap<string | null, number>;

export interface BeginRefusal {
  readonly refused: 'too-few-players' | 'too-few-checked-in';
}

/** How long before the start the entrants are reminded, and check-in opens. */
const leadOf = ({ terms }: Conditions): number => (isSlow(terms.time) ? DAY : 15 * MINUTE);

/** The time to check in that a late call still leaves. */
const lastCallOf = ({ terms }: Conditions): number => (isSlow(terms.time) ? 12 * HOUR : 5 * MINUTE);

/** With no start time, check-in is open from the first. */
export const checkInOpensAt = (conditions: Conditions): number => (conditions.startsAt ?? 0) - leadOf(conditions);

export function isCheckingIn(tournament: Progress, now: number): boolean {
  return tournament.phase === 'sign-up' && tournament.needsCheckIn && now >= checkInOpensAt(tournament);
}

/** Where the usual time has passed already, it is halfway to the start, so that there are entrants to remind. */
function reminderTime(conditions: Conditions, now: number): number | null {
  if (conditions.startsAt === null) return null;
  return checkInOpensAt(conditions) > now ? checkInOpensAt(conditions) : Math.round((now + conditions.startsAt) / 2);
}

export function openSignUp(conditions: Conditions, now: number): Progress {
  return {
    ...conditions,
    phase: 'sign-up',
    remindAt: reminderTime(conditions, now),
    rounds: null,
    round: 0,
    next: null,
    endsAt: null,
    pausedAt: null,
    cutShort: null,
    final: null,
    news: [],
    createdAt: now,
  };
}

/** Before the start, the rounds that it would have with this many players. */
export function roundsFor(tournament: Progress, players: number): number | null {
  const { phase, rounds, games, wantedRounds } = tournament;
  if (phase !== 'sign-up' && rounds !== null) return rounds;
  return rulesOf(tournament).rounds(Math.max(players, MIN_PLAYERS), games, wantedRounds);
}

/** By the call, or else as each joined, where check-in was open from the first. */
const wereCalled = (tournament: Progress): boolean =>
  tournament.needsCheckIn && (tournament.remindAt === null || isCheckingIn(tournament, tournament.createdAt));

/** Seeds the field by rating, then by who joined first, and has its first games paired at once. */
export function begin(state: TournamentState, ratings: Ratings, now: number): TournamentState | BeginRefusal {
  const { tournament, entrants } = state;
  if (entrants.filter(isInField).length < MIN_PLAYERS) return { refused: 'too-few-players' };
  const isMissing = (entrant: StoredEntrant): boolean =>
    isInField(entrant) && wereCalled(tournament) && !entrant.isCheckedIn;
  const strength = ({ player }: StoredEntrant): number => ratings.get(player) ?? NEW_RATING.rating;
  const seeded = entrants
    .map((entrant): StoredEntrant => (isMissing(entrant) ? { ...entrant, status: 'left-out' } : entrant))
    .sort((a, b) => Number(isInField(b)) - Number(isInField(a)) || strength(b) - strength(a))
    .map((entrant, index) => ({ ...entrant, seed: index + 1 }));
  const players = seeded.filter(isInField).length;
  if (players < MIN_PLAYERS) return { refused: 'too-few-checked-in' };

  const begun = {
    phase: 'running',
    rounds: roundsFor(tournament, players),
    next: { round: 1, at: now },
    endsAt: tournament.lengthMs === null ? null : now + tournament.lengthMs,
    pausedAt: null,
  } as const;
  return changed({ ...state, entrants: seeded }, begun, ...(entrants.some(isMissing) ? [rollCall('left-out')] : []));
}

/** Reminds the entrants, or starts, or says why not, whichever is due. */
export function keepAppointment(state: TournamentState, ratings: Ratings, now: number): TournamentState {
  const { tournament } = state;
  const { remindAt, needsCheckIn, terms } = tournament;
  const startsAt = tournament.startsAt ?? now;
  const callOff = (cutShort: 'missed' | 'too-few-came'): TournamentState =>
    changed(state, { phase: 'cancelled', cutShort }, rollCall('called-off'));
  if (now - startsAt > LATE_MS.missed && !isSlow(terms.time)) return callOff('missed');

  const field = state.entrants.filter(isInField);
  if (now >= startsAt && field.length < MIN_PLAYERS) return callOff('too-few-came');
  const lastCallEnds = now + lastCallOf(tournament);
  const isCallLate = remindAt !== null && now >= Math.min(startsAt, remindAt + LATE_MS.call) && startsAt < lastCallEnds;
  if (isCallLate && needsCheckIn && field.some(({ isCheckedIn }) => !isCheckedIn)) {
    return changed(state, { remindAt: null, startsAt: lastCallEnds }, rollCall('postponed'));
  }
  if (now < startsAt) return changed(state, { remindAt: null }, rollCall('reminder'));

  const news: News[] = now - startsAt > LATE_MS.noticed ? [{ kind: 'notice', notice: 'started-late' }] : [];
  const begun = begin(changed(state, {}, ...news), ratings, now);
  return isRefusal(begun) ? callOff('too-few-came') : begun;
}

export const isCall = (news: News): boolean =>
  news.kind === 'roll-call' && (news.occasion === 'reminder' || news.occasion === 'postponed');

/** The call is due again where an outage kept it from being told, or kept too many from answering it in time. */
export function callAgainAfter(state: TournamentState, { from, to }: Outage): TournamentState {
  const { tournament, entrants } = state;
  const { startsAt, remindAt, needsCheckIn, createdAt, news } = tournament;
  if (!needsCheckIn || startsAt === null || remindAt !== null || to - from < LATE_MS.call) return state;
  const timeLeft = Math.max(0, startsAt - to);
  const timeHad = from - Math.max(checkInOpensAt(tournament), createdAt);
  const areTooFew = entrants.filter((entrant) => isInField(entrant) && entrant.isCheckedIn).length < MIN_PLAYERS;
  const isDue = news.some(isCall)
    ? timeLeft < lastCallOf(tournament)
    : areTooFew && timeHad + timeLeft < lastCallOf(tournament);
  return isDue ? changed(state, { remindAt: from }) : state;
}
