import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addLine,
  backToMain,
  branchAt,
  countMoves,
  deleteBranch,
  EMPTY_TREE,
  hasLine,
  knownPart,
  lastFork,
  readActs as line,
  mainLine,
  mergeTrees,
  nextMoves,
  readTree,
  restoreBranch,
  stepForward,
  switchVariation,
  treeOfLine,
  trimTree,
  writeActs,
  writeTree,
} from '../../src/rules/index.js';
import { SEEDED } from './support.js';

const TEXT = 'h8(i9j10(a1)(b2-))(h9g7)(o15)';
const tree = readTree(TEXT);

describe('a tree of variations', () => {
  it('starts a variation at a new move, and leaves the old tree as it was', () => {
    expect(writeTree(addLine(tree, line('h8 h9 c3 d4')))).toBe('h8(i9j10(a1)(b2-))(h9(g7)(c3d4))(o15)');
    expect(addLine(tree, line('h8 i9 j10 b2 pass'))).toBe(tree);
    expect(writeTree(tree)).toBe(TEXT);
  });

  it('steps along the first choice', () => {
    expect(writeActs(mainLine(tree))).toBe('h8 i9 j10 a1');
    expect(writeActs(mainLine(tree, line('h8 h9')))).toBe('h8 h9 g7');
    expect(writeActs(nextMoves(tree, line('h8')))).toBe('i9 h9 o15');
    expect(writeActs(stepForward(tree, line('h8')))).toBe('h8 i9');
    expect(writeActs(stepForward(tree, line('h8 o15')))).toBe('h8 o15');
  });

  it('switches at the last fork, round and round, and returns to the main line', () => {
    expect(lastFork(tree, line('h8 h9 g7'))).toEqual({ after: 1, index: 1, moves: line('i9 h9 o15') });
    expect(writeActs(switchVariation(tree, line('h8 h9 g7')))).toBe('h8 o15');
    expect(writeActs(switchVariation(tree, line('h8 i9 j10'), -1))).toBe('h8 o15');
    expect(writeActs(switchVariation(tree, line('h8')))).toBe('h8');
    expect(writeActs(backToMain(tree, line('h8 i9 j10 b2 pass')))).toBe('h8 i9 j10');
  });

  it('deletes a branch, and tells where that leaves a line', () => {
    const cut = deleteBranch(tree, line('h8 i9'));
    expect(writeTree(cut)).toBe('h8(h9g7)(o15)');
    expect(writeActs(knownPart(cut, line('h8 i9 j10')))).toBe('h8');
    expect(deleteBranch(cut, line('h8 i9'))).toBe(cut);
    expect(deleteBranch(cut, [])).toBe(cut);
  });

  it('is trimmed to its main line and earliest variations', () => {
    expect([0, 6, 9].map((most) => writeTree(trimTree(tree, most)))).toEqual([
      'h8i9j10a1',
      'h8(i9j10a1)(h9)(o15)',
      TEXT,
    ]);
  });

  it('holds just the lines that were added, and is stored whole', () => {
    const lines = fc.array(fc.array(fc.constantFrom(...line('a1 t20 h8 pass')), { maxLength: 6 }));
    fc.assert(
      fc.property(lines, (lines) => {
        const grown = lines.reduce(addLine, EMPTY_TREE);
        const starts = lines.flatMap((moves) => moves.map((_, index) => writeActs(moves.slice(0, index + 1))));
        expect(countMoves(grown)).toBe(new Set(starts).size);
        expect(lines.every((moves) => hasLine(grown, moves))).toBe(true);
        expect(readTree(writeTree(grown))).toEqual(grown);
      }),
      SEEDED,
    );
  });

  it.each(['h8(', 'h8)', 'h8 i9', 'h0', '3'])('is not read from %j', (text) => expect(() => readTree(text)).toThrow());

  it('may be far deeper than the stack', () => {
    const deep = Array(50_000).fill('pass');
    const grown = readTree(writeTree(addLine(treeOfLine(deep), [...deep.slice(1), { x: 0, y: 0 }])));
    expect(countMoves(trimTree(deleteBranch(grown, deep), Infinity))).toBe(50_000);
    expect(mainLine(grown)).toHaveLength(50_000);
  });
});

describe('notes', () => {
  const noted = readTree('{"comment":"Start"}h8(i9{"marks":["a1:A"]}j10)(g7{"comment":"Weak"})');

  it('are joined when trees are merged, and nothing is said twice', () => {
    const other = readTree('h8(g7{"comment":"Loses"}f6)(i9{"marks":["a1:B","a1 circle"]})');
    const merged = mergeTrees(noted, other);
    expect(writeTree(merged)).toBe(
      '{"comment":"Start"}h8(i9{"marks":["a1:A","a1 circle"]}j10)(g7{"comment":"Weak\\n\\nLoses"}f6)',
    );
    expect(mergeTrees(merged, other)).toBe(merged);
  });

  it('come back with a deleted branch, in its old place', () => {
    const at = line('h8 i9');
    expect(restoreBranch(deleteBranch(noted, at), at, branchAt(noted, at), 0)).toEqual(noted);
  });
});
