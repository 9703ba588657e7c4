import { type ColumnDefinitionBuilder, type Kysely, sql } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('rating_pools')
    .addColumn('guild_id', 'text', required)
    .addColumn('rule', 'text', required)
    .addColumn('tasks', 'text', required)
    .addPrimaryKeyConstraint('rating_pools_key', ['guild_id', 'rule'])
    .execute();

  await schema
    .createTable('carried_ratings')
    .addColumn('guild_id', 'text', required)
    .addColumn('rule', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('rating', 'text', required)
    .addPrimaryKeyConstraint('carried_ratings_key', ['guild_id', 'rule', 'player_id'])
    .execute();

  await schema
    .createIndex('matches_between_people')
    .on('matches')
    .columns(['guild_id', 'ended_at'])
    .where(sql<boolean>`challenger_id is null and player0 <> 'computer' and player1 <> 'computer'`)
    .execute();
}
