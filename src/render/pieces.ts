// What stands on one point, drawn around the origin in a cell of side 1. Nothing may reach past ±0.5.
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Color, Shape } from '../rules/index.js';
import { write } from './font.js';
import { writeCentred } from './font-names.js';
import { box, disc, stroke } from './pen.js';
import type { Cell } from './scene.js';
import type { Style } from './styles.js';
import type { Tone } from './view.js';

const RADIUS = 0.44;
/** Stones sit a little high, which leaves room in the cell for the shadow. */
const LIFT = 0.015;
/** A stone from its highlight to its edge. */
const SHINE = { black: ['#626262', '#212121', '#0e0e0e'], white: ['#ffffff', '#f4f4f4', '#cccccc'] };

function ring(pen: SKRSContext2D, y: number, radius: number, width: number, color: string): void {
  pen.beginPath();
  pen.arc(0, y, radius, 0, 2 * Math.PI);
  stroke(pen, width, color);
}

function cross(pen: SKRSContext2D, reach: number, width: number, color: string): void {
  pen.beginPath();
  pen.moveTo(-reach, -reach);
  pen.lineTo(reach, reach);
  pen.moveTo(reach, -reach);
  pen.lineTo(-reach, reach);
  stroke(pen, width, color);
}

function shadow(pen: SKRSContext2D): void {
  const fade = pen.createRadialGradient(0.012, 0.025, 0.37, 0.012, 0.025, 0.485);
  fade.addColorStop(0, '#00000094');
  fade.addColorStop(1, '#00000000');
  pen.fillStyle = fade;
  pen.fillRect(-0.5, -0.5, 1, 1);
}

function piece(pen: SKRSContext2D, style: Style, color: Color): void {
  if (!style.paper) {
    const [light, body, edge] = SHINE[color];
    const shine = pen.createRadialGradient(-0.15, -0.19, 0.02, -0.05, -0.07, 0.53);
    shine.addColorStop(0, light);
    shine.addColorStop(0.5, body);
    shine.addColorStop(1, edge);
    disc(pen, 0, -LIFT, RADIUS, shine);
  } else if (color === 'black') cross(pen, 0.24, 0.125, style.plain.black);
  else ring(pen, 0, 0.275, 0.115, style.plain.white);
}

const isMarked = (cell: Cell): boolean => cell.shape !== undefined || cell.inscription !== undefined;

function stone(pen: SKRSContext2D, style: Style, cell: Cell, color: Color): void {
  const isWrittenOn = cell.number !== undefined || cell.label !== undefined || isMarked(cell);
  if (style.paper) {
    // Ink under a number is faint, or neither could be read.
    if (isWrittenOn && !cell.shape) pen.globalAlpha = 0.22;
    piece(pen, style, color);
    pen.globalAlpha = 1;
    return;
  }
  shadow(pen);
  piece(pen, style, color);
  if (cell.winning) outline(pen, style, 0.09, style.win);
  else if (cell.last && isWrittenOn) outline(pen, style, 0.09, style.last);
  if (cell.last && !isWrittenOn) disc(pen, 0, -LIFT, 0.16, style.last);
}

/** Renju's red cross. On paper a cross is a stone, so there it is a no-entry sign. */
function barredSign(pen: SKRSContext2D, style: Style): void {
  if (style.paper) {
    disc(pen, 0, 0, 0.3, style.barred);
    pen.fillStyle = style.ground[0];
    pen.fillRect(-0.19, -0.055, 0.38, 0.11);
  } else cross(pen, 0.21, 0.14, style.barred);
}

/** A line round a stone's edge. On paper a ring is a stone, so there it goes round the square. */
function outline(pen: SKRSContext2D, style: Style, width: number, color: string): void {
  const reach = 0.47 - width / 2;
  if (style.paper) {
    pen.beginPath();
    pen.roundRect(-reach, -reach, 2 * reach, 2 * reach, 0.1);
    stroke(pen, width, color);
  } else ring(pen, -LIFT, reach, width, color);
}

/** A small black piece within a dashed outline. */
function offer(pen: SKRSContext2D, style: Style): void {
  // Either outline is a whole number of dashes long.
  const dash = style.paper ? 0.279 : 0.2765;
  pen.save();
  pen.setLineDash([dash * 0.45, dash * 0.55]);
  outline(pen, style, 0.06, style.label);
  pen.setLineDash([]);
  pen.scale(0.65, 0.65);
  piece(pen, style, 'black');
  pen.restore();
}

function ghost(pen: SKRSContext2D, style: Style, color: Color): void {
  pen.globalAlpha = 0.58;
  if (style.paper) piece(pen, style, color);
  else disc(pen, 0, -LIFT, RADIUS, style.plain[color]);
  pen.globalAlpha = 1;
  outline(pen, style, 0.06, style.highlight);
}

