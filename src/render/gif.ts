// After the first frame, each holds only the cells that changed, with the rest of their rectangle transparent.
import { setImmediate } from 'node:timers/promises';
import { lengthOf, SIDE, startOf } from './layout.js';
import { LzwWriter } from './lzw.js';
import { paletteOf, TRANSPARENT } from './palette.js';
import { type Region, type Scene, sceneOf } from './scene.js';
import { copyTile, LARGEST_TILE, tileOf } from './tiles.js';
import type { BoardView } from './view.js';

/** In hundredths of a second. A long game speeds up, to last about a minute. */
const DELAY = { slowest: 70, fastest: 20, whole: 6000, last: 400 };
const WORK_SLICE_MS = 2;

const word = (value: number): number[] => [value & 255, value >> 8];

function headOf({ theme }: Scene): Buffer {
  const hasPaletteOf256 = 0xf7;
  const loopForEver = [0x21, 0xff, 11, ...Buffer.from('NETSCAPE2.0'), 3, 1, 0, 0, 0];
  const screen = [...word(SIDE), ...word(SIDE), hasPaletteOf256, 0, 0];
  return Buffer.from([...Buffer.from('GIF89a'), ...screen, ...paletteOf(theme).rgb, ...loopForEver]);
}

function frameHead(size: number, { left, top, right, bottom }: Region, delay: number): Buffer {
  const keptAndTransparent = 0b101;
  const [x, y] = [startOf(size, left), startOf(size, top)];
  const place = [x, y, startOf(size, right + 1) - x, startOf(size, bottom + 1) - y].flatMap(word);
  return Buffer.from([0x21, 0xf9, 4, keptAndTransparent, ...word(delay), TRANSPARENT, 0, 0x2c, ...place, 0]);
}

function hasChanged(before: Scene | undefined, scene: Scene, column: number, row: number): boolean {
  return !before || before.rows[row][column]?.key !== scene.rows[row][column]?.key;
}

/** Where nothing changed it is one corner, since a frame cannot be empty. */
function changedRegion(before: Scene | undefined, scene: Scene): Region {
  const columns: number[] = [];
  const rows: number[] = [];
  for (let row = 0; row < scene.size + 2; row++) {
    for (let column = 0; column < scene.size + 2; column++) {
      if (!hasChanged(before, scene, column, row)) continue;
      columns.push(column);
      rows.push(row);
    }
  }
  if (rows.length === 0) return { left: 0, top: 0, right: 0, bottom: 0 };
  return { left: Math.min(...columns), top: rows[0], right: Math.max(...columns), bottom: Math.max(...rows) };
}

/** Yields wherever the work may pause. */
function* encode(views: readonly BoardView[]): Generator<void, Buffer> {
  const first = sceneOf(views[0]);
  const { size, theme } = first;
  const parts = [headOf(first)];
  const delay = Math.max(DELAY.fastest, Math.min(DELAY.slowest, Math.round(DELAY.whole / views.length)));
  const lzw = new LzwWriter();
  const pixels = new Uint8Array(SIDE * LARGEST_TILE);
  const target = new DataView(pixels.buffer);
  let before: Scene | undefined;
  for (const [index, view] of views.entries()) {
    const scene = sceneOf(view);
    if (scene.size !== size || scene.theme !== theme) {
      throw new RangeError(`Frame ${index + 1} differs from the first in its size or theme.`);
    }
    const region = changedRegion(before, scene);
    const x = startOf(size, region.left);
    const width = startOf(size, region.right + 1) - x;
    for (let row = region.top; row <= region.bottom; row++) {
      const band = pixels.subarray(0, width * lengthOf(size, row)).fill(TRANSPARENT);
      for (let column = region.left; column <= region.right; column++) {
        if (!hasChanged(before, scene, column, row)) continue;
        copyTile(tileOf(scene, column, row), target, startOf(size, column) - x, width);
        yield;
      }
      lzw.write(band);
      yield;
    }
    parts.push(frameHead(size, region, index === views.length - 1 ? DELAY.last : delay), lzw.finish());
    before = scene;
  }
  return Buffer.concat([...parts, Buffer.from(';')]);
}

/** A looping animation of views of one size and theme, which holds the last. It lets other work run as it goes. */
export async function renderGif(views: readonly BoardView[]): Promise<Buffer> {
  if (views.length === 0) throw new RangeError('An animation needs at least one frame.');
  const work = encode(views);
  for (;;) {
    const pauseAt = performance.now() + WORK_SLICE_MS;
    while (performance.now() < pauseAt) {
      const step = work.next();
      if (step.done) return step.value;
    }
    await setImmediate();
  }
}
