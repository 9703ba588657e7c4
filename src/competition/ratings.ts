import glicko2 from 'glicko2-lite';
import { DAY } from '../match/index.js';

/** A Glicko-2 rating as its last game left it. Store it unrounded. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  /** When `deviation` was true, in milliseconds. */
  readonly at: number;
}

export const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06, at: 0 };

/** Where a club says that someone starts. It is as unsure as any new player's, so games soon mend a poor guess. */
export const startingRating = (rating: number, at: number): Rating => ({ ...NEW_RATING, rating, at });

/** Of a rating that no game has moved: whether it was given, rather than everyone's. */
export const wasGiven = ({ at }: Rating): boolean => at !== NEW_RATING.at;

/** How far back `earlierGames` is counted. */
export const REPEAT_WINDOW_MS = 30 * DAY;
const FULL_WEIGHT_GAMES = 4;

/** At this length, a settled rating turns provisional after about a year without a game. */
const RATING_PERIOD_MS = 5 * DAY;
const PROVISIONAL_DEVIATION = 110;

export interface RatedGame {
  /** The first player's: a win, a draw or a loss. */
  readonly score: 1 | 0.5 | 0;
  /** When it ended, in milliseconds. */
  readonly at: number;
  /** The rated games that these two finished in the `REPEAT_WINDOW_MS` before it. */
  readonly earlierGames: number;
}

/** Both ratings after a game. To annul a game, rate the rest again, in order, from where each player started. */
export function rateGame(first: Rating, second: Rating, { score, at, earlierGames }: RatedGame): [Rating, Rating] {
  const [a, b] = [ratingAt(first, at), ratingAt(second, at)];
  const weight = repeatWeight(earlierGames);
  return [partWay(a, ratePeriod(a, [[b, score]]), weight), partWay(b, ratePeriod(b, [[a, 1 - score]]), weight)];
}

/** How much a game counts. After four, each counts half the last, so any number is worth less than five. */
export function repeatWeight(earlierGames: number): number {
  return 0.5 ** Math.max(0, earlierGames + 1 - FULL_WEIGHT_GAMES);
}

/** The rating at a later time: its deviation has grown, up to a new player's. */
export function ratingAt(rating: Rating, now: number): Rating {
  const periods = Math.max(0, now - rating.at) / RATING_PERIOD_MS;
  const drift = rating.volatility * (400 / Math.LN10);
  const deviation = Math.min(NEW_RATING.deviation, Math.sqrt(rating.deviation ** 2 + periods * drift ** 2));
  return { ...rating, deviation, at: Math.max(now, rating.at) };
}

export const isProvisional = (rating: Rating, now: number): boolean =>
  ratingAt(rating, now).deviation > PROVISIONAL_DEVIATION;

/** One rating period, as Glickman defines it. Here every game is a period of its own. */
export function ratePeriod(player: Rating, games: readonly [opponent: Rating, score: number][]): Rating {
  const { rating, rd, vol } = glicko2(
    player.rating,
    player.deviation,
    player.volatility,
    games.map(([opponent, score]) => [opponent.rating, opponent.deviation, score]),
  );
  return { rating, deviation: Math.min(rd, NEW_RATING.deviation), volatility: vol, at: player.at };
}

function partWay(from: Rating, to: Rating, weight: number): Rating {
  const blend = (key: keyof Rating): number => from[key] + (to[key] - from[key]) * weight;
  return { rating: blend('rating'), deviation: blend('deviation'), volatility: blend('volatility'), at: to.at };
}
