import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('forecasts')
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('player', 'text', (column) => column.notNull())
    .addColumn('tried', 'text', (column) => column.notNull())
    .addColumn('saved', 'text', (column) => column.notNull())
    .addColumn('played', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('forecasts_key', ['match_id', 'player'])
    .execute();
  await schema.createIndex('forecasts_by_player').on('forecasts').column('player').execute();
}
