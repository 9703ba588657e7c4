import sabaki from '@sabaki/sgf';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { exportMessage } from '../../src/discord/study/views/export.js';
import { records } from '../../src/i18n/en/records.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { describeLeftOut } from '../../src/i18n/record-refusals.js';
import { readRecords, treeOf, writeListTerms, writeMoveList, writePsq, writeSgf } from '../../src/records/index.js';
import {
  addLine,
  noteAt,
  readActs,
  readTree,
  SHAPES,
  treeOfLine,
  withNote,
  writeActs,
  writeTree,
} from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';
import { movesOf, read, renLibOf, renLibOfHex } from './support.js';

const SEEDED = { seed: seedOr(20260101), numRuns: 300 };
const treesIn = (input) => readRecords(input).map((record) => writeTree(treeOf(record)));
const first = (input, options?) => readRecords(input, options)[0];

describe('a study', () => {
  const text = (...more) =>
    fc
      .array(fc.constantFrom(...'aB]\\[();:"{} 五é😀', ';B[aa]', 'C[', ...more), { minLength: 1, maxLength: 8 })
      .map((parts) => parts.join('').replace(/ +/g, ' ').trim() || 'x');
  const point = fc.constantFrom(...readActs('a1 h8 o15'));
  const marks = fc
    .tuple(text(), point, fc.subarray([...SHAPES]))
    .map(([label, at, kinds]) => [
      { point: at, kind: 'label', text: label },
      ...kinds.map((kind) => ({ point: at, kind })),
    ]);
  const notes = fc.record({ name: text(), comment: text('\n'), marks }, { requiredKeys: [] });
  const lines = fc.shuffledSubarray(readActs('a1 c2 e5 h8 o15'));
  const starts = fc.constantFrom('', 'b9 b12', 'b9 pass c9 b12 d9 pass', 'pass b9 b12 c9').map(readActs);
  const results = fc.constantFrom(undefined, { winner: 'black', by: 'resign' }, { winner: null, by: 'unstated' });
  const studies = fc
    .tuple(starts, lines, fc.array(fc.tuple(lines, notes), { maxLength: 6 }), results)
    .map(([start, game, tried, result]) => {
      const moves = [...start, ...game];
      const tree = tried.reduce((all, [line, note]) => withNote(all, [...start, ...line], note), treeOfLine(moves));
      return { rule: 'standard', size: 15, moves, setup: start.length || undefined, tree, result };
    });

  it('comes back whole from SGF and from storage, and another parser finds the same game', () => {
    fc.assert(
      fc.property(studies, (study) => {
        const written = writeSgf(study);
        const record = first(Buffer.from(written));
        const { moves, setup, tree, result } = study;
        expect([record.moves, record.setup, treeOf(record), record.declared]).toEqual([moves, setup, tree, result]);
        expect(record.leftOut).toBeUndefined();
        expect(readTree(writeTree(tree))).toEqual(tree);
        let played = 0;
        for (let node = sabaki.parse(written)[0]; node; node = node.children[0])
          if (node.data.B ?? node.data.W) played++;
        expect(played).toBe(moves.length - (setup ?? 0));
      }),
      SEEDED,
    );
  });

  it('keeps its game, rule, size and result as a move list with its terms', () => {
    fc.assert(
      fc.property(studies, fc.constantFrom(15, 19), (study, size) => {
        fc.pre(study.moves.length > 0);
        const { moves, setup, rule, result } = study;
        const record = first(
          `Ann vs Bo, table B2\n${writeListTerms({ ...study, size })}\n手順：${writeMoveList(study)}`,
        );
        expect([record.moves, record.setup, record.rule, record.size, record.declared]).toEqual([
          ...[moves, setup, rule, size, result],
        ]);
      }),
      SEEDED,
    );
  });

  it.each(LANGUAGES)('reads back from the whole message of its export in %s', (language) => {
    for (const record of [
      '(;RU[caro]SZ[9]PB[B2]RE[W+T];B[aa];W[bb])',
      '(;RU[omok];B[aa];W[bb];B[cc];W[];B[dd])',
      '(;RU[caro]AB[aa][bb][cc])',
    ]) {
      const study = { ...first(record), key: 'key', stored: null };
      const exported = { data: Buffer.from(writeMoveList(study)), unnamed: [] };
      const { content } = exportMessage({ words: wordsIn(language) }, study, 'moves', exported);
      const { rule, size, moves, setup, declared } = study;
      expect(readRecords(content), content).toEqual([expect.objectContaining({ rule, size, moves })]);
      expect([first(content).setup, first(content).declared]).toEqual([setup, declared]);
    }
  });

  it('does not give a resigned game the five that was tried after it', () => {
    const moves = readActs('h8 h9 i9 g7 i8 g8 j8');
    const tree = addLine(treeOfLine(moves), [...moves, ...readActs('g9 a1 g10 a2 g6')]);
    const declared = { winner: 'black', by: 'resign' };
    const written = writeSgf({ rule: 'freestyle', size: 15, moves, tree, result: declared });
    expect(first(written)).toMatchObject({ moves, tree, result: null, declared });
  });

  it('names its event, round and date', () => {
    const written = writeSgf({ rule: 'caro', size: 9, moves: [], event: 'Cup [A]', round: 2, date: '2027-01-31' });
    expect(sabaki.parse(written)[0].data).toMatchObject({ EV: ['Cup [A]'], RO: ['2'], DT: ['2027-01-31'] });
  });
});

