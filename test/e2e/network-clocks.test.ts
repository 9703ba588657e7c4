// Nobody loses on time for a turn that they were never shown, and yet every game ends.
// The shortest clock is 10 s of real time, so the tests run side by side. `npm run soak` crowds 64 games in a channel.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/match/index.js';
import { boardsOf, deadlineOf, isBoard, QUIET_MS, storedGames } from '../support/boards.js';
import { openTournament } from '../support/club.js';
import { ageClock, withDatabase } from '../support/database.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

const CROWD = process.env.MODE === 'soak' ? 64 : 15;
const CLOCK_MS = 10_000;
/** A deadline is posted in whole seconds, and a busy machine is slow to post it. */
const SLACK_MS = 2500;

vi.setConfig({ maxConcurrency: 10, testTimeout: 60_000 + CROWD * 2000 });

/** A rated game at 10s/move, in which each has moved once. */
async function underWay(world: World) {
  const scene = world.newChannel();
  const start = await startGame(scene.alice, scene.bob, { clock: '10s/move', rated: true, opening: 'free' });
  const [first, second] = start.text.includes(`${scene.alice.mention} to `)
    ? [scene.alice, scene.bob]
    : [scene.bob, scene.alice];
  const { message: board } = await playMoves(first, second, 'h8 h9');
  return { ...scene, first, second, board, id: idOf(board) };
}

const outcomeOf = async (world: World, id: string) => (await storedGames(world)).get(id).outcome;

