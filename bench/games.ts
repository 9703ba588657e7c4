import { DEFAULT_SIZE, isOnBoard, type Point, positionOf, samePoint } from '../src/rules/index.js';

export const STONES = 40;

let state = 1;

function random(below: number): number {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * below);
}

/** The next of a fixed series of undecided games. Each stone goes within two points of an earlier one, as in real play. */
export function newGame(): Point[] {
  const moves = [{ x: 5 + random(5), y: 5 + random(5) }];
  while (moves.length < STONES) {
    const near = moves[random(moves.length)];
    const point = { x: near.x + random(5) - 2, y: near.y + random(5) - 2 };
    const isFree = isOnBoard(DEFAULT_SIZE, point) && !moves.some((move) => samePoint(move, point));
    if (isFree && !positionOf('freestyle', DEFAULT_SIZE, [...moves, point]).result) moves.push(point);
  }
  return moves;
}