/** Wide enough to go round the last move's dot. On paper it stands in a corner, clear of the ink. */
function triangle(pen: SKRSContext2D, style: Style, color: Color): void {
  const [x, y, reach] = style.paper ? [0.27, -0.25, 0.18] : [0, -LIFT, 0.34];
  pen.beginPath();
  for (const turn of [0, 1, 2]) {
    const angle = (2 * Math.PI * turn) / 3;
    pen.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  pen.closePath();
  pen.fillStyle = style.barred;
  if (style.paper) pen.fill();
  else stroke(pen, 0.07, style.number[color]);
}

function shape(pen: SKRSContext2D, kind: Shape, reach: number, width: number, color: string): void {
  if (kind === 'cross') cross(pen, reach * 0.8, width, color);
  else if (kind === 'circle') ring(pen, 0, reach * 0.9, width, color);
  else {
    const corners = kind === 'square' ? 4 : 3;
    pen.beginPath();
    for (let corner = 0; corner < corners; corner++) {
      const angle = (Math.PI * (2 * corner + 1)) / corners;
      pen.lineTo(reach * 1.1 * Math.sin(angle), reach * 1.1 * Math.cos(angle));
    }
    pen.closePath();
    stroke(pen, width, color);
  }
}

/** Bare ink, as in a book, which sets it apart from the engine's tiles. On paper a large shape could be a stone. */
function authorsMark(pen: SKRSContext2D, style: Style, cell: Cell, side: number): void {
  const onBoard = style.paper ? style.highlight : style.label;
  const color = cell.stone && !style.paper ? style.number[cell.stone] : onBoard;
  if (!cell.stone && !cell.barred && !style.paper) {
    disc(pen, 0, 0, side * 0.38, style.ground[style.ground.length >> 1]);
  }
  if (cell.inscription) {
    const pixels = side * (cell.inscription.length > 1 ? 0.48 : 0.62);
    writeCentred(pen, cell.inscription, { pixels, color, maxWidth: side * 0.74 });
  } else if (cell.shape && style.paper) {
    pen.translate(side * 0.27, side * -0.27);
    disc(pen, 0, 0, side * 0.21, style.highlight);
    shape(pen, cell.shape, side * 0.115, side * 0.045, style.litLabel);
  } else if (cell.shape) shape(pen, cell.shape, side * 0.25, side * 0.075, color);
}

const inkOf = (style: Style, tone: Tone): string =>
  ({ good: style.highlight, plain: style.label, bad: style.barred })[tone];

const FRAME_PIXELS = 4;

function frame(pen: SKRSContext2D, style: Style, sides: string, side: number): void {
  const [near, far] = [-side / 2, side / 2 - FRAME_PIXELS];
  pen.fillStyle = style.highlight;
  if (sides.includes('l')) pen.fillRect(near, near, FRAME_PIXELS, side);
  if (sides.includes('r')) pen.fillRect(far, near, FRAME_PIXELS, side);
  if (sides.includes('t')) pen.fillRect(near, near, side, FRAME_PIXELS);
  if (sides.includes('b')) pen.fillRect(near, far, side, FRAME_PIXELS);
}

/** Draws a cell's stone and marks, `side` pixels wide, around the origin. */
export function drawPieces(pen: SKRSContext2D, style: Style, cell: Cell, side: number): void {
  pen.save();
  pen.scale(side, side);
  if (style.paper && cell.last) {
    pen.fillStyle = style.last;
    if (cell.winning) disc(pen, 0, 0, 0.4, style.last);
    else pen.fillRect(-0.5 + 1 / side, -0.5 + 1 / side, 1 - 2 / side, 1 - 2 / side);
  }
  if (cell.stone) stone(pen, style, cell, cell.stone);
  if (cell.offered) offer(pen, style);
  if (cell.barred) barredSign(pen, style);
  if (cell.ghost) ghost(pen, style, cell.ghost);
  if (cell.highlighted) outline(pen, style, 0.11, style.highlight);
  if (cell.tone && cell.stone) outline(pen, style, 0.11, inkOf(style, cell.tone));
  // Square, so that it is never taken for a stone.
  else if (cell.tone) box(pen, [-0.37, -0.37, 0.74, 0.74], 0.12, inkOf(style, cell.tone));
  if (cell.tried && !cell.tone && !isMarked(cell)) disc(pen, 0, 0, 0.14, style.highlight);
  const text = cell.label ?? (cell.stone && !isMarked(cell) && cell.number?.toString());
  if (cell.threat && cell.stone && !text) triangle(pen, style, cell.stone);
  pen.restore();

  if (cell.framed) frame(pen, style, cell.framed, side);
  if (text) {
    const pixels = side * (text.length > 2 ? 0.45 : 0.52);
    const color = cell.stone ? style.number[cell.stone] : style.litLabel;
    const lettering = { pixels, color, maxWidth: side * (style.paper ? 0.8 : 0.68) };
    write(pen, text, 0, style.paper ? 0 : -LIFT * side, lettering);
  } else if (isMarked(cell)) authorsMark(pen, style, cell, side);
}
