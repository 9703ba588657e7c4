import { isRefusal, playMove, positionOf, readAct, readActs } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';

export const SEEDED = { seed: seedOr(515), numRuns: 150 };

export const point = (name: string) => readAct(name);

/** Plays the moves one by one, and stops at the first refusal. */
export function played(rule, size: number, moves) {
  return (typeof moves === 'string' ? readActs(moves) : moves).reduce(
    (position, move) => (isRefusal(position) ? position : playMove(position, move)),
    positionOf(rule, size),
  );
}

/**
 * A drawing in the bottom left corner of a 15x15 board, with `color` to play the `*`. `X` is that player's stone and
 * `O` the opponent's.
 */
export function drawn(rule, color, drawing: string) {
  const cells = new Uint8Array(15 * 15);
  const [own, opposing] = color === 'black' ? [1, 2] : [2, 1];
  let move = null;
  for (const [y, row] of drawing.trim().split('\n').reverse().entries()) {
    for (const [x, mark] of row.trim().split(' ').entries()) {
      if (mark === '*') move = { x, y };
      else cells[y * 15 + x] = { X: own, O: opposing, '.': 0 }[mark];
    }
  }
  return { rule, board: { size: 15, cells }, color, move };
}
