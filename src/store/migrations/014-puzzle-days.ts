import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ['streak_before_gap', 'revealed_before']) {
    await schema
      .alterTable('puzzle_streaks')
      .addColumn(name, 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }
  await schema.alterTable('puzzle_places').addColumn('stopped_day', 'integer').execute();
}
