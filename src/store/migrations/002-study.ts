import { type Kysely, sql } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('imports')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addColumn('games', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema.createIndex('imports_by_user_id').on('imports').columns(['user_id', 'expires_at']).execute();
  await schema.createIndex('imports_by_expires_at').on('imports').column('expires_at').execute();

  await schema
    .createTable('reviews')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('match_id', 'text')
    .addColumn('review', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'bigint')
    .execute();
  for (const column of ['match_id', 'expires_at']) {
    await schema.createIndex(`reviews_by_${column}`).on('reviews').column(column).execute();
  }

  await schema
    .createTable('puzzle_streaks')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('solved_day', 'integer', (column) => column.notNull())
    .addColumn('streak', 'integer', (column) => column.notNull())
    .addColumn('best_streak', 'integer', (column) => column.notNull())
    .addColumn('revealed_day', 'integer', (column) => column.notNull())
    .execute();

  // Not `phase = 'running'`: SQLite would then plan every query that binds a phase anew each time it runs.
  await schema
    .createIndex('matches_unended')
    .on('matches')
    .column('id')
    .where(sql.ref('ended_at'), 'is', null)
    .execute();
}
