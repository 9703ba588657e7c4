// A server has a row in `guilds` only if it has had the bot as a member. A user install never makes one.
import { sql } from 'kysely';
import type { Shard } from './shards.js';
import type { Sql } from './tables.js';

/** When the bot was removed: null while it is a member, and undefined if it never was one. */
export async function removedAt(db: Sql, id: string): Promise<number | null | undefined> {
  return (await db.selectFrom('guilds').select('removed_at').where('id', '=', id).executeTakeFirst())?.removed_at;
}

export async function saveRemovedAt(db: Sql, id: string, at: number | null): Promise<void> {
  await db
    .insertInto('guilds')
    .values({ id, settings: '{}', removed_at: at })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ removed_at: at }))
    .execute();
}

/** It reads an index entry for every server, which only a login may ask for. */
export async function memberServers(db: Sql, shard: Shard): Promise<string[]> {
  const rows = await db
    .selectFrom('guilds')
    .select('id')
    .where('removed_at', 'is', null)
    .where(sql<number>`(cast(id as bigint) >> 22) % ${shard.count}`, '=', shard.id)
    .execute();
  return rows.map(({ id }) => id);
}
