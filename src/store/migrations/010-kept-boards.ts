import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('analyses').addColumn('name', 'text').execute();
  await schema.createIndex('analyses_by_channel_id').on('analyses').columns(['channel_id', 'name']).execute();

  await schema
    .createTable('analysis_authors')
    .addColumn('analysis_id', 'text', (column) => column.notNull())
    .addColumn('user_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('analysis_authors_key', ['analysis_id', 'user_id'])
    .execute();
  await schema.createIndex('analysis_authors_by_user_id').on('analysis_authors').column('user_id').execute();

  await schema
    .alterTable('live_links')
    .addColumn('is_manager', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
}
