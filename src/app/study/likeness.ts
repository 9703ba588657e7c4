import { isPoint, MAX_SIZE, type Move, SYMMETRIES, transform } from '../../rules/index.js';

/** A stone farther than this from all of a game's is taken for padding, put there to disguise it or to swap colours. */
const NEAR = 2;
/** A likeness may differ in one stone for this many of the game's. */
const STONES_PER_DIFFERENCE = 4;
/** Wide enough that no shift of one board against another runs into the next row. */
const ROW = 4 * MAX_SIZE;

interface Stone {
  readonly at: number;
  readonly parity: number;
}

function stonesOf(moves: readonly Move[], symmetry = 0): Stone[] {
  return moves.flatMap((move, index) => {
    if (!isPoint(move)) return [];
    const { x, y } = transform(MAX_SIZE, move, symmetry);
    return { at: y * ROW + x, parity: index % 2 };
  });
}

/** Each way to lay `game` on `line` that puts at least `fewest` stones on ones of their colour. */
function* overlays(game: readonly Stone[], line: readonly Stone[], fewest: number): Generator<Stone[]> {
  const votes = new Map<number, number>();
  for (const own of game) {
    for (const other of line) {
      const [shift, swap] = [other.at - own.at, other.parity ^ own.parity];
      const count = (votes.get(2 * shift + swap) ?? 0) + 1;
      votes.set(2 * shift + swap, count);
      if (count === fewest) yield game.map(({ at, parity }) => ({ at: at + shift, parity: parity ^ swap }));
    }
  }
}

function surroundings(stones: readonly Stone[]): Set<number> {
  const steps = Array.from({ length: 2 * NEAR + 1 }, (_, index) => index - NEAR);
  return new Set(stones.flatMap(({ at }) => steps.flatMap((dy) => steps.map((dx) => at + dy * ROW + dx))));
}

/**
 * Whether `line` at some point shows the position after `game`, or nearly, with `fewest` stones or more in common.
 * Order, rotation, reflection, shifting, swapped colours and stones far from the play make no difference.
 */
export function passesNear(line: readonly Move[], game: readonly Move[], fewest: number): boolean {
  const played = stonesOf(line);
  return SYMMETRIES.some((symmetry) => {
    const stones = stonesOf(game, symmetry);
    const slack = Math.floor(stones.length / STONES_PER_DIFFERENCE);
    for (const overlay of overlays(stones, played, Math.max(fewest, stones.length - slack))) {
      const parities = new Map(overlay.map(({ at, parity }) => [at, parity]));
      const near = surroundings(overlay);
      let [shared, extra] = [0, 0];
      for (const { at, parity } of played) {
        if (parities.get(at) === parity) shared++;
        else if (near.has(at)) extra++;
        if (shared >= fewest && stones.length - shared + extra <= slack) return true;
      }
    }
    return false;
  });
}
