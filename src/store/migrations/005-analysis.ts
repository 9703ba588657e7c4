import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const withPlace = (table: CreateTableBuilder<string>): CreateTableBuilder<string> =>
  table
    .addColumn('channel_id', 'text', required)
    .addColumn('language', 'text', required)
    .addColumn('can_post', 'integer', required)
    .addColumn('can_attach', 'integer', required);

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .createTable('live_positions')
    .addColumn('match_id', 'text', (column) => column.primaryKey())
    .addColumn('position_key', 'text', required)
    .execute();
  await schema.createIndex('live_positions_by_key').on('live_positions').column('position_key').execute();
  // A key takes the rules to work out, so the fair-play guard fills these in before it first looks.
  await sql`insert into live_positions select id, '' from matches where ended_at is null`.execute(db);

  await schema
    .createTable('analyses')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('version', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('owner_id', 'text')
    .addColumn('is_private', 'integer', required)
    .addColumn('match_id', 'text')
    .addColumn('guild_id', 'text')
    .addColumn('used_at', 'bigint', required)
    .$call(withPlace)
    .execute();
  for (const column of ['owner_id', 'match_id', 'guild_id']) {
    await schema.createIndex(`analyses_by_${column}`).on('analyses').column(column).execute();
  }

  await schema
    .createTable('puzzle_ratings')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('rating', 'text', required)
    .execute();
  await schema
    .createTable('puzzle_progress')
    .addColumn('user_id', 'text', required)
    .addColumn('puzzle', 'integer', required)
    .addColumn('day', 'integer')
    .addColumn('lines', 'text', required)
    .addColumn('is_rated', 'integer', required)
    .addColumn('met_at', 'bigint', required)
    .addPrimaryKeyConstraint('puzzle_progress_key', ['user_id', 'puzzle'])
    .execute();
  await schema
    .createTable('puzzle_places')
    .addColumn('guild_id', 'text', (column) => column.primaryKey())
    .$call(withPlace)
    .execute();
  await schema
    .createTable('puzzle_solvers')
    .addColumn('guild_id', 'text', required)
    .addColumn('day', 'integer', required)
    .addColumn('user_id', 'text', required)
    .addPrimaryKeyConstraint('puzzle_solvers_key', ['guild_id', 'day', 'user_id'])
    .execute();
  await schema.createIndex('puzzle_solvers_by_user_id').on('puzzle_solvers').column('user_id').execute();
}
