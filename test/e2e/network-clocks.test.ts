// Nobody loses on time for a turn that they were never shown or could not play, and yet every game ends.
// `npm run soak` crowds 64 games in a channel.
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/index.js';
import { boardsOf, deadlineOf, isBoard, QUIET_MS, storedGames } from '../support/boards.js';
import type { BotProcess } from '../support/bot-process.js';
import { openTournament } from '../support/club.js';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

const CROWD = process.env.MODE === 'soak' ? 64 : 15;
/** A deadline is posted in whole seconds, and a busy machine is slow to post it. */
const SLACK_MS = 3000;

let world: World;
let bot: BotProcess;
beforeAll(async () => {
  world = await startWorld({ start: false });
  bot = await world.restart();
});
afterEach(async () => {
  world.discord.setFaults();
  world.discord.setNetwork();
  world.discord.setAcknowledgements();
  // No clock is left to run into the next test.
  await world.pass(HOUR);
});
afterAll(() => world.stop());

/** A rated game in which each has moved once. */
async function underWay(clock = '30s/move', place = {}) {
  const scene = world.newChannel(place);
  const start = await startGame(scene.alice, scene.bob, { clock, rated: Boolean(scene.server), opening: 'free' });
  const [first, second] = start.text.includes(`${scene.alice.mention} to `)
    ? [scene.alice, scene.bob]
    : [scene.bob, scene.alice];
  const { message: board } = await playMoves(first, second, 'h8 h9');
  await world.settle();
  return { ...scene, first, second, board, id: idOf(board) };
}

const outcomeOf = async ({ id }) => (await storedGames(world)).get(id).outcome?.by;
const failIn = ({ id }) => world.discord.setFaults(({ channelId }) => (channelId === id ? { answer: 503 } : undefined));
const logged = (text: string) => world.logs.filter(({ msg }) => msg?.includes(text)).length;

/** A second at a time, as the bot's watch on its line counts them. Stops early once `isDone`. */
async function passSeconds(most: number, isDone = (): unknown => false) {
  let seconds = 0;
  for (; seconds < most && !(await isDone()); seconds++) {
    await world.pass(SECOND, { settle: false });
    await world.discord.eventsDelivered();
  }
  return seconds;
}

async function expectLeft(table, leftMs: number) {
  const isTrue = (board) => isBoard(board) && Math.abs(deadlineOf(board) - world.discord.now() - leftMs) < SLACK_MS;
  await table.channel.waitFor(isTrue, { timeoutMs: QUIET_MS });
}

