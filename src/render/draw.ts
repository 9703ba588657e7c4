import type { SKRSContext2D } from '@napi-rs/canvas';
import { write } from './font.js';
import { cellSide, isMargin, isStar, lengthOf, middleOf, SIDE, startOf } from './layout.js';
import { box, disc, stroke } from './pen.js';
import { drawPieces } from './pieces.js';
import { columnLabel, type Region, rowLabel, type Scene } from './scene.js';
import { STYLES, type Style } from './styles.js';

const RIM = 4;

/** Draws a scene at its place in the picture. Given a region, it leaves out what does not show there. */
export function drawScene(pen: SKRSContext2D, scene: Scene, region?: Region): void {
  const { size, rows } = scene;
  const { left, top, right, bottom } = region ?? { left: 0, top: 0, right: size + 1, bottom: size + 1 };
  const style = STYLES[scene.theme];
  const side = cellSide(size);
  const eachCell = (draw: (column: number, row: number) => void): void => {
    for (let row = top; row <= bottom; row++) for (let column = left; column <= right; column++) draw(column, row);
  };
  const tint = (column: number, row: number, color: string): void => {
    pen.fillStyle = color;
    pen.fillRect(startOf(size, column), startOf(size, row), lengthOf(size, column), lengthOf(size, row));
  };

  pen.lineCap = 'round';
  drawGround(pen, style, startOf(size, top), startOf(size, bottom + 1));
  eachCell((column, row) => {
    if (rows[row][column]?.guided && !isMargin(size, column) && !isMargin(size, row)) tint(column, row, style.guide);
  });
  drawGrid(pen, style, size, { left, top, right, bottom });
  eachCell((column, row) => {
    if (!style.paper && isStar(size, column, row)) {
      disc(pen, middleOf(size, column), middleOf(size, row), 3 + side / 20, style.line);
    }
    if (rows[row][column]?.shaded) tint(column, row, style.shade);
  });

  for (const link of scene.links) {
    if (link.right < left || link.left > right || link.bottom < top || link.top > bottom) continue;
    pen.beginPath();
    pen.moveTo(middleOf(size, link.left), middleOf(size, link.rising ? link.bottom : link.top));
    pen.lineTo(middleOf(size, link.right), middleOf(size, link.rising ? link.top : link.bottom));
    stroke(pen, side * (style.paper ? 0.9 : 0.24), style.win);
  }

  eachCell((column, row) => {
    const cell = rows[row][column];
    const isLabel = isMargin(size, column) !== isMargin(size, row);
    if (!cell && !isLabel) return;
    pen.save();
    pen.translate(middleOf(size, column), middleOf(size, row));
    if (isLabel) {
      // The rim takes the outer pixels of the margin.
      const inwards = (index: number): number => (isMargin(size, index) ? (index === 0 ? RIM : -RIM) / 2 : 0);
      pen.translate(inwards(column), inwards(row));
      drawLabel(pen, style, side, isMargin(size, row) ? columnLabel(column) : rowLabel(size, row), cell?.guided);
    } else if (cell) drawPieces(pen, style, cell, side);
    pen.restore();
  });
}

/** Straight grain, as on a quarter-sawn board. It runs along the scanlines, where it costs a PNG almost nothing. */
function drawGround(pen: SKRSContext2D, { ground, rim }: Style, top: number, bottom: number): void {
  const toneAt = (y: number): number => {
    const rings = Math.sin(y * 0.19 + 2.6 * Math.sin(y * 0.031) + 1.1 * Math.sin(y * 0.087));
    const figure = Math.sin(y * 0.019 + 1) + Math.sin(y * 0.071);
    return Math.floor((0.5 + 0.21 * rings + 0.13 * figure) * ground.length);
  };
  let start = top;
  while (start < bottom) {
    const tone = toneAt(start);
    let end = start + 1;
    while (end < bottom && toneAt(end) === tone) end++;
    pen.fillStyle = ground[tone];
    pen.fillRect(0, start, SIDE, end - start);
    start = end;
  }
  pen.strokeStyle = rim;
  pen.lineWidth = RIM;
  pen.strokeRect(RIM / 2, RIM / 2, SIDE - RIM, SIDE - RIM);
}

function drawGrid(pen: SKRSContext2D, style: Style, size: number, { left, top, right, bottom }: Region): void {
  const lineAt = (index: number): number => (style.paper ? startOf(size, index) : middleOf(size, index));
  const lastLine = style.paper ? size + 1 : size;
  const first = lineAt(1);
  const length = lineAt(lastLine) - first;
  pen.fillStyle = style.line;
  for (let column = Math.max(left, 1); column <= Math.min(right + 1, lastLine); column++) {
    pen.fillRect(lineAt(column) - 1, first, 2, length);
  }
  for (let row = Math.max(top, 1); row <= Math.min(bottom + 1, lastLine); row++) {
    pen.fillRect(first, lineAt(row) - 1, length, 2);
  }
  pen.strokeStyle = style.line;
  pen.lineWidth = 4;
  pen.strokeRect(first, first, length, length);
}

function drawLabel(pen: SKRSContext2D, style: Style, side: number, text: string, isLit = false): void {
  const pixels = Math.min(30, 14 + side / 4.3);
  const half = Math.min(side / 2, 20);
  if (isLit) box(pen, [-half, -half, 2 * half, 2 * half], 9, style.highlight);
  write(pen, text, 0, 0, { pixels, color: isLit ? style.litLabel : style.label });
}
