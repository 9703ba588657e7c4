import type { SKRSContext2D } from '@napi-rs/canvas';
import { write } from './font.js';
import { writeName } from './font-names.js';
import { box, stroke } from './pen.js';
import { CORNER, type Heading, PAINT, renderResults, writePoints } from './results-picture.js';

export interface BracketPlayer {
  readonly seed: number;
  readonly name: string;
  /** Null before their first game in the tie. */
  readonly points: number | null;
  readonly state: 'playing' | 'through' | 'out' | 'champion';
}

/** A side is `nobody` in a bye, and `unknown` until the tie before it is decided. */
export type BracketTie = readonly (BracketPlayer | 'nobody' | 'unknown')[];

/** Up to `BRACKET_ROUNDS` rounds, each with half the ties of the one before. */
export type Bracket = readonly (readonly BracketTie[])[];

/** More would not be read on a phone. */
export const BRACKET_ROUNDS = 4;

const [MARGIN, BOX, SIDE, GAP, ELBOW] = [16, 350, 46, 16, 28];
const [SEED, SCORE] = [52, 50];
const TIE = 2 * SIDE;
/** From the third round on, a tie fits between the two before it, which leaves the names their width. */
const TUCK = 270;

const leftOf = (round: number): number =>
  MARGIN + Math.min(round, 1) * (BOX + ELBOW) + Math.max(0, round - 1) * (BOX + ELBOW - TUCK);
const middleOf = (round: number, place: number): number => MARGIN - GAP / 2 + (place + 0.5) * 2 ** round * (TIE + GAP);

function drawSide(pen: SKRSContext2D, side: BracketTie[number], x: number, top: number): void {
  const state = typeof side === 'string' ? side : side.state;
  const grounds = { champion: PAINT.gold, through: PAINT.win, playing: PAINT.panel, unknown: PAINT.panel };
  box(pen, [x, top + 1, BOX, SIDE - 2], CORNER, state === 'out' || state === 'nobody' ? PAINT.stripe : grounds[state]);
  const middle = top + SIDE / 2;
  if (side === 'nobody') write(pen, '–', x + SEED + 8, middle, { pixels: 30, color: PAINT.faint });
  if (typeof side === 'string') return;
  const color = state === 'champion' ? PAINT.onGold : state === 'out' ? PAINT.faint : PAINT.text;
  write(pen, String(side.seed), x + SEED - 10, middle, { pixels: 22, color, align: 'right', maxWidth: SEED - 14 });
  writeName(pen, side.name, x + SEED, middle, { pixels: 30, color, maxWidth: BOX - SEED - SCORE });
  if (side.points === null) return;
  write(pen, writePoints(side.points), x + BOX - SCORE / 2, middle, { pixels: 30, color, maxWidth: SCORE - 10 });
}

/** A PNG with no words in it but the title and names, so that it suits every language. */
export function renderBracket(heading: Heading, rounds: Bracket): Buffer {
  const height = rounds[0].length * (TIE + GAP) - GAP + 2 * MARGIN;
  return renderResults(heading, leftOf(rounds.length - 1) + BOX + MARGIN, height, (pen) => {
    for (const [round, ties] of rounds.entries()) {
      for (const [place, tie] of ties.entries()) {
        const [x, y] = [leftOf(round), middleOf(round, place)];
        if (round < rounds.length - 1) {
          const next = middleOf(round + 1, Math.floor(place / 2));
          pen.beginPath();
          pen.moveTo(x + BOX, y);
          pen.lineTo(x + BOX + ELBOW / 2, y);
          pen.lineTo(x + BOX + ELBOW / 2, round === 0 ? next : next + Math.sign(y - next) * SIDE);
          if (round === 0) pen.lineTo(x + BOX + ELBOW, next);
          stroke(pen, 3, PAINT.line);
        }
        for (const [seat, side] of tie.entries()) drawSide(pen, side, x, y + (seat - 1) * SIDE);
      }
    }
  });
}
