import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { CASES, hasRecords, RECORDS, readCases } from '../support/cases.js';
import { gomokuAlone, sharedGomoku } from '../support/cli.js';

const FIVE = 'a1 a2 b1 b2 c1 c2 d1 d2 e1';
const TWO_TWOS = 'g8 a1 i8 a3 h7 a5 h9 a7';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gomoku-show-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const save = (name: string, content: string | Buffer) => writeFileSync(join(folder, name), content);
const gomoku = sharedGomoku();
const show = (args: string[], input = '') => gomoku(['show', ...args], { cwd: folder, input });
const rowsOf = (stdout: string) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('gomoku show', () => {
  it('prints a line of JSON a game, with the points barred to the side to move', async () => {
    save('won.txt', FIVE);
    save('lost.txt', `${TWO_TWOS} h8`);
    const args = ['show', 'won.txt', '-', 'lost.txt', '--rule', 'renju', '--json'];
    const { stdout, stderr, code } = await gomokuAlone(args, { cwd: folder, input: TWO_TWOS });
    expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
    expect(rowsOf(stdout)).toEqual([
      { file: 'won.txt', size: 15, rule: 'renju', moves: FIVE, result: 'black', forbidden: {} },
      { file: '-', size: 15, rule: 'renju', moves: TWO_TWOS, result: null, forbidden: { h8: 'double-three' } },
      { file: 'lost.txt', size: 15, rule: 'renju', moves: `${TWO_TWOS} h8`, result: 'white', forbidden: {} },
    ]);
  });

  it('draws the board and says how the game stands', async () => {
    save('open.sgf', '(;SZ[5]PB[Ann\x1b];B[ae];W[ea])');
    const { stdout } = await show(['open.sgf', '-', '--size', '7'], FIVE);
    expect(stdout).toContain('Freestyle, 5x5, 2 moves\nBlack: Ann\n');
    expect(stdout).toMatch(/^1 X \. \. \. \.$/m);
    expect(stdout).toContain('Moves: a1 e5\nBlack to move.');
    expect(stdout).toContain('standard input\nFreestyle, 7x7, 9 moves');
    expect(stdout).toContain('Black wins with the line A1 to E1.');
  });

  it('names each bad file or game with its cause, and still judges the rest', async () => {
    save('two.sgf', '(;B[hh];W[hh])(;B[aa])');
    save('huge.txt', Buffer.alloc(11 * 2 ** 20, 'h8 '));
    const { stdout, stderr, code } = await show(['missing.psq', '.', 'huge.txt', 'two.sgf', '-', '--json']);
    expect(code).toBe(1);
    expect(rowsOf(stdout)).toMatchObject([{ file: 'two.sgf', moves: 'a15' }]);
    expect(stderr.trim().split('\n')).toEqual([
      'missing.psq: There is no such file or folder.',
      '.: This is a folder, not a file.',
      'huge.txt: This is over 10 MB, which is too big for a game record.',
      'two.sgf: Game 1: Move 2 (H8) is illegal: that point is taken.',
      'standard input: The record is empty.',
    ]);
  });

  it('writes one image under the name given, and numbers several', async () => {
    expect((await show(['-', '--png', 'one.png'], FIVE)).code).toBe(0);
    expect(rowsOf((await show(['-', '--png', 'game.png', '--json'], '(;B[aa])(;B[bb])')).stdout)).toHaveLength(2);
    const names = readdirSync(folder).sort();
    expect(names).toEqual(['game-1.png', 'game-2.png', 'one.png']);
    const images = names.map((name) => readFileSync(join(folder, name), 'latin1'));
    expect(images.map((image) => image.slice(1, 4))).toEqual(['PNG', 'PNG', 'PNG']);
    expect(new Set(images).size).toBe(3);
  });

  it('says when the image cannot be written', async () => {
    const { stderr, code } = await show(['-', '--png', 'nowhere/out.png'], FIVE);
    expect({ stderr, code }).toEqual({ stderr: 'nowhere/out.png: There is no such file or folder.\n', code: 1 });
  });

  it("gives a record's variations and its own result apart from the board's", async () => {
    const sgf = '(;RE[W+R];B[hh](;W[ii])(;W[aa];B[aa]))';
    expect(rowsOf((await show(['-', '--json'], sgf)).stdout)).toMatchObject([
      { result: null, declared: { result: 'white', by: 'resign' }, tree: 'h8(i7)(a15)', leftOut: { illegal: 1 } },
    ]);
    expect((await show(['-'], sgf)).stdout).toMatch(/variations: 1\n.*illegal one: 1\.\n.*White won by resignation/);
  });

  it('reads the files that players save, or names the format', async () => {
    const expected = readCases('saved/expected.jsonl').map((row) => ({ ...row, file: `${CASES}saved/${row.file}` }));
    const { stdout, stderr } = await show([...new Set(expected.map(({ file }) => file)), '--json']);
    const refused = expected.filter(({ file, mayRefuse }) => mayRefuse && /\.(rec|rif)$/.test(file));
    const read = expected.filter((row) => !refused.includes(row));
    expect(rowsOf(stdout)).toMatchObject(read.map(({ players: _, mayRefuse: __, ...game }) => game));
    expect(stderr).toMatch(/^.*\.rec: .*Piskvork \.rec.*psq\.\n.*\.rif: .*RenjuNet \.rif.*\n$/);
    for (const { file, players } of read.filter(({ players }) => players)) {
      expect((await show([file])).stdout).toContain(`Black: ${players.black}\nWhite: ${players.white}`);
    }
  });

  it.skipIf(!hasRecords)('judges the outside records', async () => {
    const expected = readCases('expected.jsonl', RECORDS).map((row) => ({
      ...row,
      file: `${RECORDS}${row.file}`,
    }));
    expect(rowsOf((await show([...new Set(expected.map(({ file }) => file)), '--json'])).stdout)).toMatchObject(
      expected,
    );
  });
});
