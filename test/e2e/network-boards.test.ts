// However requests overtake one another and wherever the bot is stopped, a game ends up with one true board.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../../src/match/index.js';
import {
  boardsOf,
  deadlineOf,
  expectTrueBoards,
  flawsAfterQuiet,
  isBoard,
  QUIET_MS,
  storedGames,
} from '../support/boards.js';
import { openTournament } from '../support/club.js';
import { withDatabase } from '../support/database.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { startWorld, type World } from '../support/world.js';

async function underWay(world: World, name?: string) {
  const scene = world.newChannel();
  await startGame(scene.alice, scene.bob, { clock: '1d' });
  const board = await playMoves(scene.alice, scene.bob, 'h8 h9');
  const table = { ...scene, name, board, id: idOf(board) };
  await vi.waitUntil(() => boardsOf(table).length === 1, { timeout: QUIET_MS });
  return table;
}

const isCallback = ({ path }) => path.endsWith('/callback');
const callbackIn = (channel) => (request) => request.channelId === channel.id && isCallback(request);

describe.concurrent('with 100 ms each way', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld({ network: { delayMs: [100, 100], channelLimits: true } });
  });
  afterAll(() => world.stop());

  it("/board just before the computer's reply leaves a board with that reply", async () => {
    const tables = [0, 30, 60, 90, 120, 200].map(async (ms) => {
      const scene = world.newChannel();
      const id = idOf(await scene.alice.run('computer', { color: 'black', level: 'beginner' }));
      await scene.alice.run('move', { at: 'h8' });
      await sleep(ms);
      await scene.alice.run('board');
      return { ...scene, id, name: `/board after ${ms} ms` };
    });
    await expectTrueBoards(world, ...(await Promise.all(tables)));
  });

  it.for(['/board', 'the reply'])("/board and the computer's reply cross, and %s lands first", async (winner) => {
    const scene = world.newChannel();
    const { alice, channel } = scene;
    const id = idOf(await alice.run('computer', { color: 'black', level: 'casual' }));
    const move = world.discord.hold(callbackIn(channel), 'answer');
    await alice.run('move', { at: 'h8' });
    const board = world.discord.hold(callbackIn(channel));
    const reply = world.discord.hold(
      (it) => it.channelId === channel.id && !isCallback(it) && /move 3/.test(JSON.stringify(it.body)),
    );
    const asked = alice.run('board').catch(() => {});
    await board.reached;
    move.release();
    await vi.waitUntil(async () => (await storedGames(world)).get(id).moves.length === 2, { timeout: QUIET_MS });
    // Whatever the bot sends at once has arrived by the end of a round trip.
    const roundTrip = () => world.newChannel().alice.run('games');
    for (const held of winner === '/board' ? [board, reply] : [reply, board]) {
      await roundTrip();
      held.release();
    }
    await asked;
    await expectTrueBoards(world, { ...scene, id });
  });

  it.for(['request', 'answer'])('a move that overtakes the %s of Back stays on the board', async (leg) => {
    const table = await underWay(world);
    const column = await table.alice.press(table.board, 'C');
    const slow = world.discord.hold(callbackIn(table.channel), leg);
    const back = table.alice.press(column, 'Back').catch(() => {});
    await slow.reached;
    const move = table.alice.press(column, column.message.button('C3'));
    await move;
    slow.release();
    await back;
    await expectTrueBoards(world, table);
    await table.channel.waitFor('move 5');
  });

  it.for(['draw', 'undo'])('a move takes the buttons off a /%s offer', async (offer) => {
    const table = await underWay(world);
    await table.alice.run(offer);
    await playMoves(table.alice, table.bob, 'a1 a2');
    await expectTrueBoards(world, table);
  });

  it('a move takes the buttons off an offer that arrives after it', async () => {
    const table = await underWay(world);
    const slow = world.discord.hold(callbackIn(table.channel));
    const offer = table.bob.run('draw').catch(() => {});
    await slow.reached;
    await table.alice.run('move', { at: 'a1' });
    slow.release();
    await offer;
    await expectTrueBoards(world, table);
  });
});

