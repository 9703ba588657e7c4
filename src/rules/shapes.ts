// What players call the stones that a move makes, stops or leaves standing, as the rule set judges them.
import { barAt } from './barred.js';
import { allPoints, DIRECTIONS, stoneAt, withStone } from './board.js';
import { winningLine } from './lines.js';
import { writeActs } from './notation.js';
import { foursAlong, type ThreatLine, type Trial, threesAlong, trialOf } from './threats.js';
import {
  type Board,
  type Color,
  type Move,
  otherColor,
  type Point,
  type Position,
  type Rule,
  samePoint,
} from './types.js';

/** The most pressing first. */
export const SHAPE_NAMES = [
  'five',
  'open-four',
  'double-four',
  'four-three',
  'four',
  'double-three',
  'open-three',
  'broken-three',
] as const;
export type ShapeName = (typeof SHAPE_NAMES)[number];

export interface NamedShape {
  readonly name: ShapeName;
  readonly color: Color;
  /** The stones of each five, four or three in it, in order along their line. */
  readonly lines: readonly (readonly Point[])[];
}

export interface MoveShapes {
  /** The mover's, through the new stone. */
  readonly made: NamedShape | null;
  /** The opponent's most pressing four or three that stood before the move, and no longer does. */
  readonly stopped: NamedShape | null;
  /** The one that still stands, and that the opponent is free to use: a three must wait for the mover's four. */
  readonly left: NamedShape | null;
}

const rankOf = ({ name }: Pick<NamedShape, 'name'>): number => SHAPE_NAMES.indexOf(name);
const keyOf = ({ lines }: NamedShape): string => writeActs(lines.flat());

/** Whether it wins, or will with one more stone. */
export const holdsFour = (shape: Pick<NamedShape, 'name'>): boolean => rankOf(shape) <= rankOf({ name: 'four' });

/** Whether no one block answers it. */
export const decides = ({ name }: NamedShape): boolean => !['four', 'open-three', 'broken-three'].includes(name);

/** A three on a four's own line is not counted, since the four's block stops it too. */
function threatsThrough(trial: Trial, point: Point): ThreatLine[] {
  const { rule, board, color } = trial;
  return DIRECTIONS.flatMap((direction) => {
    const fours = foursAlong(trial, point, direction);
    return fours.length > 0 ? fours : threesAlong(trial, point, direction, (gap) => !!barAt(rule, board, gap, color));
  });
}

/** The shape that a `color` stone on the empty `point` makes. A barred move has one too. */
export function shapeAt(rule: Rule, board: Board, point: Point, color: Color): NamedShape | null {
  const five = winningLine(rule, board, point, color);
  if (five) return { name: 'five', color, lines: [five] };
  const threats = threatsThrough(trialOf(rule, withStone(board, point, color), color), point);
  const shape = (name: ShapeName, parts: readonly ThreatLine[]): NamedShape => ({
    name,
    color,
    lines: parts.map(({ stones }) => stones),
  });
  const fours = threats.filter(holdsFour);
  const threes = threats.filter((threat) => !holdsFour(threat));
  if (fours.length > 1) return shape('double-four', fours);
  if (fours[0]?.name === 'open-four') return shape('open-four', fours);
  if (threats.length > 1) return shape(fours.length > 0 ? 'four-three' : 'double-three', [...fours, ...threes]);
  return threats.length > 0 ? shape(threats[0].name, threats) : null;
}

/** Each four and three of a colour, as a shape of one line, the most pressing first. */
export function threatsOf(rule: Rule, board: Board, color: Color): NamedShape[] {
  const trial = trialOf(rule, board, color);
  const found = allPoints(board.size)
    .flatMap((point) => (stoneAt(board, point) === color ? threatsThrough(trial, point) : []))
    .map(({ name, stones }): NamedShape => ({ name, color, lines: [stones] }));
  return [...new Map(found.map((shape) => [keyOf(shape), shape])).values()].sort((a, b) => rankOf(a) - rankOf(b));
}

/** What `move`, by the side to move, makes, stops and fails to stop. */
export function shapesOfMove({ rule, board, toMove }: Position, move: Move): MoveShapes {
  const made = move === 'pass' ? null : shapeAt(rule, board, move, toMove);
  if (made?.name === 'five') return { made, stopped: null, left: null };
  const opponent = otherColor(toMove);
  const before = threatsOf(rule, board, opponent);
  const after = move === 'pass' ? before : threatsOf(rule, withStone(board, move, toMove), opponent);
  const isIn = (shapes: readonly NamedShape[], { lines: [stones] }: NamedShape): boolean =>
    shapes.some(({ lines: [others] }) => stones.every((stone) => others.some((other) => samePoint(other, stone))));
  const isForcing = made !== null && holdsFour(made);
  return {
    made,
    stopped: before.find((shape) => !isIn(after, shape)) ?? null,
    left: after.find((shape) => isIn(before, shape) && (!isForcing || holdsFour(shape))) ?? null,
  };
}
