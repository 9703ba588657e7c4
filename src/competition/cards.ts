import type { Outcome, Tournament } from './types.js';

/** One round as one player had it. */
export interface Entry {
  readonly opponent: string | null;
  readonly opened: boolean;
  readonly outcome: Outcome;
  readonly points: number;
}

/** A player's finished rounds, in order. */
export interface Card {
  readonly id: string;
  readonly withdrawn: boolean;
  readonly entries: readonly Entry[];
  readonly points: number;
}

const POINTS: Readonly<Record<Outcome, readonly [first: number, second: number]>> = {
  first: [1, 0],
  second: [0, 1],
  draw: [0.5, 0.5],
  'first-by-forfeit': [1, 0],
  'second-by-forfeit': [0, 1],
  'double-forfeit': [0, 0],
  bye: [1, 0],
  annulled: [0, 0],
};

export const wasPlayed = ({ outcome }: Entry): boolean => ['first', 'second', 'draw'].includes(outcome);
export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** In seeding order. */
export function cardsOf({ format, entrants, pairings }: Tournament): Card[] {
  const entriesOf = new Map<string, Entry[]>(entrants.map(({ id }) => [id, []]));
  for (const { first, second, outcome } of pairings.toSorted((a, b) => a.round - b.round)) {
    if (outcome === null) continue;
    // In a round robin everyone sits out once, so it earns nothing.
    const points = outcome === 'bye' && format === 'round-robin' ? [0, 0] : POINTS[outcome];
    entriesOf.get(first)?.push({ opponent: second, opened: true, outcome, points: points[0] });
    if (second !== null) entriesOf.get(second)?.push({ opponent: first, opened: false, outcome, points: points[1] });
  }
  return entrants.map(({ id, withdrawn = false }) => {
    const entries = entriesOf.get(id) ?? [];
    return { id, withdrawn, entries, points: sum(entries.map(({ points }) => points)) };
  });
}
