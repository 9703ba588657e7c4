import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { EnginePool } from '../../src/engine/pool.js';
import { wordsIn } from '../../src/i18n/index.js';
import { resolveVariant } from '../../src/rules/index.js';
import { playByLines } from '../../src/terminal/line-mode.js';
import { BUNDLED_MAIN, MAIN } from '../support/bot-process.js';
import { ENV } from './pty.js';

const FIVE = ['a1', 'a2', 'b1', 'b2', 'c1', 'c2', 'd1', 'd2', 'e1'];
const WIN = 'Player 1 (Black) wins!';

const run = (input: string | Buffer, args: string[] = []) =>
  spawnSync(process.execPath, [BUNDLED_MAIN, 'play', ...args], { input, encoding: 'utf8', env: ENV });

function plain(output: string) {
  expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  return output;
}

function playBuilt(lines: string[], args = '') {
  const { stdout, stderr, status } = run(`${lines.join('\n')}\n`, args.split(' ').filter(Boolean));
  expect({ stderr, status }).toEqual({ stderr: '', status: 0 });
  return plain(stdout);
}

/** The same in this process, between two people. As with flags, a variant skips the menu. */
async function play(lines: string[], variant?: object) {
  const setup = { variant: resolveVariant(variant ?? {}), level: null, color: 'black', names: ['', ''] };
  const visit = { words: wordsIn('en'), engine: new EnginePool({ threads: 1 }), setup };
  const [stdin, stdout] = [Readable.from([Buffer.from(`${lines.join('\n')}\n`)]), new PassThrough()];
  const output = text(stdout);
  expect(await playByLines(visit, variant !== undefined, { stdin, stdout })).toBe(0);
  stdout.end();
  return plain(await output);
}

