import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/match/index.js';
import { readRecords, writeMoveList } from '../../src/records/index.js';
import { hasRecords, RECORDS, readCases } from '../support/cases.js';
import { withDatabase } from '../support/database.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { BLACK_WINS, finishGame } from '../support/study.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const file = (data, name = 'game.txt') => ({ file: { name, data } });

describe('/replay', () => {
  it('steps through the latest game, privately, and across a restart', async () => {
    const { alice, bob } = world.newChannel();
    await finishGame(alice, bob);
    const replay = await bob.run('replay');
    expect(replay).toMatchObject({
      private: true,
      text: expect.stringMatching(/Move 9 of 9: Black, L8\n.*Black wins/),
    });
    expect(replay.message.button('Forward').disabled).toBe(true);
    const back = await bob.press(replay, 'Back');
    expect(back).toMatchObject({ kind: 'edit', text: expect.stringMatching(/Move 8 of 9: White, A7$/) });
    expect(back.files[0].description).toContain('8 stones');
    await world.restart();
    expect((await bob.press(replay, 'First')).text).toContain('The empty board');
    expect((await bob.press(replay, 'Forward')).text).toContain('Move 1 of 9');
    const jump = async (typed) => (await bob.submit(await bob.press(replay, 'Jump'), typed)).text;
    expect(await jump(' ４ ')).toContain('Move 4 of 9');
    expect(await jump('J8')).toContain('Move 5 of 9');
    for (const typed of ['10', 'o15', '-1', 'x']) expect(await jump(typed)).toContain('not a move of this game');
    expect((await bob.press(replay, 'Last')).text).toContain('Move 9 of 9');
  });

  it('shows a game to its server and its players, and to nobody else', async () => {
    const { alice, bob, carol } = world.newChannel();
    const { id, end } = await finishGame(alice, bob);
    expect(await carol.press(end, 'Replay')).toMatchObject({ kind: 'new', private: true });
    const { channel } = world.newChannel();
    expect((await alice.in(channel).run('replay', { game: id })).text).toContain('Move 9 of 9');
    expect((await alice.autocomplete('replay', 'game'))[0].value).toBe(id);
    const outsider = carol.in(channel);
    const own = await outsider.run('replay', { record: 'h8' });
    const replies = [await outsider.run('replay', { game: id }), await outsider.run('export', { game: id })];
    for (const verb of ['replay', 'review', 'review-page', 'export', 'replay-jump']) {
      replies.push(await outsider.press(own, { customId: `${verb}:${id}:0` }));
    }
    for (const { text } of replies) expect(text).toContain('no game with that id');
  });

  it('says why there is nothing to replay', async () => {
    const { alice, bob } = world.newChannel();
    expect((await alice.run('replay')).text).toContain('no finished game');
    const game = idOf(await startGame(alice, bob));
    expect((await alice.run('replay', { game })).text).toContain('still being played');
    expect((await alice.run('export', { game })).text).toContain('still being played');
    expect((await alice.run('replay', { game, record: 'h8' })).text).toContain('only one of');
  });
});

