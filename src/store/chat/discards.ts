import { sql } from 'kysely';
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

export const DISCARDS_AT_ONCE = 50;

const selectDiscards = prepared((db, channelId: string) =>
  db
    .selectFrom('discards')
    .select('posted')
    .where('channel_id', '=', channelId)
    .where('blocked_at', 'is', null)
    .limit(sql.lit(DISCARDS_AT_ONCE)),
);

export async function discardsIn(db: Sql, channelId: string): Promise<Posted[]> {
  return (await selectDiscards(db, channelId)).rows.map(({ posted }) => JSON.parse(posted) as Posted);
}

export const deleteDiscard = prepared((db, channelId: string, id: string) =>
  db.deleteFrom('discards').where('channel_id', '=', channelId).where('message_id', '=', id),
);

export async function blockDiscard(db: Sql, channelId: string, id: string, now: number): Promise<void> {
  await db
    .updateTable('discards')
    .set({ blocked_at: now })
    .where('channel_id', '=', channelId)
    .where('message_id', '=', id)
    .execute();
}

export async function unblockDiscards(db: Sql, channelId: string): Promise<void> {
  await db.updateTable('discards').set({ blocked_at: null }).where('channel_id', '=', channelId).execute();
}

export async function dropBlockedDiscards(db: Sql, blockedBefore: number): Promise<void> {
  await db.deleteFrom('discards').where('blocked_at', '<', blockedBefore).execute();
}

const selectBlocked = prepared((db, channelId: string) =>
  db
    .selectFrom('discards')
    .select('message_id')
    .where('channel_id', '=', channelId)
    .where('blocked_at', 'is not', null)
    .limit(sql.lit(1)),
);

export async function hasBlockedDiscards(db: Sql, channelId: string): Promise<boolean> {
  return (await selectBlocked(db, channelId)).rows.length > 0;
}
