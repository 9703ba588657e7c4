import type { Catalogue } from '../i18n/index.js';
import {
  barredPoints,
  type Color,
  columnName,
  type Game,
  isInArea,
  isPoint,
  type Point,
  samePoint,
  stoneAt,
} from '../rules/index.js';
import type { Ink, Style } from './style.js';
import { windowStart } from './text.js';

/** The columns and rows that the labels take, around the points. */
const FRAME = { columns: 7, rows: 2 };
const PLAIN_STONES = { black: 'X', white: 'O' };
const PLAIN_WINNERS = { black: '#', white: '@' };
const GRID = ['└┴┘', '├┼┤', '┌┬┐'];

export interface ScreenSize {
  readonly columns: number;
  readonly rows: number;
}

interface Marks {
  readonly last: readonly Point[];
  readonly winning: readonly Point[];
  readonly barred: readonly Point[];
  readonly offered: readonly Point[];
}

function marksOf({ position, stage }: Game): Marks {
  const last = position.moves.at(-1);
  return {
    last: isPoint(last) ? [last] : [],
    winning: position.result?.winner ? position.result.line : [],
    barred: barredPoints(position).map(({ point }) => point),
    offered: stage && 'offered' in stage ? stage.offered : [],
  };
}

const holds = (points: readonly Point[], point: Point): boolean => points.some((other) => samePoint(other, point));

function isShaded({ stage, variant }: Game, point: Point): boolean {
  return stage?.kind === 'place' && stage.area !== null && !isInArea(variant.size, stage.area, point);
}

function symbolAt(game: Game, marks: Marks, point: Point, { hasColor }: Style): [string, ...Ink[]] {
  const stone = stoneAt(game.position.board, point);
  if (stone) return [hasColor ? '●' : (holds(marks.winning, point) ? PLAIN_WINNERS : PLAIN_STONES)[stone], stone];
  if (holds(marks.barred, point)) return ['!', 'barred'];
  if (holds(marks.offered, point)) return ['?', 'offered'];
  if (!hasColor) return [isShaded(game, point) ? '-' : '.'];
  const third = (index: number): number => (index === 0 ? 0 : index === game.variant.size - 1 ? 2 : 1);
  return [GRID[third(point.y)][third(point.x)]];
}

function drawRow(game: Game, marks: Marks, xs: number[], y: number, cursor: Point | null, style: Style): string {
  const isCursor = (x: number): boolean => cursor !== null && samePoint(cursor, { x, y });
  const paperAt = (x: number): Ink => {
    if (holds(marks.winning, { x, y })) return 'winning';
    return isShaded(game, { x, y }) ? 'shaded' : 'grid';
  };
  const gapBefore = (x: number): string => {
    if (isCursor(x) || isCursor(x - 1)) return style.paint(isCursor(x) ? '[' : ']', 'cursor');
    const [left, right] = [paperAt(x - 1), paperAt(x)];
    const paper = left === right ? left : 'grid';
    if (holds(marks.last, { x, y })) return style.paint('(', paper, 'last');
    if (holds(marks.last, { x: x - 1, y })) return style.paint(')', paper, 'last');
    return style.paint(style.hasColor && x > 0 && x < game.variant.size ? '─' : ' ', paper);
  };
  const points = xs.map((x) => {
    const [symbol, ...inks] = symbolAt(game, marks, { x, y }, style);
    if (!isCursor(x)) return gapBefore(x) + style.paint(symbol, paperAt(x), ...inks);
    // Of the inks, only a stone's can be read on the cursor.
    return gapBefore(x) + style.paint(symbol, 'cursor', stoneAt(game.position.board, { x, y }) ?? 'strong');
  });
  return points.join('') + gapBefore(xs[xs.length - 1] + 1);
}

export const roomForBoard = (size: number): ScreenSize => ({
  columns: 2 * size + FRAME.columns,
  rows: size + FRAME.rows,
});

/** Two columns a point, which comes out square. Short of room, it draws the part around the cursor or the last move. */
export function drawBoard(game: Game, style: Style, cursor: Point | null = null, room?: ScreenSize): string[] {
  const { size } = game.variant;
  const { columns, rows } = room ?? roomForBoard(size);
  const marks = marksOf(game);
  const focus = cursor ?? marks.last[0] ?? { x: size >> 1, y: size >> 1 };
  const visible = (most: number, around: number): number[] => {
    const length = Math.max(1, Math.min(size, Math.floor(most)));
    return Array.from({ length }, (_, step) => windowStart(size, length, around) + step);
  };
  const xs = visible((columns - FRAME.columns) / 2, focus.x);
  // The second row of letters is the first thing to give up.
  const ys = visible(rows - 1, focus.y).reverse();

  const label = (text: string, isLit = false): string => style.paint(text, isLit ? 'litLabel' : 'label');
  const letters = xs.map((x) => label(' ') + label(columnName(x), x === cursor?.x)).join('');
  const edge = label('   ') + letters + label('    ');
  const lines = ys.map((y) => {
    const number = String(y + 1).padStart(2);
    const isLit = y === cursor?.y;
    return label(`${number} `, isLit) + drawRow(game, marks, xs, y, cursor, style) + label(` ${number}`, isLit);
  });
  return rows >= size + FRAME.rows ? [edge, ...lines, edge] : [edge, ...lines];
}

export function drawStone(color: Color, style: Style): string {
  return style.hasColor ? style.paint(' ● ', 'grid', color) : PLAIN_STONES[color];
}

/** What the marks now on the board mean. */
export function explainMarks({ terminal }: Catalogue, game: Game, { hasColor, paint }: Style): string[] {
  const { stage, position } = game;
  const { last, barred, offered } = marksOf(game);
  const winner = position.result?.winner;
  const samples: [keyof typeof terminal.marks, string | false | null | undefined][] = [
    ['last', last.length > 0 && paint('( )', 'grid', 'last')],
    ['winning', winner && (hasColor ? paint(' ● ', 'winning', winner) : PLAIN_WINNERS[winner])],
    ['barred', barred.length > 0 && paint(hasColor ? ' ! ' : '!', 'grid', 'barred')],
    ['offered', offered.length > 0 && paint(hasColor ? ' ? ' : '?', 'grid', 'offered')],
    ['shaded', stage?.kind === 'place' && stage.area && paint(hasColor ? '─┼─' : '-', 'shaded')],
  ];
  return samples.flatMap(([mark, sample]) => (sample ? `${sample} ${terminal.marks[mark]}` : []));
}
