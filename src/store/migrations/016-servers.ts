import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('guilds').addColumn('application_id', 'text').execute();

  await db.schema.alterTable('discards').addColumn('shard_key', 'bigint').execute();
  await db.schema.createIndex('discards_by_shard_key').on('discards').column('shard_key').execute();
  await sql`insert into jobs (kind, subject, shard_key, due_at, attempts)
    select 'expire-discards', '', 0, 0, 0 from discards where blocked_at is not null limit 1`.execute(db);
}
