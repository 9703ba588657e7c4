import { wasPlayed } from './cards.js';
import { FORMAT_RULES, type Tournament } from './formats/index.js';
import type { Score } from './scoring.js';

export interface Standing {
  readonly id: string;
  /** Shared by players whom nothing parts: 1, 2, 2, 4. Null for someone who takes no place. */
  readonly rank: number | null;
  readonly points: number;
  /** The one that the format names. */
  readonly tiebreak: number;
  /** What the numbers do not show: their results were `struck`, they played `no-game`, are `out`, or had a `bye`. */
  readonly note: 'struck' | 'no-game' | 'out' | 'bye' | null;
}

function compare(a: Score, b: Score): number {
  const place = a.merits.findIndex((merit, index) => merit !== b.merits[index]);
  return place < 0 ? 0 : b.merits[place] - a.merits[place];
}

/** Best first, and those with no place last. In the `final` standings, a place takes a game played. */
export function standings(tournament: Tournament, { final = false } = {}): Standing[] {
  const rules = FORMAT_RULES[tournament.format];
  const removed = new Set(tournament.entrants.flatMap((entrant) => (entrant.removed ? entrant.id : [])));
  const noteOf = ({ fate, card: { entries } }: Score): Standing['note'] => {
    if (fate === 'struck') return fate;
    if (final && !entries.some(wasPlayed)) return 'no-game';
    return fate ?? (rules.byeScores && entries.some(({ outcome }) => outcome === 'bye') ? 'bye' : null);
  };

  const scores = rules.score(tournament).sort(compare);
  const placed = scores.filter(
    (score) => !removed.has(score.card.id) && noteOf(score) !== 'struck' && noteOf(score) !== 'no-game',
  );
  // Nobody inherits a place in a knockout, and nobody wins one whose final has no result.
  const isUnwon = final && rules.eliminates && scores.length > 1 && compare(scores[0], scores[1]) === 0;
  const rankOf = (score: Score): number =>
    Math.max(
      (rules.eliminates ? scores : placed).findIndex((other) => compare(other, score) === 0) + 1,
      score.fate === 'out' || isUnwon ? 2 : 1,
    );

  return [...placed, ...scores.filter((score) => !placed.includes(score))].map((score, place) => ({
    id: score.card.id,
    rank: place < placed.length ? rankOf(score) : null,
    points: score.card.points,
    tiebreak: score.tiebreak,
    note: noteOf(score),
  }));
}

export const isWinner = ({ rank, points }: Pick<Standing, 'rank' | 'points'>): boolean => rank === 1 && points > 0;
