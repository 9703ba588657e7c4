import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { eachRecord, readRecords } from '../../src/records/index.js';
import { hasRecords, RECORDS, readCases } from '../support/cases.js';
import { CORNERS, movesOf, read } from './support.js';

describe('move lists', () => {
  it.each([
    'a1h8o15a15',
    'A1 H8 O15 A15',
    'a1,h8, o15;a15.',
    'a1-h8-o15-a15',
    '1.a1 2.h8 3.o15 4.a15',
    '1) a1 h8 2) o15 a15 1-0',
    '1. a1\n1... h8\n2. o15 a15 *',
    'move,black,white\n1,a1,h8\n2,o15,a15',
    '1 a1 2 h8 3 o15 4 a15',
    '["a1", "h8", "o15", "a15"]',
    '(a, 1) (h, 8) o-15 a 15',
    'a01 h08 o15 a15',
    'Ａ１，Ｈ８、Ｏ１５\u3000Ａ１５',
    '```\na1 h8! {best by test, not b2}\n# now c3 fails\no15?? a15 // or d4\n```',
    'Black: a1\nWhite: h8\nBlack: o15\nWhite: a15',
    'Alice vs Bob: a1 h8 o15 a15',
    'Club night, table B2\n2024-01-05\n=====\nR2D2 vs C3PO, round 3\na1 h8\no15 a15\nBlack lost on time',
    'Last move: A15\n   A B C\n 8 . X O 8\nMoves: a1 h8 o15 a15',
    'Look at <https://www.gomocalc.com/#/a1h8o15a15>!',
    'a1 h8 o15 a15\nhttps://gomocalc.com/#/a1h8o15a15',
    'https://www.playok.com/p/?g=gm+a1h8o15a15#2',
    'a1h8o15\na15',
    'a1 h8 o15 a15\nMoves: 4\nResult: 1-0',
    'Last: A15\n**Moves:** `a1 h8 o15 a15`',
  ])('reads %j', (text) => expect(movesOf(text)).toEqual([CORNERS]));

  it.each([
    '1. h8 i9 2. j10\n1. h8 h9 2. a1',
    'Game 1\nh8 i9 j10\n\nGame 2\nh8 h9 a1',
    'h8i9j10\nh8h9a1',
    'h8 i9 j10\nh8 h9 a1',
    'gomocalc.com/#/h8i9j10\ngomocalc.com/#/h8h9a1',
  ])('tells the games of %j apart', (text) => expect(movesOf(text)).toEqual(['h8 i9 j10', 'h8 h9 a1']));

  it.each([
    ['h8 i9 banana k11', 3, 'banana'],
    ['h8 i9 10 k11', 3, '10'],
    ['h8i9jj10k11', 3, 'jj10k11'],
    ['hh8 i9\nj10', 1, 'hh8'],
    ['hh8\ni9', 1, 'hh8'],
    ['h8\nbanana\ni9', 2, 'banana'],
    ['h8\ni9\nj', 3, 'j'],
    ['h8 i0', 2, 'i0'],
    ['1. h8 i9\n2. oops', 3, 'oops'],
    ['h8 i100', 2, 'i100'],
  ])('never skips the slip in %j', (text, number, quoted) => {
    expect(read(text)).toEqual({ refused: 'unreadable-move', number, text: quoted });
  });

  it('takes the rule and size that it is given', () => {
    expect(read('t20 a1 b2 PASS', { rule: 'omok', size: 20 })).toMatchObject([
      { rule: 'omok', size: 20, moves: 't20 a1 b2 pass' },
    ]);
  });
});

describe('SGF', () => {
  it.each([
    '(;B[ao];W[hh];B[oa];W[aa])',
    'Final (replayed; see [1])\n(;GM[1]SZ[15:15];;B[ao];W [hh] ;B[oa];W[aa];)\nSent from my phone',
    '(;GM[5](;B[ao];W[hh](;B[oa];W[aa])(;B[bb]))(;B[cc]))',
    '(;C[a (;B[cc\\]) here \\\\];B[ao]LB[bb:B][cc:W];W[hh]BL[12];B[oa];W[aa];B[resign])',
    '(;AB[ao][oa]AW[hh];W[aa])',
    '(;SiZe[15];Black[ao];White[hh];Black[oa];White[aa])',
    '(GM[4];B[a1];W[h8];B[o15];W[a15])',
  ])('reads the main line of %j', (text) => expect(movesOf(text)).toEqual([CORNERS]));

  it('reads several games, each with its size, rule and names', () => {
    expect(read('(;SZ[9]RU[1]PB[A\\]b]PW[ ];B[aa])(;RU[Renju (RIF)]PW[two\nlines];B[aa])')).toEqual([
      { rule: 'standard', size: 9, moves: 'a9', result: null, players: { black: 'A]b' } },
      { rule: 'renju', size: 15, moves: 'a15', result: null, players: { white: 'two lines' } },
    ]);
  });

  it('reads tt as a pass, but for the one board that has that point', () => {
    expect(movesOf('(;RU[omok];B[aa];W[bb];B[cc];W[tt];B[])')).toEqual(['a15 b14 c13 pass pass']);
    expect(movesOf('(;SZ[20];B[tt])')).toEqual(['t1']);
  });

  it.each([
    ['(;B[hh];B[ii])', { refused: 'out-of-turn', number: 2, color: 'black' }],
    ['(;B[hh];W[h])', { refused: 'unreadable-move', number: 2, text: 'W[h]' }],
    ['(;B[hh];W[i', { refused: 'record-cut-off' }],
    ['(;B[hh];W[ii]', { refused: 'record-cut-off' }],
    ['(;SZ[25];B[hh])', { refused: 'record-size', text: '25' }],
    ['(;SZ[15:19];B[hh])', { refused: 'record-size', text: '15:19' }],
    ['(;SZ[19]RU[renju];B[hh])', { refused: 'rule-size', size: 19, needs: 15 }],
    ['(;AB[aa:ea]AW[bb])', { refused: 'setup-five' }],
    ['(;AB[aa:zz])', { refused: 'unread-text', text: 'AB[aa:zz]' }],
    ['(;B[hh];AE[hh])', { refused: 'setup-stones' }],
  ])('refuses %j', (text, refusal) => expect(read(text)).toMatchObject(refusal));
});

