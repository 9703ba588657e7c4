import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { readRecords, treeOf } from '../../src/records/index.js';
import { writeTree } from '../../src/rules/index.js';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { finishGame, placeStone } from '../support/study.js';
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
    await placeStone(carol, board, 'I9');
    expect((await placeStone(bob, board, 'J10')).text).toContain('Variation from move 2: I9 J10 · choice 2 of 2');
    expect((await bob.press(board, 'Variation')).text).toContain('Move 2: White, A1');
    await bob.press(board, 'Variation');
    expect((await alice.press(board, 'Game')).text).toMatch(/Move 1: .*Tried here: A1, I9/s);

    const sgf = await exported(carol, board);
    expect(treeIn(sgf)).toBe('h8(a1i8a3j8a5k8a7l8)(i9j10)');
    const copy = await carol.run('analyse', { file: { name: 'study.sgf', data: sgf }, private: true });
    expect(copy.private).toBe(true);
    expect(await exported(carol, copy)).toEqual(sgf);

    const forward = (await placeStone(bob, board, 'I9')).button('Forward');
    expect(await carol.press(board, 'Delete')).toMatchObject({
      private: true,
      text: expect.stringContaining('Only whoever'),
    });
    const deleted = await bob.press(board, 'Delete');
    expect([deleted.text.includes('Tried here'), deleted.message.button('Delete').disabled]).toEqual([false, true]);
    expect((await alice.press(board, forward)).text).toContain('has been deleted');
    expect((await alice.press(board, 'Undo delete')).text).toContain('Move 2: White, I9');
    expect(treeIn(await exported(carol, board))).toBe(treeIn(sgf));

    const again = await bob.run('analyse', { game: id });
    const boards = () => channel.messages().filter(({ text }) => text.includes('Analysis board'));
    await vi.waitFor(() => expect(boards().map((message) => message.id)).toEqual([again.message.id]), 10_000);
  });

  it('loses and doubles nothing when two people tap at once, across a kill', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await alice.run('analyse');
    await placeStone(alice, board, 'H8');
    const [hers, his] = await Promise.all([alice.press(board, 'J'), bob.press(board, 'J')]);
    const [j9, j10, j11] = ['J9', 'J10', 'J11'].map((label) => his.message.button(label));
    await Promise.all([alice.press(hers, j9), bob.press(board, j10), bob.press(board, j9)]);

    world.expectProblems(/answer|acknowledg/i);
    const hold = world.discord.hold(({ path }) => path.includes('/callback'));
    const unanswered = bob.press(board, j11).catch(() => {});
    await hold.reached;
    await world.kill();
    world.discord.endWaits();
    await unanswered;
    hold.release();
    await world.restart();
    expect((await channel.waitFor('Move 2: White, J11')).id).toBe(board.message.id);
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
    await world.acknowledged(bob.press(own, 'Play on'));
    await channel.waitFor('from a set position');
    expect(await movesOf(bob)).toBe('h8 a1 i8 a3 j8 a5');
    expect(await bob.press(own, 'Share')).toMatchObject({ private: false, text: expect.stringContaining('Shared by') });
  });

  it("picks a point privately, and leaves the channel's buttons", async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await alice.run('analyse', { record: 'h8 i9' });
    await bob.press(board, 'A');
    const picker = await bob.press(board, 'Pad');
    expect([picker.private, channel.messages()[0].buttons]).toEqual([true, board.buttons]);
    await vi.waitFor(() => expect(bob.messages()).toHaveLength(2));
    // His stone goes where he saw it, though the board has stepped back since.
    await alice.press(board, 'Back');
    await bob.press(picker, 'H9');
    await channel.waitFor('Move 3: Black, H9');
    await vi.waitFor(() => expect(bob.messages().map(({ id }) => id)).toEqual([board.message.id]));
  });

  it('changes the same message from a picker where the bot is no member, however old that is', async () => {
    const { alice, bob, channel } = world.newChannel({ userInstall: true });
    const board = await alice.run('analyse', { record: 'h8' });
    await world.pass(20 * 60_000);
    await bob.press(board, 'J');
    await bob.press(await bob.waitFor((message) => message.private), 'J9');
    await channel.waitFor('Move 2: White, J9');
    await world.settle();
    expect(bob.messages().map(({ id }) => id)).toEqual([board.message.id]);
  });

  it('says how a resigned game ended, and keeps the moves tried after it apart', async () => {
    const { alice, bob } = world.newChannel();
    const id = idOf(await startGame(alice, bob));
    await playMoves(alice, bob, 'h8 h9 i9 g7 i8 g8 j8');
    await bob.run('resign');
    const board = await alice.run('analyse', { game: id });
    expect(board.text).toContain('Black wins: White resigned');
    expect((await placeStone(bob, board, 'G9')).text).toMatch(/Black to move.*Variation from move 8: G9/s);
    await bob.press(board, 'First');
    expect((await bob.press(board, 'Last')).text).toMatch(/Move 7: .*White resigned.*Tried here: G9/s);
    const [record] = readRecords(await exported(bob, board));
    expect([record.moves.length, record.declared]).toEqual([7, { winner: 'black', by: 'resign' }]);
  });

  it('shows comments as text under their authors, pages a long one, and lets the opener delete one', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await alice.run('analyse', { record: 'h8' });
    const write = async (person, values) => person.submit(await person.press(board, 'Comment'), values);
    const rude = `\`\`\` @everyone ${alice.mention} **hi**`;
    expect(await write(bob, rude)).toMatchObject({ private: false, pinged: [] });
    expect(channel.messages()[0].text).toContain(`\`Bob\`\n\`\`\`\nˋˋˋ @everyone ${alice.mention} **hi**\n\`\`\``);

    const long = Array.from({ length: 400 }, (_, index) => `word${index}`);
    const shown = await write(alice, { comment: long.join(' '), others: rude });
    let page = await bob.press(board, 'Read more');
    const texts = [shown.text, page.text];
    while (!page.message.button('Next').disabled) {
      page = await bob.press(page, 'Next');
      texts.push(page.text);
    }
    expect([page.private, texts.join(' ').match(/word\d+|@everyone/g)]).toEqual([true, long]);
    expect((await exported(bob, board)).toString()).toContain(`C[${long.join(' ')}]`);
  });

  it('keeps a board by name, and replaces its earlier message when it is opened again', async () => {
    const { alice, bob, channel } = world.newChannel();
    const own = await alice.run('analyse', { record: 'h8 i9', private: true });
    expect(own.text).toMatch(/lapses <t:\d+:R>/);
    const kept = await alice.submit(await alice.press(own, 'Keep'), 'Traps · one');
    expect([kept.text.includes('Kept as `Traps · one`'), kept.text.includes('lapses')]).toEqual([true, false]);
    const [choice] = await alice.autocomplete('analyse', 'study', 'tra');
    const again = await alice.runWithName('analyse', 'study', choice);
    await vi.waitFor(() => expect(alice.messages().map(({ id }) => id)).toEqual([again.message.id]));
    expect([again.private, await bob.autocomplete('analyse', 'study', ''), channel.messages()]).toEqual([true, [], []]);

    const shared = await alice.press(again, 'Share');
    expect((await bob.submit(await bob.press(shared, 'Keep'), 'Homework')).text).toContain('private copy');
    expect((await bob.run('analyse', { study: 'homework' })).text).toContain('Move 2: White, I9');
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
