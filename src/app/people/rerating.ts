// Leaves every rating as it would be had a game never been played, by rating again each later game that it touched.
//
// Games go on being rated meanwhile. One that starts from a rating not yet mended lies after that player's other
// games, and so ahead of the work, which reaches it in its turn.
import { type Rating, REPEAT_WINDOW_MS, rateGame, wasGiven } from '../../competition/index.js';
import { type Annulment, carriedRatings, carryRatings, dropCarried } from '../../store/rating-work.js';
import {
  deleteRatedGame,
  deleteRating,
  loadRatedGame,
  type Pool,
  ratedGamesAfter,
  ratingsIn,
  type StoredRatedGame,
  saveRatedGames,
  saveRating,
  uncountRepeat,
} from '../../store/ratings.js';
import type { Sql } from '../../store/tables.js';

const GAMES_A_STEP = 100;

/** Takes the game out, and gives the time from which to go on. */
async function begin(sql: Sql, pool: Pool, matchId: string): Promise<number | null> {
  const annulled = await loadRatedGame(sql, matchId);
  if (!annulled) return null;
  const { players, before, at } = annulled;
  await deleteRatedGame(sql, matchId);
  await uncountRepeat(sql, annulled, at + REPEAT_WINDOW_MS);
  const carried = new Map(players.map((player, seat) => [player, before[seat]]));
  for (const row of await ratingsIn(sql, pool, players)) {
    const isLatest = row.rating.at <= at;
    const rating = isLatest ? before[players.indexOf(row.player)] : row.rating;
    const games = row.games - 1;
    if (games > 0 || wasGiven(rating)) await saveRating(sql, { ...row, rating, games });
    else await deleteRating(sql, pool, row.player);
    if (isLatest) carried.delete(row.player);
  }
  await carryRatings(sql, pool, carried);
  return at;
}

/** Makes a mended rating the player's own if it follows their latest game, or if `isEnd`. The rest are carried on. */
async function settle(sql: Sql, pool: Pool, mended: Map<string, Rating>, isEnd: boolean): Promise<void> {
  const settled = new Set(isEnd ? mended.keys() : []);
  for (const row of await ratingsIn(sql, pool, [...mended.keys()])) {
    const rating = mended.get(row.player);
    if (!rating || (!isEnd && row.rating.at > rating.at)) continue;
    await saveRating(sql, { ...row, rating });
    settled.add(row.player);
  }
  await dropCarried(sql, pool, [...settled]);
  await carryRatings(sql, pool, new Map([...mended].filter(([player]) => !settled.has(player))));
}

async function rateAgain(sql: Sql, pool: Pool, games: readonly StoredRatedGame[]): Promise<void> {
  const mended = await carriedRatings(sql, pool, [...new Set(games.flatMap(({ players }) => players))]);
  const changed: StoredRatedGame[] = [];
  for (const game of games) {
    const { players } = game;
    if (!players.some((player) => mended.has(player))) continue;
    const before = [mended.get(players[0]) ?? game.before[0], mended.get(players[1]) ?? game.before[1]] as const;
    const after = rateGame(...before, game);
    changed.push({ ...game, before, after });
    for (const [seat, player] of players.entries()) mended.set(player, after[seat]);
  }
  if (changed.length === 0) return;
  await saveRatedGames(sql, changed);
  await settle(sql, pool, mended, false);
}

/** One step, in a locked pool. Gives what is left to do. */
export async function stepAnnulment(sql: Sql, pool: Pool, task: Annulment): Promise<Annulment | null> {
  if (task.upTo === undefined) {
    const upTo = await begin(sql, pool, task.matchId);
    return upTo === null ? null : { ...task, upTo };
  }
  const games = await ratedGamesAfter(sql, pool, task.upTo, GAMES_A_STEP);
  if (games.length > 0) await rateAgain(sql, pool, games);
  const isEnd = games.length <= GAMES_A_STEP;
  for (;;) {
    const carried = await carriedRatings(sql, pool, { limit: isEnd ? GAMES_A_STEP : 1 });
    if (carried.size === 0) return null;
    if (!isEnd) return { ...task, upTo: games[games.length - 1].at };
    // What is still carried at the end is an alias's, which has no rating of its own to settle in.
    await settle(sql, pool, carried, true);
  }
}