describe('psq', () => {
  const psq = (trailer: string, starter = 0) => `Piskvorky 20x20, 7:7, ${starter}\n1,20,5\n20,1,5\n${trailer}`;

  it.each([
    ['2,Caro', 'caro'],
    ['1,Standard2', 'standard'],
    ['1,Freestyle20_1', 'freestyle'],
    ['0,Fastgame', 'freestyle'],
    ['2,Final', 'freestyle'],
  ])('takes the rule from %s, and no winner', (league, rule) => {
    expect(read(psq(`A.zip\nB.zip\n-1\n${league}`))).toEqual([
      { rule, size: 20, moves: 'a1 t20', result: null, players: { black: 'A.zip', white: 'B.zip' } },
    ]);
  });

  it('gives Black to the second name where the header says it started', () => {
    expect(read(psq('A\nB\n0', 1))[0].players).toEqual({ black: 'B', white: 'A' });
  });

  it('reads files joined end to end', () => expect(movesOf(psq('-1\n') + psq(''))).toEqual(['a1 t20', 'a1 t20']));

  it('reads what a spreadsheet saved', () => {
    expect(movesOf('"Piskvorky 15x15";" 7:7";0\n"1";"15";"0"\n8;8;\n;;\n-1;;')).toEqual(['a1 h8']);
  });

  it.each(['3,x,0\n4,4,0', '3,x,0\n-1', 'oops\n4,4,0'])('does not take the damaged move in %j for a name', (rest) => {
    expect(read(psq(rest))).toMatchObject({ refused: 'unreadable-move', number: 3 });
  });
});

describe('PlayOK text', () => {
  const game = (moves: string) => `[Black "first"]\n[White "[x]second"]\n[GameType "61,19"]\n\n${moves} 0-1\n\n`;

  it('follows the seats through the choices to their final colours', () => {
    const games = read(game('1. s19 a1 2. e4 white 3. -- d10') + game('1. s19 a1 2. e4 black 3. d10 e9'));
    expect(games).toMatchObject([
      { size: 19, rule: 'standard', moves: 's19 a1 e4 d10', players: { black: 'first', white: '[x]second' } },
      { moves: 's19 a1 e4 d10 e9', players: { black: '[x]second', white: 'first' } },
    ]);
  });

  it('reads a game pasted as one line', () => {
    expect(movesOf(game('1. s19 a1').replaceAll('\n', ' '))).toEqual(['s19 a1']);
  });
});

describe('judging', () => {
  const FIVE = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';
  const DOUBLE_THREE = 'g8 a1 i8 a3 h7 a5 h9 a7 h8';

  it.each([
    ['h8 i9 h8', undefined, 3, 'H8', 'taken'],
    ['h8 p3', undefined, 2, 'P3', 'off-board'],
    [`${FIVE} e2`, undefined, 10, 'E2', 'game-over'],
    [`${DOUBLE_THREE} o15`, 'renju', 9, 'H8', 'barred'],
    ['h8 i9 j10 pass', undefined, 4, 'pass', 'no-pass'],
    ['h8 i9 j10 pass pass a1', 'renju', 6, 'A1', 'game-over'],
  ])('names the illegal move of %j', (text, rule, number, move, refused) => {
    expect(read(text, { rule })).toMatchObject({ refused: 'illegal-move', number, text: move, cause: { refused } });
  });

  it('makes a barred last move a loss', () => {
    const [{ result, moves }] = readRecords(DOUBLE_THREE, { rule: 'renju' });
    expect(result).toMatchObject({ winner: 'white', by: 'barred', bar: { kind: 'double-three' } });
    expect(moves).toHaveLength(9);
    expect(read(`o15 ${DOUBLE_THREE}`, { rule: 'omok' })[0].result).toBe('black');
  });

  it('lets a given rule override the record, but not a given size', () => {
    expect(read('(;SZ[9]RU[caro];B[aa])', { rule: 'omok', size: 19 })).toMatchObject([{ rule: 'omok', size: 9 }]);
  });

  it('takes a file with no rule for standard when play goes on past a six', () => {
    const pastSix = ';B[aa];W[ac];B[ba];W[bc];B[ca];W[cc];B[ea];W[ec];B[fa];W[oo];B[da];W[dc])';
    expect(read(`(${pastSix}`)).toMatchObject([{ rule: 'standard', result: 'white' }]);
    expect(read(`(;RU[0]${pastSix}`)).toMatchObject({ refused: 'illegal-move', number: 12 });
  });

  it('numbers a bad game among several, and can go on past it', () => {
    const text = '(;B[aa];W[aa])(;B[bb])';
    expect(read(text)).toMatchObject({ game: 1, number: 2 });
    expect([...eachRecord(text)]).toMatchObject([{ refused: 'illegal-move' }, { size: 15 }]);
  });
});

describe.skipIf(!hasRecords)('outside cases', () => {
  it('reads every file as expected', () => {
    const rows = readCases('expected.jsonl', RECORDS);
    for (const file of new Set(rows.map((row) => row.file))) {
      const expected = rows.filter((row) => row.file === file).map(({ file: _, ...game }) => game);
      expect(read(readFileSync(`${RECORDS}${file}`)), file).toMatchObject(expected);
    }
  });
});
