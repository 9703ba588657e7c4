import type { BestMove } from '../engine/index.js';
import type { Declared, Players } from '../records/index.js';
import type { Line, Rule } from '../rules/index.js';
import { flag } from './columns.js';
import { insertIfNew } from './insert.js';

import { type Place, placeColumns, placeIn } from './places.js';
import type { AnalysesTable } from './study-tables.js';
import type { Sql } from './tables.js';

/** The engine's best moves, or why there are none. */
export type Advice = readonly BestMove[] | 'thinking' | 'withheld' | 'failed';

/** What one person wrote about one position. A file's own comments are in the tree. */
export interface Comment {
  /** The position's line, as `writeActs` writes it. */
  readonly at: string;
  readonly author: string;
  readonly text: string;
  readonly writtenAt: number;
}

/** What it takes to undo a deletion. */
export interface Deletion {
  /** The board's version before it, so that a button undoes only the deletion that its tapper saw. */
  readonly version: number;
  readonly line: Line;
  /** The line's last move with all that followed, and which choice it was. Absent where only comments went. */
  readonly branch?: { readonly tree: string; readonly index: number };
  readonly comments: readonly Comment[];
}

export interface AnalysisState {
  readonly rule: Rule;
  readonly size: number;
  /** As `writeTree` writes it. */
  readonly tree: string;
  /** The position on show. */
  readonly line: Line;
  /** How many moves of the main line are the game that is being studied. They cannot be deleted. */
  readonly gameLength: number;
  /** From an imported file, as are `setup` and `declared`. */
  readonly players: Players;
  readonly setup?: number;
  readonly declared?: Declared;
  readonly comments?: readonly Comment[];
  /** The last one, until it is undone. */
  readonly deletion?: Deletion;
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
  readonly name: string | null;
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
  name: row.name,
});

/** False if the id is taken. */
export function insertAnalysis(db: Sql, stored: StoredAnalysis): Promise<boolean> {
  return insertIfNew(db, 'analyses', {
    id: stored.id,
    version: stored.version,
    state: JSON.stringify(stored.state),
    owner_id: stored.ownerId,
    is_private: flag(stored.isPrivate),
    match_id: stored.matchId,
    used_at: stored.usedAt,
    name: stored.name,
    ...placeColumns(stored.place),
  });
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

export async function nameAnalysis(db: Sql, id: string, name: string | null): Promise<void> {
  await db.updateTable('analyses').set({ name }).where('id', '=', id).execute();
}

const HEAD = ['id', 'version', 'guild_id', 'match_id', 'is_private', 'name'] as const;

export type AnalysisHead = Pick<AnalysesTable, (typeof HEAD)[number]>;

/** The last used first. */
export function analysesWhere(
  db: Sql,
  column: 'id' | 'owner_id' | 'match_id' | 'guild_id',
  value: string,
): Promise<AnalysisHead[]> {
  return db.selectFrom('analyses').select(HEAD).where(column, '=', value).orderBy('used_at', 'desc').execute();
}

export interface KeptAnalysis {
  readonly id: string;
  readonly name: string;
}

/** The last used first. A channel's are those that it shares. */
export function keptAnalyses(db: Sql, column: 'owner_id' | 'channel_id', value: string): Promise<KeptAnalysis[]> {
  const kept = db.selectFrom('analyses').select(['id', 'name']).where(column, '=', value).where('name', 'is not', null);
  const visible = column === 'channel_id' ? kept.where('is_private', '=', 0) : kept;
  return visible.orderBy('used_at', 'desc').$narrowType<{ name: string }>().execute();
}

export async function deleteAnalysis(db: Sql, id: string): Promise<void> {
  await db.deleteFrom('analyses').where('id', '=', id).execute();
  await setAuthors(db, id, []);
}

/** The board no longer names its owner, its game or its server. */
export async function detachAnalysis(db: Sql, id: string, from: 'owner' | 'game' | 'server'): Promise<void> {
  const columns = {
    owner: { owner_id: null, name: null },
    game: { match_id: null },
    server: { guild_id: null, channel_id: '' },
  };
  await db.updateTable('analyses').set(columns[from]).where('id', '=', id).execute();
}

export async function setAuthors(db: Sql, id: string, authors: readonly string[]): Promise<void> {
  await db.deleteFrom('analysis_authors').where('analysis_id', '=', id).execute();
  const rows = authors.map((user_id) => ({ analysis_id: id, user_id }));
  if (rows.length > 0) await db.insertInto('analysis_authors').values(rows).execute();
}

export async function deleteAuthor(db: Sql, userId: string): Promise<void> {
  await db.deleteFrom('analysis_authors').where('user_id', '=', userId).execute();
}

export async function analysesCommentedBy(db: Sql, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('analysis_authors').select('analysis_id').where('user_id', '=', userId).execute();
  return rows.map(({ analysis_id }) => analysis_id);
}
