import { allPoints, indexOf } from './board.js';
import type { Board, Point } from './types.js';

/** The eight rotations and reflections of a square, the identity first. */
export const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7] as const;

export function transform(size: number, point: Point, symmetry: number): Point {
  const x = symmetry & 1 ? size - 1 - point.x : point.x;
  const y = symmetry & 2 ? size - 1 - point.y : point.y;
  return symmetry & 4 ? { x: y, y: x } : { x, y };
}

/** Equal for two boards exactly when one is a rotation or reflection of the other. */
export function canonicalKey({ size, cells }: Board): string {
  const points = allPoints(size);
  const digits = cells.map((cell) => cell + '0'.charCodeAt(0));
  return SYMMETRIES.map((symmetry) =>
    String.fromCharCode(...points.map((point) => digits[indexOf(size, transform(size, point, symmetry))])),
  ).sort()[0];
}
