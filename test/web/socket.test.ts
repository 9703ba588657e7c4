import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { gamesOfRound, openTournament, resignTo } from '../support/club.js';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { Client, eventually, lineOf, linkFrom, startLiveWorld } from './support.js';

let world: Awaited<ReturnType<typeof startLiveWorld>>;
beforeAll(async () => {
  world = await startLiveWorld();
});
afterAll(() => world.stop());

async function table(options = {}) {
  const scene = world.newChannel();
  const board = await startGame(scene.alice, scene.bob, options);
  const [black, white] = await Promise.all(
    [scene.alice, scene.bob].map(async (it) => Client.open(await linkFrom(it, board))),
  );
  return { ...scene, board, black, white };
}

describe('a link', () => {
  it('keeps its secret out of the database and the log', async () => {
    const { alice, bob } = world.newChannel();
    const link = await linkFrom(alice, await startGame(alice, bob));
    const secret = new URL(link).hash.slice(1);
    expect(link).toBe(`${world.url}/#${secret}`);
    await (await Client.open(link)).play('h8');
    const stored = ['', '-wal'].map((end) => readFileSync(world.databasePath + end, 'latin1')).join();
    expect(stored).toContain(alice.id);
    expect(stored + JSON.stringify(world.logs)).not.toContain(secret);
  });

  it('is given to a spectator only where /board would show the game', async () => {
    const { alice, bob, carol, server } = world.newChannel();
    const board = await startGame(alice, bob);
    expect((await carol.press(board, 'Open board')).text).toContain('to watch');
    const elsewhere = world.newChannel({ server });
    const theirs = await startGame(elsewhere.alice, elsewhere.bob);
    const forged = await elsewhere.carol.press(theirs, {
      ...theirs.button('Open board'),
      customId: board.button('Open board').customId,
    });
    expect(forged.text).toContain('no game with that id');
    expect(forged.buttons).toEqual([]);
  });

  it('lets a spectator follow, and change nothing', async () => {
    const { alice, carol, board, black, white } = await table();
    const watcher = await Client.open(await linkFrom(carol, board));
    expect(watcher.reports[0]).toMatchObject({ type: 'welcome', seat: null, mayEdit: false });
    await black.play('h8');
    black.send({ type: 'offer', kind: 'draw', turn: black.game.turn });
    const { game } = await watcher.next('game', ({ game }) => game.offer);
    const { turn, offer } = game;
    for (const request of [
      { type: 'play', turn, act: { x: 0, y: 0 }, player: alice.id },
      { type: 'answer', offer, accept: true },
      { type: 'offer', kind: 'draw', turn },
      { type: 'resign' },
      { type: 'rematch' },
      { type: 'no-rematch' },
      { type: 'next' },
      { type: 'hint', turn },
      { type: 'review' },
      { type: 'engine', line: lineOf('h8') },
      { type: 'add', line: lineOf('h8 a1') },
      { type: 'prune', line: lineOf('h8') },
    ]) {
      watcher.send(request);
      expect((await watcher.next('refused')).request).toBe(request.type);
    }
    expect(new Set(watcher.reports.map(({ type }) => type))).toEqual(new Set(['welcome', 'game', 'refused']));
    expect(JSON.stringify(watcher.reports)).not.toMatch(/\d{17}/);
    expect(white.game).toMatchObject({ acts: 'h8', offer, outcome: null });
  });

  it('reaches no other game, even one of the same person', async () => {
    const { alice, carol, board, black } = await table();
    const other = await startGame(alice, carol);
    const otherLink = await linkFrom(alice, other);
    black.send({ type: 'play', turn: black.game.turn, act: { x: 7, y: 7 }, id: idOf(other), game: idOf(other) });
    await black.next('game', ({ game }) => game.acts === 'h8');
    black.send({ type: 'choose', id: idOf(other) });
    await black.closed;
    expect(JSON.stringify(black.reports)).not.toContain(idOf(other));
    expect((await Client.open(otherLink)).game.acts).toBe('');
    expect(await movesOf(alice, idOf(board))).toBe('h8');
  });

  it('ends with /privacy delete, on an open board too', async () => {
    const { carol, board, black } = await table();
    const link = await linkFrom(carol, board);
    const watcher = await Client.open(link);
    const exported = await carol.run('privacy export');
    expect(JSON.parse(String(exported.files[0].data)).liveBoardLinks).toMatchObject([{ id: idOf(board) }]);
    const question = await carol.run('privacy delete');
    await carol.press(question, question.buttons[0]);
    expect(await watcher.next('closed')).toMatchObject({ why: 'expired' });
    expect(await (await Client.greet(link)).next('closed')).toMatchObject({ why: 'expired' });
    await black.play('h8');
  });
});

