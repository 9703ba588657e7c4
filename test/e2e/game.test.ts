import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readCases } from '../support/cases.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const boardsIn = (channel) => channel.messages().filter(({ files }) => files.length > 0);

describe('a whole game', () => {
  it.each([
    ['across', 'a1 a3 b1 b3 c1 c3 d1 d3 e1', 'A1 to E1'],
    ['upwards', 'o11 a1 o12 a2 o14 a3 o15 a4 o13', 'O11 to O15'],
    ['on the rising diagonal', 'k11 a1 l12 a2 m13 a3 n14 a4 o15', 'K11 to O15'],
    ['on the falling diagonal', 'a15 a1 b14 a2 c13 a3 d12 a4 e11', 'A15 to E11'],
  ])('is won %s', async (_, moves, line) => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob);
    const end = await playMoves(alice, bob, moves);
    expect(end.text).toContain(`${alice.mention} wins with five in a row, from ${line}`);
    expect(end.pinged.toSorted()).toEqual([alice.id, bob.id]);
    expect(end.files[0].description).toContain(line);
    await expect.poll(() => boardsIn(channel).map(({ id }) => id), { timeout: 10_000 }).toEqual([end.message.id]);
  });

  it('is drawn on a full board', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { size: 5 });
    const end = await playMoves(
      alice,
      bob,
      'a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5',
    );
    expect(end.text).toContain('It is a draw: the board is full');
  });

  it('draws a fresh board for every move, however the point is typed', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    const pictures = new Set();
    for (const [index, at] of ['(A, 1)', '3 12', 'Ｏ１５', ' 15a ', 'o-01'].entries()) {
      pictures.add((await (index % 2 ? bob : alice).run('move', { at })).files[0].data.toString('base64'));
    }
    expect(pictures.size).toBe(5);
    expect(await movesOf(alice)).toBe('a1 l3 o15 a15 o1');
  });

  it.each([{ kind: 'thread' }, { kind: 'dm' }, { kind: 'group' }, { userInstall: true }])(
    'is played in %o',
    async (place) => {
      const { alice, bob } = world.newChannel(place);
      const board = await startGame(alice, bob, { size: 9 });
      await tapPoint(alice, board, 'A1');
      expect((await playMoves(bob, alice, 'i9 a2 i8 a3 i7 a4 i6 a5')).text).toContain(`${alice.mention} wins`);
    },
  );

  it('ends as an outside game of each rule set did', async () => {
    const oneEach = new Map(readCases('games.jsonl').map((game) => [game.rule, game]));
    for (const { rule, size = 15, moves, result } of oneEach.values()) {
      const { alice, bob } = world.newChannel();
      await startGame(alice, bob, { rule, size });
      expect((await playMoves(alice, bob, moves)).text).toContain(`${(result === 'black' ? alice : bob).mention} wins`);
    }
  });

  it('shows the board as text, and names the permission, where files are not allowed', async () => {
    const { alice, bob } = world.newChannel({ deny: ['AttachFiles'] });
    await startGame(alice, bob, { size: 20 });
    const { text, files } = await alice.run('move', { at: 't20' });
    expect(files).toEqual([]);
    expect(text).toMatch(/20( \.){19}\[X\]/);
    expect(text).toContain('Attach Files');
  });
});

describe('the buttons', () => {
  it('reach a corner in two taps, with no upload for the first', async () => {
    const { alice, bob } = world.newChannel();
    // On a slow clock Try moves takes this board to a sixth row, and so to Components V2, which is always sent whole.
    const board = await startGame(alice, bob, { size: 20, clock: '10+5' });
    const column = await alice.press(board, 'T');
    expect(column.kind).toBe('edit');
    expect(column.files[0].id).toBe(board.files[0].id);
    expect(column.buttons).toEqual([...Array.from({ length: 20 }, (_, row) => `T${row + 1}`), 'Back']);
    expect((await alice.press(column, 'Back')).buttons).toEqual(board.buttons);

    const next = await tapPoint(alice, board, 'T20');
    expect((await bob.press(next, 'T')).message.button('T20').disabled).toBe(true);
  });

  it('edit the board while the game is brisk, and otherwise post one that pings', async () => {
    const { alice, bob, carol } = world.newChannel();
    const first = await tapPoint(alice, await startGame(alice, bob), 'A1');
    expect([first.kind, first.pinged]).toEqual(['new', [bob.id]]);

    const brisk = await tapPoint(bob, first, 'B1');
    expect(brisk.kind).toBe('edit');
    expect(brisk.files).toHaveLength(1);

    carol.say('nice one');
    const buried = await tapPoint(alice, brisk, 'C1');
    expect([buried.kind, buried.pinged]).toEqual(['new', []]);

    await world.pass(121_000);
    const slow = await tapPoint(bob, buried, 'D1');
    expect([slow.kind, slow.pinged]).toEqual(['new', [alice.id]]);
  });

  it('announce a win in a new message', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    const end = await tapPoint(alice, await playMoves(alice, bob, 'a1 b1 a2 b2 a3 b3 a4 b4'), 'A5');
    expect([end.kind, end.buttons[0]]).toEqual(['new', 'Rematch']);
  });

  it('ask before resigning', async () => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob);
    const board = await playMoves(alice, bob, 'h8 h9');
    await bob.press(await bob.press(board, 'Resign'), 'Keep playing');
    expect(await movesOf(bob)).toBe('h8 h9');
    await bob.press(await bob.press(board, 'Resign'), 'Yes, resign');
    await channel.waitFor(`${alice.mention} wins: ${bob.mention} resigned`);
  });

  it('preview a move with a cursor that skips stones and wraps', async () => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob);
    await alice.run('settings', { confirm: true });
    const cursor = await tapPoint(alice, await playMoves(alice, bob, 'h8 a15'), 'B15');
    expect([cursor.private, cursor.buttons]).toEqual([true, ['←', '↑', '↓', '→', 'Play B15']]);
    await alice.press(cursor, '←');
    const moved = await alice.press(cursor, '↑');
    expect(await movesOf(alice)).toBe('h8 a15');
    await alice.press(moved, 'Play O1');
    await channel.waitFor('Last move: **O1**');
  });
});

