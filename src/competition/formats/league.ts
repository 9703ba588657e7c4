import { allPlayAllRounds, bergerRound } from '../berger.js';
import { isUnderWay } from '../cards.js';
import { scoreAllPlayAll } from '../scoring.js';
import { MAX_PLAYERS, OVER, WAIT } from '../types.js';
import type { FormatRules } from './rules.js';

/** Half of the games that one person may have running, so that a league leaves them room for others. */
const MOST_FIXTURES_EACH = 50;
/** Each has a thread, and a server's active threads are capped. */
const MOST_FIXTURES = 500;

export const league: FormatRules = {
  pace: 'at-once',
  takes: { rounds: false, games: true, length: true },
  usual: { breakMs: 0, lengthMs: null },
  lateEntry: false,
  absencesToWithdraw: 2,
  eliminates: false,
  byeScores: false,
  tiebreak: 'sonneborn-berger',
  picture: 'opponents',

  mostPlayers(games) {
    const isTooMany = (players: number): boolean =>
      (players - 1) * games > MOST_FIXTURES_EACH || (players * (players - 1) * games) / 2 > MOST_FIXTURES;
    let players = MAX_PLAYERS;
    while (isTooMany(players)) players--;
    return players;
  },

  rounds: allPlayAllRounds,
  gamesInRound: () => 1,

  /** The fixtures keep their round numbers, which tell one of a player's games from the next. */
  pair(field) {
    if (field.pairings.length > 0) return isUnderWay(field) ? WAIT : OVER;
    const rounds = allPlayAllRounds(field.entrants.length, field.games);
    const fixtures = Array.from({ length: rounds }, (_, index) => bergerRound(field, index + 1))
      .flat()
      .filter(({ second }) => second !== null);
    return fixtures.length > 0 ? fixtures : OVER;
  },

  /** It does not wait for leavers who are struck out whatever happens. */
  needless(field) {
    const running = field.pairings.filter(({ outcome }) => outcome === null);
    const pairings = field.pairings.map((pairing) => ({ ...pairing, outcome: pairing.outcome ?? 'draw' }));
    const struck = scoreAllPlayAll({ ...field, pairings }).filter(({ fate }) => fate === 'struck');
    const isStruck = (id: string | null): boolean => struck.some(({ card }) => card.id === id);
    return running.every(({ first, second }) => isStruck(first) || isStruck(second)) ? running : [];
  },

  score: scoreAllPlayAll,
};
