import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { describeRefusal } from '../../src/discord/interactions/refusal.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { readRecords, unnamedColors, writeSgf } from '../../src/records/index.js';
import { RULES, readActs } from '../../src/rules/index.js';
import { CORNERS, movesOf, read, SAMPLES } from './support.js';

describe('links', () => {
  const base64 = Buffer.from(SAMPLES.playok).toString('base64');

  it.each([
    'gomocalc.github.io/#/a1h8o15a15',
    'https://www.playok.com/p/?g=gm%2Ba1h8o15a15',
    `https://www.playok.com/p/?g=gm.${base64}#3`,
    `<https://www.playok.com/p/?g=gm.${encodeURIComponent(base64)}>`,
    '[the game](https://v1.renjuportal.com/board/?mv=0e77e000)',
    'https://renju-note.com/#gid:7,g:A1H8O15A15,c:2,p:B2',
    'https://renju-note.com/#g%3AA1H8%2Cb%3AO15%2Cw%3AA15',
    'https://lfz084.github.io/renju/renju.html#A1H8%O15%A15%15%0',
    'See https://example.com/b2/c3\nhttps://renjutool.asia/renju.html#&A1O15&H8A15&15&0',
  ])('decodes %s', (link) => expect(movesOf(link)).toEqual([CORNERS]));

  it('keeps the rule, size and side to move that a link gives', () => {
    expect(read('playok.com/p/?g=gm+a1 renjutool.asia/#B2&&&9&0')).toMatchObject([{ rule: 'standard' }, { size: 9 }]);
    expect(movesOf('renju-note.com/#g:A1B2,o:i,b:C3,w:D4', { rule: 'renju' })).toEqual(['c3 d4 b2 a1 pass']);
  });

  it.each([
    ['https://www.playok.com/p/?g=gm148862421#38', 'link-without-moves'],
    ['https://renju-note.com/#gid:1234', 'link-without-moves'],
    ['https://example.com/#h8i9j10k11l12', 'link-without-moves'],
    ['https://renjuportal.com/board?mvs=770', 'record-damaged'],
    ['https://www.playok.com/p/?g=gm.AAAA', 'record-damaged'],
    ['https://gomocalc.com/#/h8i9jj10', 'unreadable-move'],
  ])('refuses %s', (link, refused) => expect(read(link)).toMatchObject({ refused }));
});

describe('C5', () => {
  it('reads several games with their names, with a header or without', () => {
    expect(read('{[C5][甲队][乙队]平局[2024];B(J,10)}\n{B(A,1);W(B,2);}')).toMatchObject([
      { moves: 'j10', players: { black: '甲队', white: '乙队' } },
      { moves: 'a1 b2' },
    ]);
  });

  it.each([
    ['B(H,8);B(I,9)}', 'out-of-turn'],
    ['B(H,8);W(I,', 'unreadable-move'],
    ['B(8,8);W(I,9)}', 'unreadable-move'],
  ])('refuses %s', (moves, refused) => expect(read(`{[C5][][];${moves}`)).toMatchObject({ refused }));
});

it("follows PlayOK's seats through the opening only", () => {
  const playersAfter = (moves) => read(`[Black "ann"] [White "bob"] ${moves}`)[0].players.black;
  expect(playersAfter('1. a1 b1 2. c1 white 3. -- d1 4. e1 -- 5. f1')).toBe('ann');
  expect(playersAfter('1. a1 b1 2. c1 black 3. d1 e1 4. f1 -- 5. g1')).toBe('bob');
  expect(playersAfter('1. a1 b1 2. c1 d1 3. e1 f1 4. -- g1')).toBe('ann');
});

describe('SGF', () => {
  it.each(LANGUAGES)('knows the rules by their names in %s', (language) => {
    const names = RULES.map((rule) => wordsIn(language).records[rule]);
    expect(
      readRecords(names.map((name) => `(;RU[${name}])`).join('')).map((game) => !game.isRuleGuessed && game.rule),
    ).toEqual(RULES);
  });

  it.each([
    ['(;RU[renju]PL[W]AB[aa][bb]AW[cc][dd])', 'a15 c13 b14 d12 pass'],
    ['(;RU[renju]AB[aa][bb]AW[cc];B[dd])', 'a15 c13 b14 pass d12'],
    ['(;AB[aa][bb]AW[cc]PL[W])', 'a15 c13 b14'],
    ['(;PL[B];B[aa]PL[B])', 'a15'],
  ])('keeps the side to move of %s', (text, moves) => expect(movesOf(text)).toEqual([moves]));

  it.each([
    { winner: 'white', by: 'resign' },
    { winner: 'black', by: 'timeout' },
    { winner: 'black', by: 'forfeit' },
    { winner: null, by: 'unstated' },
  ])('keeps the result %j, apart from that of the board', (result) => {
    const text = writeSgf({ rule: 'renju', size: 15, moves: readActs('h8 i9'), result });
    expect(readRecords(text)).toMatchObject([{ result: null, declared: result }]);
  });

  it('writes a comment as text', () => {
    const text = writeSgf({ rule: 'renju', size: 15, moves: readActs('h8'), comment: '五;B[aa]' });
    expect([text.includes('GC[五;B\\[aa\\]]'), movesOf(text)]).toEqual([true, ['h8']]);
  });

  it('tells which names it will lack', () => {
    expect([unnamedColors({}), unnamedColors({ players: { black: 'Ann', white: ' ' } })]).toEqual([
      ['black', 'white'],
      ['white'],
    ]);
  });

  it.each(['Ann (Tartu [EST]) vs Bob', 'Final (round[2])', 'What a game (;)', '{[c5] is better}'])(
    'is not seen in the title %j',
    (title) => expect(movesOf(`${title}\n${CORNERS}`)).toEqual([CORNERS]),
  );
});

describe('what is not a record', () => {
  const bytes = (text: string) => Buffer.from(text, 'latin1');

  it.each([
    ['picture', readFileSync(new URL('../../docs/board.png', import.meta.url))],
    ['picture', bytes(`GIF89a\x30\x03\x30\x03\xf7${'\0'.repeat(30)}(;B[hh])`)],
    ['picture', '<svg viewBox="0 0 9 9">\nm1 1h8\n</svg>'],
    ['document', bytes('{\\rtf1\\ansi\\par\nh8 i9\n}')],
    ['document', bytes('%PDF-1.4\nf1 q2\n')],
    ['archive', gzipSync(SAMPLES.sgf, { level: 0 })],
    ['binary', bytes('\0\x01\xfe\nh8\n\x02')],
    ['binary', bytes('h8\n\0\0\x90\x03')],
    ['rec', 'homo-1\npbrain-wine.exe\n9,9,0\n10,10,30\n0\n'],
  ])('is named as a %s', (format, input) => expect(read(input)).toEqual({ refused: 'other-format', format }));

  it('is not a title that starts as a picture does', () => {
    expect(movesOf(bytes(`BM against AB\n${CORNERS}`))).toEqual([CORNERS]);
    expect(read(Buffer.from('BM Cup\n(;PB[山田];B[hh])'))).toMatchObject([{ players: { black: '山田' } }]);
  });

  it('is a .sav that lacks a move', () => {
    expect(read('15\n15\n3\n7 7\n8 8\n')).toEqual({ refused: 'record-damaged', format: 'sav' });
  });

  it('is quoted in chat as plain text', () => {
    expect(describeRefusal(wordsIn('en'), read('(;B[**@everyone**])'))).toContain('`B[**@everyone**]`');
  });
});
