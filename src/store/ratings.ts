import type { ExpressionBuilder, ExpressionWrapper, SqlBool } from 'kysely';
import type { RatedGame, Rating } from '../competition/index.js';
import type { BySeat } from '../match/index.js';
import type { Rule } from '../rules/index.js';
import type { RatedGamesTable, RatingsTable } from './club-tables.js';
import { withPauses } from './pauses.js';
import { prepared } from './prepared.js';
import type { Sql, Tables } from './tables.js';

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

function playerRatingOf(row: RatingsTable): PlayerRating {
  const { guild_id, rule, player_id, rating, deviation, volatility, rated_at, games } = row;
  return { guildId: guild_id, rule, player: player_id, games, rating: { rating, deviation, volatility, at: rated_at } };
}

function ratingRow({ guildId, rule, player, games, rating: { at, ...figures } }: PlayerRating): RatingsTable {
  return { guild_id: guildId, rule, player_id: player, games, rated_at: at, ...figures };
}

const RATING_KEY = ['guild_id', 'rule', 'player_id'] as const;

/** Holds a player's row until the transaction ends. One who has none gets `fresh`. */
export async function lockRating(db: Sql, fresh: PlayerRating): Promise<PlayerRating> {
  const row = await db
    .insertInto('ratings')
    .values(ratingRow(fresh))
    .onConflict((conflict) => conflict.columns(RATING_KEY).doUpdateSet({ player_id: fresh.player }))
    .returningAll()
    .executeTakeFirstOrThrow();
  return playerRatingOf(row);
}

/** Holds all the pool's rows, taking them in the order that a game takes its two. */
export async function lockPool(db: Sql, { guildId, rule }: Pool): Promise<PlayerRating[]> {
  const pool = { guild_id: guildId, rule };
  const rows = await db
    .selectFrom('ratings')
    .select('player_id')
    .where((where) => where.and(pool))
    .execute();
  const locked: RatingsTable[] = [];
  for await (const player_id of withPauses(rows.map((row) => row.player_id).sort())) {
    const update = db.updateTable('ratings').set((row) => ({ games: row.ref('games') }));
    locked.push(
      ...(await update
        .where((where) => where.and({ ...pool, player_id }))
        .returningAll()
        .execute()),
    );
  }
  return locked.map(playerRatingOf);
}

/** Changes a locked row. Someone with no games left has no rating. */
export async function saveRating(db: Sql, rating: PlayerRating): Promise<void> {
  const { guild_id, rule, player_id, ...columns } = ratingRow(rating);
  const isTheirs = (where: ExpressionBuilder<Tables, 'ratings'>): ExpressionWrapper<Tables, 'ratings', SqlBool> =>
    where.and({ guild_id, rule, player_id });
  if (rating.games === 0) await db.deleteFrom('ratings').where(isTheirs).execute();
  else await db.updateTable('ratings').set(columns).where(isTheirs).execute();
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
    .where('guild_id', '=', pool.guildId)
    .where('rule', '=', pool.rule)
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

export async function insertRatedGame(db: Sql, game: StoredRatedGame): Promise<void> {
  const { matchId, guildId, rule, at, players, score } = game;
  await db
    .insertInto('rated_games')
    .values({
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
    })
    .execute();
}

const writeFigures = prepared((db, id: string, earlier_games: number, ratings_before: string, ratings_after: string) =>
  db.updateTable('rated_games').set({ earlier_games, ratings_before, ratings_after }).where('match_id', '=', id),
);

export async function updateRatedGame(
  db: Sql,
  { matchId, earlierGames, before, after }: StoredRatedGame,
): Promise<void> {
  await writeFigures(db, matchId, earlierGames, JSON.stringify(before), JSON.stringify(after));
}

export async function loadRatedGame(db: Sql, matchId: string): Promise<StoredRatedGame | null> {
  const row = await db.selectFrom('rated_games').selectAll().where('match_id', '=', matchId).executeTakeFirst();
  return row ? ratedGameOf(row) : null;
}

export async function deleteRatedGame(db: Sql, matchId: string): Promise<void> {
  await db.deleteFrom('rated_games').where('match_id', '=', matchId).execute();
}

export async function latestRatedMatchIds(db: Sql, { guildId, rule }: Pool, limit: number): Promise<string[]> {
  const inPool = db
    .selectFrom('rated_games')
    .select('match_id')
    .where('guild_id', '=', guildId)
    .where('rule', '=', rule);
  return (await inPool.orderBy('rated_at', 'desc').limit(limit).execute()).map((row) => row.match_id);
}

const PAGE = 500;

/** The oldest first, read a page at a time, since a busy server has any number. */
export async function* ratedGamesAfter(db: Sql, { guildId, rule }: Pool, at: number): AsyncGenerator<StoredRatedGame> {
  const inPool = db
    .selectFrom('rated_games')
    .where((where) => where.and({ guild_id: guildId, rule }))
    .orderBy('rated_at');
  for (let after = at; ; ) {
    const later: typeof inPool = inPool.where('rated_at', '>', after);
    // A page ends at a time, not a count, so that games of one moment stay together.
    const last = await later.select('rated_at').limit(1).offset(PAGE).executeTakeFirst();
    const rows = await (last ? later.where('rated_at', '<=', last.rated_at) : later).selectAll().execute();
    yield* withPauses(rows.map(ratedGameOf));
    if (!last) return;
    after = last.rated_at;
  }
}

/** The player's latest games, oldest first. A search for each seat keeps both databases on the player's indexes. */
export async function ratedGamesOf(
  db: Sql,
  { guildId, rule }: Pool,
  player: string,
  { after = 0, limit = Number.MAX_SAFE_INTEGER } = {},
): Promise<StoredRatedGame[]> {
  const rows: RatedGamesTable[][] = [];
  for (const seat of ['player0', 'player1'] as const) {
    const theirs = db.selectFrom('rated_games').selectAll().where(seat, '=', player);
    const recent = theirs.where((where) => where.and({ guild_id: guildId, rule }).and('rated_at', '>', after));
    rows.push(await recent.orderBy('rated_at', 'desc').limit(limit).execute());
  }
  return rows
    .flat()
    .sort((a, b) => a.rated_at - b.rated_at)
    .slice(-limit)
    .map(ratedGameOf);
}
