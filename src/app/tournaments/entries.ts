import { createHash } from 'node:crypto';
import { MAX_PLAYERS } from '../../competition/index.js';
import { runningMatchesOf } from '../../store/matches.js';
import {
  deleteEntrant,
  loadEntrants,
  loadTournament,
  saveEntrant,
  tournamentIdsEnteredBy,
} from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { LIMITS } from '../matches/limits.js';
import { changeTournament, type OpenRefusal, type Transaction, withOpenTournament } from './changes.js';
import { forfeitUnbegun } from './forfeits.js';
import { isCheckingIn } from './open.js';
import { carryOn } from './rounds.js';
import { isInField, isKnockedOut, loadFull, rulesOf, type StoredEntrant, type StoredTournament } from './tournament.js';

export type EntryRefusal =
  | OpenRefusal
  | {
      readonly refused:
        | 'tournament-full'
        | 'league-full'
        | 'league-no-room'
        | 'already-entered'
        | 'not-entered'
        | 'entry-closed'
        | 'last-round'
        | 'knocked-out'
        | 'was-removed'
        | 'no-check-in';
    };

export interface Entry {
  readonly tournament: StoredTournament;
  readonly entrant: StoredEntrant;
  /** They had joined before, and have now checked in. */
  readonly isConfirmation: boolean;
}

/** It tells whether someone who comes is this player, and cannot be matched with any other tournament's. */
export const barredHash = ({ id }: StoredTournament, player: string): string =>
  createHash('sha256').update(`${id} ${player}`).digest('base64url');

async function whyTooLate(
  { sql }: Transaction,
  tournament: StoredTournament,
  own?: StoredEntrant,
): Promise<EntryRefusal | null> {
  const { lateEntry, pace, eliminates } = rulesOf(tournament);
  const isReturning = own?.status === 'withdrawn' && pace !== 'at-once';
  if (!lateEntry && !isReturning) return { refused: 'entry-closed' };
  if (eliminates && isKnockedOut(await loadFull(sql, tournament), own?.seed)) return { refused: 'knocked-out' };
  return tournament.round === tournament.rounds ? { refused: 'last-round' } : null;
}

/** The games that its start could give one player. It counts on a full field, since nobody is turned away then. */
function mostAtOnce(tournament: StoredTournament): number {
  const { pace, mostPlayers } = rulesOf(tournament);
  return pace === 'at-once' ? (mostPlayers(tournament.games) - 1) * tournament.games : 1;
}

async function whyNoRoom(
  { sql }: Transaction,
  tournament: StoredTournament,
  player: string,
  others: number,
): Promise<EntryRefusal | null> {
  const { mostPlayers, pace } = rulesOf(tournament);
  const most = mostPlayers(tournament.games);
  if (others >= most) return { refused: most === MAX_PLAYERS ? 'tournament-full' : 'league-full' };
  if (pace !== 'at-once') return null;
  let games = (await runningMatchesOf(sql, player)).length + mostAtOnce(tournament);
  for (const id of await tournamentIdsEnteredBy(sql, player)) {
    const other = await loadTournament(sql, id);
    if (other?.phase === 'sign-up') games += mostAtOnce(other);
  }
  return games > LIMITS.runningGames ? { refused: 'league-no-room' } : null;
}

async function confirm(tx: Transaction, tournament: StoredTournament, own: StoredEntrant): Promise<Entry> {
  const entrant = { ...own, isCheckedIn: true };
  await saveEntrant(tx.sql, tournament.id, entrant);
  return { tournament: await changeTournament(tx, tournament), entrant, isConfirmation: true };
}

/** Someone who withdrew may come back while there is play for them. Joining again during check-in checks in. */
export function joinTournament(app: App, asker: Asker, id: string): Promise<Entry | EntryRefusal> {
  const player = asker.userId;
  return withOpenTournament(app, asker, id, async (tx, tournament): Promise<Entry | EntryRefusal> => {
    const entrants = await loadEntrants(tx.sql, id);
    const own = entrants.find((entrant) => entrant.player === player);
    const isChecking = isCheckingIn(tournament, app.clock.now());
    if (own?.status === 'playing') {
      return isChecking && !own.isCheckedIn ? confirm(tx, tournament, own) : { refused: 'already-entered' };
    }
    if (
      own?.status === 'removed' ||
      own?.status === 'barred' ||
      tournament.barredHashes.includes(barredHash(tournament, player))
    ) {
      return { refused: 'was-removed' };
    }
    const others = entrants.filter((entrant) => entrant !== own && isInField(entrant)).length;
    const refusal =
      (tournament.phase === 'running' && (await whyTooLate(tx, tournament, own))) ||
      (await whyNoRoom(tx, tournament, player, others));
    if (refusal) return refusal;

    const seed = own?.seed ?? (entrants.at(-1)?.seed ?? 0) + 1;
    // Whoever joins after the call to check in gets no call of their own, and is plainly here.
    const isCheckedIn = isChecking && tournament.startsAt !== null && tournament.remindAt === null;
    const entrant: StoredEntrant = { seed, player, status: 'playing', absences: 0, isCheckedIn };
    await saveEntrant(tx.sql, id, entrant);
    return { tournament: await carryOn(tx, tournament), entrant, isConfirmation: false };
  });
}

/** Someone who had not joined does so as well. */
export async function checkIn(app: App, asker: Asker, id: string): Promise<Entry | EntryRefusal> {
  const checked = await withOpenTournament(
    app,
    asker,
    id,
    async (tx, tournament): Promise<Entry | EntryRefusal | null> => {
      const own = (await loadEntrants(tx.sql, id)).find((entrant) => entrant.player === asker.userId);
      if (own?.status !== 'playing') return null;
      return isCheckingIn(tournament, app.clock.now()) ? confirm(tx, tournament, own) : { refused: 'no-check-in' };
    },
  );
  if (checked) return checked;
  const joined = await joinTournament(app, asker, id);
  return 'entrant' in joined && isCheckingIn(joined.tournament, app.clock.now()) ? checkIn(app, asker, id) : joined;
}

/** A game that is under way goes on. */
export function leaveTournament(app: App, asker: Asker, id: string): Promise<StoredTournament | EntryRefusal> {
  return withOpenTournament(app, asker, id, async (tx, tournament): Promise<StoredTournament | EntryRefusal> => {
    const own = (await loadEntrants(tx.sql, id)).find((entrant) => entrant.player === asker.userId);
    if (own?.status !== 'playing') return { refused: 'not-entered' };
    await withdraw(tx, tournament, own);
    return carryOn(tx, tournament);
  });
}

/** Before the start it leaves no trace. After it, the entrant's results stay. */
export async function withdraw(tx: Transaction, tournament: StoredTournament, entrant: StoredEntrant): Promise<void> {
  const isPlaying = tournament.phase === 'running' && entrant.status === 'playing';
  if (tournament.phase === 'sign-up') await deleteEntrant(tx.sql, tournament.id, entrant.seed);
  else await saveEntrant(tx.sql, tournament.id, { ...entrant, status: isPlaying ? 'withdrawn' : entrant.status });
  if (isPlaying) await forfeitUnbegun(tx, tournament, entrant.seed);
}
