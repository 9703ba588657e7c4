import { crc32, inflateSync } from 'node:zlib';
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/engine/random.js';
import { drawScene } from '../../src/render/draw.js';
import { type BoardView, renderPng, THEMES } from '../../src/render/index.js';
import { cellSide, middleOf, SIDE } from '../../src/render/layout.js';
import { BAND_CACHE_BYTES, MARGIN } from '../../src/render/png.js';
import { sceneOf } from '../../src/render/scene.js';
import { TILE_CACHE_BYTES } from '../../src/render/tiles.js';
import { allPoints, along, COLORS, colorOfMove, DIRECTIONS, MAX_SIZE, MIN_SIZE } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';
import { colorAt, decode, everyMark, scatteredStones } from './pictures.js';

/** Errors are in levels out of 255. A patch is 4 by 4 pixels, about one pixel of the board on a phone. */
async function expectNoVisibleLoss(view: BoardView) {
  const pen = createCanvas(SIDE, SIDE).getContext('2d');
  drawScene(pen, sceneOf(view));
  const direct = pen.getImageData(0, 0, SIDE, SIDE).data;
  const { data, width, height } = await decode(renderPng(view));
  expect([width, height]).toEqual([SIDE, SIDE]);
  const patches = new Int32Array((SIDE / 4) ** 2 * 4);
  let squares = 0;
  let worstPixel = 0;
  const [pixels, directPixels] = [data, direct].map(({ buffer }) => new Int32Array(buffer));
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    if (pixels[pixel] === directPixels[pixel]) continue;
    const patch = (Math.floor(pixel / width) >> 2) * (width >> 2) + ((pixel % width) >> 2);
    for (let channel = 0; channel < 4; channel++) {
      const error = data[pixel * 4 + channel] - direct[pixel * 4 + channel];
      patches[patch * 4 + channel] += error;
      squares += error * error;
      worstPixel = Math.max(worstPixel, Math.abs(error));
    }
  }
  const worstPatch = patches.reduce((worst, sum) => Math.max(worst, Math.abs(sum)), 0) / 16;
  const decibels = 10 * Math.log10(255 ** 2 / (squares / SIDE ** 2 / 3));
  expect(decibels).toBeGreaterThan(40);
  expect(worstPatch).toBeLessThan(16);
  expect(worstPixel).toBeLessThan(80);
}

const anyView = fc.integer({ min: MIN_SIZE, max: MAX_SIZE }).chain((size) => {
  const color = fc.constantFrom(...COLORS);
  const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined });
  return fc
    .record({
      theme: fc.constantFrom(...THEMES),
      points: fc.shuffledSubarray(allPoints(size), { minLength: 25, maxLength: 25 }),
      direction: fc.constantFrom(...DIRECTIONS),
      winner: color,
      ghost: maybe(color),
      number: maybe(fc.integer({ min: 1, max: 380 })),
      area: maybe(fc.record({ side: fc.constantFrom(1, 3, 5, 9), where: fc.constantFrom('inside', 'outside') })),
    })
    .map(({ theme, points, direction, winner, ghost, number, area }): BoardView => {
      const middle = { x: 2 + (points[0].x % (size - 4)), y: 2 + (points[0].y % (size - 4)) };
      const line = [-2, -1, 0, 1, 2].map((step) => along(middle, direction, step));
      const free = points.filter(({ x, y }) => !line.some((point) => point.x === x && point.y === y));
      const stones = [
        ...line.map((point) => ({ point, color: winner })),
        ...free.slice(6).map((point, index) => ({ point, color: colorOfMove(index) })),
      ].map((stone, index) => ({ ...stone, number: number && number + index }));
      return {
        size,
        theme,
        stones,
        area,
        winningLine: line,
        lastMove: stones[points[1].x % stones.length].point,
        barred: free.slice(0, 2),
        offered: free.slice(2, 4),
        highlights: free.slice(5, 8),
        ghost: ghost && { point: free[4], color: ghost },
      };
    });
});

describe('against a direct canvas drawing', () => {
  for (const theme of THEMES) {
    it.each([5, 15, 20])(`${theme} with every mark, size %i`, (size) => expectNoVisibleLoss(everyMark(size, theme)));
    it(`${theme} with 400 numbered stones`, () => {
      const stones = scatteredStones(20);
      return expectNoVisibleLoss({ size: 20, theme, stones, lastMove: stones[399].point });
    });
  }

  it('any view, whatever was drawn before it', () =>
    fc.assert(fc.asyncProperty(anyView, expectNoVisibleLoss), { seed: seedOr(1), numRuns: 30, endOnFailure: true }));
});

