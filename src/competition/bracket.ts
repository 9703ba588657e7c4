import { POINTS, sum } from './cards.js';
import type { Field, Pairing } from './types.js';

/** A player; null for nobody, as in a bye; or undefined while the tie that fills the place is undecided. */
export type Side = string | null | undefined;

export interface Tie {
  readonly sides: readonly [Side, Side];
  readonly games: readonly Pairing[];
  readonly points: readonly [number, number];
  readonly winner: Side;
}

export const knockoutRounds = (players: number): number => Math.ceil(Math.log2(players));

/** Seeds from 0, top to bottom, placed so that the best meet last and have the byes. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

const pointsOf = (games: readonly Pairing[], side: Side): number =>
  sum(games.map(({ first, outcome }) => (outcome ? POINTS[outcome][first === side ? 0 : 1] : 0)));

/** A level tie has one decider, which its opener must win. So a tie always ends. */
function winnerOf({ entrants, games: due = 1 }: Field, [a, b]: readonly [string, string], games: Pairing[]): Side {
  if (games.some(({ outcome }) => outcome === null)) return undefined;
  const regular = games.slice(0, due);
  const lead = pointsOf(regular, a) - pointsOf(regular, b);
  if (Math.abs(lead) > due - regular.length) return lead > 0 ? a : b;
  if (regular.length < due) return undefined;
  if (games.at(-1)?.outcome === 'double-forfeit') return null;
  const decider = games.at(due);
  if (!decider) return undefined;
  if (decider.outcome === 'annulled') return entrants.find(({ id }) => id === a || id === b)?.id;
  return pointsOf([decider], decider.first) === 1 ? decider.first : decider.second;
}

function tieOf(field: Field, round: number, sides: readonly [Side, Side]): Tie {
  const [a, b] = sides;
  const isPairedIn = (pairing: Pairing, side: Side): boolean =>
    typeof side === 'string' && (pairing.first === side || pairing.second === side);
  const games = field.pairings.filter((game) => game.round === round && isPairedIn(game, a) && isPairedIn(game, b));
  const points = [pointsOf(games, a), pointsOf(games, b)] as const;
  const later = field.pairings.filter((pairing) => pairing.round === round + 1);
  // Once the next round is paired, it says who went through, whatever is annulled afterwards.
  if (later.length > 0) {
    return { sides, games, points, winner: sides.find((side) => later.some((next) => isPairedIn(next, side))) ?? null };
  }
  if (a === undefined || b === undefined) return { sides, games, points, winner: undefined };
  return { sides, games, points, winner: a === null || b === null ? (a ?? b) : winnerOf(field, [a, b], games) };
}

/** Every round's ties, top to bottom, up to the final. */
export function bracketOf(field: Field): Tie[][] {
  const rounds = knockoutRounds(field.entrants.length);
  let sides: Side[] = seedOrder(rounds).map((seed) => field.entrants[seed]?.id ?? null);
  return Array.from({ length: rounds }, (_, index) => {
    const ties = Array.from({ length: sides.length / 2 }, (_, place) =>
      tieOf(field, index + 1, [sides[2 * place], sides[2 * place + 1]]),
    );
    sides = ties.map(({ winner }) => winner);
    return ties;
  });
}
