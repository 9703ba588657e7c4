import { type Card, cardsOf, type Entry, lastRound, sum, unvoided, wasPlayed } from './cards.js';
import type { Field } from './types.js';

/** A player as their format scores them. */
export interface Score {
  readonly card: Card;
  readonly tiebreak: number;
  /** What the ranking compares, the weightiest first. Higher is better. */
  readonly merits: readonly number[];
  /** `struck`: their results count for nobody. `out`: they can no longer win. `won`: nobody else can. */
  readonly fate?: 'struck' | 'out' | 'won';
}

/** The points of those beaten, and half of those drawn with. */
export function bySonnebornBerger(cards: readonly Card[]): Score[] {
  const pointsOf = new Map<string | null, number>(cards.map(({ id, points }) => [id, points]));
  return cards.map((card) => {
    const tiebreak = sum(card.entries.map(({ opponent, points }) => points * (pointsOf.get(opponent) ?? 0)));
    return { card, tiebreak, merits: [card.points, tiebreak] };
  });
}

/** Someone who left with under half their games played is struck out, so that it cannot matter who met them first. */
export function scoreAllPlayAll(field: Field): Score[] {
  const due = (field.entrants.length - 1) * (field.games ?? 1);
  const satDownTo = (entry: Entry): boolean => wasPlayed(entry) || entry.outcome === 'annulled';
  const leftEarly = ({ withdrawn, entries }: Card): boolean => withdrawn && 2 * entries.filter(satDownTo).length < due;
  const asPlayed = cardsOf({ ...field, pairings: field.pairings.map(unvoided) });
  const struck = new Set<string | null>(asPlayed.flatMap((card) => (leftEarly(card) ? card.id : [])));
  const pairings = field.pairings.filter(({ first, second }) => !struck.has(first) && !struck.has(second));
  const isOneLeft = struck.size === field.entrants.length - 1;
  return bySonnebornBerger(cardsOf({ ...field, pairings })).map((score) => {
    if (struck.has(score.card.id)) return { ...score, fate: 'struck' };
    return isOneLeft && !score.card.withdrawn ? { ...score, fate: 'won' } : score;
  });
}

/**
 * The opponents' points, with unplayed games much as FIDE's tiebreak rules have them (C.07, article 16). Those can
 * still put a bye above a win over a weak opponent, so here fewer byes come before the tiebreak.
 */
export function byBuchholz(field: Field): Score[] {
  const games = field.games ?? 1;
  const cards = cardsOf(field, games);
  const rounds = lastRound(field);
  const lastPaired = new Map<string | null, number>();
  for (const { round, first, second } of field.pairings) {
    for (const id of [first, second]) lastPaired.set(id, Math.max(round, lastPaired.get(id) ?? 0));
  }
  const drawsIn = (count: number): number => (count * games) / 2;
  // A leaver is taken to draw the rounds that they miss, so that having met them costs nothing.
  const worth = new Map<string | null, number>(
    cards.map(({ id, points }) => [id, points + drawsIn(rounds - (lastPaired.get(id) ?? rounds))]),
  );

  return cards.map((card) => {
    const share = (entry: Entry): number => {
      const theirs = worth.get(entry.opponent) ?? 0;
      if (wasPlayed(entry)) return theirs;
      if (entry.points === 0) return 0;
      return entry.opponent === null ? games * Math.min(card.points, drawsIn(rounds)) : Math.min(card.points, theirs);
    };
    const tiebreak = sum(card.entries.map(share));
    const byes = card.entries.filter(({ opponent }) => opponent === null).length;
    const onTheBoard = sum(card.entries.filter(wasPlayed).map(({ points }) => points));
    return { card, tiebreak, merits: [card.points, -byes, tiebreak, onTheBoard] };
  });
}
