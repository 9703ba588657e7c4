// Games that follow one another between the same two players: a match of several games, or rematches.
import { otherSeat, type Seat } from '../rules/index.js';
import { hasResult, withSeat } from './match.js';
import { SECOND } from './time-control.js';
import type { BySeat, Match, MatchRefusal, MatchResult, Outcome, PlayerId, Series } from './types.js';

export const SERIES_LENGTHS = { least: 2, most: 10 } as const;

const PAUSE_MS = 15 * SECOND;
/** As many as a message has room for. */
const EARLIER_MATCHES_KEPT = 10;

/** A match that `stopped` was left unfinished, with no winner. */
export type SeriesEnd = { readonly winner: Seat } | 'drawn' | 'stopped';

/** Counted from 1. */
export const gameNumber = ({ series }: Match): number => (series?.played ?? 0) + 1;

/** The id of the game that it all began with. */
export const firstIdOf = (id: string, { series, rematchOf }: Match): string => series?.firstId ?? rematchOf ?? id;

/** Each seat's points, this game's included once it has a result. */
export function scoreOf(match: Match): BySeat<number> {
  const [first, second] = match.series?.points ?? [0, 0];
  if (!hasResult(match)) return [first, second];
  const winner = match.outcome?.winner ?? null;
  const won = (seat: Seat): number => (winner === null ? 0.5 : Number(winner === seat));
  return [first + won(0), second + won(1)];
}

/** Whether another game of the match follows this one. None does after an abort, or once a player is gone. */
export function goesOn(match: Match): boolean {
  return hasResult(match) && gameNumber(match) < (match.terms.games ?? 1) && match.leaver === undefined;
}

/** How the match ended with this game, if it did. Whoever cannot be caught wins it, however many games are left. */
export function seriesEndOf(match: Match): SeriesEnd | null {
  if (!match.terms.games || match.phase !== 'over' || goesOn(match)) return null;
  const [first, second] = scoreOf(match);
  const unplayed = match.terms.games - first - second;
  if (Math.abs(first - second) > unplayed) return { winner: first > second ? 0 : 1 };
  return unplayed === 0 ? 'drawn' : 'stopped';
}

/** For a game that has just ended. */
export const withPause = (match: Match, now: number): Match =>
  goesOn(match) ? { ...match, pause: { until: now + PAUSE_MS, ready: [false, false] } } : match;

export const withoutPause = ({ pause: _, ...match }: Match): Match => match;

export function askForNextGame(match: Match, seat: Seat): Match | MatchRefusal {
  const { pause } = match;
  if (!pause) return { refused: 'no-next-game' };
  if (pause.ready[otherSeat(seat)]) return withoutPause(match);
  return pause.ready[seat] ? match : { ...match, pause: { ...pause, ready: withSeat(pause.ready, seat, true) } };
}

/** What the game after `match` carries, with `players` in its seats. A match that is played again starts at nil. */
export function seriesAfter(id: string, match: Match, players: BySeat<PlayerId | null>): Series {
  const isSwapped = players[0] !== match.players[0];
  const seatNow = (seat: Seat | null): Seat | null => (seat !== null && isSwapped ? otherSeat(seat) : seat);
  const reseated = ({ points, winner }: MatchResult): MatchResult => ({
    points: isSwapped ? [points[1], points[0]] : points,
    winner: seatNow(winner),
  });
  const firstId = firstIdOf(id, match);
  const end = seriesEndOf(match);
  const result = reseated({ points: scoreOf(match), winner: end && typeof end === 'object' ? end.winner : null });
  const earlier = match.series?.earlier?.map(reseated);
  const played = result.points[0] + result.points[1];
  if (end) {
    const kept = [...(earlier ?? []), ...(played > 0 ? [result] : [])].slice(-EARLIER_MATCHES_KEPT);
    return { firstId, played: 0, points: [0, 0], earlier: kept };
  }
  const { outcome, terms } = match;
  const lastOutcome = terms.games && outcome ? ({ ...outcome, winner: seatNow(outcome.winner) } as Outcome) : undefined;
  return { firstId, played, points: result.points, lastOutcome, earlier };
}
