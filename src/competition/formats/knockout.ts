import { bracketOf, knockoutRounds, type Tie } from '../bracket.js';
import { cardsOf, isUnderWay, lastRound, seatBalance } from '../cards.js';
import type { Score } from '../scoring.js';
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

  /** A corrected result can leave games due in any round that has begun. */
  pair(field) {
    const lastOpen = lastRound(field) + (isUnderWay(field) ? 0 : 1);
    for (const [index, ties] of bracketOf(field).slice(0, lastOpen).entries()) {
      const undecided = ties.filter(({ games, winner }) => games.length > 0 && winner === undefined);
      const unpaired = ties.filter(({ isPaired, sides }) => !isPaired && !sides.includes(undefined));
      const due = [
        ...undecided.flatMap(({ games }) => returnGame(field, games)),
        ...openingGames(field, index + 1, unpaired),
      ];
      if (due.length > 0) return due;
    }
    return isUnderWay(field) ? WAIT : OVER;
  },

  needless: (field) =>
    bracketOf(field)
      .flat()
      .flatMap(({ games, winner }) => (winner === undefined ? [] : games.filter(({ outcome }) => outcome === null))),

  /** By how far each player came. */
  score(field) {
    const bracket = bracketOf(field).flat();
    const champion = bracket.at(-1)?.winner;
    return cardsOf(field).map((card): Score => {
      const ties = bracket.filter(({ sides }) => sides.includes(card.id));
      const isOut = ties.some(({ winner }) => winner !== undefined && winner !== card.id);
      const fate = isOut ? 'out' : card.id === champion ? 'won' : undefined;
      return { card, tiebreak: 0, merits: [ties.length, Number(!isOut)], fate };
    });
  },
};
