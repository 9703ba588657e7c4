import { createCanvas } from '@napi-rs/canvas';
import type { Color } from '../rules/index.js';
import { drawScene } from './draw.js';
import { cellSide, startOf } from './layout.js';
import { type Cell, sceneOf } from './scene.js';
import type { Theme } from './view.js';

/** The one index that is no colour. A GIF frame uses it for what has not changed. */
export const TRANSPARENT = 255;
const MEMO_BITS = 14;

/** A theme's colours, and a fixed-size memo of the nearest one to each pixel value lately seen. */
export interface Palette {
  /** 256 times red, green, blue. */
  readonly rgb: Uint8Array;
  /** A pixel value in the upper three bytes, and its index in the lowest. */
  readonly memo: Int32Array;
}

const palettes = new Map<Theme, Palette>();

export function paletteOf(theme: Theme): Palette {
  let palette = palettes.get(theme);
  if (!palette) {
    palette = { rgb: chooseColors(sampleOf(theme)), memo: new Int32Array(2 ** MEMO_BITS).fill(TRANSPARENT) };
    palettes.set(theme, palette);
  }
  return palette;
}

/** The pixels of a strip of board that holds every mark, on plain, shaded and lit ground. */
function sampleOf(theme: Theme): Uint8ClampedArray {
  const ofColor = (stone: Color): Omit<Cell, 'key'>[] => [
    { stone },
    { stone, last: true },
    { stone, number: 28, winning: true },
    { stone, number: 28, highlighted: true },
    { ghost: stone, guided: true },
  ];
  const marks = [...ofColor('black'), ...ofColor('white'), { barred: true }, { offered: true }, { highlighted: true }];
  const grounds = [{}, { shaded: true }, { guided: true }];
  const size = 20;
  const strips = grounds.map((ground) =>
    [{}, ...marks, {}, { shaded: true, guided: true }].map((mark) => ({ ...mark, ...ground, key: '' }) as Cell),
  );
  const links = [{ left: 13, right: 14, top: 1, bottom: 2, rising: false }];
  const region = { left: 0, top: 1, right: marks.length + 2, bottom: strips.length };
  const [width, height] = [startOf(size, region.right + 1), cellSide(size) * strips.length];
  const pen = createCanvas(width, height).getContext('2d');
  pen.translate(0, -startOf(size, 1));
  drawScene(pen, { ...sceneOf({ size, theme, stones: [] }), rows: [[], ...strips], links }, region);
  return pen.getImageData(0, 0, width, height).data;
}

const valueAt = (rgba: Uint8ClampedArray, at: number): number => (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];

function distance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 2 * red * red + 3 * green * green + blue * blue;
}

/** Takes, each time, the colour worst served so far. Common ones count for more, so flat areas come out exact. */
function chooseColors(rgba: Uint8ClampedArray): Uint8Array {
  const counts = new Map<number, number>();
  for (let at = 0; at < rgba.length; ) {
    const value = valueAt(rgba, at);
    const start = at;
    while (at < rgba.length && valueAt(rgba, at) === value) at += 4;
    counts.set(value, (counts.get(value) ?? 0) + (at - start) / 4);
  }
  const values = Int32Array.from(counts.keys());
  const weights = Float64Array.from(counts.values(), (count) => count ** 0.7);
  const errors = new Float64Array(values.length).fill(Number.POSITIVE_INFINITY);
  const rgb = new Uint8Array(256 * 3);
  let chosen = values[0];
  for (let index = 0; index < TRANSPARENT; index++) {
    rgb.set([chosen >> 16, chosen >> 8, chosen], index * 3);
    chosen = values[worstServed(chosen, values, weights, errors)];
  }
  return rgb;
}

function worstServed(added: number, values: Int32Array, weights: Float64Array, errors: Float64Array): number {
  let worst = 0;
  for (let at = 0; at < values.length; at++) {
    const error = distance(values[at], added) * weights[at];
    if (error < errors[at]) errors[at] = error;
    if (errors[at] > errors[worst]) worst = at;
  }
  return worst;
}

function nearest(rgb: Uint8Array, value: number): number {
  let best = 0;
  let least = 2 ** 29;
  for (let index = 0; index < TRANSPARENT; index++) {
    const error = distance(value, (rgb[index * 3] << 16) | (rgb[index * 3 + 1] << 8) | rgb[index * 3 + 2]);
    if (error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}

/** Each pixel as the index of its nearest colour. There is no dithering, which would spoil compression. */
export function toIndices({ rgb, memo }: Palette, rgba: Uint8ClampedArray): Uint8Array {
  const indices = new Uint8Array(rgba.length / 4);
  for (let pixel = 0; pixel < indices.length; pixel++) {
    const value = valueAt(rgba, pixel * 4);
    const slot = Math.imul(value, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (memo[slot] >>> 8 !== value || memo[slot] === TRANSPARENT) memo[slot] = (value << 8) | nearest(rgb, value);
    indices[pixel] = memo[slot];
  }
  return indices;
}
