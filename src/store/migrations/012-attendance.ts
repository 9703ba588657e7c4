import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('entrants')
    .addColumn('has_moved', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable('pairings').addColumn('before_void', 'text').execute();
  await schema.createIndex('tournaments_by_open').on('tournaments').columns(['is_open', 'id']).execute();
}
