import { MIN_PLAYERS, NEW_RATING } from '../../competition/index.js';
import { HOUR, isSlow, MINUTE } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { ratingsOf } from '../../store/ratings.js';
import { deleteEntrants, loadEntrants, saveEntrant } from '../../store/tournaments.js';
import { changeTournament, type Transaction } from './changes.js';
import { close, isCheckingIn } from './open.js';
import {
  isInField,
  type News,
  type Occasion,
  roundsFor,
  type StoredEntrant,
  type StoredTournament,
} from './tournament.js';

/** A start is said to be late after the first. After the second, the players of a fast event will have gone. */
const LATE_MS = { noticed: 2 * MINUTE, missed: HOUR };
const LAST_CALL_MS = 5 * MINUTE;

export interface StartRefusal {
  readonly refused: 'too-few-players' | 'too-few-checked-in';
}

export const rollCall = (occasion: Occasion): News => ({ kind: 'roll-call', occasion, afterSeed: 0 });

/** Seeds the field by rating, then by who joined first, and has its first games paired at once. */
export async function begin(
  tx: Transaction,
  tournament: StoredTournament,
  news: readonly News[] = [],
): Promise<StoredTournament | StartRefusal> {
  const { sql } = tx;
  const { id, place, terms, lengthMs } = tournament;
  const now = tx.app.clock.now();
  const signedUp = await loadEntrants(sql, id);
  if (signedUp.filter(isInField).length < MIN_PLAYERS) return { refused: 'too-few-players' };
  const isMissing = (entrant: StoredEntrant): boolean =>
    isInField(entrant) && isCheckingIn(tournament, now) && !entrant.isCheckedIn;
  const entrants = signedUp.map(
    (entrant): StoredEntrant => (isMissing(entrant) ? { ...entrant, status: 'left-out' } : entrant),
  );
  const players = entrants.filter(isInField).flatMap(({ player }) => player ?? []);
  if (players.length < MIN_PLAYERS) return { refused: 'too-few-checked-in' };

  const ratings = (await ratingsOf(sql, players, place.guildId)).filter(({ rule }) => rule === terms.variant.rule);
  const strength = ({ player }: StoredEntrant): number =>
    (ratings.find((row) => row.player === player)?.rating ?? NEW_RATING).rating;
  entrants.sort((a, b) => Number(isInField(b)) - Number(isInField(a)) || strength(b) - strength(a));
  await deleteEntrants(sql, id);
  for (const [index, entrant] of entrants.entries()) await saveEntrant(sql, id, { ...entrant, seed: index + 1 });

  const changes = {
    phase: 'running',
    rounds: roundsFor(tournament, players.length),
    next: { round: 1, at: now },
    endsAt: lengthMs === null ? null : now + lengthMs,
    pausedAt: null,
  } as const;
  return changeTournament(tx, tournament, changes, signedUp.some(isMissing) ? [...news, rollCall('left-out')] : news);
}

/** Reminds the entrants, or starts, or says why not, whichever is due. */
export async function keepAppointment(tx: Transaction, tournament: StoredTournament): Promise<StoredTournament> {
  const { id, startsAt, remindAt, needsCheckIn, terms } = tournament;
  const now = tx.app.clock.now();
  if (startsAt === null || now < startsAt) {
    return changeTournament(tx, tournament, { remindAt: null }, [rollCall('reminder')]);
  }
  const callOff = (cutShort: 'missed' | 'too-few-came'): Promise<StoredTournament> =>
    close(tx, tournament, { phase: 'cancelled', cutShort, final: null }, [rollCall('called-off')]);
  if (now - startsAt > LATE_MS.missed && !isSlow(terms.time)) return callOff('missed');

  const field = (await loadEntrants(tx.sql, id)).filter(isInField);
  const hadNoChance =
    needsCheckIn && remindAt !== null && field.filter(({ isCheckedIn }) => isCheckedIn).length < MIN_PLAYERS;
  if (hadNoChance && field.length >= MIN_PLAYERS) {
    const postponed = { remindAt: null, startsAt: now + (isSlow(terms.time) ? 12 * HOUR : LAST_CALL_MS) };
    return changeTournament(tx, tournament, postponed, [rollCall('postponed')]);
  }
  const isLate = now - startsAt > LATE_MS.noticed;
  const begun = await begin(tx, tournament, isLate ? [{ kind: 'notice', notice: 'started-late' }] : []);
  return isRefusal(begun) ? callOff('too-few-came') : begun;
}
