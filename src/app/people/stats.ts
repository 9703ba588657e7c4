import { COMPUTER, hasResult, isPerson, type Match } from '../../match/index.js';
import type { Rule } from '../../rules/index.js';
import { finishedMatchesOf } from '../../store/matches.js';
import { type PlayerRating, ratedGamesOf, ratingsOf } from '../../store/ratings.js';
import type { App, Viewer } from '../app.js';
import { type EvenStep, evenStepsOf } from '../matches/even.js';

const CHARTED_GAMES = 200;

export interface Tally {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A game from a set position counts for nobody, since it may have been won before it began. */
const isTallied = (match: Match, rule: Rule | undefined): boolean =>
  hasResult(match) && !match.terms.from && (!rule || match.terms.variant.rule === rule);

const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

/** By person. Casual games and rated ones count alike. */
export function talliesOf(games: readonly Match[], rule: Rule | undefined): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { players, outcome } of games.filter((match) => isTallied(match, rule))) {
    for (const [seat, player] of players.entries()) {
      if (!isPerson(player)) continue;
      const tally = tallies.get(player) ?? NO_GAMES;
      const column = outcome?.winner === seat ? 'wins' : outcome?.winner === null ? 'draws' : 'losses';
      tallies.set(player, { ...tally, [column]: tally[column] + 1 });
    }
  }
  return tallies;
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
  /** Where they stand against the level `even`. That is of no one server, so only they can ask for it. */
  readonly evenSteps: readonly EvenStep[];
  /** How the first of `ratings` came about. */
  readonly history: readonly number[];
}

/** A player's figures in one server, or in one DM. */
export async function statsOf(app: App, { userId, place }: Viewer, request: StatsRequest): Promise<Stats> {
  const { sql } = app.database;
  const { player, opponent, rule } = request;
  const finished = await finishedMatchesOf(sql, player, { offset: 0, limit: Number.MAX_SAFE_INTEGER }, place);
  const games = finished.map(({ match }) => match);
  const tally = (counts: (match: Match) => boolean): Tally =>
    talliesOf(games.filter(counts), rule).get(player) ?? NO_GAMES;

  const held = place.guildId ? await ratingsOf(sql, [player], place.guildId) : [];
  const ratings = held.filter((rating) => !rule || rating.rule === rule);
  const charted = ratings.length > 0 ? await ratedGamesOf(sql, ratings[0], player, { limit: CHARTED_GAMES }) : [];
  const history = charted.flatMap(({ players, before, after }, index) =>
    (index === 0 ? [before, after] : [after]).map((pair) => pair[players.indexOf(player)].rating),
  );
  const evenSteps = player === userId ? await evenStepsOf(app, player) : [];
  return {
    ...request,
    againstPeople: tally(({ players }) => !players.includes(COMPUTER)),
    againstComputer: tally(({ players }) => players.includes(COMPUTER)),
    headToHead: tally(({ players }) => opponent !== undefined && players.includes(opponent)),
    ratings,
    history,
    evenSteps: evenSteps.filter((step) => !rule || step.rule === rule),
  };
}
