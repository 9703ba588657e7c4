import { describe, expect, it } from 'vitest';
import {
  allPoints,
  barAt,
  barredPoints,
  COLORS,
  indexOf,
  longLines,
  playMove,
  RULES,
  SYMMETRIES,
  transform,
  writeActs,
} from '../../src/rules/index.js';
import { drawn, played, point } from './support.js';

/** What playing the `*` does. It must be the same however the board is turned. */
function verdictOn(rule, color, drawing: string) {
  const { board, move } = drawn(rule, color, drawing);
  const verdicts = SYMMETRIES.map((symmetry) => {
    const turned = { size: 15, cells: new Uint8Array(225) };
    for (const [index, at] of allPoints(15).entries()) {
      turned.cells[indexOf(15, transform(15, at, symmetry))] = board.cells[index];
    }
    const at = transform(15, move, symmetry);
    const lines = longLines(rule, turned, at, color).map(({ verdict }) => verdict);
    return barAt(rule, turned, at, color)?.kind ?? (lines.includes('win') ? 'win' : (lines[0] ?? 'legal'));
  });
  return [...new Set(verdicts)].join(' or ');
}

const ALWAYS_WINS = { freestyle: 'win', standard: 'win', renju: 'win', caro: 'win', omok: 'win' };
const ALWAYS_LEGAL = { freestyle: 'legal', standard: 'legal', renju: 'legal', caro: 'legal', omok: 'legal' };
const SIX = { freestyle: 'win', standard: 'too-long', renju: ['overline', 'win'], caro: 'too-long', omok: 'too-long' };

/** A verdict, or Black's and White's where they differ. */
const TELLING = [
  ['six', '. X X X * X X .', SIX],
  ['six between opposing stones', 'O X X X * X X O', SIX],
  ['nine', 'X X X X * X X X X', SIX],
  ['five blocked at both ends', '. O X X * X X O .', { ...ALWAYS_WINS, caro: 'blocked' }],
  ['five blocked at one end', '. O X X * X X . O', ALWAYS_WINS],
  ['five between the edge and a block', 'X X * X X O', ALWAYS_WINS],
  ['five with a gap before a sixth', 'X X * X X . X', ALWAYS_WINS],
  ['double-four', 'X . X * X . X', { ...ALWAYS_LEGAL, renju: ['double-four', 'legal'] }],
  [
    'double-three',
    `. . . X . . .
     . . X * X . .
     . . . X . . .
     . . . . . . .
     . . . . . . .`,
    { ...ALWAYS_LEGAL, renju: ['double-three', 'legal'], omok: 'double-three' },
  ],
  [
    'five across a six',
    `. . X . . .
     . . X . . .
     X X * X X X
     . . X . . .
     . . X . . .`,
    ALWAYS_WINS,
  ],
  [
    'five that also makes two threes',
    `. . . X X . .
     . X X * X X .
     . . X X . . .
     . . . . . . .
     . . . . . . .`,
    ALWAYS_WINS,
  ],
  [
    'a four with a three',
    `. . . X . . .
     . X X * X . .
     . . . X . . .
     . . . . . . .
     . . . . . . .`,
    ALWAYS_LEGAL,
  ],
];

describe.each(TELLING)('%s', (_name, drawing, verdicts) => {
  it.each(RULES)('under %s', (rule) => {
    const expected = Array.isArray(verdicts[rule]) ? verdicts[rule] : [verdicts[rule], verdicts[rule]];
    expect(COLORS.map((color) => verdictOn(rule, color, drawing))).toEqual(expected);
  });
});

/** The row, crossed at its `*` by a true three, so that the move is barred exactly when the row is a three too. */
function crossedByThree(row: string): string {
  const column = row.replace(/[XO]/g, '.');
  return [column.replace('*', 'X'), row, column.replace('*', 'X'), '.', '.'].join('\n');
}

describe('renju, for Black', () => {
  it.each([
    ['. X X * X .', 'legal'],
    ['X X . * X . X X', 'double-four'],
    ['X X X . * . X X X', 'double-four'],
    ['X O X * X . X', 'legal'],
    ['X X . X * X . X', 'legal'],
    ['X . X X * X . X', 'legal'],
  ])('finds the fours in %s', (row, verdict) => expect(verdictOn('renju', 'black', row)).toBe(verdict));

  it.each([
    ['. X * . X .', 'double-three'],
    ['O . X * X . .', 'double-three'],
    ['. X * X . .', 'double-three'],
    ['O X * X . .', 'legal'],
    ['X * X . .', 'legal'],
    ['O . X * X . O', 'legal'],
    ['. X * X . O', 'legal'],
    ['. X . * . X .', 'legal'],
    ['X . . X * X . . X', 'legal'],
    ['X . X * . X .', 'legal'],
  ])('tells whether %s is a three', (row, verdict) => {
    expect(verdictOn('renju', 'black', crossedByThree(row))).toBe(verdict);
  });

  /** The row's three can become a straight four only at the `?`, whose column is filled in from the top. */
  function withColumn(column: string): string {
    const marks = [...column.replace('?', '')];
    const drawing = `. . . . . _
                     . . . . . _
                     . . X . . _
                     . . X . . _
                     O . * X X .
                     . . . . . _
                     . . . . . _
                     . . . . . _
                     . . . . . _`;
    return drawing.replace(/_/g, () => marks.shift());
  }

  it.each([
    ['a legal point', '....?....', 'double-three', 'double-three'],
    ['an overline', '.XXX?XX..', 'legal', 'double-three'],
    ['a five', '..XX?XX..', 'legal', 'legal'],
    ['a double-four', '..XX?X...', 'legal', 'double-three'],
  ])('counts a three whose straight four needs %s', (_name, column, renju, omok) => {
    expect(['renju', 'omok'].map((rule) => verdictOn(rule, 'black', withColumn(column)))).toEqual([renju, omok]);
  });

  it('does not count a three whose straight four needs a double-three, unless one of those is blocked', () => {
    const drawing = (far: string) => `
      . . . . . . . . .
      . . X . . X . ${far} .
      . . X . . X X . .
      O . * X X . . . .
      . . . . X . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .`;
    expect(verdictOn('renju', 'black', drawing('.'))).toBe('legal');
    expect(verdictOn('renju', 'black', drawing('O'))).toBe('double-three');
  });

  it('bars two threes even beside a four', () => {
    const drawing = `. . . X X . .
                     O X X * X . .
                     . . X X . . .
                     . . . . . . .
                     . . . . . . .`;
    expect(verdictOn('renju', 'black', drawing)).toBe('double-three');
  });

  it('refuses a barred move with its lines, and marks it for Black alone', () => {
    const position = played('renju', 15, 'c4 o1 e4 o3 d3 o5 d5 o7');
    const { bar } = playMove(position, point('d4'));
    expect(bar.lines.map(writeActs)).toEqual(['c4 d4 e4', 'd3 d4 d5']);
    expect(barredPoints(position)).toEqual([bar]);
    expect(barredPoints(playMove(position, point('o15')))).toEqual([]);
  });

  it('makes White play the five when the only block is barred', () => {
    const moves = 'c4 e5 e4 f6 d3 g7 d5 o1 i9 h8';
    expect(played('renju', 15, moves).result).toBeNull();
    expect(played('renju', 15, `${moves} d4`)).toMatchObject({ refused: 'barred' });
    expect(played('renju', 15, `${moves} pass d4`).result.winner).toBe('white');
  });
});