describe('a bad move', () => {
  it('is refused privately with its cause, and changes nothing', async () => {
    const { alice, bob, carol } = world.newChannel();
    expect((await alice.run('move', { at: 'h8' })).text).toContain('no running game');
    await startGame(alice, bob);
    const stale = (await playMoves(alice, bob, 'h8')).message.button('A');
    const board = await playMoves(bob, alice, 'h9');
    const id = idOf(board);
    const turn = board.message.button('A').customId.split(':')[2];
    const forged = (customId) => () => alice.press(board, { customId });

    for (const [attempt, cause] of [
      [() => alice.run('move', { at: 'h8' }), 'H8 is already taken'],
      [() => alice.run('move', { at: 'p3' }), 'off the board'],
      [() => alice.run('move', { at: 'h0' }), 'off the board'],
      [() => alice.run('move', { at: '88' }), 'no column'],
      [() => alice.run('move', { at: 'h' }), 'no row'],
      [() => alice.run('move', { at: '@everyone **hi**' }), 'could not read'],
      [() => alice.run('move', { at: 'a1 a2' }), 'one point at a time'],
      [() => alice.run('move', { at: 'pass' }), 'cannot pass'],
      [() => alice.run('move', { at: 'a1', game: "x' or 1=1" }), 'no game with that id'],
      [() => bob.run('move', { at: 'a1' }), 'not your turn'],
      [() => carol.run('move', { at: 'a1', game: id }), 'not a player'],
      [() => bob.press(board, 'A'), 'not your turn'],
      [() => carol.press(board, 'A'), 'not a player'],
      [() => carol.press(board, 'Resign'), 'not a player'],
      [() => carol.press(board, { customId: `resign-yes:${id}` }), 'not a player'],
      [() => alice.press(board, stale), 'out of date'],
      [forged('nonsense'), 'not valid'],
      [forged('constructor'), 'not valid'],
      [forged('act'), 'no game with that id'],
      [forged(`act:${id}:${turn}:z99`), 'off the board'],
      [forged(`act:${id}:${turn}:black`), 'asks for a point'],
      [forged(`act:${id}::a1`), 'out of date'],
      [forged(`act:${id}:${turn}:`), 'not valid'],
      [forged(`column:${id}:${turn}:99`), 'not valid'],
      [forged(`accept:${id}`), 'already been accepted'],
      [forged(`draw-yes:${id}:${turn}:1`), 'no longer open'],
      [forged(`rematch:${id}`), 'cannot have a rematch'],
    ]) {
      expect(await attempt()).toMatchObject({ private: true, pinged: [], text: expect.stringContaining(cause) });
    }
    expect(await movesOf(carol)).toBe('h8 h9');

    await alice.run('resign');
    expect((await alice.run('move', { at: 'a1', game: id })).text).toContain('game is over');
  });

  it('is one of two sent at once', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    const replies = await Promise.all(['a1', 'b2', 'c3'].map((at) => alice.run('move', { at })));
    expect(replies.filter((reply) => !reply.private)).toHaveLength(1);
    expect(await movesOf(bob)).toMatch(/^(a1|b2|c3)$/);
  });
});

describe('autocomplete', () => {
  it('previews what was understood, and never puts another point first', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    await playMoves(alice, bob, 'h8 h9');
    const first = async (typed) => (await alice.autocomplete('move', 'at', typed))[0];
    expect(await first('3 12')).toEqual({ name: 'L3 (row 3, column 12)', value: 'L3' });
    expect((await first('h8')).name).toContain('already taken');
    expect((await first('h')).value).toBe('h');
    expect((await first('p3')).name).toContain('off the board');
    expect(await first('x'.repeat(300))).toBeUndefined();
    expect((await alice.autocomplete('challenge', 'clock', '5m')).map(({ value }) => value)).toEqual([
      '5+0',
      '5m/move',
    ]);
  });
});
