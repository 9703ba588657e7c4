import blossom from 'edmonds-blossom-fixed';
import { type Card, sum, wasPlayed } from './cards.js';
import type { Pairing } from './types.js';

/** What a flaw in a pairing costs. Each outweighs any usual amount of those below it. */
const COST = {
  /** Someone would have opened three games more, or fewer, than they replied in. */
  lopsided: 1e12,
  /** The bye would go to someone who has had a free point, or has only just joined. */
  undeservedBye: 1e10,
  /** For the square of the gap in half points. */
  pointsGap: 2e6,
  /** Both are due the same turn. */
  sameTurnDue: 1e4,
  /** For each place away from "top half meets bottom half", or from the bye going to the last. */
  place: 1,
};
/** The matcher maximises weight, so costs are taken from this. */
const BEST_WEIGHT = 1e13;

interface Player {
  readonly id: string;
  readonly points: number;
  readonly met: ReadonlySet<string | null>;
  readonly byes: number;
  readonly deservesBye: boolean;
  /** Games opened less games replied in. */
  readonly balance: number;
  /** The lower, the more due to open: the balance, then the last turn had. */
  readonly openingClaim: number;
}

/** The cheapest pairing in which nobody meets twice, top board first. Null where there is none. */
export function pairSwiss(cards: readonly Card[], round: number): Pairing[] | null {
  const players = cards
    .filter(({ withdrawn }) => !withdrawn)
    .map(playerOf)
    .sort((a, b) => b.points - a.points);
  const mates = blossom([...gameEdges(players), ...byeEdges(players)], true);
  if (players.some((_, place) => (mates[place] ?? -1) < 0)) return null;

  const games: Pairing[] = [];
  const byes: Pairing[] = [];
  players.forEach((higher, place) => {
    const lower = players[mates[place]];
    if (!lower) byes.push({ round, first: higher.id, second: null, outcome: 'bye' });
    else if (place < mates[place]) {
      // Equal claims alternate down the boards and from round to round.
      const lead = lower.openingClaim - higher.openingClaim || ((games.length + round) % 2 === 1 ? 1 : -1);
      const [first, second] = lead > 0 ? [higher, lower] : [lower, higher];
      games.push({ round, first: first.id, second: second.id, outcome: null });
    }
  });
  return [...games, ...byes];
}

function playerOf({ id, points, entries }: Card): Player {
  const turns = entries.filter(wasPlayed).map(({ opened }) => (opened ? 1 : -1));
  const balance = sum(turns);
  return {
    id,
    points,
    met: new Set(entries.map(({ opponent }) => opponent)),
    byes: entries.filter(({ opponent }) => opponent === null).length,
    deservesBye: entries.length > 0 && entries.every((entry) => wasPlayed(entry) || entry.points === 0),
    balance,
    openingClaim: 3 * balance + (turns.at(-1) ?? 0),
  };
}

type Edge = [from: number, to: number, weight: number];

const pointsGapCost = (gap: number): number => COST.pointsGap * (2 * gap) ** 2;

function gameEdges(players: readonly Player[]): Edge[] {
  const edges: Edge[] = [];
  players.forEach((a, high) => {
    const halfGroup = Math.floor(players.filter(({ points }) => points === a.points).length / 2);
    for (let low = high + 1; low < players.length; low++) {
      const b = players[low];
      if (a.met.has(b.id)) continue;
      let cost = pointsGapCost(a.points - b.points);
      cost += COST.place * Math.abs(low - high - (a.points === b.points ? halfGroup : 0));
      if (a.openingClaim * b.openingClaim > 0) cost += COST.sameTurnDue;
      if (Math.min(a.balance, b.balance) >= 2 || Math.max(a.balance, b.balance) <= -2) cost += COST.lopsided;
      edges.push([high, low, BEST_WEIGHT - cost]);
    }
  });
  return edges;
}

/** In an odd field the bye is one more opponent, open only to those who have had the fewest. */
function byeEdges(players: readonly Player[]): Edge[] {
  if (players.length % 2 === 0) return [];
  const fewest = Math.min(...players.map(({ byes }) => byes));
  const last = players.length - 1;
  return players.flatMap(({ byes, points, deservesBye }, place): Edge[] => {
    if (byes > fewest) return [];
    // Measured from below the last player, so that a lower score outweighs a neater field.
    const gap = points - players[last].points;
    const cost = pointsGapCost(gap + 1) + COST.place * 2 * (last - place) + (deservesBye ? 0 : COST.undeservedBye);
    return [[place, players.length, BEST_WEIGHT - cost]];
  });
}
