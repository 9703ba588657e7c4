import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('ping_requests')
    .addColumn('channel_id', 'text', required)
    .addColumn('player', 'text', required)
    .addColumn('guild_id', 'text', required)
    .addColumn('pinged_at', 'bigint', required)
    .addColumn('match_id', 'text')
    .addColumn('ignored', 'integer', required)
    .addPrimaryKeyConstraint('ping_requests_key', ['channel_id', 'player'])
    .execute();
  for (const column of ['player', 'guild_id'])
    await schema.createIndex(`ping_requests_by_${column}`).on('ping_requests').column(column).execute();

  await schema
    .createTable('lobby_locks')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .execute();
  const waiting = schema.createIndex('matches_waiting').on('matches').columns(['guild_id', 'phase']);
  await waiting.where(sql.ref('phase'), '=', 'challenge').execute();

  // The servers that have the bot already are not welcomed for an upgrade.
  await schema.alterTable('guilds').addColumn('joined_at', 'bigint').execute();
  await sql`update guilds set joined_at = ${Date.now()} where id > '' and removed_at is null`.execute(db);
}
