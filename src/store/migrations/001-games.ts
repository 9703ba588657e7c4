import { type Kysely, sql } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .addColumn('phase', 'text', (column) => column.notNull())
    .addColumn('player0', 'text')
    .addColumn('player1', 'text')
    .addColumn('challenger_id', 'text')
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('ended_at', 'bigint')
    .addColumn('guild_id', 'text')
    .addColumn('channel_id', 'text', (column) => column.notNull())
    .addColumn('parent_id', 'text')
    .addColumn('wants_thread', 'integer', (column) => column.notNull())
    .addColumn('language', 'text', (column) => column.notNull())
    .addColumn('can_post', 'integer', (column) => column.notNull())
    .addColumn('can_attach', 'integer', (column) => column.notNull())
    .addColumn('message_id', 'text')
    .addColumn('shown_turn', 'integer', (column) => column.notNull())
    .addColumn('owed', 'integer', (column) => column.notNull())
    .addColumn('reminder_id', 'text')
    .execute();
  for (const columns of [
    ['player0', 'phase', 'ended_at'],
    ['player1', 'phase', 'ended_at'],
    ['channel_id', 'phase'],
    ['guild_id'],
  ]) {
    await schema.createIndex(`matches_by_${columns[0]}`).on('matches').columns(columns).execute();
  }
  for (const column of ['challenger_id', 'parent_id']) {
    const index = schema.createIndex(`matches_by_${column}`).on('matches').columns([column, 'phase']);
    await index.where(sql.ref(column), 'is not', null).execute();
  }
  await schema.createIndex('matches_owed').on('matches').column('channel_id').where(sql.ref('owed'), '=', 1).execute();

  await schema
    .createTable('jobs')
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('subject', 'text', (column) => column.notNull())
    .addColumn('shard_key', 'bigint', (column) => column.notNull())
    .addColumn('due_at', 'bigint', (column) => column.notNull())
    .addColumn('claim', 'text')
    .addColumn('attempts', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('jobs_key', ['subject', 'kind'])
    .execute();
  await schema.createIndex('jobs_by_due_at').on('jobs').column('due_at').execute();

  await schema
    .createTable('heartbeats')
    .addColumn('shard', 'integer', (column) => column.notNull())
    .addColumn('shard_count', 'integer', (column) => column.notNull())
    .addColumn('beat_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('heartbeats_key', ['shard_count', 'shard'])
    .execute();

  await schema
    .createTable('outages')
    .addColumn('shard', 'integer', (column) => column.notNull())
    .addColumn('shard_count', 'integer', (column) => column.notNull())
    .addColumn('began_at', 'bigint', (column) => column.notNull())
    .addColumn('ended_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('outages_by_ended_at').on('outages').column('ended_at').execute();

  await schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', (column) => column.notNull())
    .addColumn('penalty_match_id', 'text')
    .addColumn('penalty_due_at', 'bigint')
    .addColumn('cap_until', 'bigint')
    .execute();

  await schema
    .createTable('guilds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('settings', 'text', (column) => column.notNull())
    .addColumn('removed_at', 'bigint')
    .execute();
}
