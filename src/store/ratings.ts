import { type Expression, type SqlBool, sql } from 'kysely';
import type { RatedGame, Rating } from '../competition/index.js';
import type { BySeat } from '../match/index.js';
import type { Rule } from '../rules/index.js';
import type { RatedGamesTable, RatingsTable } from './club-tables.js';
import { upsert } from './insert.js';
import type { Sql } from './tables.js';

/** The players whose ratings can be compared. */
export interface Pool {
  readonly guildId: string;
  readonly rule: Rule;
}

export interface PlayerRating extends Pool {
  readonly player: string;
  readonly rating: Rating;
  readonly games: number;
}

export interface StoredRatedGame extends Pool, RatedGame {
  readonly matchId: string;
  readonly players: BySeat<string>;
  readonly before: BySeat<Rating>;
  readonly after: BySeat<Rating>;
}

export const poolColumns = ({ guildId, rule }: Pool): Pick<RatingsTable, 'guild_id' | 'rule'> => ({
  guild_id: guildId,
  rule,
});

/** The condition that a row is this pool's, in any table that is kept by pool. */
export const isIn = ({ guildId, rule }: Pool): Expression<SqlBool> => sql`guild_id = ${guildId} and rule = ${rule}`;

function playerRatingOf(row: RatingsTable): PlayerRating {
  const { guild_id, rule, player_id, rating, deviation, volatility, rated_at, games } = row;
  return { guildId: guild_id, rule, player: player_id, games, rating: { rating, deviation, volatility, at: rated_at } };
}

/** In a locked pool. */
export function saveRating(db: Sql, held: PlayerRating): Promise<void> {
  const { at, ...figures } = held.rating;
  const row = { ...poolColumns(held), player_id: held.player, games: held.games, rated_at: at, ...figures };
  return upsert(db, 'ratings', ['guild_id', 'rule', 'player_id'], row);
}

export async function deleteRating(db: Sql, pool: Pool, player: string): Promise<void> {
  await db.deleteFrom('ratings').where(isIn(pool)).where('player_id', '=', player).execute();
}

export async function ratingsIn(db: Sql, pool: Pool, players: readonly string[]): Promise<PlayerRating[]> {
  const query = db.selectFrom('ratings').selectAll().where(isIn(pool)).where('player_id', 'in', players);
  return (await query.execute()).map(playerRatingOf);
}

/** In one server, or else in all. The most played first. */
export async function ratingsOf(db: Sql, players: readonly string[], guildId?: string): Promise<PlayerRating[]> {
  const query = db.selectFrom('ratings').selectAll().where('player_id', 'in', players);
  const rows = await (guildId ? query.where('guild_id', '=', guildId) : query).execute();
  return rows.map(playerRatingOf).sort((a, b) => b.games - a.games);
}

