import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { GifReader } from 'omggif';
import { expect, it } from 'vitest';
import { type BoardView, renderGif, renderPng, THEMES, viewOf } from '../../src/render/index.js';
import { LzwWriter } from '../../src/render/lzw.js';
import { positionOf, readActs } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';
import { decode, everyMark, scatteredStones } from './pictures.js';

async function expectFramesLikePngs(gif: GifReader, views: BoardView[], every = 1) {
  expect(gif.numFrames()).toBe(views.length);
  const screen = Buffer.alloc(gif.width * gif.height * 4);
  for (const [index, view] of views.entries()) {
    gif.decodeAndBlitFrameRGBA(index, screen);
    if (index % every !== 0) continue;
    const { data } = await decode(renderPng(view));
    expect(screen.equals(Buffer.from(data.buffer)), `frame ${index}`).toBe(true);
  }
}

it.each(THEMES)('shows each position as its PNG does, and holds the last, in %s', async (theme) => {
  const moves = readActs('e1 a1 d2 i9 c3 pass b4 e5 a5');
  const views = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((count) =>
    viewOf(positionOf('renju', 9, moves.slice(0, count)), { theme }),
  );
  views.splice(4, 0, everyMark(9, theme));
  const gif = new GifReader(await renderGif(views));
  await expectFramesLikePngs(gif, views);
  expect(gif.loopCount()).toBe(0);
  expect(gif.frameInfo(views.length - 1).delay).toBeGreaterThan(4 * gif.frameInfo(0).delay);
});

it('keeps 400 scattered moves small, and lets other work run meanwhile', async () => {
  const stones = scatteredStones(20);
  const views = Array.from({ length: 401 }, (_, count) => ({
    size: 20,
    stones: stones.slice(0, count),
    lastMove: stones[count - 1]?.point,
  }));
  let isDone = false;
  const rendering = renderGif(views).finally(() => {
    isDone = true;
  });
  let turns = 0;
  for (; !isDone; turns++) await setImmediate();
  const file = await rendering;
  expect(turns).toBeGreaterThan(10);
  expect(file.length).toBeLessThan(2 * 2 ** 20);
  await expectFramesLikePngs(new GifReader(file), views, 100);
});

it('draws two animations at once as it does one after the other', async () => {
  const games = [[everyMark(20, 'wood')], [everyMark(5, 'caro')]];
  const together = await Promise.all(games.map(renderGif));
  for (const [index, views] of games.entries()) expect(together[index].equals(await renderGif(views))).toBe(true);
});

it('compresses any pixels, however they are cut into parts', () => {
  const lzw = new LzwWriter();
  const frames = fc.tuple(fc.uint8Array({ minLength: 2, maxLength: 9000, size: 'max' }), fc.constantFrom(1, 7, 255));
  const roundTrip = ([bytes, mask]) => {
    const pixels = bytes.map((byte) => byte & mask);
    lzw.write(pixels.subarray(0, pixels.length >> 1));
    lzw.write(pixels.subarray(pixels.length >> 1));
    const shape = [pixels.length & 255, pixels.length >> 8, 1, 0];
    const greys = Array.from({ length: 768 }, (_, index) => Math.floor(index / 3));
    const head = [...Buffer.from('GIF89a'), ...shape, 0xf7, 0, 0, ...greys, 0x2c, 0, 0, 0, 0, ...shape, 0];
    const rgba = new Uint8Array(pixels.length * 4);
    new GifReader(Buffer.concat([Buffer.from(head), lzw.finish(), Buffer.from(';')])).decodeAndBlitFrameRGBA(0, rgba);
    return pixels.every((pixel, index) => rgba[index * 4] === pixel);
  };
  fc.assert(fc.property(frames, roundTrip), { seed: seedOr(1), numRuns: 40, endOnFailure: true });
});

it('says why views make no animation', async () => {
  await expect(renderGif([])).rejects.toThrow('at least one frame');
  await expect(renderGif([everyMark(9, 'wood'), everyMark(9, 'dark')])).rejects.toThrow('Frame 2');
});
