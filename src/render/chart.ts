import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { write } from './font.js';
import { box, disc, stroke } from './pen.js';

/** `lost` is red and `missed` amber. */
export interface ChartMark {
  readonly move: number;
  readonly kind: 'lost' | 'missed';
}

/** `values[0]` is the start, and `values[n]` stands after move or game `n`. */
export type Chart =
  /** From 0 (White wins) to 1 (Black wins). */
  | { readonly kind: 'advantage'; readonly values: readonly number[]; readonly marks?: readonly ChartMark[] }
  | { readonly kind: 'rating'; readonly values: readonly number[] };

const WIDTH = 900;
const HEIGHT = 450;
const COLORS = {
  ground: '#465061',
  grid: '#647085',
  label: '#dde3ec',
  black: '#111111',
  white: '#f1f1f1',
  even: '#8a8a8a',
  rating: '#35b1ff',
  lost: '#ff5149',
  missed: '#ffb81f',
};
const LABEL = { pixels: 26, color: COLORS.label };
const BADGE = { width: 56, height: 36 };

/** Kept, since discarded canvases pile up by the megabyte before they are collected. */
let canvas: Canvas | undefined;

/** The plotted rectangle, and the pixel of each step and value. */
interface Plot {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly steps: number;
  x(step: number): number;
  y(value: number): number;
}

function plotOf(left: number, top: number, steps: number, low: number, high: number): Plot {
  const right = WIDTH - 40;
  const bottom = HEIGHT - 56;
  return {
    left,
    top,
    right,
    bottom,
    steps,
    x: (step) => left + ((right - left) * step) / Math.max(steps, 1),
    y: (value) => bottom - ((bottom - top) * (value - low)) / (high - low),
  };
}

/** The least of 1, 2, 5, 10, 20… that cuts `range` into at most `parts`. */
function tickStep(range: number, parts: number): number {
  const least = Math.max(range / parts, 1);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function traceCurve(pen: SKRSContext2D, plot: Plot, values: readonly number[]): void {
  pen.beginPath();
  pen.moveTo(plot.left, plot.y(values[0]));
  for (const [step, value] of values.entries()) pen.lineTo(plot.x(step), plot.y(value));
  pen.lineTo(plot.right, plot.y(values[plot.steps]));
}

function fillUnderCurve(pen: SKRSContext2D, plot: Plot, values: readonly number[], color: string): void {
  traceCurve(pen, plot, values);
  pen.lineTo(plot.right, plot.bottom);
  pen.lineTo(plot.left, plot.bottom);
  pen.fillStyle = color;
  pen.fill();
}

function drawSteps(pen: SKRSContext2D, plot: Plot): void {
  for (let step = 0; step <= plot.steps; step += tickStep(plot.steps, 10)) {
    pen.fillStyle = COLORS.label;
    pen.fillRect(Math.round(plot.x(step)) - 1, plot.bottom, 2, 8);
    write(pen, String(step), plot.x(step), plot.bottom + 29, LABEL);
  }
}

function drawDot(pen: SKRSContext2D, x: number, y: number, color: string): void {
  disc(pen, x, y, 12, COLORS.ground);
  disc(pen, x, y, 9, color);
}

/** Black's area rises from the bottom as Black stands better. */
function drawAdvantage(pen: SKRSContext2D, raw: readonly number[], marks: readonly ChartMark[]): void {
  const values = raw.map((value) => Math.min(1, Math.max(0, value)));
  const onChart = marks.filter(({ move }) => values[move] !== undefined);
  const plot = plotOf(40, onChart.length > 0 ? 60 : 32, values.length - 1, 0, 1);
  const width = plot.right - plot.left;
  pen.fillStyle = COLORS.white;
  pen.fillRect(plot.left, plot.top, width, plot.bottom - plot.top);
  fillUnderCurve(pen, plot, values, COLORS.black);
  pen.fillStyle = COLORS.even;
  pen.fillRect(plot.left, plot.y(0.5) - 1, width, 2);
  drawSteps(pen, plot);

  const byWeight = onChart.toSorted((a, b) => Number(b.kind === 'lost') - Number(a.kind === 'lost') || a.move - b.move);
  for (const { move, kind } of byWeight.toReversed()) {
    pen.fillStyle = COLORS[kind];
    pen.fillRect(Math.round(plot.x(move)) - 1, plot.top - 12, 3, plot.bottom - plot.top + 12);
    drawDot(pen, plot.x(move), plot.y(values[move]), COLORS[kind]);
  }
  // Where numbers would overlap, the losing move keeps its own, then the earlier move.
  const numbered: number[] = [];
  for (const { move, kind } of byWeight) {
    const x = plot.x(move);
    if (numbered.some((other) => Math.abs(other - x) < BADGE.width + 2)) continue;
    numbered.push(x);
    box(pen, [x - BADGE.width / 2, plot.top - 10 - BADGE.height, BADGE.width, BADGE.height], 9, COLORS[kind]);
    write(pen, String(move), x, plot.top - 10 - BADGE.height / 2, { pixels: 25, color: COLORS.black });
  }
}

function drawRating(pen: SKRSContext2D, values: readonly number[]): void {
  // Some room above and below, so that a steady rating is not drawn as a wild one.
  const least = values.reduce((a, b) => Math.min(a, b)) - 15;
  const most = values.reduce((a, b) => Math.max(a, b)) + 15;
  const tick = tickStep(most - least, 5);
  const low = Math.floor(least / tick) * tick;
  const high = Math.ceil(most / tick) * tick;
  const plot = plotOf(104, 32, values.length - 1, low, high);
  for (let rating = low; rating <= high; rating += tick) {
    pen.fillStyle = COLORS.grid;
    pen.fillRect(plot.left, Math.round(plot.y(rating)) - 1, plot.right - plot.left, 2);
    write(pen, String(rating), plot.left - 14, plot.y(rating), { ...LABEL, align: 'right' });
  }
  fillUnderCurve(pen, plot, values, `${COLORS.rating}30`);
  traceCurve(pen, plot, values);
  pen.lineJoin = 'round';
  stroke(pen, values.length > 150 ? 3 : 5, COLORS.rating);
  drawSteps(pen, plot);
  drawDot(pen, plot.right, plot.y(values[plot.steps]), COLORS.white);
}

/** A PNG with no words in it, so that it suits every language. */
export function renderChart(chart: Chart): Buffer {
  if (chart.values.length === 0 || !chart.values.every(Number.isFinite)) {
    throw new RangeError('A chart needs at least one value, and every value must be a finite number.');
  }
  canvas ??= createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  pen.reset();
  pen.fillStyle = COLORS.ground;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  if (chart.kind === 'rating') drawRating(pen, chart.values);
  else drawAdvantage(pen, chart.values, chart.marks ?? []);
  return canvas.toBuffer('image/png');
}
