import { allPlayAllRounds } from '../berger.js';
import { cardsOf, countPresent, isUnderWay, lastRound } from '../cards.js';
import { byBuchholz } from '../scoring.js';
import { pairSwiss } from '../swiss-pairing.js';
import { returnGame, tiesOf } from '../ties.js';
import { MAX_PLAYERS, OVER, WAIT } from '../types.js';
import { type FormatRules, USUAL_BREAK_MS } from './rules.js';

export const swiss: FormatRules = {
  pace: 'rounds',
  takes: { rounds: true, games: true, length: false },
  usual: { breakMs: USUAL_BREAK_MS, lengthMs: null },
  lateEntry: true,
  absencesToWithdraw: 2,
  eliminates: false,
  byeScores: true,
  tiebreak: 'buchholz',
  picture: 'rounds',
  mostPlayers: () => MAX_PLAYERS,

  /** One more than it takes to leave one player unbeaten, but no more than can surely be paired when nobody leaves. */
  rounds(players, _games, wanted) {
    const most = allPlayAllRounds(players);
    if (wanted !== null) return Math.min(wanted, most);
    return players <= 4 ? most : Math.min(Math.ceil(Math.log2(players)) + 1, Math.ceil(players / 2));
  },

  gamesInRound: (games) => games,

  pair(field) {
    const { games = 1, plannedRounds } = field;
    const round = lastRound(field);
    const returns = tiesOf(field, round).flatMap((tie) => (tie.length < games ? returnGame(field, tie) : []));
    if (returns.length > 0) return returns;
    if (isUnderWay(field)) return WAIT;
    if (round === plannedRounds || countPresent(field) < 2) return OVER;
    return pairSwiss(cardsOf(field, games), round + 1, games) ?? OVER;
  },

  score: byBuchholz,
};
