import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allPoints,
  gameOf,
  isOnBoard,
  isRefusal,
  parseActs,
  parsePoint,
  parsePoints,
  pointName,
  readActs,
  writeActs,
} from '../../src/rules/index.js';
import { SEEDED } from './support.js';

/** `L` stands for the letter and `N` for the row. */
const SPELLINGS = [
  ...['LN', 'L N', 'L-N', 'L,N', '(L, N)', 'L0N', 'NL', 'N L', '  LN\t\n', 'N-L', 'L - N', 'L–N', 'L—N', 'L_N', 'L/N'],
  ...['LN.', 'LN!', 'LN?', 'L.N', 'L:N', '[LN]', '<LN>', '"LN"', '“LN”', '«LN»', '「LN」', '（L，N）', 'L、N', 'LN。'],
  ...['`LN`', '**LN**', '||LN||', '> LN', '- LN', '-LN', 'L،N', 'L\u00a0N', 'L\u3000N', '\ufeffLN', 'L\u200bN'],
  ...['\u200eLN\u200f', '\u2066LN\u2069', 'L\u00adN', 'LN\u3164', 'LーN', 'LN 👍', 'LN ❤️', 'LN…', 'LN´', 'L\u2800N'],
];
const PAIRS = [
  'R C',
  'R,C',
  'R，C',
  '(R, C)',
  'R-C',
  'R - C',
  'R;C',
  'R、C',
  '[R][C]',
  'R C.',
  '0R 0C',
  'R\u200bC',
  'R/C',
];

const CORNERS = [
  ['a', 1, { x: 0, y: 0 }],
  ['a', 15, { x: 0, y: 14 }],
  ['o', 1, { x: 14, y: 0 }],
  ['o', 15, { x: 14, y: 14 }],
  ['i', 3, { x: 8, y: 2 }],
  ['l', 3, { x: 11, y: 2 }],
];

const fullWidth = (text: string) => text.replace(/[!-~]/g, (char) => String.fromCharCode(char.charCodeAt(0) + 0xfee0));

describe('a typed point', () => {
  it.each([...SPELLINGS, ...PAIRS])('is read from %j, in either case and either width', (spelling) => {
    for (const [letter, row, point] of CORNERS) {
      const text = spelling.replace(/[LNRC]/g, (part) => ({ L: letter, N: row, R: row, C: point.x + 1 })[part]);
      for (const typed of [text, text.toUpperCase(), fullWidth(text)])
        expect(parsePoint(typed, 15), typed).toEqual(point);
    }
  });

  it.each([
    ['l٣', 'L3'],
    ['۳ ۱۲', 'L3'],
    ['l३', 'L3'],
    ['l3️⃣', 'L3'],
    ['🇱3️⃣', 'L3'],
    ['İ3', 'I3'],
    ['ı3', 'I3'],
    ['a1\u200d5', 'A15'],
  ])('is read from another keyboard: %s', (text, name) => expect(pointName(parsePoint(text, 15))).toBe(name));

  it.each([
    ['', { why: 'empty' }],
    [' \u200b ', { why: 'empty' }],
    ['88', { why: 'no-column' }],
    ['h', { why: 'no-row' }],
    ...['h0', 'p3', 'a16', '-1 4', '−1 4', '4 -1', '(4, -1)', '0 1', '1 16', `h${'9'.repeat(400)}`].map((text) => [
      text,
      { refused: 'off-board', size: 15 },
    ]),
    ...['h8.5', '8.5', '８．５', 'h8,5', 'h1 2', '1 2 3', 'hh8', 'h8i', '?!', 'centre', '五8', 'h½', '8h 9i'].map(
      (text) => [text, { why: 'unreadable' }],
    ),
    ['h8 i9', { refused: 'too-many-points', most: 1 }],
  ])('is refused for %j', (text, refusal) => expect(parsePoint(text, 15)).toMatchObject(refusal));

  it('comes back from its own name on every point of the largest board', () => {
    const points = allPoints(20);
    expect(points.map((point) => parsePoint(pointName(point), 20))).toEqual(points);
    expect(readActs(writeActs(points))).toEqual(points);
  });

  it('is on the board or refused, whatever is typed', () => {
    const texts = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'ahp0189 ,.-(٣８') }));
    fc.assert(
      fc.property(texts, (text) => {
        const point = parsePoint(text, 9);
        expect(isRefusal(point) || isOnBoard(9, point)).toBe(true);
      }),
      { ...SEEDED, numRuns: 2000 },
    );
  });
});

describe('several typed points', () => {
  it.each(['a1 o15 a15', 'A1O15A15', 'a1, o15, a15.', 'a-1 o-15 a-15', 'a1-o15-a15', '(a, 1) (o, 15) (a, 15)'])(
    'are read from %j',
    (text) => expect(writeActs(parsePoints(text, 15, 3))).toBe('a1 o15 a15'),
  );

  it('each start with a letter, and are no more than were asked for', () => {
    expect(parsePoints('1 1 2 2', 15, 3)).toMatchObject({ why: 'unreadable' });
    expect(parsePoints('a1 b2 c3', 15, 2)).toEqual({ refused: 'too-many-points', most: 2 });
    expect(parsePoints('a1 p2', 15, 2)).toMatchObject({ refused: 'off-board' });
  });
});

describe('a typed act', () => {
  const after = (opening, acts: string) => gameOf({ rule: 'renju', opening, size: 15 }, readActs(acts));

  it.each([
    ['free', 'a1 b2 c3', ' Ｐａｓｓ! ', 'pass'],
    ['swap2', '', 'a1 b2 c3', 'a1 b2 c3'],
    ['swap2', 'a1 b2 c3', 'Black.', 'black'],
    ['swap2', 'a1 b2 c3', 'swap', 'black'],
    ['swap2', 'a1 b2 c3', 'stay', 'white'],
    ['swap2', 'a1 b2 c3', 'add two', 'add-two'],
    ['swap2', 'a1 b2 c3 add-two d4 e5', 'swap', 'white'],
    ['soosyrv-8', 'h8 h9 j10 white a1', '（３）', '3'],
    ['soosyrv-8', 'h8 h9 j10 white a1 1 black b2', 'b2 c3', 'b2 c3'],
  ])('in %s after "%s" is read from %j', (opening, acts, text, expected) => {
    expect(writeActs(parseActs(after(opening, acts), text))).toBe(expected);
  });

  it.each(['-3', '－３', '−3', '0.5', '0 3', 'h8', ''])('is not a count when it is %j', (text) => {
    expect(parseActs(after('soosyrv-8', 'h8 h9 j10 white a1'), text)).toMatchObject({ refused: 'wrong-act' });
  });

  it('is one point in ordinary play, and no point at a choice', () => {
    expect(parseActs(after('free', ''), 'a1 b2')).toMatchObject({ refused: 'too-many-points' });
    expect(parseActs(after('swap', 'a1 b2 c3'), 'b4')).toMatchObject({ refused: 'wrong-act' });
  });
});
