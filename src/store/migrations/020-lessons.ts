import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('lesson_progress')
    .addColumn('user_id', 'text', (column) => column.primaryKey())
    .addColumn('lesson', 'text', (column) => column.notNull())
    .addColumn('exercise', 'integer', (column) => column.notNull())
    .addColumn('finished', 'text', (column) => column.notNull())
    .execute();
}
