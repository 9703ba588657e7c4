import { sql } from 'kysely';
import type { Outage } from '../match/index.js';
import { upsert } from './insert.js';
import { prepared } from './prepared.js';
import type { Sql } from './tables.js';

export interface Shard {
  readonly id: number;
  readonly count: number;
}

/** A server is on shard `key % count`, whatever the count. DMs are on shard 0. */
export const shardKeyOf = (guildId: string | null): number => (guildId ? Number(BigInt(guildId) >> 22n) : 0);

const selectHeartbeat = prepared((db, shard: number, count: number) =>
  db.selectFrom('heartbeats').select('beat_at').where('shard_count', '=', count).where('shard', '=', shard),
);

/** When the shard was last connected. After a change of shard count, when any of the former shards was. */
export async function lastHeartbeat(db: Sql, shard: Shard): Promise<number | null> {
  const [own] = (await selectHeartbeat(db, shard.id, shard.count)).rows;
  if (own) return own.beat_at;
  const former = await db
    .selectFrom('heartbeats')
    .select(({ fn }) => fn.max('beat_at').as('beat_at'))
    .where('shard_count', '!=', shard.count)
    .executeTakeFirst();
  return former?.beat_at ?? null;
}

export async function writeHeartbeat(db: Sql, shard: Shard, now: number): Promise<void> {
  await upsert(db, 'heartbeats', ['shard_count', 'shard'], { shard: shard.id, shard_count: shard.count, beat_at: now });
}

/** Heartbeats left by an earlier run under this count would hide the time that was served under another. */
export async function forgetSupersededHeartbeats(db: Sql, count: number): Promise<void> {
  const latestOther = db
    .selectFrom('heartbeats')
    .select(({ fn }) => fn.max('beat_at').as('beat_at'))
    .where('shard_count', '!=', count);
  await db.deleteFrom('heartbeats').where('shard_count', '=', count).where('beat_at', '<', latestOther).execute();
}

export async function insertOutage(db: Sql, shard: Shard, { from, to }: Outage): Promise<void> {
  await db
    .insertInto('outages')
    .values({ shard: shard.id, shard_count: shard.count, began_at: from, ended_at: to })
    .execute();
}

const selectOutages = prepared((db, shardKey: number, since: number) =>
  db
    .selectFrom('outages')
    .select(['began_at as from', 'ended_at as to'])
    .where('ended_at', '>', since)
    .where(sql<number>`cast(${shardKey} as bigint) % shard_count`, '=', sql.ref<number>('shard')),
);

export async function outagesSince(db: Sql, shardKey: number, since: number): Promise<Outage[]> {
  return (await selectOutages(db, shardKey, since)).rows;
}

/** Cuts off what lies in the future of a clock that was put back. */
export async function endOutagesBy(db: Sql, { id, count }: Shard, now: number): Promise<void> {
  const own = { shard: id, shard_count: count };
  const ahead = db.updateTable('outages').where((where) => where.and(own).and('ended_at', '>', now));
  await ahead.set({ began_at: now }).where('began_at', '>', now).execute();
  await ahead.set({ ended_at: now }).execute();
}

export async function pruneOutages(db: Sql, endedBefore: number): Promise<void> {
  await db.deleteFrom('outages').where('ended_at', '<', endedBefore).execute();
}
