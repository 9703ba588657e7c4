import { COMPUTER, hasResult, type Match, seatOf } from '../../match/index.js';
import type { Rule } from '../../rules/index.js';
import { finishedMatchesOf, type Place } from '../../store/matches.js';
import { type PlayerRating, ratedGamesOf, ratingsOf } from '../../store/ratings.js';
import type { App } from '../app.js';

const CHARTED_GAMES = 200;

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

export interface StatsRequest {
  readonly player: string;
  readonly opponent?: string;
  readonly rule?: Rule;
}

export interface Stats extends StatsRequest {
  readonly againstPeople: Tally;
  readonly againstComputer: Tally;
  readonly headToHead: Tally;
  /** The most played first. */
  readonly ratings: readonly PlayerRating[];
  /** How the first of `ratings` came about. */
  readonly history: readonly number[];
}

/** A player's figures in one server, or in one DM. */
export async function statsOf({ database: { sql } }: App, place: Place, request: StatsRequest): Promise<Stats> {
  const { player, opponent, rule } = request;
  const finished = await finishedMatchesOf(sql, player, { offset: 0, limit: Number.MAX_SAFE_INTEGER }, place);
  const games = finished
    .map(({ match }) => match)
    .filter((match) => hasResult(match) && (!rule || match.terms.variant.rule === rule));
  const tally = (counts: (match: Match) => boolean): Tally => {
    const counted = games.filter(counts);
    const wins = counted.filter((match) => match.outcome?.winner === seatOf(match, player)).length;
    const draws = counted.filter(({ outcome }) => outcome?.winner === null).length;
    return { wins, draws, losses: counted.length - wins - draws };
  };

  const held = place.guildId ? await ratingsOf(sql, [player], place.guildId) : [];
  const ratings = held.filter((rating) => !rule || rating.rule === rule);
  const charted = ratings.length > 0 ? await ratedGamesOf(sql, ratings[0], player, { limit: CHARTED_GAMES }) : [];
  const history = charted.flatMap(({ players, before, after }, index) =>
    (index === 0 ? [before, after] : [after]).map((pair) => pair[players.indexOf(player)].rating),
  );
  return {
    ...request,
    againstPeople: tally(({ players }) => !players.includes(COMPUTER)),
    againstComputer: tally(({ players }) => players.includes(COMPUTER)),
    headToHead: tally(({ players }) => opponent !== undefined && players.includes(opponent)),
    ratings,
    history,
  };
}
