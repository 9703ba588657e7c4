// The fours and threes that a stone is part of. Barred points and the names of shapes both rest on these.
import { along, CELL, cellAlong, DIRECTIONS, EMPTY, indexOf, pointsOfRun, runThrough } from './board.js';
import { verdictAlong } from './lines.js';
import { type Board, type Color, otherColor, type Point, type Rule, samePoint } from './types.js';

/** A board that is ours to try stones on, and whose stones are being judged. */
export interface Trial {
  readonly rule: Rule;
  readonly board: Board;
  readonly color: Color;
}

export interface ThreatLine {
  readonly name: 'open-four' | 'four' | 'open-three' | 'broken-three';
  /** In order along their line. */
  readonly stones: readonly Point[];
}

export function trialOf(rule: Rule, { size, cells }: Board, color: Color): Trial {
  return { rule, board: { size, cells: cells.slice() }, color };
}

/** What `look` sees while a stone stands on the empty `point`. */
export function trying<T>({ board, color }: Trial, point: Point, look: () => T): T {
  board.cells[indexOf(board.size, point)] = CELL[color];
  const seen = look();
  board.cells[indexOf(board.size, point)] = EMPTY;
  return seen;
}

const winsAlong = ({ rule, board, color }: Trial, point: Point, direction: Point): boolean =>
  verdictAlong(rule, board, point, direction, color) === 'win';

export const makesFive = (trial: Trial, point: Point): boolean =>
  DIRECTIONS.some((direction) => winsAlong(trial, point, direction));

const lengthAlong = ({ board, color }: Trial, point: Point, direction: Point): number =>
  runThrough(board, point, direction, CELL[color]).length;

/** The empty points at the ends of the run through `point`. */
function openEnds({ board, color }: Trial, point: Point, direction: Point): Point[] {
  const { first, last } = runThrough(board, point, direction, CELL[color]);
  return [first - 1, last + 1]
    .filter((steps) => cellAlong(board, point, direction, steps) === EMPTY)
    .map((steps) => along(point, direction, steps));
}

function stonesJoinedBy({ board, color }: Trial, gap: Point, direction: Point): Point[] {
  const run = runThrough(board, gap, direction, CELL[color]);
  return pointsOfRun(gap, direction, run).filter((stone) => !samePoint(stone, gap));
}

/** Under caro, a block at one end can spoil the five at the other. */
function isPastBlocking(trial: Trial, ends: readonly Point[], direction: Point): boolean {
  const opponent = { ...trial, color: otherColor(trial.color) };
  return (
    ends.length === 2 &&
    ends.every((end, index) => trying(opponent, ends[1 - index], () => winsAlong(trial, end, direction)))
  );
}

/** On one line through the stone at `point`. There are two where no one block stops both, unless they are one open four. */
export function foursAlong(trial: Trial, point: Point, direction: Point): ThreatLine[] {
  const gaps = openEnds(trial, point, direction).filter((end) => winsAlong(trial, end, direction));
  const fours = gaps.map((gap): ThreatLine => ({ name: 'four', stones: stonesJoinedBy(trial, gap, direction) }));
  if (!isPastBlocking(trial, gaps, direction)) return fours.slice(0, 1);
  const run = runThrough(trial.board, point, direction, CELL[trial.color]);
  return run.length === 4 ? [{ name: 'open-four', stones: pointsOfRun(point, direction, run) }] : fours;
}

/** A three is one stone short of an open four, where that stone is not barred and does not make five. */
export function threesAlong(
  trial: Trial,
  point: Point,
  direction: Point,
  isBarred: (point: Point) => boolean,
): ThreatLine[] {
  const gap = openEnds(trial, point, direction).find(
    (end) =>
      lengthAlong(trial, end, direction) === 4 &&
      trying(trial, end, () => foursAlong(trial, end, direction)[0]?.name === 'open-four') &&
      !makesFive(trial, end) &&
      !isBarred(end),
  );
  if (!gap) return [];
  const name = lengthAlong(trial, point, direction) === 3 ? 'open-three' : 'broken-three';
  return [{ name, stones: stonesJoinedBy(trial, gap, direction) }];
}
