import { describe, expect, test } from 'vitest';
import { cellOf, loadBoard } from '../../src/engine/board.js';
import { counts, kernel, state } from '../../src/engine/kernel.js';
import { Threat } from '../../src/engine/shapes.js';
import {
  allPoints,
  barAt,
  COLORS,
  type Point,
  type Position,
  positionOf,
  RULE_SETS,
  RULES,
  stoneAt,
  winningLine,
} from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';
import { seeds } from '../support/seed.js';
import { after, crowded } from './positions.js';

/** Checks the loaded board against the referee, and counts the fives and bars that it met. */
function compare({ rule, board: stones }: Position) {
  const empty = allPoints(stones.size).filter((point) => !stoneAt(stones, point));
  let met = 0;
  COLORS.forEach((color, side) => {
    const fives = empty.filter((point) => winningLine(rule, stones, point, color));
    const bars = empty.filter((point) => barAt(rule, stones, point, color));
    expect(empty.filter((point) => kernel.threatAt(cellOf(point), side) === Threat.FIVE)).toEqual(fives);
    expect(empty.filter((point) => kernel.isBarred(cellOf(point), side))).toEqual(bars);
    expect(counts[side * 16 + Threat.FIVE]).toBe(fives.length);
    met += fives.length + bars.length;
  });
  return met;
}

describe.each(RULES)('%s', (rule) => {
  test('the board agrees with the referee on fives and barred points, loaded, played and taken back', () => {
    const { sizes } = RULE_SETS[rule];
    let met = 0;
    for (const seed of seeds(80)) {
      const size = sizes[seed % sizes.length];
      const position = crowded(rule, size, 20 + (seed % 30), seed);
      loadBoard(position);
      met += compare(position);
      loadBoard(positionOf(rule, size));
      for (const move of position.moves) kernel.play(cellOf(move as Point), state.side);
      compare(position);
      for (let back = 0; back < 5; back++) kernel.undo();
      compare(positionOf(rule, size, position.moves.slice(0, -5)));
    }
    expect(met).toBeGreaterThan(30);
  });
});

test('the board bars the same points as the referee in the outside renju positions', () => {
  for (const { moves } of readCases('renju-forbidden.jsonl')) {
    const position = after('renju', moves);
    loadBoard(position);
    compare(position);
  }
});
