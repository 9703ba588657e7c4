import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { readRecords, treeOf } from '../../src/records/index.js';
import { writeTree } from '../../src/rules/index.js';
import { movesOf, tapPoint } from '../support/games.js';
import { finishGame } from '../support/study.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const exported = async (person, board) => (await person.press(board, 'Export')).files[0].data as Buffer;
const treeIn = (sgf: Buffer) => writeTree(treeOf(readRecords(sgf)[0]));

describe('/analyse', () => {
  it('lets anyone try variations of a game, and exports them to read back the same', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    const { id } = await finishGame(alice, bob);
    const board = await alice.run('analyse', { game: id });
    expect(board).toMatchObject({ private: false, pinged: [], text: expect.stringMatching(/`Alice`.*Black wins/s) });
    expect(board.message.button('Delete').disabled).toBe(true);
    await bob.press(board, 'First');
    await bob.press(board, 'Forward');
    await tapPoint(carol, board, 'I9');
    expect((await tapPoint(bob, board, 'J10')).text).toContain('Variation from move 2: I9 J10 · choice 2 of 2');
    expect((await bob.press(board, 'Variation')).text).toContain('Move 2: White, A1');
    await bob.press(board, 'Variation');
    expect((await alice.press(board, 'Game')).text).toMatch(/Move 1: .*Tried here: A\sA1, B\sI9/s);

    const sgf = await exported(carol, board);
    expect(treeIn(sgf)).toBe('h8(a1i8a3j8a5k8a7l8)(i9j10)');
    const copy = await carol.run('analyse', { file: { name: 'study.sgf', data: sgf }, private: true });
    expect(copy.private).toBe(true);
    expect(await exported(carol, copy)).toEqual(sgf);

    const forward = (await tapPoint(bob, board, 'I9')).message.button('Forward');
    const deleted = await bob.press(board, 'Delete');
    expect([deleted.text.includes('Tried here'), deleted.message.button('Delete').disabled]).toEqual([false, true]);
    expect((await alice.press(board, forward)).text).toContain('has been deleted');

    const again = await bob.run('analyse', { game: id });
    const boards = () => channel.messages().filter(({ text }) => text.includes('Analysis board'));
    await vi.waitFor(() => expect(boards().map((message) => message.id)).toEqual([again.message.id]), 10_000);
  });

  it('loses and doubles nothing when two people tap at once, across a kill', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await alice.run('analyse');
    await tapPoint(alice, board, 'H8');
    const { message } = await alice.press(board, 'J');
    const [j9, j10, j11] = ['J9', 'J10', 'J11'].map((label) => message.button(label));
    await Promise.all([alice.press(board, j9), bob.press(board, j10), bob.press(board, j9)]);

    world.expectProblems(/answer|acknowledg/i);
    const hold = world.discord.hold(({ path }) => path.includes('/callback'));
    const unanswered = bob.press(board, j11).catch(() => {});
    await hold.reached;
    await world.kill();
    await unanswered;
    hold.release();
    await world.restart();
    expect((await channel.waitFor('Move 2: White, J11')).id).toBe(message.id);
    await bob.press(board, j11);
    expect(treeIn(await exported(alice, board))).toMatch(/^h8(\(j9\)\(j10\)|\(j10\)\(j9\))\(j11\)$/);
    expect(channel.messages()).toHaveLength(1);
  });

  it('marks the best three moves, calls only a proved win forced, and plays on', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await alice.run('analyse', { record: 'h8 i9', rule: 'renju' });
    await bob.press(board, 'Engine');
    const { id, text } = await channel.waitFor(/Main line: /);
    expect([id, text.match(/^\d\. \*\*[A-O]\d+\*\* \d\d?%$/gm)?.length]).toEqual([board.message.id, 3]);
    expect(text).not.toContain('forced');

    const own = await bob.run('analyse', { record: 'h8 a1 i8 a3 j8 a5', private: true });
    await bob.press(own, 'Engine');
    await bob.waitFor(/1\. \*\*[GK]8\*\* 100% · forced win/);
    await bob.press(own, 'Play on');
    await channel.waitFor('from a set position');
    expect(await movesOf(bob)).toBe('h8 a1 i8 a3 j8 a5');
    expect(await bob.press(own, 'Share')).toMatchObject({ private: false, text: expect.stringContaining('Shared by') });
  });

  it('refuses a bad record privately, and offers a choice of games', async () => {
    const { alice } = world.newChannel();
    expect(await alice.run('analyse', { record: 'h8 h8' })).toMatchObject({
      private: true,
      text: expect.stringContaining('taken'),
    });
    const list = await alice.run('analyse', { record: '(;GM[4];B[hh])(;GM[4];B[aa];W[bb])' });
    expect(await alice.choose(list, 'Game 2')).toMatchObject({ private: false, text: expect.stringContaining('B14') });
  });
});

describe('Share', () => {
  it('posts a position or a GIF with who shared it, and offers another server no way into the game', async () => {
    const { alice, bob, carol } = world.newChannel();
    const { id } = await finishGame(alice, bob);
    const replay = await carol.run('replay', { game: id });
    await carol.press(replay, 'Back');
    const position = await carol.press(replay, 'Share');
    expect(position).toMatchObject({
      private: false,
      pinged: [],
      text: expect.stringMatching(/Move 8 of 9.*`Carol`/s),
    });
    expect(await bob.press(position, 'Analyse')).toMatchObject({
      private: false,
      text: expect.stringContaining('Move 8: White, A7'),
    });

    const { channel } = world.newChannel();
    const abroad = alice.in(channel);
    const gif = await abroad.press(await abroad.run('export', { format: 'gif' }), 'Share');
    expect([gif.private, gif.files[0].name, gif.buttons]).toEqual([false, `gomoku-${id}.gif`, []]);
    const stranger = carol.in(channel);
    expect((await stranger.press(gif, replay.message.button('Share'))).text).toContain('no game with that id');
  });
});
