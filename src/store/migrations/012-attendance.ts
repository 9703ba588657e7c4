import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  await schema
    .alterTable('entrants')
    .addColumn('has_moved', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.alterTable('pairings').addColumn('before_void', 'text').execute();
  await schema.createIndex('tournaments_by_open').on('tournaments').columns(['is_open', 'id']).execute();
  // Only a key can match, since a quote in a name is escaped.
  await sql`update tournaments set state = replace(state, '"rooms":', '"hasThreads":') where is_open in (0, 1)`.execute(
    db,
  );
}
