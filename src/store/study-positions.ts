import { prepared } from './prepared.js';
import type { Sql } from './tables.js';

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
