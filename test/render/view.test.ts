import { expect, it } from 'vitest';
import { viewOf } from '../../src/render/view.js';
import { pointName, positionOf, readActs } from '../../src/rules/index.js';

const after = (moves: string) => positionOf('renju', 15, readActs(moves));
const stonesOf = (view) => view.stones.map(({ point, color, number }) => [pointName(point), color, number]);

it('keeps colours and numbers right across a pass', () => {
  expect(stonesOf(viewOf(after('h8 i9 a1 pass o15'), { numbers: true }))).toEqual([
    ['H8', 'black', 1],
    ['I9', 'white', 2],
    ['A1', 'black', 3],
    ['O15', 'black', 5],
  ]);
});

it('numbers nothing unless asked, and a variation from 1', () => {
  const numbers = (options?) => viewOf(after('h8 i9 a1 b1'), options).stones.map(({ number }) => number);
  expect(numbers()).toEqual([undefined, undefined, undefined, undefined]);
  expect(numbers({ numbersFrom: 2 })).toEqual([undefined, undefined, 1, 2]);
  expect(numbers({ numbersFrom: 0 })).toEqual([1, 2, 3, 4]);
});

it('marks the last move, but none after a pass or before the first', () => {
  expect(viewOf(after('h8 i9')).lastMove).toEqual({ x: 8, y: 8 });
  expect(viewOf(after('h8 i9 a1 pass')).lastMove).toBeUndefined();
  expect(viewOf(after('')).lastMove).toBeUndefined();
});

it('has a winning line only after a win', () => {
  const four = 'a1 a2 b1 b2 c1 c2 d1 d2';
  expect(viewOf(after(`${four} e1`)).winningLine?.map(pointName)).toEqual(['A1', 'B1', 'C1', 'D1', 'E1']);
  expect(viewOf(after(`${four} pass pass`)).winningLine).toBeUndefined();
});