describe('importing', () => {
  it('reads a file as it was saved, and keeps its names as text', async () => {
    const { alice } = world.newChannel();
    const sgf = '\ufeff(;GM[4]SZ[9]RU[Caro]PB[@everyone `**x**`]PW[山田]\r\n;B[ai];W[ia])';
    const replay = await alice.run('replay', file(Buffer.from(sgf, 'utf16le')));
    expect(replay.text).toContain('Caro 9×9\nBlack `@everyone ˋ**x**ˋ` · White `山田`\nMove 2 of 2: White, I9');
    expect(replay.pinged).toEqual([]);
    const { files } = await alice.press(await alice.press(replay, 'Export'), 'SGF');
    expect(readRecords(files[0].data as Buffer)).toMatchObject([{ rule: 'caro', size: 9, players: { white: '山田' } }]);
    const stored = withDatabase(world, (db) => JSON.stringify(db.prepare('select * from imports').all()));
    expect(stored).not.toContain('attachments');
  });

  it('names what is wrong', async () => {
    const { alice } = world.newChannel();
    const told = async (options) => (await alice.run('replay', options)).text;
    expect(await told({ record: 'h8 i9 h8' })).toBe('Move 3 (H8) is illegal: that point is taken.');
    expect(await told({ record: 'h8 i9 j10', size: 9 })).toContain('off the 9x9 board');
    expect(await told({ record: '(;SZ[**@here**];B[hh])' })).toContain('`**@here**`');
    expect(await told(file(''))).toContain('empty');
    const barred = await told({ record: 'g8 a1 i8 a3 h7 a5 h9 a7 h8', rule: 'renju' });
    expect(barred).toContain('White wins: H8 is forbidden as a double-three');
  });

  it("takes the server's rule where the moves allow it, and says so", async () => {
    const { alice, manager } = world.newChannel();
    await manager.run('setup defaults', { rule: 'renju' });
    expect((await alice.run('replay', { record: 'h8 i9' })).text).toContain('so Renju was assumed');
    const other = await alice.run('replay', { record: 'g8 a1 i8 a3 h7 a5 h9 a7 h8' });
    expect(other.text).toContain('so Freestyle was assumed');
    expect((await alice.run('replay', { record: 'h8 i9', rule: 'caro' })).text).not.toContain('assumed');
  });

  it('opens a large file, and keeps the moves nearest its start', async () => {
    const { alice } = world.newChannel();
    const deep = '(;W[aa];B[bb];W[cc];B[dd])'.repeat(20_000);
    const replay = await alice.run('replay', file(`(;B[hh]${deep}(;W[oo]C[Last]))`));
    expect(replay.text).toContain('left out of the variations');
    const { files } = await alice.press(await alice.press(replay, 'Export'), 'SGF');
    expect(files[0].data?.toString()).toContain('W[oo]C[Last]');
  });

  it("shows a file's comments as text, page by page, and its marks", async () => {
    const { alice } = world.newChannel();
    const labels = [...'abcdefghijklmno'].map((column) => `[${column}a:${'long'.repeat(16)}]`).join('');
    const record = `(;B[hh]C[@everyone **hi**]LB[ig:A];W[ig]C[${'word '.repeat(300)}end]LB${labels})`;
    const replay = await alice.run('replay', { record });
    expect(replay.text).toContain('Page 1 of 2');
    expect((await alice.press(replay, 'Read more')).text).toMatch(/word end.*Page 2 of 2/s);
    expect((await alice.press(replay, 'Read more')).text).toContain('Page 1 of 2');
    expect((await alice.press(replay, 'Back')).text).toMatch(/```\n@everyone \*\*hi\*\*\n```.*`A`.I9/s);
  });

  it('starts a puzzle at its set position, from which no game can start', async () => {
    const { alice } = world.newChannel();
    const record = '(;AB[hh][ih][jh]AW[aa]C[Black to win];B[kh];W[lh];B[gh])';
    const replay = await alice.run('replay', { record });
    expect(replay.text).toContain('Move 3 of 3: Black, G8');
    const start = await alice.press(replay, 'First');
    expect([start.text, start.message.button('Back').disabled]).toEqual([
      expect.stringContaining('The set position. Black to move.'),
      true,
    ]);
    const list = await alice.press(start, 'Export');
    expect(list.text).toContain('Only SGF holds the comments');
    expect((await alice.run('replay', file(list.text))).text).toContain('Move 3 of 3: Black, G8');
    expect((await alice.run('computer', { from: record.replace(';B[gh]', '') })).text).toContain('no order of moves');
  });

  it('lets the person pick among several games, passing over a bad one', async () => {
    const { alice } = world.newChannel();
    const game = (number) => `(;GM[4]PB[${'𝕏'.repeat(60)}]PW[w${number}];B[hh];W[${number === 2 ? 'hh' : 'aa'}])`;
    const list = await alice.run('replay', file(Array.from({ length: 510 }, (_, index) => game(index + 1)).join('\n')));
    expect(list.text).toMatch(/holds 499 games.*Game 2: Move 2 \(H8\) is illegal.*first 500 games/s);
    const { options } = (await alice.press(list, 'Next')).message.selects[0];
    expect((await alice.choose(list, options[0].value)).text).toContain('White `w27`');
    expect((await alice.press(list, 'Other games')).message.selects[0].options).toEqual(options);
  });

  it.skipIf(!hasRecords)('reads the outside records', async () => {
    const cases = readCases('expected.jsonl', RECORDS);
    for (const expected of cases) {
      const { alice } = world.newChannel();
      const reply = await alice.run('replay', file(readFileSync(`${RECORDS}${expected.file}`)));
      const index = cases.filter((other) => other.file === expected.file).indexOf(expected);
      const [menu] = reply.message.selects;
      if (menu) await alice.choose(reply, menu.options[index].value);
      expect((await alice.press(reply, 'Export')).text).toContain(`Moves: ${expected.moves}\n`);
    }
  });

  it('keeps an import for its owner alone, for a week, and only their latest twenty', async () => {
    const { alice, bob } = world.newChannel();
    const count = () =>
      withDatabase(world, (db) => db.prepare('select count(*) from imports where user_id = ?').pluck().get(alice.id));
    const oldest = await alice.run('replay', { record: 'h8 i9' });
    const theirs = await bob.run('replay', { record: 'h8 i9' });
    expect((await bob.press(theirs, oldest.message.button('Back'))).text).toContain('no longer kept');
    for (let made = 1; made <= 20; made++) {
      if (made % 10 === 0) {
        expect((await alice.run('replay', { record: 'h8' })).text).toContain('10 imports a minute');
        await world.skip(MINUTE);
      }
      await alice.run('replay', { record: 'h8' });
    }
    expect(count()).toBe(20);
    expect((await alice.press(oldest, 'Back')).text).toContain('no longer kept');
    await world.skip(7 * DAY);
    expect((await bob.press(theirs, 'Back')).text).toContain('no longer kept');
    await vi.waitFor(() => expect(count()).toBe(0), { timeout: 20_000 });
  });
});

