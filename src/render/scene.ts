import type { Area, Color, Point, Shape } from '../rules/index.js';
import { type BoardView, THEMES, type Theme, type Tone } from './view.js';

const SMALLEST_SIZE = 5;
const LARGEST_SIZE = 20;
const LABEL_LENGTH = 3;
/** Each may need a font file of its own, which takes some milliseconds to load. */
const MOST_RARE_CHARACTERS = 64;

export interface Marks {
  stone?: Color;
  number?: number;
  last?: true;
  winning?: true;
  barred?: true;
  offered?: true;
  ghost?: Color;
  highlighted?: true;
  label?: string;
  tone?: Tone;
  shape?: Shape;
  /** An author's label. */
  inscription?: string;
  tried?: true;
  threat?: true;
  /** The initials of the cell's sides that the frame runs along. */
  framed?: string;
  shaded?: true;
  /** In the ghost's row or column. */
  guided?: true;
}

/** Cells with equal keys carry the same marks. */
export interface Cell extends Marks {
  key: string;
}

/** A block of cells, both ends included. */
export interface Region {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** One step of the winning line, along a side or a diagonal of its region. */
export interface Link extends Region {
  readonly rising: boolean;
}

/** A view sorted into `rows[row][column]`, from the top left. The outer rows and columns hold the labels. */
export interface Scene {
  readonly size: number;
  readonly theme: Theme;
  /** A cell with nothing on it is absent. */
  readonly rows: readonly (readonly (Cell | undefined)[])[];
  readonly links: readonly Link[];
}

export const columnLabel = (column: number): string => String.fromCharCode(64 + column);
export const rowLabel = (size: number, row: number): string => String(size + 1 - row);

export function sceneOf(view: BoardView): Scene {
  const { size, theme = 'wood', ghost } = view;
  if (!Number.isInteger(size) || size < SMALLEST_SIZE || size > LARGEST_SIZE) {
    throw new RangeError(`Cannot draw a board of size ${size}: sizes run from ${SMALLEST_SIZE} to ${LARGEST_SIZE}.`);
  }
  if (!THEMES.includes(theme)) throw new RangeError(`There is no theme ${theme}: choose ${THEMES.join(', ')}.`);
  const rows: Cell[][] = [];
  for (let row = 0; row < size + 2; row++) rows.push([]);

  const cellAt = (column: number, row: number): Cell => {
    rows[row][column] ??= { key: '' };
    return rows[row][column];
  };
  const isIndex = (index: number): boolean => Number.isInteger(index) && index >= 0 && index < size;
  const cellOf = ({ x, y }: Point): Cell => {
    if (!isIndex(x) || !isIndex(y)) throw new RangeError(`Cannot draw (${x}, ${y}) on a board of size ${size}.`);
    return cellAt(x + 1, size - y);
  };

  for (const { point, color, number } of view.stones) {
    mark(cellOf(point), 'stone', color);
    if (number !== undefined) mark(cellOf(point), 'number', number);
  }
  if (view.lastMove) mark(cellOf(view.lastMove), 'last', true);
  for (const point of view.winningLine ?? []) mark(cellOf(point), 'winning', true);
  for (const point of view.barred ?? []) mark(cellOf(point), 'barred', true);
  for (const point of view.offered ?? []) mark(cellOf(point), 'offered', true);
  for (const point of view.highlights ?? []) mark(cellOf(point), 'highlighted', true);
  for (const point of view.threats ?? []) mark(cellOf(point), 'threat', true);
  for (const { point, text, tone } of view.labels ?? []) {
    mark(cellOf(point), 'label', text);
    mark(cellOf(point), 'tone', tone);
  }
  for (const point of view.tried ?? []) mark(cellOf(point), 'tried', true);
  const rare = new Set<string>();
  for (const each of view.marks ?? []) {
    if (each.kind === 'label') mark(cellOf(each.point), 'inscription', inscriptionOf(each.text, rare));
    else mark(cellOf(each.point), 'shape', each.kind);
  }
  for (const { point, sides } of view.frame ? borderOf(view.frame) : []) mark(cellOf(point), 'framed', sides);
  for (const point of view.area ? closedPoints(size, view.area) : []) mark(cellOf(point), 'shaded', true);
  if (ghost) {
    mark(cellOf(ghost.point), 'ghost', ghost.color);
    for (let index = 0; index < size + 2; index++) {
      mark(cellAt(ghost.point.x + 1, index), 'guided', true);
      mark(cellAt(index, size - ghost.point.y), 'guided', true);
    }
  }

  // A diagonal link also cuts the corners of the two cells beside it, so their keys must tell of it too.
  const links = linksOf(size, view.winningLine ?? []);
  for (const { left, top, right, bottom, rising } of links) {
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        cellAt(column, row).key += `link${[left - column, top - row, right - column, bottom - row, rising]}`;
      }
    }
  }
  return { size, theme, rows, links };
}

/** The start of a label. `rare` gathers the picture's characters beyond ASCII, and one too many becomes a star. */
function inscriptionOf(label: string, rare: Set<string>): string {
  const drawn = [...label].slice(0, LABEL_LENGTH).map((character) => {
    if (character <= '~') return character;
    if (rare.size < MOST_RARE_CHARACTERS) rare.add(character);
    return rare.has(character) ? character : '*';
  });
  return drawn.join('');
}

function mark<Name extends keyof Marks>(cell: Cell, name: Name, value: Marks[Name]): void {
  (cell as Marks)[name] = value;
  cell.key += value === true ? name : name + value;
}

function closedPoints(size: number, { side, where }: Area): Point[] {
  const isCentral = (index: number): boolean => Math.abs(2 * index - size + 1) < side;
  const points: Point[] = [];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if ((isCentral(x) && isCentral(y)) === (where === 'outside')) points.push({ x, y });
    }
  }
  return points;
}

function borderOf({ from, to }: NonNullable<BoardView['frame']>): { point: Point; sides: string }[] {
  const border = [];
  for (let y = from.y; y <= to.y; y++) {
    for (let x = from.x; x <= to.x; x++) {
      const sides = [x === from.x && 'l', x === to.x && 'r', y === to.y && 't', y === from.y && 'b'];
      if (sides.some(Boolean)) border.push({ point: { x, y }, sides: sides.filter(Boolean).join('') });
    }
  }
  return border;
}

function linksOf(size: number, line: readonly Point[]): Link[] {
  return line.slice(1).map((to, index) => {
    const from = line[index];
    return {
      left: Math.min(from.x, to.x) + 1,
      right: Math.max(from.x, to.x) + 1,
      top: size - Math.max(from.y, to.y),
      bottom: size - Math.min(from.y, to.y),
      rising: (to.x - from.x) * (to.y - from.y) > 0,
    };
  });
}