describe('a clock', () => {
  it(`waits for its board when ${CROWD} games start in one channel, and shows a true deadline`, {
    timeout: 60_000 + CROWD * 2000,
  }, async () => {
    const { alice, channel, join } = world.newChannel({ deny: ['CreatePublicThreads'] });
    const people = Array.from({ length: 2 * CROWD }, (_, index) => join(`Player ${index}`));
    await openTournament(alice, people, { clock: '10s/move', rounds: 2, opening: 'free' });
    async function open(board) {
      const opener = people.find(({ mention }) => board.text.includes(`${mention} to `));
      const left = deadlineOf(board) - world.discord.now();
      if (!opener || Math.abs(left - 10 * SECOND) > SLACK_MS) return `landed with ${left} ms left: ${board.text}`;
      const stored = await vi.waitUntil(async () => {
        const game = (await storedGames(world)).get(idOf(board));
        return game.unseenSince === null && game;
      }, QUIET_MS);
      const offMs = stored.clock.since + Math.min(...stored.clock.leftMs) - deadlineOf(board);
      if (Math.abs(offMs) > SLACK_MS) return `runs out ${offMs} ms after its board says`;
      const reply = await opener.run('move', { at: 'h8' });
      await opener.run('resign');
      return reply.private ? reply.text : 'played';
    }
    const openings = new Map();
    world.discord.onMessage((message) => {
      if (message.channelId !== channel.id || !isBoard(message) || openings.has(idOf(message))) return;
      openings.set(idOf(message), open(message).catch(String));
    });
    world.discord.setNetwork({ channelLimits: true });
    await alice.run('tournament start');
    await vi.waitUntil(() => openings.size === CROWD, { timeout: 30_000 + CROWD * 1500 });
    expect(await Promise.all(openings.values())).toEqual(Array(CROWD).fill('played'));
    await alice.run('tournament cancel');
  });

  it('counts nobody absent from a game whose board is yet to come', async () => {
    const { alice, bob, carol, channel } = world.newChannel({ deny: ['CreatePublicThreads'] });
    await openTournament(alice, [alice, bob, carol], { clock: '10+5' });
    const slow = world.discord.hold(
      ({ path, body }) => path === `/channels/${channel.id}/messages` && /Game `/.test(JSON.stringify(body)),
    );
    await alice.run('tournament start');
    const id = /Game `(\w+)`/.exec(JSON.stringify((await slow.reached).body))[1];
    await world.pass(4 * MINUTE, { settle: false });
    slow.release();
    await channel.waitFor(isBoard);
    await world.pass(2 * MINUTE);
    expect(await outcomeOf({ id })).toBeUndefined();
    await world.pass(MINUTE);
    await channel.waitFor('did not show up');
  });

  it('stands while Discord answers 503 to the board that would show the turn', async () => {
    const table = await underWay();
    failIn(table.channel);
    await table.first.run('move', { at: 'a1' }).catch(() => {});
    await world.pass(MINUTE);
    expect(await outcomeOf(table)).toBeUndefined();
    world.discord.setFaults();
    await world.pass(5 * SECOND);
    await expectLeft(table, 30 * SECOND);
    expect((await table.second.run('move', { at: 'a2' })).text).toContain('Last move: **A2**');
  });

  it.for([
    ['no permission', (channel) => channel.setPermissions({ deny: ['ViewChannel'] })],
    ['no channel', (channel) => channel.delete()],
  ])('runs once it is known that there is %s for the board', async ([, takeAway]) => {
    const table = await underWay();
    failIn(table.channel);
    table.first.run('move', { at: 'a1' }).catch(() => {});
    await world.settle();
    takeAway(table.channel);
    world.discord.setFaults();
    for (const ms of [20 * SECOND, 31 * SECOND]) await world.pass(ms);
    expect(await outcomeOf(table)).toBe('time');
  });

  it('gains nothing from a board that is deleted and asked for again', async () => {
    const table = await underWay();
    await world.pass(15 * SECOND);
    for (const board of boardsOf(table)) table.channel.deleteMessage(board);
    const again = await table.first.run('board');
    expect(deadlineOf(again.message) - deadlineOf(table.board)).toBeLessThan(SLACK_MS);
    await world.pass(15 * SECOND);
    expect(await outcomeOf(table)).toBe('time');
  });

  it('runs after the system clock was ahead and has been put right', async () => {
    for (const ms of [HOUR, -HOUR]) {
      await bot.order('setBy', ms);
      await world.settle();
    }
    const table = await underWay();
    await world.pass(30 * SECOND);
    expect(await outcomeOf(table)).toBe('time');
  });
});

describe('a clock stands, and then has what it had,', () => {
  const outage = ({ server }) => world.discord.setPresence(server, 'outage');
  const back = ({ server }) => world.discord.setPresence(server, 'member');
  const lock = ({ channel }) => channel.archive({ locked: true });
  const unlock = ({ channel }) => channel.unlock();

  it.for([
    ["through its server's outage", outage, back],
    ['while its thread is locked', lock, unlock],
  ])('%s, and no other clock does', async ([, begin, end]) => {
    const [table, neighbour] = [await underWay('1m/move', { kind: 'thread' }), await underWay('1m/move')];
    await world.pass(20 * SECOND);
    begin(table);
    const before = world.discord.requests.length;
    for (const ms of [MINUTE, MINUTE, DAY]) await world.pass(ms);
    expect([await outcomeOf(table), await outcomeOf(neighbour)]).toEqual([undefined, 'time']);
    const sent = world.discord.requests.slice(before).filter(({ channelId }) => channelId === table.channel.id);
    expect(sent.map(({ method }) => method)).toEqual(Array(Math.min(sent.length, 4)).fill('GET'));
    end(table);
    await expectLeft(table, 40 * SECOND);
    await world.pass(41 * SECOND);
    expect(await outcomeOf(table)).toBe('time');
  });

  it.for([
    ['an outage', outage, back],
    ['a lock', lock, unlock],
  ])('through %s that begins again while the bot asks whether it is over', async ([, begin, end]) => {
    const table = await underWay('1m/move', { kind: 'thread' });
    await world.pass(20 * SECOND);
    begin(table);
    await world.settle();
    const answer = world.discord.hold(({ path }) => path === `/channels/${table.channel.id}`, 'answer');
    end(table);
    await answer.reached;
    begin(table);
    await world.discord.eventsDelivered();
    // Its answer shows that the bot has heard what came before it.
    await world.newChannel().alice.run('help');
    answer.release();
    await world.pass(15 * SECOND);
    end(table);
    await expectLeft(table, 40 * SECOND);
  });

  it('through an outage or a lock that begins or ends while the bot is down', async () => {
    const tables = [];
    for (const kind of ['channel', 'thread', 'channel', 'thread']) tables.push(await underWay('2m/move', { kind }));
    const [lost, locked, returned, unlocked] = tables;
    const hidden = await underWay('3d/move', { kind: 'private-thread' });
    outage(returned);
    lock(unlocked);
    await world.settle();
    await world.kill('SIGKILL');
    const before = world.discord.requests.length;
    outage(lost);
    lock(locked);
    back(returned);
    unlock(unlocked);
    bot = await world.restart();
    const arePaused = async () => {
      const games = await storedGames(world);
      return tables.map(({ id }) => 'pausedAt' in games.get(id).clock);
    };
    await expect.poll(arePaused, { timeout: 2 * QUIET_MS }).toEqual([true, true, false, false]);
    back(lost);
    await world.pass(MINUTE);
    unlock(locked);
    await world.pass(90 * SECOND);
    expect(await Promise.all(tables.map(outcomeOf))).toEqual(['time', undefined, 'time', 'time']);
    const since = world.discord.requests.slice(before);
    expect(since.filter(({ path }) => path === `/channels/${hidden.channel.id}`)).toEqual([]);
  });

  it.for([{}, { kind: 'dm' }])('through 503s that Discord does not announce, in %j', async (place) => {
    const table = await underWay('30s/move', place);
    world.discord.setFaults(() => ({ answer: 503 }));
    for (const ms of [MINUTE, MINUTE]) await world.pass(ms);
    world.discord.setFaults();
    await world.pass(MINUTE);
    await expectLeft(table, 30 * SECOND);
    expect((await table.first.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });
});

describe('the line to Discord', () => {
  /** discord.js sends one of its own at a random time. */
  const REGULAR = 1;
  const IGNORED = 'leaves extra heartbeats unanswered';

  it('is sent no extra heartbeat until a clock is fast, and then few', async () => {
    await underWay('3d/move');
    const idle = world.discord.heartbeats;
    await passSeconds(60);
    expect(world.discord.heartbeats - idle).toBeLessThanOrEqual(REGULAR);
    await underWay('10+5');
    const before = world.discord.heartbeats;
    await passSeconds(60);
    expect(world.discord.heartbeats - before).toSatisfy((count) => count >= 4 && count <= 8 + REGULAR);
  });

  it.for(['10s/move', '10+5'])('is replaced within 20 s when it dies silently, at no cost at %s', async (clock) => {
    const table = await underWay(clock);
    const [{ resumes, logins }, silences] = [world.discord, logged('gone silent')];
    world.discord.silenceGateway({ refuse: false });
    expect(await passSeconds(20, () => logged('gone silent') > silences)).toBeLessThan(20);
    await vi.waitUntil(() => world.discord.connectedShards.length > 0, QUIET_MS);
    await passSeconds(4);
    expect((await table.first.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
    expect([world.discord.resumes, world.discord.logins]).toEqual([resumes + 1, logins]);
    world.discord.restoreGateway();
  });

  it('costs no slow game that runs out while it is dead', async () => {
    const table = await underWay('1h/move');
    await world.pass(HOUR - 10 * SECOND);
    world.discord.silenceGateway();
    await passSeconds(60);
    expect(await outcomeOf(table)).toBeUndefined();
    world.discord.restoreGateway();
    await vi.waitUntil(() => world.discord.connectedShards.length > 0, QUIET_MS);
    expect((await table.first.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });

  it('starts nothing from a command that comes after its sender was told that it had failed', async () => {
    const [{ alice, bob, channel }, table] = [world.newChannel(), await underWay()];
    world.discord.silenceGateway();
    const failed = [alice.run('challenge', { opponent: bob }), alice.run('computer')];
    failed.push(table.first.run('move', { at: 'a1' }));
    for (const command of failed) command.catch(() => {});
    const games = (await storedGames(world)).size;
    await passSeconds(7);
    world.discord.restoreGateway();
    await vi.waitUntil(() => logged('too late to be answered') === failed.length, QUIET_MS);
    await world.settle();
    expect([(await storedGames(world)).size, channel.messages()]).toEqual([games, []]);
    expect(await movesOf(table.first, table.id)).toBe('h8 h9');
  });

  it("takes no command for late because this machine's clock is ahead", async () => {
    const { alice } = world.newChannel();
    await world.pass(MINUTE);
    await bot.order('setBy', 5 * MINUTE);
    expect(idOf(await alice.run('computer'))).toBeTruthy();
    await bot.order('setBy', -5 * MINUTE);
  });

  it('is not replaced over and over, and lets flags fall, where extra heartbeats go unanswered', async () => {
    await underWay('10+5');
    await passSeconds(30);
    const table = await underWay('10s/move');
    const [{ resumes }, warnings] = [world.discord, logged(IGNORED)];
    world.discord.setAcknowledgements(() => null);
    await passSeconds(20, () => world.discord.resumes > resumes);
    await vi.waitUntil(() => world.discord.resumes > resumes, QUIET_MS);
    expect(await passSeconds(30, () => outcomeOf(table))).toBeLessThan(30);
    const { heartbeats } = world.discord;
    await passSeconds(120);
    expect([world.discord.resumes - resumes, logged(IGNORED) - warnings]).toEqual([1, 1]);
    expect(world.discord.heartbeats - heartbeats).toBeLessThanOrEqual(REGULAR);
  });
});
