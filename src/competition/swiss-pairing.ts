import blossom from 'edmonds-blossom-fixed';
import { type Card, type Entry, seatBalance, wasPlayed } from './cards.js';
import type { Pairing } from './types.js';

/** What a flaw in a pairing costs. Each outweighs any usual amount of those below it. */
const COST = {
  /** Someone would have the same seat in a third game running. */
  thirdRunning: 1e14,
  /** Someone would have opened three games more, or fewer, than they replied in. */
  lopsided: 1e12,
  /** As `thirdRunning`, but counting games that were forfeited or annulled. */
  thirdOnPaper: 1e11,
  /** The bye would go to someone who has had a free point, or has only just joined. */
  undeservedBye: 2e9,
  /** For the square of the gap in half points. */
  pointsGap: 2e6,
  /** Both are due the same turn. */
  sameTurnDue: 1e4,
  /** For each place away from "top half meets bottom half", or from the bye going to the last. */
  place: 1,
};
/** The matcher maximises weight, so costs are taken from this. */
const BEST_WEIGHT = 1e15;

interface Player {
  readonly id: string;
  readonly points: number;
  readonly met: ReadonlySet<string | null>;
  readonly byes: number;
  readonly deservesBye: boolean;
  /** What it costs to have them open, and to have them reply. */
  readonly seatCosts: readonly [open: number, reply: number];
  /** The lower, the more due to open: the balance, then the last turn had. */
  readonly openingClaim: number;
}

/** The cheapest pairing in which nobody meets twice, top board first. Null where there is none. */
export function pairSwiss(cards: readonly Card[], round: number, gamesEach: number): Pairing[] | null {
  const players = cards
    .filter(({ withdrawn }) => !withdrawn)
    .map((card) => playerOf({ ...card, points: card.points / gamesEach }))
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
      const lead =
        seatCost(lower, higher) - seatCost(higher, lower) ||
        lower.openingClaim - higher.openingClaim ||
        ((games.length + round) % 2 === 1 ? 1 : -1);
      const [first, second] = lead > 0 ? [higher, lower] : [lower, higher];
      games.push({ round, first: first.id, second: second.id, outcome: null });
    }
  });
  return [...games, ...byes];
}

function playerOf(card: Card): Player {
  const { id, points, entries } = card;
  const [played, paired] = [entries.filter(wasPlayed), entries.filter(({ opponent }) => opponent !== null)];
  const balance = seatBalance(card);
  const costOf = (opens: boolean): number => {
    const isThird = (games: Entry[]): boolean => games.at(-1)?.opened === opens && games.at(-2)?.opened === opens;
    return (
      (isThird(played) ? COST.thirdRunning : 0) +
      (isThird(paired) ? COST.thirdOnPaper : 0) +
      ((opens ? balance : -balance) >= 2 ? COST.lopsided : 0)
    );
  };
  const last = played.at(-1);
  return {
    id,
    points,
    met: new Set(entries.map(({ opponent }) => opponent)),
    byes: entries.filter(({ opponent }) => opponent === null).length,
    deservesBye: entries.length > 0 && entries.every((entry) => wasPlayed(entry) || entry.points === 0),
    seatCosts: [costOf(true), costOf(false)],
    openingClaim: 3 * balance + (last ? (last.opened ? 1 : -1) : 0),
  };
}

const seatCost = (first: Player, second: Player): number => first.seatCosts[0] + second.seatCosts[1];

type Edge = [from: number, to: number, weight: number];

const pointsGapCost = (gap: number): number => Math.round(COST.pointsGap * (2 * gap) ** 2);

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
      cost += Math.min(seatCost(a, b), seatCost(b, a));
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
