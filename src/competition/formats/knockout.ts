import { bracketOf, knockoutRounds, type Tie } from '../bracket.js';
import { cardsOf, isUnderWay, lastRound, seatBalance } from '../cards.js';
import { gameBetween, returnGame } from '../ties.js';
import { type Field, MAX_PLAYERS, OVER, type Pairing, WAIT } from '../types.js';
import { type FormatRules, USUAL_BREAK_MS } from './rules.js';

/** Whoever has opened less opens a tie, or else the better seed. */
function openingGames(field: Field, round: number, ties: readonly Tie[]): Pairing[] {
  const byClaim = cardsOf(field).toSorted((a, b) => seatBalance(a) - seatBalance(b));
  return ties
    .flatMap(({ sides }): Pairing[] => {
      const players = byClaim.filter(({ id }) => sides.includes(id)).map(({ id }) => id);
      if (players.length === 2) return [gameBetween(field, round, players[0], players[1])];
      return players.map((first) => ({ round, first, second: null, outcome: 'bye' }));
    })
    .sort((a, b) => Number(a.outcome !== null) - Number(b.outcome !== null));
}

export const knockout: FormatRules = {
  pace: 'rounds',
  takes: { rounds: false, games: true, length: false },
  usual: { breakMs: USUAL_BREAK_MS, lengthMs: null },
  lateEntry: false,
  absencesToWithdraw: 2,
  eliminates: true,
  byeScores: false,
  tiebreak: null,
  picture: 'bracket',
  mostPlayers: () => MAX_PLAYERS,
  rounds: knockoutRounds,
  gamesInRound: (games) => games,

  pair(field) {
    const [bracket, round] = [bracketOf(field), lastRound(field)];
    const undecided = (bracket[round - 1] ?? []).filter(({ winner }) => winner === undefined);
    const returns = undecided.flatMap(({ games }) => returnGame(field, games));
    if (returns.length > 0) return returns;
    if (isUnderWay(field)) return WAIT;
    const next = openingGames(field, round + 1, bracket[round] ?? []);
    return next.length > 0 ? next : OVER;
  },

  /** By how far each player came. */
  score(field) {
    const bracket = bracketOf(field);
    const champion = bracket.at(-1)?.[0].winner;
    return cardsOf(field).map((card) => {
      const ties = bracket.flatMap((round) => round.filter(({ sides }) => sides.includes(card.id)));
      const isOut = ties.some(({ winner }) => winner !== undefined && winner !== card.id);
      const merits = [ties.length, Number(!isOut), Number(card.id === champion)];
      return { card, tiebreak: 0, merits, ...(isOut && { fate: 'out' }) };
    });
  },
};
