import fc from 'fast-check';
import { expect, it } from 'vitest';
import { describeGoodMove, describeLeft } from '../../src/i18n/describe-shapes.js';
import { wordsIn } from '../../src/i18n/index.js';
import {
  allPoints,
  COLORS,
  otherColor,
  positionOf,
  RULES,
  readActs,
  SHAPE_NAMES,
  shapeAt,
  shapesOfMove,
  stoneAt,
  threatsOf,
} from '../../src/rules/index.js';
import { drawn, point, SEEDED } from './support.js';

const LINES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The definitions as they are written, by trying every stone. `at(x, y)` gives X, O, a dot, or # off the board. */
function slowly(rule, color) {
  const put =
    (at, [x, y], mark) =>
    (a, b) =>
      a === x && b === y ? mark : at(a, b);
  const step = ([x, y], [dx, dy], steps) => [x + dx * steps, y + dy * steps];
  const near = (at, p, line) =>
    [-4, -3, -2, -1, 1, 2, 3, 4].map((n) => step(p, line, n)).filter((q) => at(...q) === '.');
  /** The run through `p`, between what stands at its ends. */
  const runOf = (at, p, line) => {
    let [before, after] = ['', ''];
    do before = at(...step(p, line, -before.length - 1)) + before;
    while (before.startsWith('X'));
    do after += at(...step(p, line, after.length));
    while (after.endsWith('X'));
    return before + after;
  };
  const length = (at, p, line) => runOf(at, p, line).length - 2;
  const longWins = rule === 'freestyle' || (rule === 'renju' && color === 'white');
  const wins = (at, p, line) =>
    (longWins ? length(at, p, line) >= 5 : length(at, p, line) === 5) &&
    !(rule === 'caro' && runOf(at, p, line) === 'OXXXXXO');
  const isFive = (at, p) => LINES.some((line) => wins(at, p, line));
  const isFour = (at, p, line) => near(at, p, line).some((q) => wins(put(at, q, 'X'), p, line));
  const isUnstoppable = (at, p, line) =>
    isFour(at, p, line) && near(at, p, line).every((q) => isFour(put(at, q, 'O'), p, line));
  const isOpenFour = (at, p, line) => length(at, p, line) === 4 && isUnstoppable(at, p, line);
  const fours = (at, p, line) =>
    Number(isFour(at, p, line)) + Number(isUnstoppable(at, p, line) && !isOpenFour(at, p, line));
  const isThree = (at, p, line) =>
    !isFour(at, p, line) &&
    near(at, p, line).some((q) => {
      const next = put(at, q, 'X');
      return isOpenFour(next, p, line) && !isFive(next, q) && !isBarred(next, q);
    });
  const countFours = (at, p) => LINES.reduce((sum, line) => sum + fours(at, p, line), 0);
  const threes = (at, p) => LINES.filter((line) => isThree(at, p, line));
  const isBarred = (at, p) => {
    if (rule === 'omok') return threes(at, p).length > 1;
    if (rule !== 'renju' || color === 'white') return false;
    return LINES.some((line) => length(at, p, line) > 5) || countFours(at, p) > 1 || threes(at, p).length > 1;
  };
  return (board, { x, y }) => {
    const p = [x, y];
    const marks = { [color]: 'X', [otherColor(color)]: 'O', null: '.' };
    const isOff = (a, b) => Math.min(a, b) < 0 || Math.max(a, b) >= board.size;
    const at = put((a, b) => (isOff(a, b) ? '#' : marks[stoneAt(board, { x: a, y: b })]), p, 'X');
    if (isFive(at, p)) return 'five';
    const [fourCount, [three, another]] = [countFours(at, p), threes(at, p)];
    if (fourCount > 1) return 'double-four';
    if (LINES.some((line) => isOpenFour(at, p, line))) return 'open-four';
    if (fourCount === 1) return three ? 'four-three' : 'four';
    if (another) return 'double-three';
    return three && (length(at, p, three) === 3 ? 'open-three' : 'broken-three');
  };
}

it.each(RULES)('names shapes as the slow, obvious version does, under %s', (rule) => {
  const seen = new Set();
  const boards = fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 1, 1, 2), { minLength: 100, maxLength: 100 });
  fc.assert(
    fc.property(fc.noBias(boards), fc.constantFrom(...COLORS), (marks, color) => {
      const board = {
        size: 10,
        cells: Uint8Array.from(marks, (mark) => (mark && color === 'white' ? 3 - mark : mark)),
      };
      const nameOf = slowly(rule, color);
      for (const at of allPoints(10).filter((each) => !stoneAt(board, each))) {
        const name = shapeAt(rule, board, at, color)?.name;
        expect(name, JSON.stringify(at)).toBe(nameOf(board, at));
        seen.add(name);
      }
    }),
    { ...SEEDED, numRuns: 20, endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining([...SHAPE_NAMES]));
});

it.each([
  ['freestyle', '. X X * X .', 'open-four'],
  ['freestyle', 'X . X * X . X', 'double-four'],
  ['freestyle', '. . X X * . X . .', 'four'],
  ['standard', 'X . X X * X .', 'four'],
  ['caro', 'O . X X * X . .', 'four'],
  ['caro', 'O . X * . X . .', undefined],
  ['freestyle', 'O . X * . X . .', 'broken-three'],
  ['renju', 'X . . X * X . . X', undefined],
])('under %s, %s is %s', (rule, row, name) => {
  const { board, move } = drawn(rule, 'black', row);
  expect(shapeAt(rule, board, move, 'black')?.name).toBe(name);
});

it('takes a three whose open four is barred for none', () => {
  const { board } = positionOf('renju', 15, readActs('f8 h12 g8 a1 i8 a3 h9 a5 h10 a7 h11'));
  expect(threatsOf('renju', board, 'black')).toEqual([]);
  expect(threatsOf('freestyle', board, 'black')).toMatchObject([{ name: 'broken-three' }]);
});

const THREE = positionOf('freestyle', 15, readActs('h8 a1 i8 a2 o15 a3 j8'));

it.each([
  ['g8', [undefined, 'open-three', undefined]],
  ['f8', [undefined, undefined, 'open-three']],
  ['a4', ['four', undefined, undefined]],
  ['pass', [undefined, undefined, 'open-three']],
])('tells what %s makes, stops and leaves of an open three', (move, names) => {
  const { made, stopped, left } = shapesOfMove(THREE, point(move));
  expect([made?.name, stopped?.name, left?.name]).toEqual(names);
});

it('does not take one end of an open four for a block', () => {
  const position = positionOf('freestyle', 15, [...THREE.moves, ...readActs('o1 k8')]);
  expect(shapesOfMove(position, point('g8'))).toMatchObject({ stopped: null, left: { name: 'four' } });
});

it('words them', () => {
  const { left } = shapesOfMove(THREE, point('c3'));
  expect(describeLeft(wordsIn('en'), point('c3'), left)).toBe("C3 leaves Black's open three at H8–J8 unblocked.");
  expect(describeGoodMove(wordsIn('ko'), THREE, point('g8'))).toBe('G8에 두면 흑의 H8–J8 열린 삼을 막습니다.');
  expect(describeGoodMove(wordsIn('ko'), THREE, point('a4'))).toBe('A4에 두면 A1–A4 사를 만듭니다.');
});
