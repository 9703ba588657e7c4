import { type StoredMatch, storedMatchOf } from './matches.js';
import { prepared } from './prepared.js';
import type { Sql } from './tables.js';

const UNKEYED = '';

export const saveLivePosition = prepared((db, match_id: string, position_key: string) =>
  db
    .insertInto('live_positions')
    .values({ match_id, position_key })
    .onConflict((conflict) => conflict.column('match_id').doUpdateSet({ position_key })),
);

export const deleteLivePosition = prepared((db, matchId: string) =>
  db.deleteFrom('live_positions').where('match_id', '=', matchId),
);

export async function isAnyLive(db: Sql, keys: readonly string[]): Promise<boolean> {
  const query = db.selectFrom('live_positions').select('match_id').where('position_key', 'in', keys);
  return (await query.limit(1).executeTakeFirst()) !== undefined;
}

/** Some of the games whose key is still to be worked out. */
export async function unkeyedMatches(db: Sql, limit: number): Promise<StoredMatch[]> {
  const ids = db.selectFrom('live_positions').select('match_id').where('position_key', '=', UNKEYED).limit(limit);
  return (await db.selectFrom('matches').selectAll().where('id', 'in', ids).execute()).map(storedMatchOf);
}

/** Gives one of them its key, or with null drops it, unless a move has done so meanwhile. */
export async function settleUnkeyed(db: Sql, matchId: string, key: string | null): Promise<void> {
  const still = { match_id: matchId, position_key: UNKEYED };
  if (key === null) {
    await db
      .deleteFrom('live_positions')
      .where((where) => where.and(still))
      .execute();
  } else {
    await db
      .updateTable('live_positions')
      .set({ position_key: key })
      .where((where) => where.and(still))
      .execute();
  }
}
