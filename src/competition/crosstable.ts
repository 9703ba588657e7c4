import { lastRound, pointsIn, sum, wasScored } from './cards.js';
import { FORMAT_RULES, type Tournament } from './formats/index.js';
import { type StandingsRow, struckIn } from './standings.js';
import type { Pairing } from './types.js';

/** A larger field is shown by rounds. */
const MOST_OPPONENTS = 32;

/** One player's games in one round, or against one opponent. */
export interface Cell {
  /** Null until one of them has ended. */
  readonly points: number | null;
  /** What there was to win. */
  readonly outOf: number;
  /** The opponent's row, counted from 1, where the column is a round. */
  readonly against?: number;
}

export interface Cross {
  /** Whether the columns are opponents' rows, rather than rounds. */
  readonly byOpponent: boolean;
  readonly columns: readonly number[];
  /** `own` is where a player meets their own column. */
  cellsOf(id: string): (Cell | 'own' | null)[];
}

/** Who scored what against whom, with the rows in the order of `table`. */
export function crosstableOf(tournament: Tournament, table: readonly StandingsRow[]): Cross {
  const { picture, byeScores } = FORMAT_RULES[tournament.format];
  const { games: gamesEach = 1, pairings } = tournament;
  const rowOf = (id: string | null): number => table.findIndex((row) => row.id === id) + 1;
  const struck = struckIn(table);
  const byOpponent = picture === 'opponents' && table.length <= MOST_OPPONENTS;
  const count = byOpponent ? table.length : lastRound(tournament);
  const columns = Array.from({ length: count }, (_, index) => index + 1);

  function cellOf(id: string, games: readonly Pairing[]): Cell | null {
    if (games.length === 0) return null;
    const opponent = games[0].first === id ? games[0].second : games[0].first;
    if (opponent === null) return byeScores ? { points: gamesEach, outOf: gamesEach } : null;
    const counted = struck.has(id) || struck.has(opponent) ? [] : games.filter(wasScored);
    return {
      points: games.some(({ outcome }) => outcome !== null) ? sum(counted.map((game) => pointsIn(game, id))) : null,
      outOf: counted.length,
      ...(!byOpponent && { against: rowOf(opponent) }),
    };
  }

  return {
    byOpponent,
    columns,
    cellsOf(id) {
      const own = pairings.filter(({ first, second }) => first === id || second === id);
      const columnOf = ({ round, first, second }: Pairing): number =>
        byOpponent ? rowOf(first === id ? second : first) : round;
      const gamesIn = (column: number): Pairing[] => own.filter((game) => columnOf(game) === column);
      return columns.map((column) => (byOpponent && column === rowOf(id) ? 'own' : cellOf(id, gamesIn(column))));
    },
  };
}
