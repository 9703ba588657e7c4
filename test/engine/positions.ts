import { seededRandom } from '../../src/engine/random.js';
import {
  isRefusal,
  type Move,
  type Position,
  playMove,
  positionOf,
  type Rule,
  readActs,
} from '../../src/rules/index.js';

export const after = (rule: Rule, moves: string, size = 15) => positionOf(rule, size, readActs(moves) as Move[]);

/** A board drawn with X for Black and O for White. Its bottom left corner is A1. */
export function drawn(rule: Rule, toMove: 'black' | 'white', picture: string): Position {
  const rows = picture.trim().split('\n').reverse();
  const position = positionOf(rule, 15);
  rows.forEach((row, y) => {
    row
      .trim()
      .split(' ')
      .forEach((mark, x) => {
        position.board.cells[y * 15 + x] = '.XO'.indexOf(mark);
      });
  });
  return { ...position, toMove };
}

/** An unfinished game of random moves, crowded into a square so that long lines and barred points are common. */
export function crowded(rule: Rule, size: number, stones: number, seed: number): Position {
  const random = seededRandom(seed);
  const side = Math.min(size, 8);
  const [left, bottom] = [0, 1].map(() => Math.floor(random() * (size - side + 1)));
  let position = positionOf(rule, size);
  for (let tries = 0; tries < 200 && position.moves.length < stones; tries++) {
    const next = playMove(position, { x: left + Math.floor(random() * side), y: bottom + Math.floor(random() * side) });
    if (!isRefusal(next) && !next.result) position = next;
  }
  return position;
}