function expectInOrder(output: string, ...parts: string[]) {
  let rest = output;
  for (const part of parts) {
    expect(rest).toContain(part);
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
}

describe('gomoku play, piped', () => {
  it('plays at once, marks the winning line and offers another game', () => {
    const output = playBuilt([...FIVE, 'h8', 'y', 'o15']);
    expectInOrder(output, ' 1  # # # #(#). ', 'from A1 to E1', WIN, 'Play again?', 'That game is over.');
    expectInOrder(output, WIN, '15  . . . . . . . . . . . . . .(X) 15', 'Player 2 to move (White)');
  });

  it('stops at no and at quit', async () => {
    expect(await play([...FIVE, 'N', 'new'])).toMatch(/Play again\? \(y\/n\)\nThanks for playing.\n$/);
    expect(playBuilt(['1', 'h8', 'quit', 'a1'])).not.toContain('played A1');
  });

  it('takes q for quit, unless Q is a column', async () => {
    expect(await play(['q', 'a1'])).not.toContain('played A1');
    expectInOrder(await play(['q', 'q1'], { size: 17 }), 'column with no row', 'played Q1');
  });

  it('takes menu answers, and does not lose a game to one', async () => {
    const output = await play(['3', '2', 'play', 'h8', '4', 'play', 'a1']);
    expectInOrder(output, 'Rule: Renju', 'Board size: 15×15', 'played H8', 'no column', 'under way', '2 played A1');
  });

  it('reads CRLF, a BOM, blank lines, UTF-16 and an unfinished last line as clean input', async () => {
    const saved = `\ufeff${FIVE.join('\r\n \r\n')}`;
    const clean = await play(FIVE);
    expect(run(saved).stdout).toBe(clean);
    expect(run(Buffer.from(saved, 'utf16le')).stdout).toBe(clean);
  });

  it('reads every spelling of a point, and explains what it refuses', async () => {
    const output = await play([
      'Ｈ８',
      '(h, 8)',
      'p3',
      '88',
      '\x1b[31m',
      'pass',
      '3，12',
      'undo',
      '1 A',
      'u',
      'u',
      'u',
    ]);
    expectInOrder(output, 'played H8', 'already taken', 'off the board', 'no column', 'cannot pass', '2 played L3');
    expectInOrder(output, 'Taken back: L3', '2 played A1', 'Taken back: A1', 'Taken back: H8', 'nothing to undo');
  });

  it.each([
    ['renju', 'g8 a1 i8 a3 h7 a5 h9 a7 h8 pass pass', ['X ! X', 'makes a double-three', 'both players passed']],
    ['omok', 'a1 g8 a3 i8 a5 h7 a7 h9 a9 h8', ['O ! O', 'makes a double-three']],
    ['standard', 'a1 a3 b1 b3 c1 c3 e1 e3 f1 f3 d1', ['needs exactly five', 'Player 2 to move']],
    ['caro', 'b1 a1 c1 g1 d1 a3 e1 a5 f1', ['blocked at both ends', 'Player 2 to move']],
  ])('judges by %s', async (rule, moves, expected) => {
    expectInOrder(await play(moves.split(' '), { rule }), ...expected);
  });

  it.each([
    ['pro', 'a1,h8,h9,h10,h11', ['- - . - -', 'does not allow A1', 'does not allow H10', '2 to move (White)']],
    ['long-pro', 'h8,h9,h11,h12', ['does not allow H11', '2 to move (White)']],
    ['swap', 'h8 h9 h8,h8 h9 i9,black', ['already taken', 'played H8, H9, I9', '1 to move (White)']],
    ['swap2', 'h8 h9 i9,add-two,a1 a2,white', ['2 chose: Add two', '1 to move (White)']],
    [
      'soosyrv-8',
      'h8 h9 j10,white,g7,2,swap,a1 i9,b2,i9 k9',
      ['fifth moves to 2', '2 offered A1, I9', 'B2 was not offered', '2 to move (Black)'],
    ],
    [
      'taraguchi-10',
      'h8,stay,h9,stay,j10,stay,g7,offer,a1 a2 a3 a4 a5 a6 a7 a8 a9 a10,a4,b4',
      ['10  ? ', '2 kept A4', '1 to move (Black)'],
    ],
  ])('plays the %s opening', async (opening, lines, expected) => {
    expectInOrder(await play(lines.split(','), { opening }), ...expected);
  });

  it('changes settings, and checks names', async () => {
    const family = '👨‍👩‍👧‍👦'.repeat(20);
    const names = [`name1 ${family}`, `name1 ${'a'.repeat(21)}`, 'name1 A\x1b[2J', 'name1 Zoë', 'name2 ZOE\u0308'];
    const output = await play([...names, 'size 4', 'rule renju', 'size 9x9', 'colour white', ...FIVE, 'size 5']);
    expectInOrder(output, family, 'too long', 'control or escape', 'same name', 'takes one of: 5, 6', 'Renju 15×15');
    expectInOrder(output, 'Freestyle 9×9', 'Zoë to move (White)', 'Player 2 (Black) wins!', 'from the next game');
  });

  it('plays the computer, and takes its reply back with the move', () => {
    const output = playBuilt(['h8', 'undo', 'undo'], '--level beginner');
    expectInOrder(output, '1 played H8', 'Computer (Beginner) played', 'Taken back: H8, ', 'nothing to undo');
  });

  it('lets the computer open', () => {
    const output = playBuilt(['white'], '--level beginner --color white --opening swap');
    expectInOrder(output, 'Computer (Beginner) played', 'Player 1 to choose', 'Player 1 to move (White)');
  });

  it('refuses a combination that does not exist', () => {
    const { stderr, status } = run('', ['--rule', 'caro', '--opening', 'soosyrv-8']);
    expect(stderr).toContain('exists only in Renju');
    expect(status).toBe(1);
  });

  it('ends quietly when its reader goes, though its input stays open', async () => {
    const child = spawn(process.execPath, [MAIN, 'play'], { env: ENV });
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    await once(child.stdout, 'data');
    child.stdout.destroy();
    await once(child.stdout, 'close');
    child.stdin.write('h8\n');
    const [code] = await once(child, 'close');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  });
});
