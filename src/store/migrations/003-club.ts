import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('ratings')
    .addColumn('guild_id', 'text', required)
    .addColumn('rule', 'text', required)
    .addColumn('player_id', 'text', required)
    .addColumn('rating', 'double precision', required)
    .addColumn('deviation', 'double precision', required)
    .addColumn('volatility', 'double precision', required)
    .addColumn('rated_at', 'bigint', required)
    .addColumn('games', 'integer', required)
    .addPrimaryKeyConstraint('ratings_key', ['guild_id', 'rule', 'player_id'])
    .execute();

  await schema
    .createTable('rated_games')
    .addColumn('match_id', 'text', (column) => column.primaryKey())
    .addColumn('guild_id', 'text', required)
    .addColumn('rule', 'text', required)
    .addColumn('rated_at', 'bigint', required)
    .addColumn('player0', 'text', required)
    .addColumn('player1', 'text', required)
    .addColumn('score', 'double precision', required)
    .addColumn('earlier_games', 'integer', required)
    .addColumn('ratings_before', 'text', required)
    .addColumn('ratings_after', 'text', required)
    .execute();

  await schema
    .createTable('tournaments')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('state', 'text', required)
    .addColumn('guild_id', 'text', required)
    .addColumn('organiser_id', 'text')
    .addColumn('is_open', 'integer', required)
    .addColumn('created_at', 'bigint', required)
    .execute();

  await schema
    .createTable('entrants')
    .addColumn('tournament_id', 'text', required)
    .addColumn('seed', 'integer', required)
    .addColumn('player_id', 'text')
    .addColumn('status', 'text', required)
    .addColumn('absences', 'integer', required)
    .addPrimaryKeyConstraint('entrants_key', ['tournament_id', 'seed'])
    .execute();

  await schema
    .createTable('pairings')
    .addColumn('tournament_id', 'text', required)
    .addColumn('round', 'integer', required)
    .addColumn('board', 'integer', required)
    .addColumn('first_seed', 'integer', required)
    .addColumn('second_seed', 'integer')
    .addColumn('outcome', 'text')
    .addColumn('match_id', 'text')
    .addPrimaryKeyConstraint('pairings_key', ['tournament_id', 'round', 'board'])
    .execute();

  const indexes: [name: string, table: string, columns: string[]][] = [
    ['ratings_by_rating', 'ratings', ['guild_id', 'rule', 'rating']],
    ['ratings_by_player', 'ratings', ['player_id', 'guild_id']],
    ['rated_games_by_time', 'rated_games', ['guild_id', 'rule', 'rated_at']],
    ['rated_games_by_player0', 'rated_games', ['player0', 'guild_id', 'rule', 'rated_at']],
    ['rated_games_by_player1', 'rated_games', ['player1', 'guild_id', 'rule', 'rated_at']],
    ['tournaments_by_guild', 'tournaments', ['guild_id', 'is_open', 'created_at']],
    ['tournaments_by_organiser', 'tournaments', ['organiser_id']],
    ['entrants_by_player', 'entrants', ['player_id']],
    ['guilds_by_removed_at', 'guilds', ['removed_at', 'id']],
    ['pairings_by_match', 'pairings', ['match_id']],
  ];
  for (const [name, table, columns] of indexes) await schema.createIndex(name).on(table).columns(columns).execute();
}
