import { describe, expect, it } from 'vitest';
import { eachRecord } from '../../src/records/index.js';
import { writeActs } from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';
import { CORNERS, movesOf, read } from './support.js';

const GAMES = readCases('games.jsonl')
  .filter(({ rule, size = 15 }) => rule === 'freestyle' && size === 15)
  .map(({ moves }) => moves);
const wrapped = (moves: string) => moves.replace(/((?:\S+ ){7}\S+) /g, '$1\n');

describe('a collection of games', () => {
  const many = Array.from({ length: 322 }, (_, index) => GAMES[index % GAMES.length]);

  it.each(
    Object.entries({
      'one a line': (moves) => moves,
      'run together': (moves) => moves.replaceAll(' ', ''),
      numbered: (moves, index) => `${index + 1}. ${moves}`,
      'with results': (moves, index) => `${moves} ${['1-0', 'white', '1', 'Black wins', 'timeout'][index % 5]}`,
      'as rows': (moves, index) => `${index},ann,bob,"${moves}",2024-05-01`,
      'as an array': (moves, index) => `${index ? '' : 'window.games = ['}"${moves.replaceAll(' ', '')}",`,
      'under titles': (moves) => `Ann against Bob\n${moves}`,
      'wrapped, with blank lines between': (moves) => `${wrapped(moves)}\n`,
      'as links': (moves) => `https://gomocalc.com/#/${moves.replaceAll(' ', '')}`,
    }),
  )('is read %s', (_form, write) => {
    for (const games of [many, many.slice(0, 3)]) {
      const read = [...eachRecord(games.map(write).join('\n'))];
      expect(read.map((game) => (game.moves ? writeActs(game.moves) : game))).toEqual(games);
    }
  });

  it('is not made of one wrapped game, even with a slip in it', () => {
    for (const moves of GAMES) expect(movesOf(wrapped(moves))).toEqual([moves]);
    const slipped = wrapped(GAMES[0].replace(/\S+$/, GAMES[0].split(' ')[0]));
    expect(read(slipped)).toMatchObject({ refused: 'illegal-move', cause: { refused: 'taken' } });
  });

  it('names the game that holds a slip', () => {
    expect(read('h8 i9 j10\nh8 h9 j10 jj1\nh8 g7 j10')).toMatchObject({ game: 2, number: 4, text: 'jj1' });
  });
});

describe('a move list in another language', () => {
  it.each([
    'А1 Н8 О15 А15',
    'а1н8о15а15',
    'Партия 1\nХод 1: А1\nХод 2: Н8\nХод 3: О15\nХод 4: А15',
    'чёрные а1, белые н8, черные о15, белые а15',
    '黑A1白H8黑O15白A15',
    '黑先\n先手 A1\n后手 H8\n先手 O15\n后手 A15\n黑胜',
    '흑 A1 백 H8 흑 O15 백 A15 백 승',
    '黑1 A1，白2 H8，黑3 O15，白4 A15。',
    '棋谱\n第1手：黑棋 A1\n第2手：白棋 H8\n第3手：黑棋 O15\n第4手：白棋 A15',
    '第一步A1 第二步H8 第三步O15 第四步A15',
    '1手目 黒 A1\n2手目 白 H8\n3手目 黒 O15\n4手目 白 A15',
    '1수 흑 A1\n2수 백 H8\n제3수 흑O15\n4번째 수 백A15',
    'Đen a1 Trắng h8 Đen o15 Trắng a15',
    '●A1 ○H8 ●O15 ○A15',
    '先A1 后H8 先O15 后A15',
  ])('%j', (text) => expect(movesOf(text)).toEqual([CORNERS]));

  it('has its passes and headings', () => {
    expect(movesOf('第1局\nh8 i9 j10 パス a1 пас a2 패스\n第2局\nb2', { rule: 'renju' })).toEqual([
      'h8 i9 j10 pass a1 pass a2 pass',
      'b2',
    ]);
  });

  it.each(['h8 д4 i9', 'h8 i9 如果j10'])('refuses the unknown word in %j', (text) => {
    expect(read(text)).toMatchObject({ refused: 'unreadable-move' });
  });
});

describe('stones listed by colour', () => {
  it.each([
    'White: h8 a15\nBlack: a1 o15',
    'Black a1 o15, White h8 a15',
    'Black stones:\na1\no15\nWhite stones:\nh8\na15',
    'Black (Ann): a1 o15\nWhite (Bob): h8 a15',
    'X: a1 o15\nO: h8 a15',
    '黑子：A1、O15\n白子：H8、A15',
    '흑: a1 o15\n백: h8 a15',
    'A1H8\n{O15}{A15}',
    'A1{O15}{H8A15}',
    '{A1O15}{H8A15}',
    'a1 h8 o15 white a15',
  ])('become moves from %j', (text) => expect(movesOf(text)).toEqual([CORNERS]));

  it.each([
    ['黑H8 黑I9 白J10', 'out-of-turn'],
    ['Ann: a1 o15\nBob: h8 a15', 'unreadable-move'],
  ])('are refused in %j', (text, refused) => expect(read(text)).toMatchObject({ refused }));
});

it.each([
  ['h8 i9 j10 1-0\ng8 h9 j7 0-1', ['h8 i9 j10', 'g8 h9 j7']],
  ['Game 1: h8 i9 j10\nGame 2: g8 h9 j7', ['h8 i9 j10', 'g8 h9 j7']],
  ['h8i9j10\nh8h9h10\nh8g7', ['h8 i9 j10', 'h8 h9 h10', 'h8 g7']],
])('parts the short games of %j', (text, games) => {
  expect(movesOf(text)).toEqual(games);
});

it.each([
  ['colours at the ends of lines', 'h8 i8 j8 (black)\na1 c1 (white)'],
  ['colours in Shift-JIS', Buffer.from('\x8d\x95: h8 i8 j8\n\x94\x92: a1 c1', 'latin1')],
])('never takes stones listed by colour for a game in that order: %s', (_, input) => {
  const read = movesOf(input);
  expect(read.refused ?? read[0]).toMatch(/^(unreadable-move|h8 a1 i8 c1 j8)$/);
});
