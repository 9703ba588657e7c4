import { SYMMETRIES, transform } from './symmetry.js';
import { isPoint, MAX_SIZE, type Move, type Point } from './types.js';

/** MurmurHash3's finishing step, which spreads each bit of a 32-bit number over all of them. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

const hex = (value: number): string => (value >>> 0).toString(16).padStart(8, '0');

interface Stone extends Point {
  readonly parity: number;
}

/** The stones under one symmetry, summed from the corner of the box that holds them. */
class Sums {
  readonly #stones: Stone[] = [];
  #left = MAX_SIZE;
  #bottom = MAX_SIZE;
  #summed = 0;
  #high = 0;
  #low = 0;

  add(stone: Stone): void {
    this.#stones.push(stone);
    if (stone.x >= this.#left && stone.y >= this.#bottom) return;
    [this.#left, this.#bottom] = [Math.min(this.#left, stone.x), Math.min(this.#bottom, stone.y)];
    [this.#summed, this.#high, this.#low] = [0, 0, 0];
  }

  get key(): string {
    for (const { x, y, parity } of this.#stones.slice(this.#summed)) {
      const stone = ((y - this.#bottom) * MAX_SIZE + x - this.#left) * 2 + parity;
      this.#high = (this.#high + scramble(2 * stone + 1)) | 0;
      this.#low = (this.#low + scramble(2 * stone + 2)) | 0;
    }
    this.#summed = this.#stones.length;
    return hex(this.#high) + hex(this.#low);
  }
}

/** Puts the stones down one by one, and returns the last key. */
function sumUp(moves: readonly Move[], afterStone?: (readKey: () => string) => void): string {
  const sums = SYMMETRIES.map(() => new Sums());
  const readKey = (): string => sums.map(({ key }) => key).sort()[0];
  moves.forEach((move, index) => {
    if (!isPoint(move)) return;
    for (const symmetry of SYMMETRIES) {
      const { x, y } = transform(MAX_SIZE, move, symmetry);
      sums[symmetry].add({ x, y, parity: index % 2 });
    }
    afterStone?.(readKey);
  });
  return readKey();
}

/**
 * A hash of the stones and their colours, in 16 hex digits. Move order, rotation and reflection do not change it.
 * Nor does the stones' place on the board, so claiming another size hides nothing. Keys are stored: keep the sums.
 */
export const positionKey = (moves: readonly Move[]): string => sumUp(moves);

/** The key after each stone: `[n]` is that of the first `n + 1` stones. */
export function positionKeys(moves: readonly Move[]): string[] {
  const keys: string[] = [];
  sumUp(moves, (readKey) => keys.push(readKey()));
  return keys;
}