describe('notes', () => {
  it.each([
    [
      '(;GC[About]C[Start];C[Why]B[hh]N[Centre];C[More])',
      '{"comment":"About\\n\\nStart"}h8{"name":"Centre","comment":"Why\\n\\nMore"}',
    ],
    [
      '(;B[hh]LB[aa:a:b]LB[bb:好][zz:x]TR[aa:ba]MA[hh])',
      'h8{"marks":["a15:a:b","b14:好","a15 triangle","b15 triangle","h8 cross"]}',
    ],
    ['(;B[hh]C[one\\\ntwo\r\n\x1bthree\u202e])', 'h8{"comment":"onetwo\\nthree"}'],
    ['(;C[Black to win];AB[aa][bb];B[hh])', 'a15-b14-{"comment":"Black to win"}h8'],
  ])('are read from %j', (text, tree) => expect(treesIn(text)).toEqual([tree]));

  it("are RenLib's comments, and its labels on the position before their move", () => {
    const hex = (text: string) => {
      const bytes = iconv.encode(text, 'gbk');
      return bytes.toString('hex') + (bytes.length % 2 ? '00' : '0000');
    };
    const library = renLibOfHex(`7808${hex('黑棋必胜\b这是最好的开局')} 01c3 0001${hex('败')} 6941 0001${hex('A')}`);
    expect(treesIn(library)).toEqual(['h8{"comment":"黑棋必胜\\n这是最好的开局","marks":["a15:败","i9:A"]}i9']);
  });

  it('keep their letters far into a large file', () => {
    expect(treesIn(Buffer.from(`(;B[hh]${' '.repeat(300_000)}C[五子棋])`))).toEqual(['h8{"comment":"五子棋"}']);
  });

  it('go first from the deepest variation when there is no room, and that is said', () => {
    const long = `C[${'x'.repeat(200_000)}]`;
    const record = first(`(;B[hh](;W[aa];B[bb];W[cc]${long})(;W[dd];B[ee]${long})(;W[ff]${long}))`);
    const kept = ['h8 a15 b14 c13', 'h8 d12 e11', 'h8 f10'].map((line) => !!noteAt(record.tree, readActs(line)));
    expect([kept, record.leftOut.notes]).toEqual([[true, false, true], 1]);
  });
});

describe('a setup', () => {
  it.each([
    ['(;AB[aa][bb][cc]AW[dd])', 'a15 pass b14 d12 c13 pass', 6],
    ['(;AB[aa][bb][cc]AW[dd];W[ee])', 'a15 pass b14 d12 c13 e11', 5],
    ['(;AW[aa][bb]AB[cc]PL[W])', 'pass a15 c13 b14 pass', 5],
    ['(;AB[aa][bb]AW[cc];AE[bb]AW[dd];B[ee])', 'pass c13 a15 d12 e11', 4],
    ['(;RU[standard]AB[aa:fa];B[hh])', 'a15 pass b15 pass c15 pass d15 pass e15 pass f15 pass h8', 12],
    ['Black: a1 a2 a3\nWhite: b1', 'a1 pass a2 b1 a3 pass', 6],
    [renLibOf(readTree('h8-i8-j8(a1)(b1)')), 'h8 pass i8 pass j8 a1', 5],
  ])('opens from %j', (input, moves, setup) => {
    const record = first(input);
    expect([writeActs(record.moves), record.setup, record.result]).toEqual([moves, setup, null]);
  });

  it('starts a game of its own in a collection or a lesson', () => {
    expect(treesIn('(;SZ[15](;AB[aa]C[One](;B[bb])(;B[cc]))(;AW[dd]C[Two];B[ee];AE[dd];W[ff]))')).toEqual([
      'a15-{"comment":"One"}(b14)(c13)',
      '-d12{"comment":"Two"}e11',
      'e11f10',
    ]);
  });

  it('is not counted in the number of a bad move', () => {
    expect(read('(;AB[aa][bb][cc];B[dd];W[aa])')).toMatchObject({ refused: 'illegal-move', number: 2 });
  });

  it('is refused by a format that cannot hold it', () => {
    expect(writePsq(first('(;AB[aa][bb][cc])'))).toEqual({ refused: 'cannot-hold-setup', format: 'psq' });
  });
});

