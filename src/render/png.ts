// A PNG's pixels are one zlib stream, which may be cut into chunks anywhere. Each row of cells is deflated alone, ends
// on a byte, and is kept as a finished chunk. A move changes at most two rows, so the rest are only copied.

import { constants, crc32, deflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { releaseNameFonts } from './font-names.js';
import { lengthOf, SIDE, startOf } from './layout.js';
import { paletteOf, TRANSPARENT } from './palette.js';
import { type Scene, sceneOf } from './scene.js';
import { copyTile, ENTRY_BYTES, type Tile, tileOf } from './tiles.js';
import type { BoardView, Theme } from './view.js';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const ZLIB_HEADER = [0x78, 0x5e];
const EMPTY_FINAL_BLOCK = [0x03, 0x00];
const ADLER_MODULUS = 65521;
/** On each side of a wide picture, which leaves the board 72% of its width. */
export const MARGIN = 160;
/** Ends on a byte with the stream left open. Small buffers are quicker to set up and to collect. */
const DEFLATING = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 4000, memLevel: 7, windowBits: 14 };

/** A row of cells as a chunk, with its bytes' count and their two Adler-32 sums, both started from 0. */
interface Band {
  readonly chunk: Buffer;
  readonly length: number;
  readonly sum: number;
  readonly sumOfSums: number;
}

export const BAND_CACHE_BYTES = 6 * 2 ** 20;
const bands = new LRUCache<string, Band>({
  maxSize: BAND_CACHE_BYTES,
  sizeCalculation: (band, key) => band.chunk.length + key.length + ENTRY_BYTES,
});
const heads = new Map<string, Buffer>();

/** A row's pixels as they were last encoded. Each scanline starts with its filter, 0 (none), and has clear margins. */
interface Scanlines {
  readonly view: DataView;
  /** By column. Most are the same the next time, and need not be laid again. */
  readonly laid: { readonly cellKey: string | undefined; readonly tile: Tile }[];
}

const scanlines = new LRUCache<string, Scanlines>({ maxSize: 2 ** 20, sizeCalculation: ({ view }) => view.byteLength });

function scanlinesOf(key: string, stride: number, length: number): Scanlines {
  let lines = scanlines.get(key);
  if (!lines) {
    const bytes = new Uint8Array(length).fill(TRANSPARENT);
    for (let start = 0; start < length; start += stride) bytes[start] = 0;
    lines = { view: new DataView(bytes.buffer), laid: [] };
    scanlines.set(key, lines);
  }
  return lines;
}

function chunkOf(type: string, data: Uint8Array): Buffer {
  // Not from the shared pool, where a cached chunk would keep a whole slab alive.
  const chunk = Buffer.allocUnsafeSlow(data.length + 12);
  chunk.writeUInt32BE(data.length);
  chunk.write(type, 4, 'latin1');
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

const END = chunkOf('IEND', Buffer.alloc(0));

/** All that comes before the first band. */
function headOf(theme: Theme, margin: number): Buffer {
  let head = heads.get(theme + margin);
  if (!head) {
    const header = Buffer.alloc(13);
    header.writeUInt32BE(SIDE + 2 * margin, 0);
    header.writeUInt32BE(SIDE, 4);
    header.set([8, 3], 8); // Eight bits a pixel, from a palette.
    head = Buffer.concat([
      Buffer.from(SIGNATURE),
      chunkOf('IHDR', header),
      chunkOf('PLTE', paletteOf(theme).rgb),
      ...(margin > 0 ? [chunkOf('tRNS', new Uint8Array(TRANSPARENT + 1).fill(255, 0, TRANSPARENT))] : []),
      chunkOf('IDAT', Buffer.from(ZLIB_HEADER)),
    ]);
    heads.set(theme + margin, head);
  }
  return head;
}

/** The last move's row is seldom drawn twice, so it is not worth keeping or compressing well. */
const isPassing = (cells: Scene['rows'][number]): boolean => cells.some((cell) => cell?.last);

/** Level 6 is a fifth smaller than 3 and takes over twice as long. That pays for an empty row, which all games share. */
function levelFor(cells: Scene['rows'][number]): number {
  if (cells.length === 0) return 6;
  return isPassing(cells) ? 2 : 3;
}

const rowKey = ({ theme, size }: Scene, row: number, margin: number): string => `${margin}${theme}${size} ${row}`;

function encodeBand(scene: Scene, row: number, margin: number): Band {
  const { size } = scene;
  const stride = 1 + SIDE + 2 * margin;
  const length = stride * lengthOf(size, row);
  const { view, laid } = scanlinesOf(rowKey(scene, row, margin), stride, length);
  // Adler's second sum counts each byte once for every byte from it to the end. The margins' lie evenly about the middle.
  let sum = TRANSPARENT * 2 * margin * lengthOf(size, row);
  let sumOfSums = (sum * length) / 2;
  for (let column = 0; column < size + 2; column++) {
    const cellKey = scene.rows[row][column]?.key;
    const offset = 1 + margin + startOf(size, column);
    if (!laid[column] || laid[column].cellKey !== cellKey) {
      laid[column] = { cellKey, tile: tileOf(scene, column, row) };
      copyTile(laid[column].tile, view, offset, stride);
    }
    const { tile } = laid[column];
    sum += tile.sum;
    sumOfSums += (length - offset) * tile.sum - tile.sumByX - stride * tile.sumByY;
  }
  const deflated = deflateRawSync(view, { ...DEFLATING, level: levelFor(scene.rows[row]) });
  return { chunk: chunkOf('IDAT', deflated), length, sum, sumOfSums };
}

function bandOf(scene: Scene, row: number, margin: number): Band {
  const cells = scene.rows[row];
  if (isPassing(cells)) return encodeBand(scene, row, margin);
  let key = rowKey(scene, row, margin);
  for (let column = 0; column < cells.length; column++) {
    const cell = cells[column];
    if (cell) key += ` ${column}${cell.key}`;
  }
  let band = bands.get(key);
  if (!band) {
    band = encodeBand(scene, row, margin);
    bands.set(key, band);
  }
  return band;
}

/** The board as a PNG, square unless it `isWide`. The same view always gives the same bytes. */
export function renderPng(view: BoardView): Buffer {
  const scene = sceneOf(view);
  const margin = view.isWide ? MARGIN : 0;
  const chunks = [headOf(scene.theme, margin)];
  let sum = 1;
  let sumOfSums = 0;
  for (let row = 0; row < scene.size + 2; row++) {
    const band = bandOf(scene, row, margin);
    chunks.push(band.chunk);
    sumOfSums = (sumOfSums + band.sumOfSums + sum * band.length) % ADLER_MODULUS;
    sum = (sum + band.sum) % ADLER_MODULUS;
  }
  releaseNameFonts();
  const trailer = Buffer.from([...EMPTY_FINAL_BLOCK, sumOfSums >> 8, sumOfSums, sum >> 8, sum]);
  return Buffer.concat([...chunks, chunkOf('IDAT', trailer), END]);
}
