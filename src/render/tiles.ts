// Canvas draws each kind of cell once. Pictures are then put together from these tiles of palette pixels.
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { drawScene } from './draw.js';
import { isMargin, isStar, lengthOf, startOf } from './layout.js';
import { paletteOf, toIndices } from './palette.js';
import type { Scene } from './scene.js';
import { STYLES } from './styles.js';

/** About what a cache entry takes beyond its pixels. */
export const ENTRY_BYTES = 400;
export const LARGEST_TILE = 144;

export interface Tile {
  readonly pixels: DataView;
  readonly width: number;
  /** The sum of the pixels, and of each times its x and its y. A PNG's checksum follows from these. */
  readonly sum: number;
  readonly sumByX: number;
  readonly sumByY: number;
}

export const TILE_CACHE_BYTES = 3 * 2 ** 20;
const tiles = new LRUCache<string, Tile>({
  maxSize: TILE_CACHE_BYTES,
  sizeCalculation: (tile, key) => tile.pixels.byteLength + key.length + ENTRY_BYTES,
});
let scratch: SKRSContext2D | undefined;

/** Names all that shows in a cell. Inner columns look alike, and so do inner rows where there is no grain. */
function tileKey({ size, theme, rows }: Scene, column: number, row: number): string {
  const isInner = (index: number): boolean => index > 1 && index < size;
  const across = isInner(column) && !isMargin(size, row) ? 2 : column;
  const down = isInner(row) && !isMargin(size, column) && STYLES[theme].ground.length === 1 ? 2 : row;
  return `${theme}${size} ${across} ${down}${isStar(size, column, row) ? '*' : ' '}${rows[row][column]?.key ?? ''}`;
}

function drawTile(scene: Scene, column: number, row: number): Tile {
  const { size } = scene;
  scratch ??= createCanvas(LARGEST_TILE, LARGEST_TILE).getContext('2d');
  scratch.reset();
  scratch.translate(-startOf(size, column), -startOf(size, row));
  drawScene(scratch, scene, { left: column, right: column, top: row, bottom: row });
  const [width, height] = [lengthOf(size, column), lengthOf(size, row)];
  const { data } = scratch.getImageData(0, 0, width, height);
  const pixels = toIndices(paletteOf(scene.theme), new Int32Array(data.buffer));
  let [sum, sumByX, sumByY] = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const pixel = pixels[y * width + x];
      sum += pixel;
      sumByX += pixel * x;
      sumByY += pixel * y;
    }
  }
  return { pixels: new DataView(pixels.buffer), width, sum, sumByX, sumByY };
}

export function tileOf(scene: Scene, column: number, row: number): Tile {
  const key = tileKey(scene, column, row);
  let tile = tiles.get(key);
  if (!tile) {
    tile = drawTile(scene, column, row);
    tiles.set(key, tile);
  }
  return tile;
}

/** Copies the top left pixel to `offset`, and each next line `stride` further on. */
export function copyTile({ pixels, width }: Tile, target: DataView, offset: number, stride: number): void {
  // Four pixels at a time, the last four overlapping. For lines this short it beats `set` on subarrays.
  const end = pixels.byteLength;
  for (let from = 0, to = offset; from < end; from += width, to += stride) {
    for (let x = 0; x < width - 4; x += 4) target.setInt32(to + x, pixels.getInt32(from + x, true), true);
    target.setInt32(to + width - 4, pixels.getInt32(from + width - 4, true), true);
  }
}
