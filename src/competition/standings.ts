import { cardsOf, unvoided, wasPlayed } from './cards.js';
import { FORMAT_RULES, type Tournament } from './formats/index.js';
import type { Score } from './scoring.js';
import type { Field } from './types.js';

export interface StandingsRow {
  readonly id: string;
  /** Shared by players whom nothing parts: 1, 2, 2, 4. Null for someone who takes no place. */
  readonly rank: number | null;
  readonly points: number;
  /** The one that the format names. */
  readonly tiebreak: number;
  /**
   * What the numbers do not show: their results were `struck`, they played `no-game`, are `out`, had a `bye`, or won
   * `unopposed`, with no points.
   */
  readonly note: 'struck' | 'no-game' | 'out' | 'bye' | 'unopposed' | null;
}

function compare(a: Score, b: Score): number {
  const place = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
  return place < 0 ? 0 : b.merits[place] - a.merits[place];
}

/** Someone whose opponents all stayed away had no move to make, and is taken to have come. */
function whoCame(field: Field): Set<string> {
  const cards = cardsOf({ ...field, pairings: field.pairings.map(unvoided) });
  const came = cards.filter(({ entries, withdrawn }, index) => {
    if (field.entrants[index].hasMoved || entries.some(wasPlayed)) return true;
    const forfeits = entries.filter(({ outcome }) => outcome.endsWith('forfeit'));
    return !withdrawn && forfeits.length > 0 && forfeits.every(({ points }) => points > 0);
  });
  return new Set(came.map(({ id }) => id));
}

/** Best first, and those with no place last. In the `final` standings, a place is for those who came. */
export function standings(tournament: Tournament, { final = false } = {}): StandingsRow[] {
  const rules = FORMAT_RULES[tournament.format];
  const removed = new Set(tournament.entrants.flatMap((entrant) => (entrant.removed ? entrant.id : [])));
  const came = final ? whoCame(tournament) : null;
  const noteOf = ({ fate, card: { id, entries, points } }: Score): StandingsRow['note'] => {
    if (fate === 'struck') return fate;
    if (fate === 'won') return final && points === 0 ? 'unopposed' : null;
    if (came && !came.has(id)) return 'no-game';
    return fate ?? (rules.byeScores && entries.some(({ outcome }) => outcome === 'bye') ? 'bye' : null);
  };

  const scores = rules.score(tournament).sort(compare);
  const placed = scores.filter(
    (score) => !removed.has(score.card.id) && noteOf(score) !== 'struck' && noteOf(score) !== 'no-game',
  );
  // Nobody inherits a place in a knockout. Where nobody won it, its places begin with the second.
  const aheadOf = (score: Score): number =>
    (rules.eliminates ? scores : placed).findIndex((other) => compare(other, score) === 0);
  const movesDown = (score: Score): boolean =>
    scores[0].fate === 'out' && (aheadOf(score) === 0 || compare(scores[0], scores[1]) !== 0);
  const rankOf = (score: Score): number => aheadOf(score) + (movesDown(score) ? 2 : 1);

  return [...placed, ...scores.filter((score) => !placed.includes(score))].map((score, place) => ({
    id: score.card.id,
    rank: place < placed.length ? rankOf(score) : null,
    points: score.card.points,
    tiebreak: score.tiebreak,
    note: noteOf(score),
  }));
}

/** Those whose results count for nobody. */
export const struckIn = (table: readonly StandingsRow[]): Set<string | null> =>
  new Set(table.flatMap(({ id, note }) => (note === 'struck' ? id : [])));

export const isWinner = ({ rank, points, note }: Omit<StandingsRow, 'id' | 'tiebreak'>): boolean =>
  rank === 1 && (points > 0 || note === 'unopposed');