describe('/export', () => {
  it('gives every format, ten a minute', async () => {
    const { alice, bob } = world.newChannel();
    const { id } = await finishGame(alice, bob);
    const list = await alice.run('export');
    expect(list.private).toBe(true);
    expect(list.text).toContain(`Moves: ${BLACK_WINS}\n`);
    expect(list.text).toContain(`<https://www.gomocalc.com/#/${BLACK_WINS.replaceAll(' ', '')}>`);
    const exported = async (format) => (await alice.run('export', { format })).files[0];
    for (const format of ['sgf', 'psq']) {
      const { name, data } = await exported(format);
      const [record] = readRecords(data as Buffer) as never[];
      expect([name, writeMoveList(record)]).toEqual([`gomoku-${id}.${format}`, BLACK_WINS]);
      expect(record).toMatchObject({ players: { black: 'Alice', white: 'Bob' } });
    }
    expect((await exported('png')).data?.toString('latin1', 1, 4)).toBe('PNG');
    expect(new GifReader((await exported('gif')).data).numFrames()).toBe(9);
    for (let more = 0; more < 5; more++) await alice.run('export');
    expect((await alice.run('export')).text).toContain('10 exports a minute');
  });

  it('gives a move list that reads back with its rule, size and result', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rule: 'standard', size: 9 });
    await playMoves(alice, bob, 'a1 a3 b1 b3 c1 c3 e1 e3 f1 i9 d1');
    await alice.run('resign');
    const { text } = await alice.run('export');
    for (const source of [file(text), { record: text.replaceAll('\n', ' ') }]) {
      expect((await alice.run('replay', source)).text).toMatch(
        /Standard.*9.9.*Move 11 of 11.*White won by resignation/s,
      );
    }
    expect((await alice.run('export', { format: 'psq' })).text).toContain('a psq file cannot hold it');
    expect((await alice.run('replay', { game: idOf(await alice.run('replay')), size: 15 })).text).toContain(
      '`rule` and `size`',
    );
  });

  it('follows a swap, and says which formats cannot hold a pass', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rule: 'omok', opening: 'swap' });
    await alice.run('move', { at: 'h8 a1 o15' });
    await bob.run('move', { at: 'black' });
    await playMoves(alice, bob, 'pass a15');
    await alice.run('resign');
    const sgf = await alice.run('export', { format: 'sgf' });
    expect(sgf.text).toContain('Black wins: White resigned');
    expect(sgf.files[0].data?.toString()).toContain('PB[Bob]PW[Alice]RE[B+R]');
    const readBack = await alice.run('replay', file(sgf.files[0].data));
    expect(readBack.text).toContain('Black won by resignation');
    const again = await alice.press(await alice.press(readBack, 'Export'), 'SGF');
    expect(again.files[0].data).toEqual(sgf.files[0].data);
    expect((await alice.run('export', { format: 'psq' })).text).toContain('Move 4 is a pass');
    expect((await alice.run('export')).text).toMatch(/Moves: h8 a1 o15 pass a15\n.*Gomocalc link cannot hold/);
  });

  it('names the players after a restart, says whom it cannot name, and marks a set position', async () => {
    const { alice, bob } = world.newChannel();
    await finishGame(alice, bob, 'j8 a5 k8 a7 l8', { from: 'h8 a1 i8 a3' });
    await world.restart();
    const named = await alice.run('export', { format: 'sgf' });
    expect(named.files[0].data?.toString()).toMatch(/PB\[Alice]PW\[Bob].*GC\[from a set position at move 4]/);
    expect(named.text).toContain('from a set position');
    expect(named.text).not.toContain('no name');
    await bob.press(await bob.run('privacy delete'), /delete/i);
    await vi.waitFor(async () => expect((await alice.run('replay')).text).toContain('Anonymous'));
    expect((await alice.run('export', { format: 'sgf' })).text).toContain('no name for White');
  });

  it('fits a full 20x20 board, and needs no permission for its files', async () => {
    const { alice } = world.newChannel({ deny: ['AttachFiles'] });
    const points = Array.from({ length: 400 }, (_, index) => ({ x: index % 20, y: Math.floor(index / 20) }));
    const [black, white] = [0, 1].map((color) => points.filter(({ x, y }) => ((x >> 1) + y) % 2 === color));
    const record = writeMoveList({ moves: black.flatMap((point, index) => [point, white[index]]) });
    const replay = await alice.run('replay', { record, size: 20 });
    expect([replay.text, replay.files.length]).toEqual([expect.stringContaining('board is full'), 1]);
    const list = await alice.press(replay, 'Export');
    expect(list.text).toContain(record);
    expect((await alice.press(list, 'SGF')).files[0].name).toBe('gomoku-game.sgf');
  });
});
