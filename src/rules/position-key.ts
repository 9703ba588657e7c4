import { SYMMETRIES, transform } from './symmetry.js';
import { isPoint, MAX_SIZE, type Move } from './types.js';

/** MurmurHash3's finishing step, which spreads each bit of a 32-bit number over all of them. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const hex = (value: number): string => (value >>> 0).toString(16).padStart(8, '0');

/**
 * A hash of the stones and their colours, in 16 hex digits. Move order, rotation and reflection do not change it.
 * Nor does the stones' place on the board, so claiming another size hides nothing. Keys are stored: keep the sums.
 */
export function positionKey(moves: readonly Move[]): string {
  const stones = moves.flatMap((move, index) => (isPoint(move) ? { point: move, parity: index % 2 } : []));
  const keys = SYMMETRIES.map((symmetry) => {
    const points = stones.map(({ point }) => transform(MAX_SIZE, point, symmetry));
    const left = Math.min(...points.map(({ x }) => x));
    const bottom = Math.min(...points.map(({ y }) => y));
    let [high, low] = [0, 0];
    points.forEach(({ x, y }, index) => {
      const stone = ((y - bottom) * MAX_SIZE + x - left) * 2 + stones[index].parity;
      high = (high + scramble(2 * stone + 1)) | 0;
      low = (low + scramble(2 * stone + 2)) | 0;
    });
    return hex(high) + hex(low);
  });
  return keys.sort()[0];
}

/** The key after each stone: `[n]` is that of the first `n + 1` stones. */
export function positionKeys(moves: readonly Move[]): string[] {
  return moves.flatMap((move, index) => (isPoint(move) ? positionKey(moves.slice(0, index + 1)) : []));
}