describe.concurrent('a clock', () => {
  let world: World;
  const unavailable = new Set<string>();
  beforeAll(async () => {
    world = await startWorld({ network: { channelLimits: true } });
    world.discord.setFaults(({ channelId }) => (unavailable.has(channelId) ? { answer: 503 } : undefined));
  });
  afterAll(() => world.stop());

  async function ownWorld(onTestFinished) {
    const own = await startWorld({ start: false });
    onTestFinished(() => own.stop());
    return { own, bot: await own.restart() };
  }

  it(`waits for its board when ${CROWD} games start in one channel, and shows a true deadline`, async ({ expect }) => {
    const { alice, channel, join } = world.newChannel({ deny: ['CreatePublicThreads'] });
    const people = Array.from({ length: 2 * CROWD }, (_, index) => join(`Player ${index}`));
    await openTournament(alice, people, { clock: '10s/move', rounds: 2, opening: 'free' });
    async function open(board) {
      const opener = people.find(({ mention }) => board.text.includes(`${mention} to `));
      const left = deadlineOf(board) - world.discord.now();
      if (!opener || Math.abs(left - CLOCK_MS) > SLACK_MS) return `landed with ${left} ms left: ${board.text}`;
      await sleep(CLOCK_MS / 2);
      const reply = await opener.run('move', { at: 'h8' });
      await opener.run('resign');
      return reply.private ? reply.text : 'played';
    }
    const openings = new Map();
    world.discord.onMessage((message) => {
      if (message.channelId !== channel.id || !isBoard(message) || openings.has(idOf(message))) return;
      openings.set(idOf(message), open(message).catch(String));
    });
    await alice.run('tournament start');
    await vi.waitUntil(() => openings.size === CROWD, { timeout: 30_000 + CROWD * 1500 });
    expect(await Promise.all(openings.values())).toEqual(Array(CROWD).fill('played'));
  });

  it('counts nobody absent from a game whose board is yet to come', async ({ expect }) => {
    const { alice, bob, carol, channel } = world.newChannel({ deny: ['CreatePublicThreads'] });
    await openTournament(alice, [alice, bob, carol], { clock: '10+5' });
    const slow = world.discord.hold(
      ({ path, body }) => path === `/channels/${channel.id}/messages` && /Game `/.test(JSON.stringify(body)),
    );
    await alice.run('tournament start');
    const id = /Game `(\w+)`/.exec(JSON.stringify((await slow.reached).body))[1];
    withDatabase(world, (db) =>
      db.prepare('update matches set unseen_since = unseen_since - ? where id = ?').run(4 * MINUTE, id),
    );
    ageClock(world, id, 4 * MINUTE);
    await sleep(3000);
    slow.release();
    await channel.waitFor(isBoard);
    await sleep(3000);
    expect(await outcomeOf(world, id)).toBeNull();
    ageClock(world, id, 4 * MINUTE);
    await channel.waitFor('did not show up');
  });

  it('stands while Discord answers 503 to the board that would show the turn', async ({ expect }) => {
    const { first, second, channel, id } = await underWay(world);
    unavailable.add(channel.id);
    await Promise.all([first.run('move', { at: 'a1' }).catch(() => {}), sleep(CLOCK_MS + 2000)]);
    unavailable.delete(channel.id);
    expect(await outcomeOf(world, id)).toBeNull();
    const board = await channel.waitFor('Last move: **A1**', { timeoutMs: QUIET_MS });
    expect(Math.abs(deadlineOf(board) - world.discord.now() - CLOCK_MS)).toBeLessThan(SLACK_MS);
    expect((await second.run('move', { at: 'a2' })).text).toContain('Last move: **A2**');
  });

  it.for([
    ['no permission', (channel) => channel.setPermissions({ deny: ['ViewChannel'] })],
    ['no channel', (channel) => channel.delete()],
  ])('runs once it is known that there is %s for the board', async ([, takeAway], { expect }) => {
    const { first, channel, id } = await underWay(world);
    unavailable.add(channel.id);
    await first.run('move', { at: 'a1' }).catch(() => {});
    takeAway(channel);
    unavailable.delete(channel.id);
    await expect
      .poll(() => outcomeOf(world, id), { timeout: QUIET_MS + CLOCK_MS, interval: 500 })
      .toMatchObject({ by: 'time' });
  });

  it('gains nothing from a board that is deleted and asked for again', async ({ expect }) => {
    const table = await underWay(world);
    await sleep(CLOCK_MS / 2);
    for (const board of boardsOf(table)) table.channel.deleteMessage(board);
    const again = await table.first.run('board');
    await table.channel.waitFor(`${table.second.mention} wins on time`);
    const { endedAt } = (await storedGames(world)).get(table.id);
    expect(Math.max(deadlineOf(again.message), endedAt) - deadlineOf(table.board)).toBeLessThan(SLACK_MS + 1500);
  });

  it('is given back from the last sign of life of a gateway that died silently', async ({ expect, onTestFinished }) => {
    const { own } = await ownWorld(onTestFinished);
    const { first, id } = await underWay(own);
    own.discord.silenceGateway();
    await sleep(CLOCK_MS + 3000);
    expect(await outcomeOf(own, id)).toBeNull();
    own.discord.restoreGateway();
    await vi.waitUntil(() => own.discord.connectedShards.length > 0, { timeout: 40_000 });
    await sleep(CLOCK_MS / 2);
    expect((await first.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });

  it('runs after the system clock was ahead and has been put right', async ({ onTestFinished }) => {
    const { own, bot } = await ownWorld(onTestFinished);
    await sleep(1500);
    await bot.setClock(HOUR);
    await sleep(2500);
    await bot.setClock(0);
    const { second, channel } = await underWay(own);
    await channel.waitFor(`${second.mention} wins on time`, { timeoutMs: CLOCK_MS + 8000 });
  });

  it('needs no outage of long ago, which is forgotten', async ({ expect, onTestFinished }) => {
    const { own } = await ownWorld(onTestFinished);
    const longAgo = Date.now() + DAY;
    const old = () =>
      withDatabase(own, (db) => db.prepare('select * from outages where ended_at < ?').all(longAgo).length);
    await sleep(1500);
    await own.skip(HOUR);
    await expect.poll(old, { timeout: QUIET_MS }).toBeGreaterThan(0);
    await own.skip(400 * DAY);
    await expect.poll(old, { timeout: QUIET_MS }).toBe(0);
  });
});
