import type { Format, Outcome } from '../competition/index.js';
import type { Terms } from '../match/index.js';
import type { EntrantStatus, PairingsTable, TournamentsTable } from './club-tables.js';
import type { Place } from './matches.js';
import { flag, type Sql } from './tables.js';

/** One message for the tournament's channel. It is worded when it is posted. */
export type News =
  | { readonly kind: 'pairings'; readonly round: number; readonly page: number }
  | { readonly kind: 'standings' }
  | { readonly kind: 'absent'; readonly seed: number };

export type TournamentPhase = 'sign-up' | 'running' | 'finished' | 'cancelled';

export interface StoredTournament {
  readonly id: string;
  readonly name: string | null;
  /** Null once the person's data is deleted. */
  readonly organiser: string | null;
  readonly place: Place & { readonly guildId: string };
  readonly threads: boolean;
  readonly format: Format;
  /** Until the start, null leaves it to the size of the field. */
  readonly rounds: number | null;
  readonly terms: Terms;
  readonly phase: TournamentPhase;
  /** The last one paired. */
  readonly round: number;
  /** Set only between rounds. */
  readonly nextRoundAt: number | null;
  /** The sign-up message. */
  readonly messageId: string | null;
  /** What is still to be posted, in order, and how much has been. */
  readonly news: readonly News[];
  readonly newsPosted: number;
  readonly createdAt: number;
}

export interface StoredEntrant {
  /** Stands for the player in pairings, and is fixed from the start. */
  readonly seed: number;
  readonly player: string | null;
  readonly status: EntrantStatus;
  readonly absences: number;
}

export interface StoredPairing {
  readonly round: number;
  readonly board: number;
  readonly first: number;
  readonly second: number | null;
  readonly outcome: Outcome | null;
  readonly matchId: string | null;
}

export const isOpen = ({ phase }: StoredTournament): boolean => phase === 'sign-up' || phase === 'running';

const tournamentOf = ({ state }: Pick<TournamentsTable, 'state'>): StoredTournament =>
  JSON.parse(state) as StoredTournament;

function changingColumns(tournament: StoredTournament): Pick<TournamentsTable, 'state' | 'organiser_id' | 'is_open'> {
  return { state: JSON.stringify(tournament), organiser_id: tournament.organiser, is_open: flag(isOpen(tournament)) };
}

/** False if the id is taken. */
export async function insertTournament(db: Sql, tournament: StoredTournament): Promise<boolean> {
  const { id, place, createdAt } = tournament;
  const row = await db
    .insertInto('tournaments')
    .values({ id, guild_id: place.guildId, created_at: createdAt, ...changingColumns(tournament) })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  return row !== undefined;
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
  return (await query.orderBy('is_open', 'desc').orderBy('created_at', 'desc').limit(limit).execute()).map(
    tournamentOf,
  );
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
export function loadEntrants(db: Sql, id: string): Promise<StoredEntrant[]> {
  return db
    .selectFrom('entrants')
    .select(['seed', 'player_id as player', 'status', 'absences'])
    .where('tournament_id', '=', id)
    .orderBy('seed')
    .execute();
}

export async function saveEntrant(db: Sql, id: string, { seed, player, ...rest }: StoredEntrant): Promise<void> {
  const columns = { player_id: player, ...rest };
  await db
    .insertInto('entrants')
    .values({ tournament_id: id, seed, ...columns })
    .onConflict((conflict) => conflict.columns(['tournament_id', 'seed']).doUpdateSet(columns))
    .execute();
}

export async function deleteEntrant(db: Sql, id: string, seed: number): Promise<void> {
  await db.deleteFrom('entrants').where('tournament_id', '=', id).where('seed', '=', seed).execute();
}

function pairingOf({ round, board, first_seed, second_seed, outcome, match_id }: PairingsTable): StoredPairing {
  return { round, board, first: first_seed, second: second_seed, outcome, matchId: match_id };
}

/** Of one round, or else of all, in order. */
export async function loadPairings(db: Sql, id: string, round?: number): Promise<StoredPairing[]> {
  const all = db.selectFrom('pairings').selectAll().where('tournament_id', '=', id);
  const query = round === undefined ? all : all.where('round', '=', round);
  return (await query.orderBy('round').orderBy('board').execute()).map(pairingOf);
}

export async function pairingOfMatch(db: Sql, matchId: string): Promise<StoredPairing | null> {
  const row = await db.selectFrom('pairings').selectAll().where('match_id', '=', matchId).executeTakeFirst();
  return row ? pairingOf(row) : null;
}

export async function savePairing(db: Sql, id: string, pairing: StoredPairing): Promise<void> {
  const { round, board, first, second, outcome, matchId } = pairing;
  await db
    .insertInto('pairings')
    .values({ tournament_id: id, round, board, first_seed: first, second_seed: second, outcome, match_id: matchId })
    .onConflict((conflict) => conflict.columns(['tournament_id', 'round', 'board']).doUpdateSet({ outcome }))
    .execute();
}