describe('a game', () => {
  it('refuses a stale move, a move out of turn and a taken point, each with its reason', async () => {
    const { alice, black, white } = await table();
    const { turn } = black.game;
    await black.play('h8');
    black.send({ type: 'play', turn: turn + 1, act: { x: 0, y: 0 } });
    expect((await black.next('refused')).text).toBe('It is not your turn.');
    white.send({ type: 'presence', visible: true, language: 'ru' });
    await white.next('game', ({ game }) => game.acts === 'h8');
    white.send({ type: 'play', turn: turn + 1, act: { x: 7, y: 7 } });
    expect((await white.next('refused')).text).toMatch(/H8.*занят/);
    await white.play('h9');
    black.send({ type: 'play', turn, act: { x: 0, y: 0 } });
    expect((await black.next('refused')).text).toContain('moved on');
    expect(await movesOf(alice)).toBe('h8 h9');
  });

  it('is followed in chat by quiet edits of one board, fewer than the moves', async () => {
    const { channel, board, black, white } = await table();
    for (const client of [black, white]) client.send({ type: 'presence', visible: true, language: 'en' });
    await black.play('h8');
    await channel.waitFor('H8');
    const hold = world.discord.hold(
      ({ method, channelId }) => method === 'PATCH' && channelId === channel.id,
      'request',
    );
    const before = world.discord.requests.length;
    let acts = 'h8';
    for (const [index, move] of 'a1 h9 a2 h10 a3 h11 a4 h12'.split(' ').entries()) {
      await [white, black][index % 2].play(move, acts);
      acts += ` ${move}`;
    }
    hold.release();
    const result = await channel.waitFor('wins with five');
    expect(result).toMatchObject({ id: board.id, pinged: board.pinged });
    const sent = world.discord.requests.slice(before).filter(({ channelId }) => channelId === channel.id);
    expect(sent.map(({ method }) => method)).toEqual(['PATCH', 'PATCH']);
  });

  it('pings a player only while their page is hidden', async () => {
    const { alice, bob, channel, black, white } = await table();
    white.send({ type: 'presence', visible: true, language: 'en' });
    await black.play('h8');
    await channel.waitFor('H8');
    black.send({ type: 'offer', kind: 'draw', turn: black.game.turn });
    expect((await channel.waitFor('offers a draw')).pinged).toEqual([]);

    const other = world.newChannel();
    const hidden = await Client.open(await linkFrom(other.bob, await startGame(other.alice, other.bob)));
    for (const visible of [true, false]) hidden.send({ type: 'presence', visible, language: 'en' });
    expect((await other.alice.run('move', { at: 'h8' })).pinged).toEqual([other.bob.id]);
    expect(channel.messages().filter(({ pinged }) => pinged.includes(bob.id))).toHaveLength(1);
    expect(await movesOf(alice)).toBe('h8');
  });

  it('starts a clock once the page has shown the turn, though chat cannot', async () => {
    const { channel, black, white } = await table({ clock: '5+0' });
    await eventually(() => expect(black.game.ticking).toBe(0));
    const hold = world.discord.hold(({ channelId }) => channelId === channel.id, 'request');
    await black.play('h8');
    await hold.reached;
    black.send({ type: 'seen', turn: black.game.turn });
    black.send({ type: 'offer', kind: 'draw', turn: black.game.turn });
    const { game } = await white.next('game', ({ game }) => game.offer);
    expect(game.ticking).toBeNull();
    white.send({ type: 'seen', turn: game.turn });
    await black.next('game', ({ game }) => game.ticking === 1);
    hold.release();
  });

  it('leads to a rematch, by a new link', async () => {
    const { channel, black, white } = await table();
    await black.play('h8');
    black.send({ type: 'resign' });
    await white.next('sequel', ({ sequel }) => sequel === 'may-ask');
    black.send({ type: 'rematch' });
    await white.next('sequel', ({ sequel }) => sequel === 'invited');
    await channel.waitFor('to a rematch');
    white.send({ type: 'no-rematch' });
    await black.next('sequel', ({ rematch }) => rematch === 'declined');
    await white.next('sequel', ({ sequel }) => sequel === 'may-ask');
    white.send({ type: 'rematch' });
    await black.next('sequel', ({ sequel }) => sequel === 'invited');
    black.send({ type: 'rematch' });
    await black.next('sequel', ({ sequel }) => sequel === 'ready');
    black.send({ type: 'next' });
    const next = await Client.open(`${world.url}/#${(await black.next('moved')).secret}`);
    expect(next.reports[0].seat).toBe(1);
    expect(next.game).toMatchObject({ acts: '', outcome: null });
  });

  it('is played against the computer, with hints, takebacks and a rematch', async () => {
    const { alice } = world.newChannel();
    const client = await Client.open(
      await linkFrom(alice, await alice.run('computer', { color: 'black', level: 'random' })),
    );
    await client.play('h8');
    const { game } = await client.next('game', ({ game }) => game.acts.includes(' '));
    client.send({ type: 'hint', turn: game.turn });
    expect((await client.next('hint')).acts).toHaveLength(1);
    client.send({ type: 'offer', kind: 'undo', turn: game.turn });
    await client.next('game', ({ game }) => game.acts === '');
    client.send({ type: 'resign' });
    client.send({ type: 'rematch' });
    await client.next('sequel', ({ sequel }) => sequel === 'ready');
  });
});

