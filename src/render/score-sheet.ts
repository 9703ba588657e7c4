import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { releaseNameFonts } from './font-names.js';

/** The colours that the bracket and the crosstable share. */
export const SHEET = {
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

/** A PNG of what `draw` puts on the ground. */
export function renderSheet(width: number, height: number, draw: (pen: SKRSContext2D) => void): Buffer {
  const canvas = createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.fillStyle = SHEET.ground;
  pen.fillRect(0, 0, width, height);
  draw(pen);
  const png = canvas.toBuffer('image/png');
  // Frees the pixels now. Discarded canvases pile up by the megabyte before they are collected.
  canvas.width = 1;
  releaseNameFonts();
  return png;
}

export function fillBox(pen: SKRSContext2D, x: number, y: number, width: number, height: number, color: string): void {
  pen.fillStyle = color;
  pen.beginPath();
  pen.roundRect(x, y, width, height, 6);
  pen.fill();
}

/** `2½` for 2.5. */
export const writePoints = (points: number): string =>
  points % 1 === 0 ? String(points) : `${Math.floor(points) || ''}½`;
