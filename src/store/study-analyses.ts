import type { BestMove } from '../engine/index.js';
import type { Declared, Players } from '../records/index.js';
import type { Line, Rule } from '../rules/index.js';
import type { Place } from './matches.js';
import { placeColumns, placeIn } from './study-places.js';
import type { AnalysesTable } from './study-tables.js';
import { flag, type Sql } from './tables.js';

/** The engine's best moves, or why there are none. */
export type Advice = readonly BestMove[] | 'thinking' | 'withheld' | 'failed';

export interface AnalysisState {
  readonly rule: Rule;
  readonly size: number;
  /** As `writeTree` writes it. */
  readonly tree: string;
  /** The position on show. */
  readonly line: Line;
  /** How many moves of the main line are the game that is being studied. They cannot be deleted. */
  readonly gameLength: number;
  /** From an imported file, as is `declared`. */
  readonly players: Players;
  readonly declared?: Declared;
  /** On `line`, where it was asked for. */
  readonly advice?: Advice;
}

export interface StoredAnalysis {
  readonly id: string;
  readonly version: number;
  readonly state: AnalysisState;
  readonly ownerId: string | null;
  readonly isPrivate: boolean;
  readonly matchId: string | null;
  readonly place: Place;
  readonly usedAt: number;
}

const storedOf = (row: AnalysesTable): StoredAnalysis => ({
  id: row.id,
  version: row.version,
  state: JSON.parse(row.state) as AnalysisState,
  ownerId: row.owner_id,
  isPrivate: row.is_private === 1,
  matchId: row.match_id,
  place: placeIn(row),
  usedAt: row.used_at,
});

/** False if the id is taken. */
export async function insertAnalysis(db: Sql, stored: StoredAnalysis): Promise<boolean> {
  const row = await db
    .insertInto('analyses')
    .values({
      id: stored.id,
      version: stored.version,
      state: JSON.stringify(stored.state),
      owner_id: stored.ownerId,
      is_private: flag(stored.isPrivate),
      match_id: stored.matchId,
      used_at: stored.usedAt,
      ...placeColumns(stored.place),
    })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  return row !== undefined;
}

export async function loadAnalysis(db: Sql, id: string): Promise<StoredAnalysis | null> {
  const row = await db.selectFrom('analyses').selectAll().where('id', '=', id).executeTakeFirst();
  return row ? storedOf(row) : null;
}

/** Loads a board and holds its row until the transaction ends. */
export async function lockAnalysis(db: Sql, id: string): Promise<StoredAnalysis | null> {
  const holding = db.updateTable('analyses').set((row) => ({ version: row.ref('version') }));
  const row = await holding.where('id', '=', id).returningAll().executeTakeFirst();
  return row ? storedOf(row) : null;
}

export async function updateAnalysis(db: Sql, { id, version, state, usedAt, place }: StoredAnalysis): Promise<void> {
  const { can_post, can_attach } = placeColumns(place);
  await db
    .updateTable('analyses')
    .set({ version, state: JSON.stringify(state), used_at: usedAt, can_post, can_attach })
    .where('id', '=', id)
    .execute();
}

export type AnalysisHead = Pick<AnalysesTable, 'id' | 'version' | 'guild_id' | 'match_id' | 'is_private'>;

/** The last used first. */
export function analysesWhere(
  db: Sql,
  column: 'id' | 'owner_id' | 'match_id' | 'guild_id',
  value: string,
): Promise<AnalysisHead[]> {
  const heads = db.selectFrom('analyses').select(['id', 'version', 'guild_id', 'match_id', 'is_private']);
  return heads.where(column, '=', value).orderBy('used_at', 'desc').execute();
}

export async function deleteAnalysis(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('analyses').where('id', '=', id).execute();
}

export async function disownAnalyses(db: Sql, ownerId: string): Promise<void> {
  await db.updateTable('analyses').set({ owner_id: null }).where('owner_id', '=', ownerId).execute();
}
