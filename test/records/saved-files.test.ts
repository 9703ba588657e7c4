import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { eachRecord, MAX_RECORD_BYTES } from '../../src/records/index.js';
import { CORNERS, movesOf, read, SAMPLES } from './support.js';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const SAVINGS = {
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'UTF-16, big-endian': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'UTF-16, big-endian, with no mark': (text) => utf16(text).swap16(),
  'UTF-32': (text) => new Uint8Array(Uint32Array.from(`\ufeff${text}`, (char: string) => char.charCodeAt(0)).buffer),
  'Latin-1': (text) => Buffer.from(`Partie de José\n${text}`, 'latin1'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'blank lines': (text) => `\n\n${text.replaceAll('\n', '\n \n')}`,
  'stray spaces': (text) => ` ${text.replaceAll('\n', ' \t\n\u00a0 ').replaceAll(',', ' , ')}`,
  'a title': (text) => `Game 12 (final): Ann vs Bo, 15x15\n\n${text}`,
  'upper case': (text) => text.toUpperCase(),
  'lower case': (text) => text.toLowerCase(),
  'terminal colours': (text) => text.replace(/^.+$/gm, '\x1b[1;32m$&\x1b[0m'),
  'no last line end': (text) => text.trimEnd(),
  'a DOS end mark': (text) => `${text}\x1a`,
};

describe.each(Object.entries(SAMPLES))('%s', (_format, text) => {
  it.each(Object.entries(SAVINGS))('reads the same with %s', (_name, save) => {
    expect(movesOf(save(text))).toEqual([CORNERS]);
    expect(read(save(text))).toEqual(read(text));
  });
});

describe('names', () => {
  it.each([
    ['Latin-1, whose last letter would take the bracket in GBK', '', '4a6f73e9', 'José'],
    ['GBK labelled UTF-8', 'CA[UTF-8]', 'cceccfc2cedeb5d0', '天下无敌'],
    ['GBK that holds the byte of a backslash', '', 'cdf5d55c', '王誠'],
    ['Shift JIS', '', '928691ba945c', '中村能'],
    ['Windows-1251', '', 'c8e2e0ed', 'Иван'],
    ['labelled EUC-KR', 'CA[EUC-KR]', 'b1e8c3b6bcf6', '김철수'],
    ['labelled Big5', 'CA[Big5]', 'b35ca55c', '許功'],
    ['an unknown label', 'CA[nonsense]', '4a6f73e9', 'José'],
  ])('are read from %s', (_name, label, hex, black) => {
    const file = Buffer.concat([Buffer.from(`(;${label}PB[`), Buffer.from(hex, 'hex'), Buffer.from('];B[ao];W[hh])')]);
    expect(read(file)).toMatchObject([{ moves: 'a1 h8', players: { black } }]);
  });

  // The last letter of some takes the bracket after it in another code page, or ends in the byte of `\` or `]`.
  const NAMES = ['José', 'Иван', 'Ю', '王誠', '許功', '中村能', '表', '評', '也', '甲', '김철수', '똠'];
  const CODE_PAGES = ['gbk', 'big5', 'cp932', 'cp949', 'win1251', 'win1252'];

  it.each(CODE_PAGES)('may be garbled when %s is taken for another code page, but no move is', (saved) => {
    for (const name of NAMES) {
      for (const text of [
        `(;PB[${name}]SZ[9]C[${name}];B[ai]C[${name}]\n(;W[ee]C[${name}];B[ia]C[${name}])(;W[aa]C[${name}]))`,
        `{[C5][${name}][${name}];B(A,1);W(E,5);B(I,9)}`,
        `[Black "${name}"]\n1. a1 e5 2. i9`,
        `Piskvorky 9x9, 0:0, 0\n1,9\n5,5\n9,1\n${name}\n${name}\n-1`,
        `${name} vs ${name}\na1 e5 i9`,
      ]) {
        const bytes = iconv.encode(text, saved);
        for (const input of [bytes, ...CODE_PAGES.map((guess) => iconv.decode(bytes, guess))]) {
          expect(movesOf(input), String(input)).toEqual(['a1 e5 i9']);
        }
      }
    }
  });

  it('are one short line with no control characters', () => {
    const [{ players }] = read(`(;PB[\x1b[2J\u202e@everyone\n**hi**]PW[${'x'.repeat(5000)}])`);
    expect(players).toEqual({ black: '[2J @everyone **hi**', white: 'x'.repeat(64) });
  });
});

describe('limits', () => {
  const filled = (start: string, unit: string, end = '') =>
    start + unit.repeat(Math.floor(2 ** 20 / Buffer.byteLength(unit))) + end;

  it.each([
    ['', 'empty-record'],
    ['\ufeff \r\n', 'empty-record'],
    ['Dear diary', 'not-a-record'],
    ['8,8\n9,9', 'not-a-record'],
  ])('refuses %j', (text, refused) => expect(read(text)).toEqual({ refused }));

  it('takes 10 MiB and refuses a byte more', () => {
    expect(movesOf('h8'.padEnd(MAX_RECORD_BYTES))).toEqual(['h8']);
    expect(read(new Uint8Array(MAX_RECORD_BYTES + 1))).toMatchObject({ refused: 'record-too-big' });
    expect(read('é'.repeat(MAX_RECORD_BYTES / 2 + 1))).toMatchObject({ refused: 'record-too-big' });
  });

  it('takes a variation at every move and refuses absurd nesting', () => {
    expect(movesOf(`${'(;'.repeat(900)}B[aa]${')'.repeat(900)}`)).toEqual(['a15']);
    expect(read(filled('', '(;'))).toMatchObject({ refused: 'record-too-deep' });
  });

  it.each(['(;B[aa])', 'h8i9j10\n'])('leaves a long collection of %j to eachRecord', (game) => {
    const text = game.repeat(3000);
    expect(read(text)).toEqual({ refused: 'too-many-games', most: 200 });
    expect([...eachRecord(text)].filter((game) => 'moves' in game)).toHaveLength(3000);
  });

  it('reads past a huge comment', () => expect(movesOf(filled('(;C[', 'x\\]', '];B[aa])'))).toEqual(['a15']));

  // Anything worse than linear would not end within the test's time.
  it.each(['', '(;B[aa]', 'Piskvorky 15x15\n', '[Black "a"]'])('ends on 1 MiB of one thing after %j', (start) => {
    for (const unit of [
      '(',
      '[',
      '{',
      ';',
      ' ',
      '1',
      'a',
      'h8',
      'h8 ',
      'h8 h8 h8\n',
      'x\n',
      '1,1\n',
      '[a "',
      '\u0301\u0316',
      'ﷺ',
    ]) {
      const games = read(filled(start, unit));
      expect(Array.isArray(games) ? games[0].moves : '', unit).toBe('');
    }
  });
});
