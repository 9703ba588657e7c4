import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

/** A name of our own, so that no font installed on the host stands in for it. */
const FAMILY = 'Gomoku Inter';
const FILE = '@fontsource/inter/files/inter-latin-600-normal.woff2';
/** The height of Inter's capitals and digits, in ems. */
export const CAP_HEIGHT = 0.727;

let isRegistered = false;

export interface Lettering {
  readonly pixels: number;
  readonly color: string;
  readonly align?: 'center' | 'right';
  /** Wider text is condensed. */
  readonly maxWidth?: number;
}

/** Writes digits and Latin capitals with their middle at `y`. */
export function write(pen: SKRSContext2D, text: string, x: number, y: number, lettering: Lettering): void {
  isRegistered ||= GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FILE), FAMILY) !== null;
  if (!isRegistered) throw new Error(`Cannot load the font ${FILE}. Install the package again.`);
  const pixels = Math.round(lettering.pixels);
  pen.font = `600 ${pixels}px "${FAMILY}"`;
  pen.fillStyle = lettering.color;
  pen.textAlign = lettering.align ?? 'center';
  pen.fillText(text, x, Math.round(y + (pixels * CAP_HEIGHT) / 2), lettering.maxWidth);
}
