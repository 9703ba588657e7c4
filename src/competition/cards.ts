import type { Field, Outcome, Pairing } from './types.js';

/** One game or bye as one player had it. */
export interface Entry {
  readonly round: number;
  readonly opponent: string | null;
  readonly opened: boolean;
  readonly outcome: Outcome;
  readonly points: number;
}

/** A player's finished games, in order. */
export interface Card {
  readonly id: string;
  readonly withdrawn: boolean;
  readonly entries: readonly Entry[];
  readonly points: number;
}

/** What a bye scores is the format's to say. */
const POINTS: Readonly<Record<Outcome, readonly [first: number, second: number]>> = {
  first: [1, 0],
  second: [0, 1],
  draw: [0.5, 0.5],
  'first-by-forfeit': [1, 0],
  'second-by-forfeit': [0, 1],
  'double-forfeit': [0, 0],
  bye: [0, 0],
  annulled: [0, 0],
  unfinished: [0, 0],
};

/** What a game has given one of its players, who is named as the game names them. */
export function pointsIn<Id>(
  { first, outcome }: { readonly first: Id; readonly outcome: Outcome | null },
  id: Id,
): number {
  return outcome === null ? 0 : POINTS[outcome][first === id ? 0 : 1];
}

/** Whether it is over, and was neither annulled nor stopped. */
export const wasScored = ({ outcome }: Pick<Pairing, 'outcome'>): boolean =>
  outcome !== null && outcome !== 'annulled' && outcome !== 'unfinished';

export const wasPlayed = ({ outcome }: Pick<Pairing, 'outcome'>): boolean =>
  outcome === 'first' || outcome === 'second' || outcome === 'draw';

export const unvoided = (game: Pairing): Pairing =>
  game.beforeVoid ? { ...game, outcome: game.beforeVoid, beforeVoid: undefined } : game;

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** Games opened less games replied in. */
export const seatBalance = ({ entries }: Card): number =>
  sum(entries.filter(wasPlayed).map(({ opened }) => (opened ? 1 : -1)));

export const lastRound = ({ pairings }: Field): number =>
  pairings.reduce((last, { round }) => Math.max(last, round), 0);

export const isUnderWay = ({ pairings }: Field): boolean => pairings.some(({ outcome }) => outcome === null);

export const countPresent = ({ entrants }: Field): number => entrants.filter(({ withdrawn }) => !withdrawn).length;

/** In seeding order. */
export function cardsOf({ entrants, pairings }: Field, byePoints = 0): Card[] {
  const entriesOf = new Map<string, Entry[]>(entrants.map(({ id }) => [id, []]));
  for (const { round, first, second, outcome } of pairings.toSorted((a, b) => a.round - b.round)) {
    if (outcome === null) continue;
    const points = outcome === 'bye' ? [byePoints] : POINTS[outcome];
    entriesOf.get(first)?.push({ round, opponent: second, opened: true, outcome, points: points[0] });
    if (second === null) continue;
    entriesOf.get(second)?.push({ round, opponent: first, opened: false, outcome, points: points[1] });
  }
  return entrants.map(({ id, withdrawn = false }) => {
    const entries = entriesOf.get(id) ?? [];
    return { id, withdrawn, entries, points: sum(entries.map(({ points }) => points)) };
  });
}
