import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('even_standings')
    .addColumn('player', 'text', required)
    .addColumn('rule', 'text', required)
    .addColumn('step', 'integer', required)
    .addColumn('stride', 'integer', required)
    .addColumn('run', 'integer', required)
    .addPrimaryKeyConstraint('even_standings_key', ['player', 'rule'])
    .execute();
  await schema
    .createTable('even_games')
    .addColumn('match_id', 'text', (column) => column.primaryKey())
    .addColumn('step', 'integer', required)
    .addColumn('counts', 'integer', required)
    .addColumn('moved_from', 'integer')
    .addColumn('moved_to', 'integer')
    .execute();
}
