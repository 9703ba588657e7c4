// What a learner is shown: the fours and open threes that stand on the board, as its rule set judges them.
import {
  allPoints,
  along,
  type Board,
  barAt,
  COLORS,
  type Color,
  DIRECTIONS,
  isOnBoard,
  longLines,
  type Point,
  type Position,
  pointName,
  type Rule,
  samePoint,
  stoneAt,
  withStone,
} from '../rules/index.js';

export interface Threat {
  readonly kind: 'four' | 'three';
  readonly color: Color;
  /** In order along their line. */
  readonly stones: readonly Point[];
}

const without = (points: readonly Point[], gap: Point): Point[] => points.filter((point) => !samePoint(point, gap));
const keyOf = (stones: readonly Point[]): string => stones.map(pointName).join();
const isEmpty = (board: Board, point: Point): boolean => isOnBoard(board.size, point) && !stoneAt(board, point);

/** The stones that one more at `gap` turns into a win, for each line that it wins on. */
function foursAt(rule: Rule, board: Board, gap: Point, color: Color): Point[][] {
  if (!isEmpty(board, gap)) return [];
  return longLines(rule, board, gap, color).flatMap(({ verdict, points }) =>
    verdict === 'win' ? [without(points, gap)] : [],
  );
}

/** The stones that one more at `gap` turns into four in a row that can win at either end. */
function threesAt(rule: Rule, board: Board, gap: Point, color: Color): Point[][] {
  const found = DIRECTIONS.flatMap((direction) =>
    [-3, -2, -1, 0].flatMap((start) => {
      const stones = without(
        [0, 1, 2, 3].map((steps) => along(gap, direction, start + steps)),
        gap,
      );
      if (!stones.every((stone) => stoneAt(board, stone) === color)) return [];
      const winsAt = (steps: number): boolean =>
        foursAt(rule, withStone(board, gap, color), along(gap, direction, steps), color).some((four) =>
          four.some((stone) => samePoint(stone, gap)),
        );
      return winsAt(start - 1) && winsAt(start + 4) ? [stones] : [];
    }),
  );
  return found.length > 0 && !barAt(rule, board, gap, color) ? found : [];
}

/** The fours first. A three that is part of a four is left out. */
export function threatsIn({ rule, board }: Position): Threat[] {
  const gaps = allPoints(board.size).filter((point) => isEmpty(board, point));
  const ofKind = (kind: Threat['kind'], find: typeof foursAt): Threat[] =>
    COLORS.flatMap((color) => {
      const lines = gaps.flatMap((gap) => find(rule, board, gap, color));
      return [...new Map(lines.map((stones) => [keyOf(stones), { kind, color, stones }])).values()];
    });
  const fours = ofKind('four', foursAt);
  const isInFour = ({ stones }: Threat): boolean =>
    fours.some((four) => stones.every((stone) => four.stones.some((other) => samePoint(other, stone))));
  return [...fours, ...ofKind('three', threesAt).filter((three) => !isInFour(three))];
}
