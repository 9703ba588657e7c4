import { execFileSync } from 'node:child_process';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { runGomocup } from '../../src/engine/index.js';

async function talk(...lines: string[]) {
  const output = new PassThrough();
  await runGomocup(Readable.from(['INFO max_node 2000', ...lines].map((line) => `${line}\r\n`)), output);
  return (await text(output.end())).split('\n').slice(0, -1);
}

const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR /);
const stones = (owner: number, points: string) => points.split(' ').map((point) => `${point},${owner}`);

test('a game: begin, turn, take back, restart and end', async () => {
  const heard = await talk(
    'ABOUT',
    'START 20',
    'INFO folder C:\\My Games',
    'BEGIN',
    'turn 0, 0',
    'TAKEBACK 0,0',
    '',
    'TURN 0,0',
    'RESTART',
    'TURN 10,10',
    'END',
    'ABOUT',
  );
  expect(heard).toEqual([expect.stringContaining('name="'), 'OK', '10,10', POINT, 'OK', POINT, 'OK', POINT]);
});

test('BOARD takes stones in any order, and the rule decides whether six wins', async () => {
  const setUp = [
    'BOARD',
    ...stones(1, '0,0 1,0 2,0 4,0 5,0'),
    ...stones(2, '0,9 0,10 0,11 0,12 9,9'),
    '0,8,1',
    '12,3,2',
    'DONE',
  ];
  expect(await talk('START 15', ...setUp, 'INFO rule 1', ...setUp)).toEqual(['OK', '3,0', '0,13']);
});

test('under renju it knows its colour from the stones, and keeps off a barred point', async () => {
  const own = stones(1, '0,0 1,0 2,0 4,0 5,0');
  const others = stones(2, '0,9 3,12 6,9 9,12 12,9');
  const [, asBlack, asWhite] = await talk(
    'START 15',
    'INFO rule 4',
    'BOARD',
    ...own,
    ...others,
    'DONE',
    'BOARD',
    ...own,
    ...others,
    '14,14,2',
    'DONE',
  );
  expect(asBlack).not.toBe('3,0');
  expect(asWhite).toBe('3,0');
});

test('with only a barred point left it plays there, and with none it says so', async () => {
  const rows = ['111.11', '221122', '112211', '221122', '112211', '222122'];
  const board = rows.flatMap((row, y) => [...row].flatMap((owner, x) => (owner === '.' ? [] : `${x},${y},${owner}`)));
  const heard = await talk('START 6', 'INFO rule 4', 'BOARD', ...board, 'DONE', 'BOARD', ...board, '3,0,2', 'DONE');
  expect(heard).toEqual(['OK', '3,0', ERROR]);
});

test('SWAP2BOARD places three stones, swaps, or stays and moves', async () => {
  const asked = async (points: string, ...then: string[]) =>
    (
      await talk('START 15', 'INFO rule 1', 'INFO timeout_turn 60', 'SWAP2BOARD', ...points.split(' '), 'DONE', ...then)
    ).slice(1);
  expect(await asked('')).toEqual([expect.stringMatching(/^\d+,\d+ \d+,\d+ \d+,\d+$/)]);
  expect(await asked('7,7 0,0 8,8', 'TURN 7,7', 'TURN 0,14')).toEqual(['SWAP', ERROR, POINT]);
  expect(await asked('0,0 7,7 14,14')).toEqual([POINT]);
  expect(await asked('7,7 0,0 8,8 0,14 8,6')).toEqual(['SWAP']);
  expect(await asked('0,0 7,7 14,14 8,8 0,14')).toEqual([POINT]);
  for (const wrong of ['7,7', '7,7 7,7 8,8', '7,7 8,8 15,0']) expect(await asked(wrong)).toEqual([ERROR]);
});

test('pbrain-gomoku is the engine, with no arguments', () => {
  const input = 'START 15\r\nBEGIN\r\nEND\r\n';
  expect(execFileSync(process.execPath, ['dist/src/cli/pbrain.js'], { input, encoding: 'utf8' })).toBe('OK\n7,7\n');
});

test('it moves even with no time left', async () => {
  expect(await talk('START 15', 'INFO timeout_turn 0', 'INFO time_left 0', 'TURN 7,7')).toEqual(['OK', POINT]);
});

test('bad input gets an error, and the game goes on', async () => {
  const heard = await talk(
    'TURN 1,1',
    'START 99',
    'START 15',
    'BEGIN',
    'TURN 7,7',
    'TURN 15,0',
    'TURN x',
    'TAKEBACK 1,1',
    'BOARD',
    '1,1,7',
    'DONE',
    'DANCE',
    'TURN 6,6',
  );
  expect(heard).toEqual([
    ERROR,
    ERROR,
    'OK',
    '7,7',
    ERROR,
    ERROR,
    ERROR,
    ERROR,
    ERROR,
    expect.stringMatching(/^UNKNOWN/),
    POINT,
  ]);
});
