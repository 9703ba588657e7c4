import { prepared } from '../prepared.js';
import type { Sql } from '../tables.js';
import type { Posted } from './postings.js';

const writeDiscard = prepared((db, channel_id: string, message_id: string, posted: string) =>
  db
    .insertInto('discards')
    .values({ channel_id, message_id, posted })
    .onConflict((conflict) => conflict.columns(['channel_id', 'message_id']).doNothing()),
);

export async function insertDiscard(db: Sql, message: Posted): Promise<void> {
  await writeDiscard(db, message.channelId, message.id, JSON.stringify(message));
}

export async function discardsIn(db: Sql, channelId: string, limit: number): Promise<Posted[]> {
  const rows = await db
    .selectFrom('discards')
    .select('posted')
    .where('channel_id', '=', channelId)
    .limit(limit)
    .execute();
  return rows.map(({ posted }) => JSON.parse(posted) as Posted);
}

export async function deleteDiscards(db: Sql, channelId: string, ids: readonly string[]): Promise<void> {
  await db.deleteFrom('discards').where('channel_id', '=', channelId).where('message_id', 'in', ids).execute();
}