it('writes a square PNG whose checksums hold, at every size', () => {
  for (let size = MIN_SIZE; size <= MAX_SIZE; size++) {
    const png = renderPng(everyMark(size, THEMES[size % 3]));
    const stream = [];
    for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12) {
      const end = at + 8 + png.readUInt32BE(at);
      expect(png.readUInt32BE(end)).toBe(crc32(png.subarray(at + 4, end)));
      if (png.toString('latin1', at + 4, at + 8) === 'IDAT') stream.push(png.subarray(at + 8, end));
    }
    const side = png.readUInt32BE(16);
    expect(side).toBeGreaterThanOrEqual(768);
    expect(png.readUInt32BE(20)).toBe(side);
    // Inflating checks the Adler-32.
    expect(inflateSync(Buffer.concat(stream)).length).toBe(side * (side + 1));
  }
});

it('puts A1 at the bottom left', async () => {
  const stones = [
    { point: { x: 0, y: 0 }, color: 'black' },
    { point: { x: 14, y: 0 }, color: 'white' },
  ] as const;
  const picture = await decode(renderPng({ size: 15, stones }));
  expect(Math.max(...colorAt(picture, middleOf(15, 1), middleOf(15, 15)))).toBeLessThan(90);
  expect(Math.min(...colorAt(picture, middleOf(15, 15), middleOf(15, 15)))).toBeGreaterThan(220);
});

it.each(THEMES)('gives each mark a look of its own in %s', (theme) => {
  const point = { x: 3, y: 4 };
  const onEmpty = [{}, { barred: [point] }, { offered: [point] }, { highlights: [point] }];
  const areas = (['inside', 'outside'] as const).map((where) => ({ area: { side: 3, where } }));
  const ofColor = COLORS.flatMap((color) => [
    { ghost: { point, color } },
    ...[undefined, 1, 400].flatMap((number) =>
      [{}, { lastMove: point }, { highlights: [point] }, { winningLine: [point, { x: 4, y: 4 }] }].map((mark) => ({
        stones: [{ point, color, number }],
        ...mark,
      })),
    ),
  ]);
  const views = [...onEmpty, ...areas, ...ofColor].map((marks) => ({ size: 9, theme, stones: [], ...marks }));
  expect(new Set(views.map((view) => crc32(renderPng(view)))).size).toBe(views.length);
});

it('gives the same bytes after other boards have pushed it out of the caches', () => {
  const views = THEMES.map((theme) => everyMark(15, theme));
  const before = views.map((view) => crc32(renderPng(view)));
  // Each number is a new tile, and the smallest board's are the largest.
  for (let number = 1; number <= TILE_CACHE_BYTES / cellSide(MIN_SIZE) ** 2 + 1; number++) {
    renderPng({ size: MIN_SIZE, theme: 'dark', stones: [{ point: { x: 1, y: 1 }, color: 'black', number }] });
  }
  // Each row of stones is a new band. A tenth more makes up for the labels' rows, which are not.
  const random = seededRandom(1);
  for (let bytes = 0; bytes < 1.1 * BAND_CACHE_BYTES; ) {
    const stones = scatteredStones(MAX_SIZE).map((stone) => ({ ...stone, number: 100 + Math.floor(random() * 20) }));
    bytes += renderPng({ size: MAX_SIZE, theme: 'dark', stones }).length;
  }
  expect(views.toReversed().map((view) => crc32(renderPng(view)))).toEqual(before.toReversed());
});

it.each(THEMES)('keeps 40 stones within 45 KB in %s, wherever they stand', (theme) => {
  const anyPoints = fc.shuffledSubarray(allPoints(15), { minLength: 40, maxLength: 40 });
  for (const points of fc.sample(anyPoints, { seed: seedOr(1), numRuns: 40 })) {
    const stones = points.map((point, index) => ({ point, color: colorOfMove(index) }));
    expect(renderPng({ size: 15, theme, stones, lastMove: points[39] }).length).toBeLessThanOrEqual(45_000);
  }
});

it('says what it cannot draw', () => {
  expect(() => renderPng({ size: 21, stones: [] })).toThrow('size 21');
  expect(() => renderPng({ size: 9, stones: [], barred: [{ x: 9, y: 0 }] })).toThrow('(9, 0)');
  expect(() => renderPng({ size: 9, stones: [], theme: 'neon' as never })).toThrow('neon');
});

it('draws a wide picture as the same board between clear margins', async () => {
  const view = everyMark(15, 'wood');
  const png = renderPng({ ...view, isWide: true });
  const stream = [];
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at))
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      stream.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  // Unlike a browser, zlib refuses a wrong checksum.
  expect(inflateSync(Buffer.concat(stream))).toHaveLength((1 + SIDE + 2 * MARGIN) * SIDE);

  const [wide, square] = [await decode(png), await decode(renderPng(view))];
  const pixelsOf = ({ data, width }, left: number, count: number) =>
    data.subarray(4 * (400 * width + left), 4 * (400 * width + left + count));
  expect(pixelsOf(wide, MARGIN, SIDE)).toEqual(pixelsOf(square, 0, SIDE));
  for (const left of [0, MARGIN + SIDE]) expect(new Set(pixelsOf(wide, left, MARGIN))).toEqual(new Set([0]));
});
