import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { records } from '../../src/i18n/en/records.js';
import { describeRecordRefusal } from '../../src/i18n/record-refusals.js';
import { eachRecord, MAX_TREE_MOVES, readRecords, treeOf, writeSgf } from '../../src/records/index.js';
import {
  addLine,
  countMoves,
  isRefusal,
  mainLine,
  nextMoves,
  playMove,
  positionOf,
  readActs,
  readTree,
  treeOfLine,
  writeTree,
  writeTreeMoves,
} from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';
import { read, renLibOf, renLibOfHex } from './support.js';

const SEEDED = { seed: seedOr(20260101), numRuns: 150 };

function treeIn(input, options?) {
  const [record] = readRecords(input, options);
  return [writeTreeMoves(treeOf(record)), record.leftOut?.illegal ?? 0];
}

/** Legal renju trees on so few points that lines share their starts, and end in fives and in passes. */
const trees = fc
  .array(fc.array(fc.constantFrom(...readActs('a2 a3 a4 a5 o15 o14 h8 pass')), { maxLength: 16, size: 'max' }))
  .map((lines) =>
    lines.reduce(
      (tree, tries) => {
        let position = positionOf('renju', 15, readActs('a1'));
        for (const move of tries) {
          const next = playMove(position, move);
          if (!isRefusal(next)) position = next;
        }
        return addLine(tree, position.moves);
      },
      treeOfLine(readActs('a1')),
    ),
  );

describe('a tree', () => {
  it('comes back the same from SGF, which another parser reads as the same shape', () => {
    const shapeOf = ({ children }) => children.map(shapeOf);
    fc.assert(
      fc.property(trees, (tree) => {
        const text = writeSgf({ rule: 'renju', size: 15, moves: mainLine(tree), tree });
        const [record] = readRecords(Buffer.from(text));
        expect([treeOf(record), record.moves, record.leftOut]).toEqual([tree, mainLine(tree), undefined]);
        expect(shapeOf(sabaki.parse(text)[0])).toEqual(shapeOf(tree));
      }),
      SEEDED,
    );
  });

  it('comes back the same from RenLib, with no rule given', () => {
    fc.assert(
      fc.property(trees, (tree) => {
        expect(treeIn(renLibOf(tree))).toEqual([writeTree(tree), 0]);
      }),
      SEEDED,
    );
  });

  it('keeps what is nearest the start at its limit, and says how much is left out', () => {
    const text = `(;B[hh]${'(;W[aa];B[bb])'.repeat(MAX_TREE_MOVES / 2)}(;W[cc]))`;
    const [record] = readRecords(text);
    expect([writeTree(treeOf(record)), record.leftOut]).toEqual([
      'h8(a15b14)(c13)',
      { illegal: 0, overLimit: 2, most: MAX_TREE_MOVES },
    ]);
  });
});

describe('variations in SGF', () => {
  it.each([
    ['(;(;B[aa])(;B[bb];W[cc]))', '(a15)(b14c13)', 0],
    ['(;B[aa](;C[x](;W[bb])(;W[cc]))(;W[bb];B[dd]))', 'a15(b14d12)(c13)', 0],
    ['(;AB[aa]AW[bb](;B[cc])(;B[dd]))', 'a15b14(c13)(d12)', 0],
    ['(;B[aa](;W[bb])(;W[aa];B[cc](;W[dd])(;W[ee]))(;W[cc]))', 'a15(b14)(c13)', 4],
    ['(;B[aa](;W[bb])(;B[cc])(;W[zz])(;W[?]))', 'a15b14', 3],
  ])('of %s are %s, with %i left out', (text, tree, illegal) => expect(treeIn(text)).toEqual([tree, illegal]));

  it('end at a five or at a barred move', () => {
    const written = (tree: string) => writeSgf({ rule: 'renju', size: 15, moves: [], tree: readTree(tree) });
    expect(treeIn(written('a1b1a2b2a3b3a4b4(c1)(a5b5)'))).toEqual(['a1b1a2b2a3b3a4b4(c1)(a5)', 1]);
    expect(treeIn(written('g8a1i8a3h7a5h9a7(c1)(h8o1)(c2o1)'))).toEqual(['g8a1i8a3h7a5h9a7(c1)(h8)(c2o1)', 1]);
  });
});

describe('RenLib', () => {
  it.each([
    ['a root node', '0000 7800 69c0 6840', 'h8(i9)(h9)'],
    ['comments of both parities', '7808 4100 6988 4142 0000 0140 ef40', 'h8(i9a15)(o1)'],
    ['an old comment', '7820 4142 43c4 6940', 'h8i9'],
    ['board text after a comment', '7809 0001 4100 6100 6940', 'h8i9'],
    ['a label that is no move', '7800 01c3 0001 6100 6940', 'h8i9'],
    ['a saved position, which has no end flag', '7800 6900 8a00', 'h8i9j7'],
    ['several first moves', '7880 6940 0140', '(h8i9)(a15)'],
  ])('reads %s', (_name, nodes, tree) => expect(treeIn(renLibOfHex(nodes))).toEqual([tree, 0]));

  it('keeps every early move of a library that is many times too large', () => {
    const fan = (row: number, children) =>
      readActs([...'acegikmo'].map((column) => column + row).join(' ')).map((data) => ({ data, children }));
    const wide = { children: [1, 4, 7, 10, 13, 15].reduceRight((children, row) => fan(row, children), []) };
    const [{ tree, moves, leftOut }] = readRecords(renLibOf(wide));
    expect([moves.length, countMoves(tree), leftOut.overLimit]).toEqual([6, MAX_TREE_MOVES, 299_592 - MAX_TREE_MOVES]);
    expect(nextMoves(tree, readActs('o1 o4 o7 o10'))).toHaveLength(8);
  });

  it.each(['', '0000', '7800 69c0', '7800 69c0 6800', '7808 4142', '7800 69'])('is cut off after %j', (nodes) => {
    expect(read(renLibOfHex(nodes))).toEqual({ refused: 'record-damaged', format: 'renlib' });
  });
});

it('no bytes make a reader throw', () => {
  const starts = [
    renLibOfHex(''),
    renLibOfHex('7800'),
    ...[
      '',
      '\ufeff',
      '(;',
      '{[C5][',
      '15\n15\n1\n7 7',
      'playok.com/p/?g=gm.',
      'renju-note.com/#',
      'renjutool.asia/#',
    ].map((text) => Buffer.from(text)),
  ];
  const rests = fc.oneof(
    fc.uint8Array({ maxLength: 60, size: 'max' }),
    fc.string({ unit: fc.constantFrom(...'h8a1gbw:,&%{}()[];\n 黑') }).map((text) => Buffer.from(text)),
  );
  fc.assert(
    fc.property(fc.constantFrom(...starts), rests, (start, rest) => {
      for (const game of eachRecord(Buffer.concat([start, rest]))) {
        if (isRefusal(game)) expect(describeRecordRefusal(records, game)).toMatch(/^(?!.*(undefined|NaN))\P{Cc}+\.$/u);
        else expect(mainLine(treeOf(game)).slice(0, game.moves.length)).toEqual(game.moves);
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});
