// Games that follow one another between the same two players: a match of several games, or rematches.
import type { Seat } from '../rules/index.js';
import { hasResult } from './match.js';
import type { BySeat, Match, PlayerId, Series } from './types.js';

export const SERIES_LENGTHS = { least: 2, most: 10 } as const;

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

/** Whether a match of several games has had all of them. */
export const isPlayedOut = (match: Match): boolean => hasResult(match) && gameNumber(match) === match.terms.games;

/** Whether the match's next game starts as this one ends. It does not after an abort, or once a player is gone. */
export function goesOn(match: Match): boolean {
  return hasResult(match) && gameNumber(match) < (match.terms.games ?? 1) && match.leaver === undefined;
}

/** What the game after `match` carries, with `players` in its seats. A match that is played again starts at nil. */
export function seriesAfter(id: string, match: Match, players: BySeat<PlayerId | null>): Series {
  const firstId = firstIdOf(id, match);
  if (match.terms.games && !goesOn(match)) return { firstId, played: 0, points: [0, 0] };
  const [first, second] = scoreOf(match);
  const points: BySeat<number> = players[0] === match.players[0] ? [first, second] : [second, first];
  return { firstId, played: first + second, points };
}
