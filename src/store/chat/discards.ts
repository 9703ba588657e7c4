import { sql } from 'kysely';
import { prepared } from '../prepared.js';
import { shardKeyOf } from '../shards.js';
import type { Sql } from '../tables.js';
import type { Posted } from './postings.js';

const writeDiscard = prepared((db, channel_id: string, message_id: string, posted: string, shard_key: number) =>
  db
    .insertInto('discards')
    .values({ channel_id, message_id, posted, shard_key })
    .onConflict((conflict) => conflict.columns(['channel_id', 'message_id']).doNothing()),
);

export async function insertDiscard(db: Sql, message: Posted, shardKey: number): Promise<void> {
  await writeDiscard(db, message.channelId, message.id, JSON.stringify(message), shardKey);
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

/** Gives the time at which the oldest of the rest was blocked. */
export async function dropBlockedDiscards(db: Sql, blockedBy: number): Promise<number | undefined> {
  await db.deleteFrom('discards').where('blocked_at', '<=', blockedBy).execute();
  const rest = db.selectFrom('discards').select('blocked_at').where('blocked_at', '>', blockedBy);
  return (await rest.orderBy('blocked_at').limit(1).executeTakeFirst())?.blocked_at ?? undefined;
}

export async function dropServersDiscards(db: Sql, guildId: string): Promise<void> {
  await db.deleteFrom('discards').where('shard_key', '=', shardKeyOf(guildId)).execute();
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
