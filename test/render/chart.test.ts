import { expect, it } from 'vitest';
import { type Chart, renderChart } from '../../src/render/index.js';
import { colorAt, decode } from './pictures.js';

/** The heights of the pixels that pass `test`, in the column `across` of the way over. */
async function column(chart: Chart, across: number, test: (rgb: number[]) => boolean) {
  const picture = await decode(renderChart(chart));
  const heights = Array.from({ length: picture.height }, (_, y) => y);
  return heights.filter((y) => test(colorAt(picture, picture.width * across, picture.height - 1 - y)));
}

const isBlack = (rgb) => Math.max(...rgb) < 30;
const isWhite = (rgb) => Math.min(...rgb) > 235;

it("gives Black an area in proportion to Black's chances", async () => {
  const chart: Chart = { kind: 'advantage', values: [0.25, 0.25, 0.9, 0.9] };
  const share = async (across: number) => {
    const black = await column(chart, across, isBlack);
    return black.length / (black.length + (await column(chart, across, isWhite)).length);
  };
  expect(await share(0.2)).toBeCloseTo(0.25, 1);
  expect(await share(0.8)).toBeCloseTo(0.9, 1);
});

it('marks a move at its place, and leaves out a mark past the end', async () => {
  const isRed = ([red, green]) => red > 240 && green < 100;
  const plain: Chart = { kind: 'advantage', values: [0.5, 0.5, 0.5] };
  const marked = (move: number): Chart => ({ ...plain, marks: [{ move, kind: 'lost' }] });
  expect((await column(marked(1), 0.5, isRed)).length).toBeGreaterThan(200);
  expect(await column(marked(2), 0.5, isRed)).toEqual([]);
  expect(renderChart(marked(3)).equals(renderChart(plain))).toBe(true);
});

it('draws a higher rating higher, and a lone rating level', async () => {
  const isLine = ([red, , blue]) => red < 80 && blue > 240;
  const height = async (values: number[], across: number) =>
    (await column({ kind: 'rating', values }, across, isLine))[0];
  expect(await height([1500, 1550, 1700], 0.8)).toBeGreaterThan((await height([1500, 1550, 1700], 0.2)) + 100);
  expect((await height([1500], 0.8)) - (await height([1500], 0.2))).toBe(0);
});

it('refuses values it cannot draw', () => {
  expect(() => renderChart({ kind: 'rating', values: [] })).toThrow('at least one value');
  expect(() => renderChart({ kind: 'advantage', values: [0.5, Number.NaN] })).toThrow('finite');
});
