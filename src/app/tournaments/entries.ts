import { createHash } from 'node:crypto';
import { type DirectorRefusal, entrantOf, isCheckingIn, rulesOf, whyNoEntry } from '../../competition/index.js';
import { isRefusal } from '../../rules/index.js';
import { runningMatchesOf } from '../../store/matches.js';
import { loadEntrants, loadTournament, tournamentIdsEnteredBy } from '../../store/tournaments.js';
import type { App, Asker } from '../app.js';
import { LIMITS } from '../matches/limits.js';
import { carryOut } from './carry-out.js';
import { type OpenRefusal, type Transaction, withOpenTournament } from './changes.js';
import { loadWithEveryone, type StoredTournament } from './tournament.js';

export type EntryRefusal = OpenRefusal | DirectorRefusal | { readonly refused: 'league-no-room' };

export interface Entry {
  readonly tournament: StoredTournament;
  readonly isCheckedIn: boolean;
  /** They had joined before, and have now checked in. */
  readonly isConfirmation: boolean;
}

/** It tells whether someone who comes is this player, and cannot be matched with any other tournament's. */
export const barredHash = ({ id }: StoredTournament, player: string): string =>
  createHash('sha256').update(`${id} ${player}`).digest('base64url');

/** The games that its start could give one player. It counts on a full field, since nobody is turned away then. */
function mostAtOnce(tournament: StoredTournament): number {
  const { pace, mostPlayers } = rulesOf(tournament);
  return pace === 'at-once' ? (mostPlayers(tournament.games) - 1) * tournament.games : 1;
}

async function hasRoomFor({ sql }: Transaction, tournament: StoredTournament, player: string): Promise<boolean> {
  if (rulesOf(tournament).pace !== 'at-once') return true;
  let games = (await runningMatchesOf(sql, player)).length + mostAtOnce(tournament);
  for (const id of await tournamentIdsEnteredBy(sql, player)) {
    const other = await loadTournament(sql, id);
    if (other?.phase === 'sign-up') games += mostAtOnce(other);
  }
  return games <= LIMITS.runningGames;
}

async function confirm(tx: Transaction, tournament: StoredTournament, player: string): Promise<Entry | EntryRefusal> {
  const checked = await carryOut(tx, tournament, { type: 'check-in', player });
  return isRefusal(checked) ? checked : { tournament: checked, isCheckedIn: true, isConfirmation: true };
}

async function enter(tx: Transaction, tournament: StoredTournament, player: string): Promise<Entry | EntryRefusal> {
  if (tournament.barredHashes.includes(barredHash(tournament, player))) return { refused: 'was-removed' };
  const full = await loadWithEveryone(tx.sql, tournament);
  const own = entrantOf(full, player);
  if (own?.status === 'playing' && !own.isCheckedIn && isCheckingIn(tournament, tx.app.clock.now())) {
    return confirm(tx, tournament, player);
  }
  const refusal = whyNoEntry(full, own);
  if (refusal) return refusal;
  if (!(await hasRoomFor(tx, tournament, player))) return { refused: 'league-no-room' };
  const joined = await carryOut(tx, tournament, { type: 'join', player });
  if (isRefusal(joined)) return joined;
  const isCheckedIn = (await loadEntrants(tx.sql, joined.id)).some((one) => one.player === player && one.isCheckedIn);
  return { tournament: joined, isCheckedIn, isConfirmation: false };
}

/** Someone who withdrew may come back while there is play for them. Joining again during check-in checks in. */
export function joinTournament(app: App, asker: Asker, id: string): Promise<Entry | EntryRefusal> {
  return withOpenTournament(app, asker, id, (tx, tournament) => enter(tx, tournament, asker.userId));
}

/** Someone who had not joined does so as well. */
export function checkIn(app: App, asker: Asker, id: string): Promise<Entry | EntryRefusal> {
  return withOpenTournament(app, asker, id, async (tx, tournament) => {
    const checked = await confirm(tx, tournament, asker.userId);
    if (!isRefusal(checked) || checked.refused !== 'not-entered') return checked;
    const joined = await enter(tx, tournament, asker.userId);
    const isOpenNow = !isRefusal(joined) && isCheckingIn(joined.tournament, app.clock.now());
    return isOpenNow ? confirm(tx, joined.tournament, asker.userId) : joined;
  });
}

export function leaveTournament(app: App, asker: Asker, id: string): Promise<StoredTournament | EntryRefusal> {
  return withOpenTournament(app, asker, id, (tx, tournament) =>
    carryOut(tx, tournament, { type: 'leave', player: asker.userId }),
  );
}
