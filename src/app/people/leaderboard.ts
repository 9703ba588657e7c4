import type { Rule } from '../../rules/index.js';
import { bestRatings, busiestRule, type PlayerRating } from '../../store/ratings.js';
import { latestGamesIn } from '../../store/results.js';
import type { App } from '../app.js';
import { type Tally, talliesOf } from './stats.js';

export const LEADERBOARD_PAGE = 10;
/** Counted afresh each time, so that annulments and deletions need no bookkeeping. */
export const COUNTED_GAMES = 2000;

interface Page<Row> {
  /** The one that was asked for. Without one, wins are of all rule sets together. */
  readonly rule: Rule | undefined;
  readonly page: number;
  readonly rows: readonly Row[];
  readonly hasNext: boolean;
}

export interface ByRating extends Page<PlayerRating> {
  readonly by: 'rating';
  /** The one that was asked for, or else the one with most rated players. */
  readonly shownRule: Rule;
}

export interface ByWins extends Page<Tally & { readonly player: string }> {
  readonly by: 'wins';
  readonly hasRatings: boolean;
  /** Older games were left out. */
  readonly isCut: boolean;
}

export type Leaderboard = ByRating | ByWins;

export interface LeaderboardRequest {
  /** By default by rating, and by wins where nobody has one. */
  readonly by?: Leaderboard['by'];
  readonly rule?: Rule;
  readonly page: number;
}

function paged<Row>({ rule, page }: LeaderboardRequest, fromPageOn: readonly Row[]): Page<Row> {
  return { rule, page, rows: fromPageOn.slice(0, LEADERBOARD_PAGE), hasNext: fromPageOn.length > LEADERBOARD_PAGE };
}

async function mostWins(app: App, guildId: string, request: LeaderboardRequest): Promise<Omit<ByWins, 'hasRatings'>> {
  const games = await latestGamesIn(app.database.sql, guildId, COUNTED_GAMES);
  const ranked = [...talliesOf(games, request.rule)]
    .map(([player, tally]) => ({ player, ...tally }))
    .sort((a, b) => b.wins - a.wins || b.draws - a.draws || a.losses - b.losses || a.player.localeCompare(b.player));
  const page = paged(request, ranked.slice(request.page * LEADERBOARD_PAGE));
  return { by: 'wins', isCut: games.length === COUNTED_GAMES, ...page };
}

export async function leaderboardOf(app: App, guildId: string, request: LeaderboardRequest): Promise<Leaderboard> {
  const { sql } = app.database;
  const pool = { guildId, rule: request.rule ?? (await busiestRule(sql, guildId)) ?? 'freestyle' };
  const hasRatings = (await bestRatings(sql, pool, 0, 1)).length > 0;
  if (request.by === 'wins' || !hasRatings) return { ...(await mostWins(app, guildId, request)), hasRatings };
  const ratings = await bestRatings(sql, pool, request.page * LEADERBOARD_PAGE, LEADERBOARD_PAGE + 1);
  return { by: 'rating', shownRule: pool.rule, ...paged(request, ratings) };
}