describe('what used to be misread', () => {
  it.each([
    'cat [2d]: I like this one :)',
    'see [1]) first',
    'so :]) and on',
    'either [a]; or not',
    '(as in [a]) and [b] too',
    '[ann][bob] agree',
    'open [',
    '猫 [2段]: 好 :)',
  ])('reads on past the comment %j', (comment) => {
    const record = first(`(;B[hh];W[ig]C[${comment}];B[ji]C[${comment}])`);
    const comments = [2, 3].map((length) => noteAt(record.tree, record.moves.slice(0, length)).comment);
    expect([writeActs(record.moves), comments, record.leftOut]).toEqual(['h8 i9 j7', [comment, comment], undefined]);
  });

  it("reads Gomoku Quest's opening", () => {
    expect(movesOf('(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])')).toEqual(['h8 h9 j10 i9 g9']);
  });

  it.each(['(;SZ[15];XOP[hh,hg];B[gg])', '(;B[hh];W[ig]));B[ji];W[gg])'])('refuses the lost stones of %j', (text) => {
    expect(read(text)).toMatchObject({ refused: 'unread-text' });
  });

  it.each([
    ['(;XOP[hh,hg];B[gg])', 'XOP[hh,hg]'],
    ['(;B[hh];W ig @everyone)', 'W ig ?everyone'],
  ])('says what it passed over in %j', (text, piece) => {
    expect(describeLeftOut(records, first(text))).toContain(`I passed over "${piece}"`);
  });

  it.each([
    ['B+Draw', null, 'unstated'],
    ['和棋', null, 'unstated'],
    ['B+Five', 'black', 'unstated'],
    ['w+time', 'white', 'timeout'],
    ['白中盘胜', 'white', 'resign'],
    ['0-1', 'white', 'unstated'],
  ])('reads the result %s', (result, winner, by) => {
    expect(first(`(;RE[${result}];B[hh])`).declared).toEqual({ winner, by });
  });

  it.each([
    ['(;RE[B+Void];B[hh])', undefined],
    ['[Result "0-1"] 1. a1 b1 2. c1 white 3. -- d1', 'white'],
    ['[Black "ann"] 1. a1 b1 2. c1 black 3. d1 e1 0-1', 'black'],
    ['[Result "1/2-1/2"] 1. a1 b1', null],
    ['[Result "*"] 1. a1 b1 *', undefined],
    ['h8 i9 j10 0-1', 'white'],
    ['{[C5][a][b][先手胜][2024];B(J,10)}', 'black'],
  ])('takes the winner of %j for %s', (text, winner) => expect(first(text).declared?.winner).toBe(winner));

  it.each([
    'Puzzle sheet\n\nAnswers\n1 F9\n2 K4\n3 C12',
    'Week 3 solutions: f9, k4, c12',
    '答案\n1. F9\n2. K4',
    '9 . . X X X . .\n8 . . O O O . .\n\n1 F9\n2 K4',
  ])('takes %j for no game, unless it is labelled as one', (text) => {
    expect(read(text)).toEqual({ refused: 'answer-key' });
    expect(movesOf(`${text}\nMoves: h8 i9`)).toEqual(['h8 i9']);
  });
});

describe('a record that names no rule', () => {
  const DOUBLE_THREE = 'g8 a1 i8 a3 h7 a5 h9 a7 h8';
  const library = (moves: string) => renLibOf(treeOfLine(readActs(moves)));

  it.each([
    ['h8 i9', 'renju', 'renju'],
    [DOUBLE_THREE, 'renju', 'freestyle'],
    [`${DOUBLE_THREE} o1`, 'renju', 'freestyle'],
    ['(;SZ[19];B[aa])', 'renju', 'freestyle'],
    [library('h8 i9'), 'caro', 'renju'],
    [library(DOUBLE_THREE), undefined, 'renju'],
    [library(`${DOUBLE_THREE} o1`), undefined, 'freestyle'],
  ])('such as %j, where %s is usual, is %s', (input, usualRule, rule) => {
    const record = first(input, { usualRule });
    expect(describeLeftOut(records, record)).toBe(records.ruleAssumed(records[rule]));
  });

  it("may name it in its title, which a player's name does not", () => {
    const games = readRecords('(;GN[bob-ann(B) : RIF rule];B[hh])(;GN[caro-ann];B[hh])');
    expect(games.map(({ rule, isRuleGuessed }) => !isRuleGuessed && rule)).toEqual(['renju', false]);
  });
});
