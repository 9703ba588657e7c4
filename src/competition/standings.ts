import { type Card, cardsOf, type Entry, sum, wasPlayed } from './cards.js';
import type { Tournament } from './types.js';

export interface Standing {
  readonly id: string;
  /** Shared by players equal in points and tiebreak: 1, 2, 2, 4. */
  readonly rank: number;
  readonly points: number;
  /** Buchholz in a Swiss, Sonneborn-Berger in a round robin. */
  readonly tiebreak: number;
  readonly withdrawn: boolean;
}

/** Best first. A win, a forfeit win and a Swiss bye score 1, a draw a half. Unfinished games count for nothing yet. */
export function standings(tournament: Tournament): Standing[] {
  const cards = cardsOf(tournament);
  const pointsOf = new Map<string | null, number>(cards.map(({ id, points }) => [id, points]));

  const tiebreakShare = (card: Card, entry: Entry): number => {
    const theirs = pointsOf.get(entry.opponent) ?? 0;
    if (tournament.format === 'round-robin') return entry.points * theirs;
    if (wasPlayed(entry)) return theirs;
    // A free point counts as a game against one's equal, so that an absent opponent costs no tiebreak.
    return entry.points > 0 ? card.points : 0;
  };

  const rows = cards
    .map((card) => ({
      id: card.id,
      points: card.points,
      tiebreak: sum(card.entries.map((entry) => tiebreakShare(card, entry))),
      withdrawn: card.withdrawn,
    }))
    .sort((a, b) => b.points - a.points || b.tiebreak - a.tiebreak);
  return rows.map((row) => ({
    ...row,
    rank: rows.findIndex(({ points, tiebreak }) => points === row.points && tiebreak === row.tiebreak) + 1,
  }));
}
