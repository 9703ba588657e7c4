import type { SKRSContext2D } from '@napi-rs/canvas';
import { write } from './font.js';
import { writeName } from './font-names.js';
import { box } from './pen.js';
import { CORNER, type Heading, PAINT, renderResults, writePoints } from './results-picture.js';

export interface CrosstableCell {
  /** Null while it is being played. */
  readonly points: number | null;
  /** What there was to win. With nothing, it was annulled or is struck out. */
  readonly outOf: number;
  /** The opponent's row, where the column does not say. */
  readonly against?: number;
}

export interface CrosstableRow {
  readonly number: number;
  readonly name: string;
  readonly points: number;
  readonly isWinner: boolean;
  /** `own` is where a player's row meets their column. */
  readonly cells: readonly (CrosstableCell | 'own' | null)[];
}

export interface Crosstable {
  /** Rounds, or opponents' rows. */
  readonly columns: readonly number[];
  readonly rows: readonly CrosstableRow[];
}

/** A phone shows about 360 points of width, so 30 pixels in 900 read as 12. */
const PIXELS = 30;
const [MARGIN, ROW, NUMBER, NAME, TOTAL] = [12, 56, 62, 290, 76];
const CELL = { plain: 52, withOpponent: 92 };

/** What a cell says, and how it went for the row's player. */
export function scoreIn({ points, outOf }: CrosstableCell): { text: string; verdict: 'win' | 'loss' | 'level' } {
  if (points === null) return { text: '…', verdict: 'level' };
  const lead = 2 * points - outOf;
  return { text: outOf === 0 ? '–' : writePoints(points), verdict: lead > 0 ? 'win' : lead < 0 ? 'loss' : 'level' };
}

function drawCell(pen: SKRSContext2D, cell: CrosstableRow['cells'][number], x: number, y: number, width: number): void {
  if (cell === null) return;
  const fill = (color: string): void => box(pen, [x + 2, y + 3, width - 4, ROW - 6], CORNER, color);
  if (cell === 'own') {
    fill(PAINT.ground);
    pen.fillStyle = PAINT.line;
    pen.fillRect(x + width / 2 - 4, y + ROW / 2 - 4, 8, 8);
    return;
  }
  const { against } = cell;
  const { text: score, verdict } = scoreIn(cell);
  fill(verdict === 'level' ? PAINT.panel : PAINT[verdict]);
  const room = against === undefined ? width - 8 : width / 2 - 6;
  write(pen, score, x + 5 + room / 2, y + ROW / 2, { pixels: PIXELS, color: PAINT.text, maxWidth: room });
  if (against === undefined) return;
  const lettering = { pixels: 21, color: `${PAINT.text}c8`, maxWidth: room + 2, align: 'right' } as const;
  write(pen, `#${against}`, x + width - 6, y + ROW / 2 + 3, lettering);
}

/** A PNG with no words in it but the title and names, so that it suits every language. */
export function renderCrosstable(heading: Heading, { columns, rows }: Crosstable): Buffer {
  const hasOpponents = rows.some(({ cells }) => cells.some((cell) => cell !== 'own' && cell?.against !== undefined));
  const cellWidth = hasOpponents ? CELL.withOpponent : CELL.plain;
  const left = MARGIN + NUMBER + NAME + TOTAL;
  const width = left + columns.length * cellWidth + MARGIN;
  return renderResults(heading, width, (rows.length + 1) * ROW + MARGIN, (pen) => {
    const faint = { pixels: 26, color: PAINT.faint };
    for (const [place, column] of columns.entries()) {
      write(pen, String(column), left + (place + 0.5) * cellWidth, ROW / 2 + 4, { ...faint, maxWidth: cellWidth - 6 });
    }
    for (const [place, { number, name, points, isWinner, cells }] of rows.entries()) {
      const [top, middle] = [(place + 1) * ROW, (place + 1.5) * ROW];
      const color = isWinner ? PAINT.gold : PAINT.text;
      if (place % 2 === 0) box(pen, [MARGIN, top, width - 2 * MARGIN, ROW], CORNER, PAINT.stripe);
      write(pen, String(number), MARGIN + NUMBER - 12, middle, { ...faint, align: 'right' });
      writeName(pen, name, MARGIN + NUMBER, middle, { pixels: PIXELS, color, maxWidth: NAME });
      write(pen, writePoints(points), left - TOTAL / 2, middle, { pixels: PIXELS + 2, color, maxWidth: TOTAL - 14 });
      for (const [column, cell] of cells.entries()) drawCell(pen, cell, left + column * cellWidth, top, cellWidth);
    }
  });
}
