// A server has a row in `guilds` only if it has had the bot as a member. A user install never makes one.
import { sql } from 'kysely';
import type { Shard } from './shards.js';
import type { GuildsTable, Sql } from './tables.js';

type Membership = Pick<GuildsTable, 'removed_at' | 'application_id'>;

/** Undefined if the bot never was a member. */
export function loadMembership(db: Sql, id: string): Promise<Membership | undefined> {
  return db.selectFrom('guilds').select(['removed_at', 'application_id']).where('id', '=', id).executeTakeFirst();
}

export async function saveMembership(db: Sql, id: string, membership: Partial<Membership>): Promise<void> {
  await db
    .insertInto('guilds')
    .values({ id, settings: '{}', ...membership })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(membership))
    .execute();
}

/** It reads a row for every server, which only a login may ask for. */
export async function memberServers(db: Sql, applicationId: string, shard: Shard): Promise<string[]> {
  const rows = await db
    .selectFrom('guilds')
    .select('id')
    .where('removed_at', 'is', null)
    .where('application_id', '=', applicationId)
    .where(sql<number>`(cast(id as bigint) >> 22) % ${shard.count}`, '=', shard.id)
    .execute();
  return rows.map(({ id }) => id);
}
