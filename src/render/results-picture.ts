import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { releaseNameFonts, writeName } from './font-names.js';

/** The colours that the bracket and the crosstable share. */
export const PAINT = {
  ground: '#2b323d',
  panel: '#465061',
  stripe: '#363f4d',
  line: '#8691a5',
  text: '#f1f4f8',
  faint: '#a9b3c4',
  win: '#23794a',
  loss: '#8f3b3b',
  gold: '#ffb81f',
  onGold: '#111111',
};

/** The radius of their boxes' corners. */
export const CORNER = 6;

/** So that a picture that is passed on still says what it is of. */
export interface Heading {
  readonly title: string;
  readonly date: string;
}

const HEADING = { height: 92, margin: 20 };

/** A PNG of the heading, and below it what `draw` puts in the given size. */
export function renderResults(
  { title, date }: Heading,
  width: number,
  height: number,
  draw: (pen: SKRSContext2D) => void,
): Buffer {
  const canvas = createCanvas(width, HEADING.height + height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = PAINT.ground;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  const maxWidth = width - 2 * HEADING.margin;
  writeName(pen, title, HEADING.margin, 36, { pixels: 34, color: PAINT.text, maxWidth });
  writeName(pen, date, HEADING.margin, 76, { pixels: 26, color: PAINT.faint, maxWidth });
  pen.translate(0, HEADING.height);
  draw(pen);
  const png = canvas.toBuffer('image/png');
  // Frees the pixels now. Discarded canvases pile up by the megabyte before they are collected.
  canvas.width = 1;
  releaseNameFonts();
  return png;
}

/** `2½` for 2.5. */
export const writePoints = (points: number): string =>
  points % 1 === 0 ? String(points) : `${Math.floor(points) || ''}½`;
