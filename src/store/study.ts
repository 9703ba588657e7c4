import type { Review } from '../engine/review.js';
import type { Declared, LeftOut, Players } from '../records/index.js';
import type { Rule } from '../rules/index.js';
import { insertIfNew } from './insert.js';
import type { ReviewsTable } from './study-tables.js';
import type { Sql } from './tables.js';

export interface ImportedGame {
  /** Its place in the file, from 1. */
  readonly number: number;
  readonly rule: Rule;
  readonly size: number;
  /** As `writeActs` writes them. */
  readonly moves: string;
  readonly setup?: number;
  /** As `writeTree` writes it, where the game has variations or notes. */
  readonly tree?: string;
  readonly players: Players;
  readonly declared?: Declared;
  readonly leftOut?: LeftOut;
  readonly isRuleGuessed?: true;
}

export interface Import {
  readonly id: string;
  readonly userId: string;
  readonly games: readonly ImportedGame[];
  readonly expiresAt: number;
}

export async function insertImport(db: Sql, { id, userId, games, expiresAt }: Import): Promise<void> {
  await db
    .insertInto('imports')
    .values({ id, user_id: userId, games: JSON.stringify(games), expires_at: expiresAt })
    .execute();
}

export async function loadImport(db: Sql, id: string): Promise<Import | null> {
  const row = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  return { id, userId: row.user_id, games: JSON.parse(row.games) as ImportedGame[], expiresAt: row.expires_at };
}

/** As they are stored. */
export async function importsOf(db: Sql, userId: string): Promise<object[]> {
  const rows = await db.selectFrom('imports').selectAll().where('user_id', '=', userId).execute();
  return rows.map((row) => ({ ...row, games: JSON.parse(row.games) as unknown }));
}

export async function deleteImportsOf(db: Sql, userId: string): Promise<void> {
  await db.deleteFrom('imports').where('user_id', '=', userId).execute();
}

/** Deletes all but a person's `most` latest imports. */
export async function trimImports(db: Sql, userId: string, most: number): Promise<void> {
  const theirs = db.selectFrom('imports').select('id').where('user_id', '=', userId);
  const latest = theirs.orderBy('expires_at', 'desc').limit(most);
  await db.deleteFrom('imports').where('user_id', '=', userId).where('id', 'not in', latest).execute();
}

export async function purgeExpired(db: Sql, now: number): Promise<void> {
  await db.deleteFrom('imports').where('expires_at', '<=', now).execute();
  await db.deleteFrom('reviews').where('expires_at', '<=', now).execute();
}

export async function loadReview(db: Sql, id: string): Promise<Review | null> {
  const row = await db.selectFrom('reviews').select('review').where('id', '=', id).executeTakeFirst();
  return row ? (JSON.parse(row.review) as Review) : null;
}

export async function insertReview(db: Sql, keys: Omit<ReviewsTable, 'review'>, review: Review): Promise<void> {
  await insertIfNew(db, 'reviews', { ...keys, review: JSON.stringify(review) });
}

export async function deleteReviewsOf(db: Sql, matchId: string): Promise<void> {
  await db.deleteFrom('reviews').where('match_id', '=', matchId).execute();
}
