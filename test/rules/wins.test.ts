import { describe, expect, it } from 'vitest';
import {
  allPoints,
  along,
  boardOf,
  COLORS,
  DIRECTIONS,
  isOnBoard,
  playMove,
  pointAt,
  RULE_SETS,
  RULES,
  readActs,
  samePoint,
  spoiledLine,
  winningLine,
} from '../../src/rules/index.js';
import { played, point } from './support.js';

const SIZES = Array.from({ length: 16 }, (_, step) => 5 + step);

const linesOf = (size: number, length: number) =>
  allPoints(size)
    .flatMap((start) => DIRECTIONS.map((way) => Array.from({ length }, (_, step) => along(start, way, step))))
    .filter((line) => line.every((stone) => isOnBoard(size, stone)));

const boardWith = (size: number, color, stones) =>
  boardOf(
    size,
    stones.flatMap((stone) => (color === 'black' ? [stone, 'pass'] : ['pass', stone])),
  );

describe.each(SIZES)('on size %i', (size) => {
  const rules = RULES.filter((rule) => RULE_SETS[rule].sizes.includes(size));
  const winsOf = (stones) =>
    COLORS.flatMap((color) => {
      const board = boardWith(size, color, stones);
      return rules.flatMap((rule) => stones.map((last) => winningLine(rule, board, last, color)));
    });

  it('every line of five wins, under every rule, for both colours, whichever stone is last', () => {
    const lines = linesOf(size, 5);
    expect(lines).toHaveLength(2 * size * (size - 4) + 2 * (size - 4) ** 2);
    const isWon = (line) =>
      winsOf(line).every((won) => won?.length === 5 && won.every((p, i) => samePoint(p, line[i])));
    expect(lines.filter((line) => !isWon(line))).toEqual([]);
  });

  it('no line of four wins, nor five with a gap', () => {
    const gapped = linesOf(size, 6).map((line) => line.toSpliced(2, 1));
    expect([...linesOf(size, 4), ...gapped].filter((line) => winsOf(line).some(Boolean))).toEqual([]);
  });

  it('no line wraps round an edge', () => {
    const wrap = (value: number, around: number) => ((value % around) + around) % around;
    const key = (line) => String(line.map(({ x, y }) => y * size + x).sort((a, b) => a - b));
    const straight = new Set(linesOf(size, 5).map(key));
    const wrapped = allPoints(size).flatMap((start) =>
      DIRECTIONS.flatMap((way) => {
        const line = [0, 1, 2, 3, 4].map((step) => along(start, way, step));
        const onTorus = line.map(({ x, y }) => ({ x: wrap(x, size), y: wrap(y, size) }));
        const intoNextRow = line.map(({ x, y }) => pointAt(size, wrap(y * size + x, size * size)));
        return [onTorus, intoNextRow].filter((stones) => !straight.has(key(stones)));
      }),
    );
    expect(wrapped.length).toBeGreaterThan(size);
    expect(wrapped.filter((line) => winsOf(line).some(Boolean))).toEqual([]);
  });
});

describe('the end of a game', () => {
  /** Alternates the stones of a drawn 5x5 board, `*` last. */
  function filled(...rows: string[]) {
    const marks = rows.toReversed().join('');
    const stones = (mark: string) => allPoints(5).filter((_, index) => marks[index] === mark);
    return [...stones('X').flatMap((stone, index) => [stone, stones('O')[index]]), ...stones('*')];
  }

  it('is a draw when the board fills, and not a move sooner', () => {
    const moves = filled('XXOO*', 'OOXXO', 'XXOOX', 'OOXXO', 'XXOOX');
    expect(played('freestyle', 5, moves.slice(0, -1)).result).toBeNull();
    expect(played('freestyle', 5, moves).result).toEqual({ winner: null, by: 'full-board' });
  });

  it('is a win when the last empty point makes five', () => {
    const moves = filled('XXXX*', 'OOXXO', 'XOOOX', 'OOXXO', 'OXOOX');
    expect(played('freestyle', 5, moves).result).toMatchObject({ winner: 'black', by: 'five' });
  });

  it('names the winner and the line, and takes no more moves', () => {
    const won = played('freestyle', 15, 'h8 o15 h1 n14 a1 l12 a15 k11 b3 m13');
    expect(won.result).toEqual({ winner: 'white', by: 'five', line: readActs('k11 l12 m13 n14 o15') });
    expect(playMove(won, point('c3'))).toEqual({ refused: 'game-over' });
    expect(spoiledLine(won)).toBeNull();
  });

  it('explains a line that did not win', () => {
    expect(spoiledLine(played('standard', 15, 'a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1'))).toEqual({
      verdict: 'too-long',
      points: readActs('a1 b1 c1 d1 e1 f1'),
    });
    expect(spoiledLine(played('caro', 15, 'b1 a1 c1 g1 d1 a3 e1 b3 f1')).verdict).toBe('blocked');
  });
});

describe('a move', () => {
  it('is refused on a taken point or off the board', () => {
    expect(played('freestyle', 15, 'a15 a15')).toEqual({ refused: 'taken', point: { x: 0, y: 14 } });
    for (const [x, y] of [
      [15, 0],
      [0, 15],
      [-1, 1],
      [1, -1],
      [0.5, 0],
      [Number.NaN, 0],
    ]) {
      expect(played('freestyle', 15, [{ x, y }])).toEqual({ refused: 'off-board', size: 15 });
    }
  });

  it.each(['freestyle', 'standard', 'caro'])('is never a pass under %s', (rule) => {
    expect(played(rule, 15, 'a1 b2 c3 pass')).toEqual({ refused: 'no-pass', why: 'rule' });
  });

  it.each(['renju', 'omok'])('may be a pass under %s after three stones, and two in a row draw', (rule) => {
    expect(played(rule, 15, 'a1 b2 pass')).toEqual({ refused: 'no-pass', why: 'early' });
    expect(played(rule, 15, 'a1 b2 c3 pass')).toMatchObject({ toMove: 'black', result: null });
    expect(played(rule, 15, 'a1 b2 c3 pass d4 pass').result).toBeNull();
    expect(played(rule, 15, 'a1 b2 c3 pass pass').result).toEqual({ winner: null, by: 'passes' });
    expect(played(rule, 15, 'a1 b2 b1 pass c1 pass d1 pass e1').result.winner).toBe('black');
  });
});