describe('a stop', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld();
  });
  afterAll(() => world.stop());

  async function aboutToThread(world: World, name: string) {
    const scene = world.newChannel();
    await scene.manager.run('setup threads');
    const challenge = await scene.alice.run('challenge', { opponent: scene.bob, color: 'black' });
    return { ...scene, name, challenge, id: challenge.message.button('Accept').customId.split(':')[1] };
  }

  it.for(['SIGKILL', 'SIGTERM'])('by %s leaves neither two boards nor an empty thread', async (signal) => {
    const moves = [
      await underWay(world, 'before the deletion'),
      await underWay(world, "before the new board's id came"),
    ];
    const starts = [
      await aboutToThread(world, "before the thread's id came"),
      await aboutToThread(world, 'before its first board'),
    ];
    const stalls = new Map([
      [moves[0].channel, { at: ({ method }) => method === 'DELETE' }],
      [moves[1].channel, { at: isCallback, applied: true }],
      [starts[0].channel, { at: ({ path }) => path.endsWith('/threads'), applied: true }],
      [
        starts[1].channel,
        { at: ({ path, channelId }) => path.endsWith('/messages') && channelId !== starts[1].channel.id },
      ],
    ]);
    const stalled = new Set();
    world.discord.setFaults((request) => {
      const [channel, stall] =
        [...stalls].find(([it]) => [it, ...it.threads()].some(({ id }) => id === request.channelId)) ?? [];
      if (!stall?.at(request)) return undefined;
      stalled.add(channel);
      return { answer: 'hang', applied: stall.applied };
    });
    await Promise.all([
      ...moves.map(({ alice }) => alice.run('move', { at: 'a1' })),
      ...starts.map(({ bob, challenge }) => bob.press(challenge, 'Accept')),
    ]);
    await vi.waitUntil(() => stalled.size === stalls.size, { timeout: QUIET_MS });
    await world.kill(signal);
    world.discord.setFaults();
    await world.restart();
    await expectTrueBoards(world, ...moves, ...starts);
  });

  it('where a permission has gone leaves one board, at the latest once the bot can see again', async () => {
    const isPost = ({ method, path }) => method === 'POST' && !isCallback({ path });
    const cases = [
      { name: 'a follow-up', before: ['SendMessages'], after: ['SendMessages'], at: isPost },
      { name: 'an unseen follow-up', before: ['ViewChannel'], after: ['ViewChannel'], at: isPost },
      { name: 'a post that cannot be repeated', before: [], after: ['SendMessages'], at: isPost },
      { name: 'an unseen answer', before: [], after: ['ViewChannel'], at: isCallback },
    ];
    const tables = await Promise.all(cases.map(async (it) => ({ ...(await underWay(world, it.name)), ...it })));
    const stalled = new Set();
    world.discord.setFaults((request) => {
      const table = tables.find(({ channel, at }) => channel.id === request.channelId && at(request));
      return table && stalled.add(table) ? { answer: 'hang', applied: true } : undefined;
    });
    for (const { channel, alice, board, before, at } of tables) {
      channel.setPermissions({ deny: before });
      // A result that is confirmed in private is posted by itself.
      if (at === isPost) await alice.press(await alice.press(board, 'Resign'), /^Resign|^Yes/);
      else await alice.run('move', { at: 'a1' });
    }
    await vi.waitUntil(() => stalled.size === tables.length, { timeout: QUIET_MS });
    await world.kill('SIGKILL');
    world.discord.setFaults();
    world.discord.expireTokens();
    for (const { channel, after } of tables) channel.setPermissions({ deny: after });
    await world.restart();
    const states = () => withDatabase(world, (db) => db.prepare('select state from postings').pluck().all());
    await vi.waitUntil(() => states().every((state) => JSON.parse(state).sends.length === 0), { timeout: QUIET_MS });

    for (const { channel, alice } of tables) {
      channel.setPermissions({});
      await alice.run('games');
    }
    expect((await flawsAfterQuiet(world, tables)).map(({ table, flaw }) => `${table.name}: ${flaw}`)).toEqual([]);
  });

  it("that loses a tournament's sign-up leaves one, and spares the call to check in", async () => {
    const { alice, bob, channel } = world.newChannel();
    const signUp = await openTournament(alice, [alice, bob], { start: 'in 2h', 'check-in': true });
    await world.skip(2 * HOUR - 14 * MINUTE);
    const call = await channel.waitFor('The tournament starts', { after: signUp });
    // The hold must not catch the call's own post.
    await world.settle();
    channel.deleteMessage(signUp);
    const posts = `/channels/${channel.id}/messages`;
    const lost = world.discord.hold(({ method, path }) => method === 'POST' && path === posts, 'answer');
    await bob.press(call, 'Check in');
    const signUps = () => channel.messages().filter(({ text }) => text.includes('Organised by'));
    await lost.reached;
    const [first] = signUps();
    await world.kill('SIGKILL');
    await world.skip(3 * MINUTE);
    await world.restart();
    const rows = () => withDatabase(world, (db) => db.prepare('select * from discards').all());
    await vi.waitUntil(() => signUps().length === 1 && signUps()[0].id !== first.id && rows().length === 0, {
      timeout: QUIET_MS,
    });
    expect(channel.messages().map(({ id }) => id)).toContain(call.id);
  });

  it('repeats only the deletion that it cut short, which held up no other', async () => {
    const table = await underWay(world);
    const rows = () => withDatabase(world, (db) => db.prepare('select * from discards').all());
    await vi.waitUntil(() => rows().length === 0, { timeout: QUIET_MS });
    const slow = world.discord.hold(({ method }) => method === 'DELETE');
    await table.alice.run('move', { at: 'a1' });
    await slow.reached;
    await playMoves(table.bob, table.alice, 'a2 a3');
    await vi.waitUntil(() => boardsOf(table).length === 2 && rows().length === 1, { timeout: QUIET_MS });
    await world.kill('SIGKILL');
    await world.restart();
    await expectTrueBoards(world, table);
  });

  it.skipIf(!hasPostgres)('of PostgreSQL, just as a new board lands, leaves one board', async ({ onTestFinished }) => {
    const postgres = await newPostgres();
    onTestFinished(() => postgres.drop());
    const world = await startWorld({ env: { DATABASE_URL: postgres.url } });
    onTestFinished(() => world.stop());
    world.expectProblems(/terminating connection|not currently accepting connections|Connection terminated/);
    const table = await underWay(world);
    const slow = world.discord.hold(callbackIn(table.channel), 'answer');
    await table.alice.run('move', { at: 'a1' });
    await postgres.setUp(false);
    slow.release();
    const failed = () => world.logs.some(({ msg }) => /could not finish an interaction/.test(msg));
    await vi.waitUntil(failed, { timeout: QUIET_MS });
    await postgres.setUp(true);
    await expectTrueBoards(world, table);
  });

  it("that gives time back corrects the board's deadline, and pings nobody", async () => {
    const table = await underWay(world);
    await world.kill('SIGKILL');
    await world.skip(HOUR);
    await world.restart();
    const given = (board) => deadlineOf(board) - deadlineOf(table.board.message);
    const board = await table.channel.waitFor((it) => isBoard(it) && given(it) >= HOUR, { timeoutMs: QUIET_MS });
    expect([given(board) < HOUR + 30_000, board.pinged]).toEqual([true, []]);
    await expectTrueBoards(world, table);
  });

  // It leaves no bot running, so it comes last.
  it('with a crowd of deadlines to correct keeps no lost board waiting', async () => {
    const crowd = [];
    for (let count = 0; count < 13; count++) {
      const scene = world.newChannel();
      crowd.push({ ...scene, id: idOf(await startGame(scene.alice, scene.bob)) });
    }
    await world.settle();
    await world.kill('SIGKILL');
    await world.skip(HOUR);
    const last = crowd.at(-1);
    let hung = 0;
    world.discord.setFaults((request) => {
      if (isCallback(request)) return { answer: 503 };
      if (request.method !== 'PATCH' || request.channelId === last.channel.id) return undefined;
      hung++;
      return { answer: 'hang' };
    });
    await world.restart();
    await world.pass(2000, { settle: false });
    await vi.waitUntil(() => hung >= crowd.length / 2, { timeout: QUIET_MS });
    await last.alice.run('move', { at: 'h8' }).catch(() => {});
    await last.channel.waitFor('Last move: **H8**', { timeoutMs: QUIET_MS - 3000 });
    await world.kill('SIGKILL');
  });
});
