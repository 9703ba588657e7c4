import type { StoredEntrant, StoredPairing } from '../competition/index.js';
import type { Match } from '../match/index.js';
import type { PairingsTable, TournamentsTable } from './club-tables.js';
import { flag } from './columns.js';
import { insertIfNew, upsert } from './insert.js';
import type { Sql } from './tables.js';
import type { StoredTournament } from './tournament-rows.js';

const tournamentOf = ({ state }: Pick<TournamentsTable, 'state'>): StoredTournament =>
  JSON.parse(state) as StoredTournament;

function changingColumns(tournament: StoredTournament): Omit<TournamentsTable, 'id' | 'guild_id' | 'created_at'> {
  return {
    state: JSON.stringify(tournament),
    organiser_id: tournament.organiser,
    is_open: flag(tournament.phase === 'sign-up' || tournament.phase === 'running'),
    finished_at: tournament.final?.at ?? null,
  };
}

/** False if the id is taken. */
export function insertTournament(db: Sql, tournament: StoredTournament): Promise<boolean> {
  const { id, place, createdAt } = tournament;
  const fixed = { id, guild_id: place.guildId, created_at: createdAt };
  return insertIfNew(db, 'tournaments', { ...fixed, ...changingColumns(tournament) });
}

export async function saveTournament(db: Sql, tournament: StoredTournament): Promise<void> {
  await db.updateTable('tournaments').set(changingColumns(tournament)).where('id', '=', tournament.id).execute();
}

export async function loadTournament(db: Sql, id: string): Promise<StoredTournament | null> {
  const row = await db.selectFrom('tournaments').select('state').where('id', '=', id).executeTakeFirst();
  return row ? tournamentOf(row) : null;
}

/** Holds the tournament, and so its entrants and pairings, until the transaction ends. Lock any match before it. */
export async function lockTournament(db: Sql, id: string): Promise<StoredTournament | null> {
  const row = await db
    .updateTable('tournaments')
    .set((columns) => ({ state: columns.ref('state') }))
    .where('id', '=', id)
    .returning('state')
    .executeTakeFirst();
  return row ? tournamentOf(row) : null;
}

/** The open ones first, and then the latest. */
export async function tournamentsIn(db: Sql, guildId: string, limit: number): Promise<StoredTournament[]> {
  const query = db.selectFrom('tournaments').select('state').where('guild_id', '=', guildId);
  const rows = await query.orderBy('is_open', 'desc').orderBy('created_at', 'desc').limit(limit).execute();
  return rows.map(tournamentOf);
}

/** In every server. */
export async function openTournaments(db: Sql): Promise<StoredTournament[]> {
  const rows = await db.selectFrom('tournaments').select('state').where('is_open', '=', 1).orderBy('id').execute();
  return rows.map(tournamentOf);
}

/** The last to finish first. */
export async function tournamentsFinishedIn(
  db: Sql,
  guildId: string,
  { from, to }: { readonly from: number; readonly to: number },
  limit: number,
): Promise<StoredTournament[]> {
  const rows = await db
    .selectFrom('tournaments')
    .select('state')
    .where('guild_id', '=', guildId)
    .where('finished_at', '>=', from)
    .where('finished_at', '<', to)
    .orderBy('finished_at', 'desc')
    .limit(limit)
    .execute();
  return rows.map(tournamentOf);
}

export async function tournamentsBy(db: Sql, organiser: string): Promise<StoredTournament[]> {
  const rows = await db.selectFrom('tournaments').select('state').where('organiser_id', '=', organiser).execute();
  return rows.map(tournamentOf);
}

export async function tournamentIdsEnteredBy(db: Sql, player: string): Promise<string[]> {
  const rows = await db.selectFrom('entrants').select('tournament_id').where('player_id', '=', player).execute();
  return rows.map((row) => row.tournament_id);
}

/** In seeding order. */
export async function loadEntrants(db: Sql, id: string): Promise<StoredEntrant[]> {
  const rows = await db.selectFrom('entrants').selectAll().where('tournament_id', '=', id).orderBy('seed').execute();
  return rows.map(({ seed, player_id, status, absences, checked_in, has_moved }) => ({
    seed,
    player: player_id,
    status,
    absences,
    isCheckedIn: checked_in === 1,
    hasMoved: has_moved === 1,
  }));
}

export function saveEntrant(db: Sql, id: string, entrant: StoredEntrant): Promise<void> {
  const { seed, player, status, absences, isCheckedIn, hasMoved } = entrant;
  const columns = { player_id: player, status, absences, checked_in: flag(isCheckedIn), has_moved: flag(hasMoved) };
  return upsert(db, 'entrants', ['tournament_id', 'seed'], { tournament_id: id, seed, ...columns });
}

export async function deleteEntrant(db: Sql, id: string, seed: number): Promise<void> {
  await db.deleteFrom('entrants').where('tournament_id', '=', id).where('seed', '=', seed).execute();
}

function pairingOf(row: PairingsTable): StoredPairing {
  const { round, board, first_seed: first, second_seed: second, outcome, before_void, match_id: matchId } = row;
  return { round, board, first, second, outcome, matchId, ...(before_void && { beforeVoid: before_void }) };
}

/** By round and board, which puts the games of a tie in the order played. */
export async function loadPairings(db: Sql, id: string): Promise<StoredPairing[]> {
  const query = db.selectFrom('pairings').selectAll().where('tournament_id', '=', id);
  return (await query.orderBy('round').orderBy('board').execute()).map(pairingOf);
}

/** By id, whatever their pairings score. */
export async function runningGamesIn(db: Sql, id: string): Promise<Map<string, Match>> {
  const rows = await db
    .selectFrom('pairings')
    .select((row) => [
      'match_id',
      row
        .selectFrom('matches')
        .select('state')
        .whereRef('matches.id', '=', 'pairings.match_id')
        .where('phase', '=', 'running')
        .as('state'),
    ])
    .where('tournament_id', '=', id)
    .execute();
  return new Map(
    rows.flatMap(({ match_id, state }) => (match_id && state ? [[match_id, JSON.parse(state) as Match]] : [])),
  );
}

export async function pairingOfMatch(db: Sql, matchId: string): Promise<StoredPairing | null> {
  const row = await db.selectFrom('pairings').selectAll().where('match_id', '=', matchId).executeTakeFirst();
  return row ? pairingOf(row) : null;
}

export function savePairing(db: Sql, id: string, pairing: StoredPairing): Promise<void> {
  const { round, board, first, second, outcome, beforeVoid = null, matchId } = pairing;
  const columns = { first_seed: first, second_seed: second, outcome, before_void: beforeVoid, match_id: matchId };
  return upsert(db, 'pairings', ['tournament_id', 'round', 'board'], { tournament_id: id, round, board, ...columns });
}

export async function deletePairing(db: Sql, id: string, { round, board }: StoredPairing): Promise<void> {
  await db
    .deleteFrom('pairings')
    .where((where) => where.and({ tournament_id: id, round, board }))
    .execute();
}
