import Sqlite from 'better-sqlite3';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { MINUTE } from '../../src/match/index.js';
import { openTournament } from '../support/club.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterEach(() => world.discord.setFaults());
afterAll(() => world.stop());

const firstPosts = new Map();

async function underWay() {
  const scene = world.newChannel();
  await startGame(scene.alice, scene.bob, { clock: '2m/move' });
  firstPosts.set(scene.channel, postsTo(scene.channel).length);
  return { ...scene, board: await playMoves(scene.alice, scene.bob, 'h8 h9') };
}

/** Those after the game's first board. */
const postsTo = (channel) =>
  world.discord.requests
    .filter(({ method, path }) => method === 'POST' && path === `/channels/${channel.id}/messages`)
    .slice(firstPosts.get(channel));

it('every game and every old button works after kill -9', async () => {
  const { alice, bob, carol, channel, board } = await underWay();
  const challenge = await carol.run('challenge', { opponent: bob });
  await alice.press(board, 'A');
  await world.kill('SIGKILL');
  await world.restart();
  await tapPoint(bob, await alice.press(board, 'A1'), 'B1');
  expect(await movesOf(alice)).toBe('h8 h9 a1 b1');
  await bob.press(challenge, 'Accept');
  await channel.waitFor((message) => idOf(message) && message.text.includes('`Carol`'));
});

it('a move that was saved but never shown is shown after a crash', async () => {
  const { alice, bob, channel } = await underWay();
  const saved = new Promise((resolve) => {
    world.discord.setFaults(({ path }) => {
      if (!path.endsWith('/callback')) return undefined;
      resolve(path);
      return { answer: 'hang' };
    });
  });
  const lost = alice.run('move', { at: 'a1' }).catch(() => 'failed');
  await saved;
  await world.kill('SIGKILL');
  world.discord.setFaults();
  await world.restart();
  expect((await channel.waitFor('Last move: **A1**')).pinged).toEqual([]);
  expect([await lost, await movesOf(bob)]).toEqual(['failed', 'h8 h9 a1']);
});

it('a result whose answer was lost is posted once', async () => {
  const { channel } = await underWay();
  let faults = 5;
  world.discord.setFaults(({ method, path }) =>
    method === 'POST' && path.includes(channel.id) && faults-- > 0 ? { answer: 500, applied: true } : undefined,
  );
  await world.pass(2 * MINUTE);
  for (let retry = 0; retry < 6; retry++) await world.pass(MINUTE / 4);
  expect([faults < 0, postsTo(channel).at(-1).status]).toEqual([true, 200]);
  expect(channel.messages().filter(({ text }) => text.includes('wins'))).toHaveLength(1);
});

it('a lost permission is not asked for again, and the result waits for the next interaction', async () => {
  const { alice, channel } = await underWay();
  channel.setPermissions({ deny: ['ViewChannel'] });
  world.discord.expireTokens();
  await world.pass(2 * MINUTE);
  await expect.poll(() => postsTo(channel), { timeout: 10_000 }).toHaveLength(1);
  await alice.run('games');
  await channel.waitFor('wins on time');
  expect(postsTo(channel).map(({ status }) => status)).toEqual([403]);
});

it('a result is posted as text once files are no longer allowed', async () => {
  const { channel } = await underWay();
  channel.setPermissions({ deny: ['AttachFiles'] });
  await world.pass(2 * MINUTE);
  expect((await channel.waitFor('wins on time')).text).toContain('Attach Files');
});

it('a locked database is owned up to in time, and the board is redrawn afterwards', async () => {
  world.expectProblems(/SQLITE_BUSY/);
  const { alice, bob, channel, board } = await underWay();
  const other = new Sqlite(world.databasePath, { timeout: 10_000 });
  other.exec('begin immediate');
  const told = await alice.run('move', { at: 'a1' }).finally(() => other.close());
  expect(told).toMatchObject({ private: true, text: expect.stringContaining('could not be confirmed') });
  await channel.waitFor('Last move: **H9**', { after: board.message });
  await playMoves(alice, bob, 'b2');
  expect(await movesOf(alice)).toBe('h8 h9 b2');
});

it("tells a tournament's news although Discord refused it at first, and tells it once", async () => {
  const { alice, bob, carol, channel } = world.newChannel();
  const signUp = await openTournament(alice, [alice, bob, carol]);
  const isNews = ({ method, body }) => method === 'POST' && JSON.stringify(body ?? '').includes('has begun');
  const held = world.discord.hold(isNews);
  await alice.press(signUp, 'Start');
  await held.reached;
  channel.setPermissions({ deny: ['SendMessages'] });
  world.discord.expireTokens();
  held.release();
  await expect.poll(() => world.discord.requests.filter(isNews).map(({ status }) => status)).toContain(403);
  channel.setPermissions({ allow: ['SendMessages'] });
  expect((await channel.waitFor('has begun')).pinged.toSorted()).toEqual([alice.id, bob.id, carol.id].sort());
  await channel.waitFor('Standings');
  expect(channel.messages().filter(({ text }) => text.includes('has begun'))).toHaveLength(1);
});
