import { pointsIn, sum, unvoided } from './cards.js';
import type { Entrant, Field, Pairing } from './types.js';

/** A player; null for nobody, as in a bye; or undefined while the tie that fills the place is undecided. */
export type Side = string | null | undefined;

export interface Tie {
  readonly sides: readonly [Side, Side];
  /** Whether its first game, or its bye, has been given out. */
  readonly isPaired: boolean;
  /** Without any that was stopped because the tie was settled. */
  readonly games: readonly Pairing[];
  /** The pairings of the later ties that it leads to. */
  readonly later: readonly Pairing[];
  readonly points: readonly [number, number];
  readonly winner: Side;
}

/** In seeding order. */
type Rivals = readonly [Entrant, Entrant];

export const knockoutRounds = (players: number): number => Math.ceil(Math.log2(Math.max(players, 2)));

/** Seeds from 0, top to bottom, placed so that the best meet last and have the byes. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

const pointsOf = (games: readonly Pairing[], side: Side): number => sum(games.map((game) => pointsIn(game, side)));

/** Null if the games cannot part the two, with `toCome` more to play. */
function leaderOf([a, b]: Rivals, games: readonly Pairing[], toCome = 0): string | null {
  const lead = pointsOf(games, a.id) - pointsOf(games, b.id);
  return Math.abs(lead) <= toCome ? null : lead > 0 ? a.id : b.id;
}

/** A level tie has one decider, which its opener must win. So a tie always ends. */
function winnerOnPoints(rivals: Rivals, games: readonly Pairing[], due: number): Side {
  const regular = games.slice(0, due).filter(({ outcome }) => outcome !== null);
  const leader = leaderOf(rivals, regular, due - regular.length);
  if (leader !== null) return leader;
  if (regular.length < due) return undefined;
  if (games.at(-1)?.outcome === 'double-forfeit') return null;
  const decider = games.at(due);
  if (!decider || decider.outcome === null || decider.beforeVoid) return undefined;
  if (decider.outcome === 'annulled') return rivals[0].id;
  return pointsIn(decider, decider.first) === 1 ? decider.first : decider.second;
}

/** A void is not replayed. Where it leaves a settled tie level, that stands as it was played, but wins no title. */
function winnerOf(rivals: Rivals, games: readonly Pairing[], due: number, isFinal: boolean): Side {
  const winner = winnerOnPoints(rivals, games, due);
  if (winner !== undefined) return winner;
  const asPlayed = winnerOnPoints(rivals, games.map(unvoided), due);
  if (typeof asPlayed !== 'string') return asPlayed;
  const [through, beaten] = rivals[0].id === asPlayed ? rivals : rivals.toReversed();
  return leaderOf(rivals, games) ?? (isFinal ? null : through.removed ? beaten.id : through.id);
}

/** A later pairing says who went through, whatever is annulled afterwards. */
function pairedOn(sides: Tie['sides'], later: readonly Pairing[]): Side {
  const isThrough = (side: Side): boolean => later.some(({ first, second }) => side === first || side === second);
  return sides.find((side) => side !== null && isThrough(side)) ?? null;
}

function winnerBetween(field: Field, sides: Tie['sides'], games: readonly Pairing[], isFinal: boolean): Side {
  if (sides.includes(undefined)) return undefined;
  const present = field.entrants.filter(({ id }) => sides.includes(id));
  const [a, b] = present;
  const winner = b ? winnerOf([a, b], games, field.games ?? 1, isFinal) : (a?.id ?? null);
  const isDenied = isFinal && present.some(({ id, removed, withdrawn }) => id === winner && (b ? removed : withdrawn));
  return isDenied ? null : winner;
}

function tieOf(field: Field, sides: Tie['sides'], own: Pairing[], later: Pairing[], isFinal: boolean): Tie {
  const games = own.filter(({ second, outcome }) => second !== null && outcome !== 'unfinished');
  const points = [pointsOf(games, sides[0]), pointsOf(games, sides[1])] as const;
  const winner = later.length > 0 ? pairedOn(sides, later) : winnerBetween(field, sides, games, isFinal);
  return { sides, isPaired: own.length > 0, games, later, points, winner };
}

/** Every round's ties, top to bottom, up to the final. No title goes to a removed player, or by a bye to a leaver. */
export function bracketOf(field: Field): Tie[][] {
  const rounds = knockoutRounds(field.entrants.length);
  const lines: Side[] = seedOrder(rounds).map((seed) => field.entrants[seed]?.id ?? null);
  const lineOf = new Map(lines.map((id, line) => [id, line]));
  const pairedLines = field.pairings.map(({ first }) => lineOf.get(first) ?? 0);
  let sides = lines;
  return Array.from({ length: rounds }, (_, index) => {
    const ties = Array.from({ length: sides.length / 2 }, (_, place) => {
      const topLine = place << (index + 1);
      const path = field.pairings.filter(({ round }, at) => pairedLines[at] >> round === topLine >> round);
      const own = path.filter(({ round }) => round === index + 1);
      const later = path.filter(({ round }) => round > index + 1);
      return tieOf(field, [sides[2 * place], sides[2 * place + 1]], own, later, index === rounds - 1);
    });
    sides = ties.map(({ winner }) => winner);
    return ties;
  });
}
