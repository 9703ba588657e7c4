import { createCanvas } from '@napi-rs/canvas';
import type { Color } from '../rules/index.js';
import { drawScene } from './draw.js';
import { cellSide, startOf } from './layout.js';
import type { Marks } from './scene.js';
import { STYLES } from './styles.js';
import type { Theme } from './view.js';

/** The one index that is no colour. A GIF frame uses it for what has not changed. */
export const TRANSPARENT = 255;
const MEMO_BITS = 14;
/** A colour with this many pixels in the sample is a flat area. */
const FLAT_AREA = 400;

/** A theme's colours, and a fixed-size memo of the nearest one to each pixel value lately seen. */
export interface Palette {
  readonly colors: Int32Array;
  /** The same as a file holds them: 256 times red, green, blue. */
  readonly rgb: Uint8Array;
  /** A pixel value in the upper three bytes, and its index in the lowest. */
  readonly memo: Int32Array;
}

const palettes = new Map<Theme, Palette>();

export function paletteOf(theme: Theme): Palette {
  let palette = palettes.get(theme);
  if (!palette) {
    const colors = chooseColors(STYLES[theme].ground, sampleOf(theme));
    const rgb = new Uint8Array(256 * 3).map((_, at) => colors[Math.floor(at / 3)] >> (8 * (at % 3)));
    palette = { colors, rgb, memo: new Int32Array(2 ** MEMO_BITS).fill(TRANSPARENT) };
    palettes.set(theme, palette);
  }
  return palette;
}

/** The pixels of a strip of board that holds every mark: on the winning line, and on plain, shaded and lit ground. */
function sampleOf(theme: Theme): Int32Array {
  const ofColor = (stone: Color): Marks[] => [
    { stone },
    { stone, last: true },
    { stone, number: 8, last: true },
    { stone, number: 8, winning: true },
    { stone, number: 8, highlighted: true },
    { ghost: stone, guided: true },
  ];
  const onEmpty: Marks[] = [{ barred: true }, { offered: true }, { highlighted: true }, { shaded: true, guided: true }];
  const labels = (['good', 'plain', 'bad'] as const).map((tone): Marks => ({ label: '8', tone }));
  const marks = [{}, ...ofColor('black'), ...ofColor('white'), ...onEmpty, ...labels];
  const grounds: Marks[] = [{}, {}, { shaded: true }, { guided: true }];
  const strips = grounds.map((ground) => marks.map((mark) => ({ ...mark, ...ground, key: '' })));
  const links = [{ left: 1, right: 12, top: 1, bottom: 1, rising: false }];
  const size = 20;
  const [width, height] = [startOf(size, marks.length), cellSide(size) * strips.length];
  const pen = createCanvas(width, height).getContext('2d');
  pen.translate(0, -startOf(size, 1));
  const region = { left: 0, top: 1, right: marks.length - 1, bottom: strips.length };
  drawScene(pen, { size, theme, rows: [[], ...strips], links }, region);
  return new Int32Array(pen.getImageData(0, 0, width, height).data.buffer);
}

/** A colour is one number with red in its lowest byte, as a pixel reads on the machines that canvas runs on. */
const colorOf = (pixel: number): number => pixel & 0xffffff;

function distance(a: number, b: number): number {
  const blue = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const red = (a & 255) - (b & 255);
  return 2 * red * red + 3 * green * green + blue * blue;
}

/**
 * How far off a colour may be, since fewer colours make a smaller picture. Flat areas are exact and the stones' greys
 * nearly so. The rest are thin edges and shadows.
 */
function toleranceOf(value: number, count: number): number {
  if (count >= FLAT_AREA) return 0;
  return value === (value & 255) * 0x010101 ? distance(0, 0x020202) : distance(0, 0x070707);
}

function countColors(pixels: Int32Array): Map<number, number> {
  const counts = new Map<number, number>();
  for (let at = 0; at < pixels.length; ) {
    const value = colorOf(pixels[at]);
    const start = at;
    while (at < pixels.length && pixels[at] === pixels[start]) at++;
    counts.set(value, (counts.get(value) ?? 0) + at - start);
  }
  return counts;
}

interface Unserved {
  readonly value: number;
  readonly weight: number;
  readonly tolerance: number;
  error: number;
}

/** Starts with the ground's own tones, then takes each time the colour worst served, common ones counting for more. */
function chooseColors(ground: readonly string[], pixels: Int32Array): Int32Array {
  const unserved: Unserved[] = [];
  countColors(pixels).forEach((count, value) => {
    unserved.push({ value, weight: Math.sqrt(count), tolerance: toleranceOf(value, count), error: 2 ** 40 });
  });
  const colors = ground.map((tone) => Buffer.from(tone.slice(1), 'hex').readUIntLE(0, 3));
  for (let index = 0; index < TRANSPARENT - 1; index++) {
    const worst = serve(unserved, colors[index]);
    if (unserved.length === 0) break;
    colors[index + 1] ??= worst;
  }
  return Int32Array.from(colors);
}

/** Drops the colours that `added` is near enough to, and returns the worst served of the rest. */
function serve(unserved: Unserved[], added: number): number {
  let kept = 0;
  let worst = unserved[0];
  for (let at = 0; at < unserved.length; at++) {
    const color = unserved[at];
    const gap = distance(color.value, added);
    if (gap <= color.tolerance) continue;
    color.error = Math.min(color.error, gap * color.weight);
    if (kept === 0 || color.error > worst.error) worst = color;
    unserved[kept++] = color;
  }
  unserved.length = kept;
  return worst.value;
}

function nearest(colors: Int32Array, value: number): number {
  let best = 0;
  let least = 2 ** 29;
  for (let index = 0; index < colors.length; index++) {
    const error = distance(value, colors[index]);
    if (error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}

/** Each pixel as the index of its nearest colour. There is no dithering, which would spoil compression. */
export function toIndices({ colors, memo }: Palette, pixels: Int32Array): Uint8Array {
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const value = colorOf(pixels[at]);
    const slot = Math.imul(value, 0x9e3779b1) >>> (32 - MEMO_BITS);
    if (memo[slot] >>> 8 !== value || memo[slot] === TRANSPARENT) memo[slot] = (value << 8) | nearest(colors, value);
    indices[at] = memo[slot];
  }
  return indices;
}
