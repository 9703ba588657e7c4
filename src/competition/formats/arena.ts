import blossom from 'edmonds-blossom-fixed';
import { type Card, cardsOf, countPresent, seatBalance } from '../cards.js';
import { bySonnebornBerger } from '../scoring.js';
import { MAX_PLAYERS, type Pairing, WAIT } from '../types.js';
import type { FormatRules } from './rules.js';

/** Each outweighs any usual amount of those below it. */
const COST = {
  /** For each of the two whose last opponent this was. */
  metLast: 1e11,
  /** For each game that these two have had. */
  meeting: 1e8,
  /** For each round that either has reached, so that whoever has waited is not left out again. */
  head: 1e4,
  pointsGap: 2,
};
const BEST_WEIGHT = 1e13;

const latest = ({ entries }: Card): number => entries.at(-1)?.round ?? 0;
const gamesAgainst = (a: Card, b: Card): Card['entries'] => a.entries.filter(({ opponent }) => opponent === b.id);
const metLast = (a: Card, b: Card): number => Number(a.entries.at(-1)?.opponent === b.id);

/** A game's round is one past either player's latest, so that it names one game of each. */
function gameOf(a: Card, b: Card): Pairing {
  const aOpenedLast = gamesAgainst(a, b).at(-1)?.opened ?? false;
  const lead = seatBalance(b) - seatBalance(a) || (aOpenedLast ? -1 : 1);
  const [first, second] = lead > 0 ? [a, b] : [b, a];
  return { round: Math.max(latest(a), latest(b)) + 1, first: first.id, second: second.id, outcome: null };
}

export const arena: FormatRules = {
  pace: 'rolling',
  takes: { rounds: false, games: false, length: true },
  usual: { breakMs: 3000, lengthMs: 3_600_000 },
  lateEntry: true,
  absencesToWithdraw: 1,
  eliminates: false,
  byeScores: false,
  tiebreak: 'sonneborn-berger',
  picture: 'opponents',
  mostPlayers: () => MAX_PLAYERS,
  rounds: () => null,
  gamesInRound: () => 1,

  /** Two who have just met wait for someone else, unless nobody else is there. */
  pair(field) {
    const busy = new Set(field.pairings.flatMap(({ first, second, outcome }) => (outcome ? [] : [first, second])));
    const free = cardsOf(field).filter(({ id, withdrawn }) => !withdrawn && !busy.has(id));
    const mayRepeat = countPresent(field) === 2;
    const edges: [number, number, number][] = [];
    for (const [high, a] of free.entries()) {
      for (let low = high + 1; low < free.length; low++) {
        const b = free[low];
        const repeats = metLast(a, b) + metLast(b, a);
        if (repeats === 2 && !mayRepeat) continue;
        const cost =
          COST.metLast * repeats +
          COST.meeting * gamesAgainst(a, b).length +
          COST.head * (latest(a) + latest(b)) +
          COST.pointsGap * Math.abs(a.points - b.points);
        edges.push([high, low, BEST_WEIGHT - cost]);
      }
    }
    if (edges.length === 0) return WAIT;
    return blossom(edges, true).flatMap((mate, place) => (mate > place ? gameOf(free[place], free[mate]) : []));
  },

  score: (field) => bySonnebornBerger(cardsOf(field)),
};
