import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { hasPostgres, newPostgres, query } from '../support/postgres.js';
import { startWorld, type World } from '../support/world.js';

describe.skipIf(!hasPostgres)('two processes on one PostgreSQL', () => {
  let world: World;
  let postgres: Awaited<ReturnType<typeof newPostgres>>;
  let bots: Awaited<ReturnType<World['spawn']>>[];

  beforeAll(async () => {
    postgres = await newPostgres();
    world = await startWorld({ start: false, shards: 2, env: { DATABASE_URL: postgres.url, SHARD_COUNT: '2' } });
    bots = await Promise.all(['0', '1'].map((SHARDS) => world.spawn({ SHARDS })));
  });
  afterAll(async () => {
    await world.stop().finally(() => postgres.drop());
  });

  async function underWay(shard, clock = '1d') {
    const scene = world.newChannel({ shard: [shard, 2] });
    await startGame(scene.alice, scene.bob, { clock });
    return { ...scene, board: await playMoves(scene.alice, scene.bob, 'h8 h9') };
  }
  const count = (channel, text) => channel.messages().filter((message) => message.text.includes(text)).length;
  const posts = (channel) =>
    world.discord.requests.filter(({ method, path }) => method === 'POST' && path.includes(channel.id)).length;

  it('started together, and time games out and move for the computer once', async () => {
    const games = await Promise.all([0, 1, 0, 1].map((shard) => underWay(shard, '10s/move')));
    const firstBoards = games.map(({ channel }) => posts(channel));
    for (const shard of [0, 1]) {
      const { carol, channel } = world.newChannel({ shard: [shard, 2] });
      await carol.run('computer', { color: 'white' });
      await channel.waitFor(`${carol.mention} to move`);
      expect((await movesOf(carol)).split(' ')).toHaveLength(1);
    }
    await world.pass(10_000);
    for (const { channel } of games) await channel.waitFor('wins on time');
    expect(
      games.map(({ channel }, index) => [count(channel, 'wins on time'), posts(channel) - firstBoards[index]]),
    ).toEqual(games.map(() => [1, 1]));
  });

  it('make one move of two that reach both at once', async () => {
    const { alice, board } = await underWay(0);
    const abroad = alice.in(world.newChannel({ shard: [1, 2] }).channel);
    await Promise.all([alice.run('move', { at: 'a1' }), abroad.run('move', { at: 'b2', game: idOf(board) })]);
    expect(await movesOf(alice)).toMatch(/^h8 h9 (a1|b2)$/);
  });

  it('own up to a database that is down, and recover alone', async () => {
    world.expectProblems(/a handler failed/);
    const { alice, bob, channel, board } = await underWay(0);
    await postgres.setUp(false);
    const told = await alice.run('move', { at: 'a1' }).finally(() => postgres.setUp(true));
    expect(told.text).toContain('could not be confirmed');
    await channel.waitFor('Last move: **H9**', { after: board.message });
    await playMoves(alice, bob, 'b2');
  });

  it("finish a dead one's work, but leave its clocks to it", async () => {
    const { alice, carol, channel } = await underWay(1, '10s/move');
    await carol.run('computer', { level: 'expert' });
    await carol.run('move', { at: 'a1' });
    await bots[1].kill('SIGKILL');
    // The other takes over the computer's move, and then the posting of it.
    await world.pass(11_000);
    await world.pass(6000);
    await channel.waitFor(/Computer[\s\S]*move 3/);
    const overdue = "select 1 from jobs where kind = 'clock' and due_at < $1";
    await expect.poll(() => query(postgres.url, overdue, [world.discord.now()]), { timeout: 20_000 }).toHaveLength(1);
    expect(count(channel, 'wins')).toBe(0);

    await world.spawn({ SHARDS: '1' });
    expect((await alice.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });
});
