// What a learner is shown: the fours and open threes that stand on the board, as its rule set judges them.
import { COLORS, type Color, holdsFour, type Point, type Position, threatsOf } from '../rules/index.js';

export interface Threat {
  readonly kind: 'four' | 'three';
  readonly color: Color;
  /** In order along their line. */
  readonly stones: readonly Point[];
}

/** The fours first. */
export function threatsIn({ rule, board }: Position): Threat[] {
  return COLORS.flatMap((color) => threatsOf(rule, board, color))
    .sort((a, b) => Number(holdsFour(b)) - Number(holdsFour(a)))
    .map((shape) => ({ kind: holdsFour(shape) ? 'four' : 'three', color: shape.color, stones: shape.lines[0] }));
}