export async function bestRatings(db: Sql, pool: Pool, offset: number, limit: number): Promise<PlayerRating[]> {
  const rows = await db
    .selectFrom('ratings')
    .selectAll()
    .where(isIn(pool))
    .orderBy('rating', 'desc')
    .orderBy('player_id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(playerRatingOf);
}

/** The rule set in which most of the server's players have a rating. */
export async function busiestRule(db: Sql, guildId: string): Promise<Rule | null> {
  const row = await db
    .selectFrom('ratings')
    .select('rule')
    .where('guild_id', '=', guildId)
    .groupBy('rule')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('rule')
    .limit(1)
    .executeTakeFirst();
  return row?.rule ?? null;
}

function ratedGameOf(row: RatedGamesTable): StoredRatedGame {
  return {
    matchId: row.match_id,
    guildId: row.guild_id,
    rule: row.rule,
    at: row.rated_at,
    players: [row.player0, row.player1],
    score: row.score,
    earlierGames: row.earlier_games,
    before: JSON.parse(row.ratings_before) as BySeat<Rating>,
    after: JSON.parse(row.ratings_after) as BySeat<Rating>,
  };
}

function ratedGameRow(game: StoredRatedGame): RatedGamesTable {
  const { matchId, guildId, rule, at, players, score } = game;
  return {
    match_id: matchId,
    guild_id: guildId,
    rule,
    rated_at: at,
    player0: players[0],
    player1: players[1],
    score,
    earlier_games: game.earlierGames,
    ratings_before: JSON.stringify(game.before),
    ratings_after: JSON.stringify(game.after),
  };
}

/** A game that is stored already gets the new ratings. */
export async function saveRatedGames(db: Sql, games: readonly StoredRatedGame[]): Promise<void> {
  await db
    .insertInto('rated_games')
    .values(games.map(ratedGameRow))
    .onConflict((conflict) =>
      conflict.column('match_id').doUpdateSet((row) => ({
        ratings_before: row.ref('excluded.ratings_before'),
        ratings_after: row.ref('excluded.ratings_after'),
      })),
    )
    .execute();
}

/** The two players' later games, before `until`, no longer count this one as an earlier meeting. */
export async function uncountRepeat(
  db: Sql,
  { guildId, rule, players, at }: StoredRatedGame,
  until: number,
): Promise<void> {
  for (const [player0, player1] of [players, players.toReversed()]) {
    await db
      .updateTable('rated_games')
      .set((row) => ({ earlier_games: row('earlier_games', '-', 1) }))
      .where((where) => where.and({ guild_id: guildId, rule, player0, player1 }))
      .where((where) => where('rated_at', '>', at).and('rated_at', '<', until))
      .execute();
  }
}

/** Gives up to `limit` of the player's games in each seat to the alias, and returns how many that was. */
export async function aliasRatedGames(
  db: Sql,
  pool: Pool,
  player: string,
  alias: string,
  limit: number,
): Promise<number> {
  let count = 0;
  for (const seat of ['player0', 'player1'] as const) {
    const theirs = db.selectFrom('rated_games').select('match_id').where(seat, '=', player);
    const batch = theirs.where(isIn(pool)).orderBy('rated_at').limit(limit);
    const { numUpdatedRows } = await db
      .updateTable('rated_games')
      .set(seat, alias)
      .where('match_id', 'in', batch)
      .executeTakeFirst();
    count += Number(numUpdatedRows);
  }
  return count;
}

export async function loadRatedGame(db: Sql, matchId: string): Promise<StoredRatedGame | null> {
  const row = await db.selectFrom('rated_games').selectAll().where('match_id', '=', matchId).executeTakeFirst();
  return row ? ratedGameOf(row) : null;
}

export async function deleteRatedGame(db: Sql, matchId: string): Promise<void> {
  await db.deleteFrom('rated_games').where('match_id', '=', matchId).execute();
}

export async function latestRatedMatchIds(db: Sql, pool: Pool, limit: number): Promise<string[]> {
  const inPool = db.selectFrom('rated_games').select('match_id').where(isIn(pool));
  return (await inPool.orderBy('rated_at', 'desc').limit(limit).execute()).map((row) => row.match_id);
}

/**
 * The next games, oldest first: more than `about` of them, or else all that are left.
 * They end at a time, not a count, so that games of one moment stay together.
 */
export async function ratedGamesAfter(db: Sql, pool: Pool, at: number, about: number): Promise<StoredRatedGame[]> {
  const later = db.selectFrom('rated_games').where(isIn(pool)).where('rated_at', '>', at).orderBy('rated_at');
  const last = await later.select('rated_at').limit(1).offset(about).executeTakeFirst();
  return (await (last ? later.where('rated_at', '<=', last.rated_at) : later).selectAll().execute()).map(ratedGameOf);
}

/** The player's latest games, oldest first. A search for each seat keeps both databases on the player's indexes. */
export async function ratedGamesOf(
  db: Sql,
  pool: Pool,
  player: string,
  { after = 0, limit = Number.MAX_SAFE_INTEGER } = {},
): Promise<StoredRatedGame[]> {
  const rows: RatedGamesTable[][] = [];
  for (const seat of ['player0', 'player1'] as const) {
    const theirs = db.selectFrom('rated_games').selectAll().where(seat, '=', player);
    const recent = theirs.where(isIn(pool)).where('rated_at', '>', after);
    rows.push(await recent.orderBy('rated_at', 'desc').limit(limit).execute());
  }
  return rows
    .flat()
    .sort((a, b) => a.rated_at - b.rated_at)
    .slice(-limit)
    .map(ratedGameOf);
}
