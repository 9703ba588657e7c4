import { allPlayAllRounds, bergerRound } from '../berger.js';
import { countPresent, isUnderWay, lastRound } from '../cards.js';
import { scoreAllPlayAll } from '../scoring.js';
import { MAX_PLAYERS, OVER, WAIT } from '../types.js';
import { type FormatRules, USUAL_BREAK_MS } from './rules.js';

export const roundRobin: FormatRules = {
  pace: 'rounds',
  takes: { rounds: false, games: true, length: false },
  usual: { breakMs: USUAL_BREAK_MS, lengthMs: null },
  lateEntry: false,
  absencesToWithdraw: 2,
  eliminates: false,
  byeScores: false,
  tiebreak: 'sonneborn-berger',
  picture: 'opponents',
  mostPlayers: () => MAX_PLAYERS,
  rounds: allPlayAllRounds,
  gamesInRound: () => 1,

  pair(field) {
    if (isUnderWay(field)) return WAIT;
    const round = lastRound(field) + 1;
    const isOver = round > allPlayAllRounds(field.entrants.length, field.games) || countPresent(field) === 0;
    return isOver ? OVER : bergerRound(field, round);
  },

  score: scoreAllPlayAll,
};
