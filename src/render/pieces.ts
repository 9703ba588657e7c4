// What stands on one point, drawn around the origin in a cell of side 1. Nothing may reach past ±0.5.
import type { SKRSContext2D } from '@napi-rs/canvas';
import type { Color } from '../rules/index.js';
import { write } from './font.js';
import type { Cell } from './scene.js';
import type { Style } from './styles.js';

const RADIUS = 0.44;
/** Stones sit a little high, which leaves room in the cell for the shadow. */
const LIFT = 0.015;

export function disc(pen: SKRSContext2D, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

function ring(pen: SKRSContext2D, y: number, radius: number, width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

function cross(pen: SKRSContext2D, reach: number, width: number, color: string): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.beginPath();
  pen.moveTo(-reach, -reach);
  pen.lineTo(reach, reach);
  pen.moveTo(reach, -reach);
  pen.lineTo(-reach, reach);
  pen.stroke();
}

function shadow(pen: SKRSContext2D, style: Style): void {
  const fade = pen.createRadialGradient(0.012, 0.025, 0.37, 0.012, 0.025, 0.485);
  fade.addColorStop(0, style.shadow);
  fade.addColorStop(1, `${style.shadow.slice(0, 7)}00`);
  pen.fillStyle = fade;
  pen.fillRect(-0.5, -0.5, 1, 1);
}

function piece(pen: SKRSContext2D, style: Style, color: Color): void {
  const [light, body, edge] = style.stone[color];
  if (!style.paper) {
    const shine = pen.createRadialGradient(-0.15, -0.19, 0.02, -0.05, -0.07, 0.53);
    shine.addColorStop(0, light);
    shine.addColorStop(0.5, body);
    shine.addColorStop(1, edge);
    pen.fillStyle = shine;
    disc(pen, 0, -LIFT, RADIUS);
  } else if (color === 'black') cross(pen, 0.24, 0.125, light);
  else ring(pen, 0, 0.275, 0.115, light);
}

function stone(pen: SKRSContext2D, style: Style, cell: Cell, color: Color): void {
  if (style.paper) {
    // Ink under a number is faint, or neither could be read.
    if (cell.number !== undefined) pen.globalAlpha = 0.22;
    piece(pen, style, color);
    pen.globalAlpha = 1;
    return;
  }
  shadow(pen, style);
  piece(pen, style, color);
  if (cell.winning) ring(pen, -LIFT, RADIUS - 0.015, 0.09, style.win);
  else if (cell.last && cell.number !== undefined) ring(pen, -LIFT, RADIUS - 0.015, 0.09, style.last);
  if (cell.last && cell.number === undefined) {
    pen.fillStyle = style.last;
    disc(pen, 0, -LIFT, 0.16);
  }
}

/** Renju's red cross. On paper a cross is a stone, so there it is a no-entry sign. */
function barredSign(pen: SKRSContext2D, style: Style): void {
  pen.fillStyle = style.paper ? style.barred : style.ground[0];
  disc(pen, 0, 0, 0.3);
  if (style.paper) {
    pen.fillStyle = style.ground[0];
    pen.fillRect(-0.19, -0.055, 0.38, 0.11);
  } else cross(pen, 0.19, 0.12, style.barred);
}

/** A small black piece within the dashed outline of a whole one. */
function offer(pen: SKRSContext2D, style: Style): void {
  const radius = 0.41;
  const dash = (2 * Math.PI * radius) / 10;
  pen.save();
  pen.setLineDash([dash * 0.45, dash * 0.55]);
  ring(pen, 0, radius, 0.06, style.label);
  pen.scale(0.6, 0.6);
  piece(pen, style, 'black');
  pen.restore();
}

/** Draws a cell's stone and marks, `side` pixels wide, around the origin. */
export function drawPieces(pen: SKRSContext2D, style: Style, cell: Cell, side: number): void {
  pen.save();
  pen.scale(side, side);
  if (style.paper && cell.last) {
    pen.fillStyle = style.last;
    if (cell.winning) disc(pen, 0, 0, 0.4);
    else pen.fillRect(-0.5 + 1 / side, -0.5 + 1 / side, 1 - 2 / side, 1 - 2 / side);
  }
  if (cell.stone) stone(pen, style, cell, cell.stone);
  if (cell.offered) offer(pen, style);
  if (cell.barred) barredSign(pen, style);
  if (cell.ghost) {
    pen.globalAlpha = style.paper ? 0.5 : 0.65;
    piece(pen, style, cell.ghost);
    pen.globalAlpha = 1;
    ring(pen, style.paper ? 0 : -LIFT, RADIUS, 0.05, style.highlight);
  }
  if (cell.highlighted) ring(pen, style.paper ? 0 : -LIFT, RADIUS - 0.02, 0.11, style.highlight);
  pen.restore();

  if (cell.stone && cell.number !== undefined) {
    const digits = String(cell.number);
    const pixels = side * (digits.length > 2 ? 0.47 : 0.52);
    const lettering = { pixels, color: style.number[cell.stone], maxWidth: side * (style.paper ? 0.86 : 0.72) };
    write(pen, digits, 0, style.paper ? 0 : -LIFT * side, lettering);
  }
}