it('takes the players and a spectator on to a match’s next game, once both players have asked for it', async () => {
  const { carol, board, black, white } = await table({ games: 2 });
  const watcher = await Client.open(await linkFrom(carol, board));
  const clients = [black, white, watcher];
  await black.play('h8');
  black.send({ type: 'resign' });
  for (const client of clients) expect(await client.next('sequel')).toMatchObject({ sequel: 'awaited' });
  expect(watcher.game.pauseMs).toBeGreaterThan(10_000);
  watcher.send({ type: 'ready' });
  expect((await watcher.next('refused')).text).toContain('watching only');
  for (const client of [black, white]) client.send({ type: 'ready' });
  const seats = [];
  for (const client of clients) {
    expect(await client.next('sequel')).toMatchObject({ sequel: 'ready' });
    client.send({ type: 'next' });
    const next = await Client.open(`${world.url}/#${(await client.next('moved')).secret}`);
    expect(next.game).toMatchObject({ acts: '', outcome: null, rematchOf: idOf(board), series: { points: [1, 0] } });
    seats.push(next.reports[0].seat);
  }
  expect(seats).toEqual([1, 0, null]);
});

describe('study', () => {
  it('keeps a finished game’s variations in the tree that chat opens, which a spectator only follows', async () => {
    const { alice, bob, carol } = world.newChannel();
    await startGame(alice, bob);
    const result = await playMoves(alice, bob, 'h1 a1 h2 a2 h3 a3 h4 a4 h5');
    const [player, watcher] = [
      await Client.open(await linkFrom(bob, result)),
      await Client.open(await linkFrom(carol, result)),
    ];
    player.send({ type: 'add', line: lineOf('h1 o15') });
    await watcher.next('analysis', ({ analysis }) => analysis?.tree.endsWith('(o15)'));
    watcher.send({ type: 'prune', line: lineOf('h1 o15') });
    expect((await watcher.next('refused')).text).toContain('watching only');
    player.send({ type: 'prune', line: lineOf('h1 a1') });
    await player.next('refused');

    const inChat = await alice.run('analyse', { game: idOf(result) });
    const student = await Client.open(await linkFrom(carol, inChat), 'analysis');
    expect(student.reports.at(-1).analysis.tree).toBe('h1(a1h2a2h3a3h4a4h5)(o15)');
    student.send({ type: 'add', line: lineOf('h1 o15 n14') });
    await alice.waitFor('N14');
    await player.next('analysis', ({ analysis }) => analysis.tree.endsWith('(o15n14)'));
  });

  it('gives no advice on a running game’s position, from an analysis board either', async () => {
    const { alice, bob } = world.newChannel();
    const moves = 'c3 d9 k4 m12 b13 h6 f11 n2 e5 j13 l7 g2';
    await startGame(alice, bob);
    const player = await Client.open(await linkFrom(alice, await playMoves(alice, bob, moves)));
    player.send({ type: 'engine', line: lineOf('h8') });
    expect((await player.next('refused')).text).toContain('still being played');
    const student = await Client.open(await linkFrom(alice, await alice.run('analyse', { private: true })), 'analysis');
    student.send({ type: 'add', line: lineOf(moves) });
    for (const request of [{ type: 'engine', line: lineOf(moves) }, { type: 'review' }]) {
      student.send(request);
      expect(await student.next('refused')).toMatchObject({
        request: request.type,
        text: expect.stringContaining('playing'),
      });
    }
  });
});

