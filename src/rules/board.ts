import { type Board, type Color, colorOfMove, type Move, type Point } from './types.js';

export const EMPTY = 0;
export const OFF_BOARD = 3;
export const CELL: Readonly<Record<Color, number>> = { black: 1, white: 2 };

export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
];

export function isOnBoard(size: number, { x, y }: Point): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < size && y < size;
}

export const indexOf = (size: number, { x, y }: Point): number => y * size + x;
export const pointAt = (size: number, index: number): Point => ({ x: index % size, y: Math.floor(index / size) });

export function allPoints(size: number): Point[] {
  const points: Point[] = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) points.push({ x, y });
  return points;
}

export function along(point: Point, direction: Point, steps: number): Point {
  return { x: point.x + direction.x * steps, y: point.y + direction.y * steps };
}

export function cellAlong({ size, cells }: Board, point: Point, direction: Point, steps: number): number {
  const x = point.x + direction.x * steps;
  const y = point.y + direction.y * steps;
  return x < 0 || y < 0 || x >= size || y >= size ? OFF_BOARD : cells[y * size + x];
}

export function stoneAt(board: Board, point: Point): Color | null {
  const cell = isOnBoard(board.size, point) ? board.cells[indexOf(board.size, point)] : EMPTY;
  if (cell === EMPTY) return null;
  return cell === CELL.black ? 'black' : 'white';
}

/** Lays the moves down without judging them. */
export function boardOf(size: number, moves: readonly Move[]): Board {
  const cells = new Uint8Array(size * size);
  moves.forEach((move, index) => {
    if (move !== 'pass') cells[indexOf(size, move)] = CELL[colorOfMove(index)];
  });
  return { size, cells };
}

export function withStone(board: Board, point: Point, color: Color): Board {
  const cells = board.cells.slice();
  cells[indexOf(board.size, point)] = CELL[color];
  return { size: board.size, cells };
}

/** An unbroken run of stones, as steps from a point along a direction. */
export interface Run {
  readonly first: number;
  readonly last: number;
  readonly length: number;
}

/** The run of `cell` stones through `point`, which counts as one of them whatever it holds. */
export function runThrough(board: Board, point: Point, direction: Point, cell: number): Run {
  let first = 0;
  let last = 0;
  while (cellAlong(board, point, direction, first - 1) === cell) first--;
  while (cellAlong(board, point, direction, last + 1) === cell) last++;
  return { first, last, length: last - first + 1 };
}

export function pointsOfRun(point: Point, direction: Point, run: Run): Point[] {
  const points: Point[] = [];
  for (let steps = run.first; steps <= run.last; steps++) points.push(along(point, direction, steps));
  return points;
}