describe('the Activity', () => {
  async function enter(code: string, instanceId: string) {
    const client = await Client.connect(world.url, `https://${world.discord.bot.id}.discordsays.com`);
    client.send({ type: 'activity', code, instanceId });
    return client;
  }

  it('turns away a bad code, and a person who is not in the instance', async () => {
    const { alice, bob } = await table();
    const { instanceId } = await alice.launch();
    for (const [code, id] of [
      ['made-up', instanceId],
      [bob.authorize(), instanceId],
      [alice.authorize(), 'i-gone'],
    ]) {
      const client = await enter(code, id);
      await client.closed;
      expect(client.reports).toEqual([{ type: 'closed', why: 'activity' }]);
    }
  });

  it('offers the games in its channel, and no other', async () => {
    const { alice, carol, manager, board } = await table();
    await startGame(alice, manager);
    const hidden = await table();
    const { instanceId } = await carol.launch();
    const [chooser, prier] = [await enter(carol.authorize(), instanceId), await enter(carol.authorize(), instanceId)];
    expect((await chooser.next('choices')).games).toHaveLength(2);
    chooser.send({ type: 'choose', id: idOf(board) });
    const watcher = await Client.open(`${world.url}/#${(await chooser.next('moved')).secret}`);
    expect([watcher.game.id, watcher.reports[0].seat]).toEqual([idOf(board), null]);
    await prier.next('choices');
    prier.send({ type: 'choose', id: idOf(hidden.board) });
    expect(await prier.next('closed')).toMatchObject({ why: 'no-game' });
  });
});

// These move the clock and restart the bot.
describe('later', () => {
  it('a tournament’s player waits on the page, and is taken on to the next round', async () => {
    const { alice, bob, carol, manager, channel } = world.newChannel();
    const people = [alice, bob, carol, manager];
    await openTournament(alice, people, { format: 'round-robin' });
    await alice.run('tournament start');
    const games = await gamesOfRound(world, channel, 1, people);
    const [{ first, thread }] = games;
    const client = await Client.open(await linkFrom(first, await thread.waitFor(idOf)));
    for (const game of games) await resignTo(game.first, game.second, game.id);
    await client.next('sequel', ({ sequel }) => sequel === 'awaited');
    await world.skip(120_000);
    await world.settle();
    await client.next('sequel', ({ sequel }) => sequel === 'ready');
    client.send({ type: 'next' });
    const next = await Client.open(`${world.url}/#${(await client.next('moved')).secret}`);
    expect(next.game).toMatchObject({ outcome: null, terms: { tournamentId: client.game.terms.tournamentId } });
  });

  it('an expired link shows nothing and changes nothing, on a socket that was open too', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    const link = await linkFrom(alice, await playMoves(alice, bob, 'h8 h9'));
    const open = await Client.open(link);
    await world.skip(24 * 3_600_000);
    open.send({ type: 'play', turn: open.game.turn, act: { x: 0, y: 0 } });
    expect(await open.next('closed')).toMatchObject({ why: 'expired' });
    for (const bad of [link, `${world.url}/#${'A'.repeat(43)}`, world.url]) {
      const client = await Client.greet(bad);
      client.send({ type: 'resign' });
      await client.closed;
      expect(client.reports).toEqual([{ type: 'closed', why: 'expired' }]);
    }
    expect(await movesOf(alice)).toBe('h8 h9');
  });

  it('with no PUBLIC_URL there is no port and no button, and an old button says so', async () => {
    const { alice, bob } = world.newChannel();
    const board = await startGame(alice, bob);
    // Giving back the restart's time corrects the board, which takes the button off it.
    const old = board.button('Open board');
    await world.restart({ PUBLIC_URL: undefined });
    await expect(fetch(world.url)).rejects.toThrow();
    expect((await alice.press(board, old)).text).toContain('turned off');
    expect((await alice.run('move', { at: 'h8' })).buttons).not.toContain('Open board');
  });
});
