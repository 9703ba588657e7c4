import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { gamesOfRound, openTournament, resignTo, tablesHolding, winRated } from '../support/club.js';
import { withDatabase } from '../support/database.js';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { PERSON_COLUMN, plantRows, SERVER_COLUMN } from '../support/planted-rows.js';
import { startWorld, type World } from '../support/world.js';

const DAY = 86_400_000;

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const erase = async (person) => person.press(await person.run('privacy delete'), 'Delete my data');
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 50 });

describe("a person's data", () => {
  it('is explained, exported and deleted only in private, and only once they confirm', async () => {
    const { alice, bob, carol } = world.newChannel();
    const game = idOf(await winRated(alice, bob));
    await alice.run('settings', { confirm: true });
    await openTournament(carol, [alice], { name: 'Cup' });
    const replies = [];
    for (const name of ['show', 'export', 'delete']) replies.push(await alice.run(`privacy ${name}`));
    expect(replies.map((reply) => reply.private)).toEqual([true, true, true]);
    expect(replies[0].text).toContain('30 days');
    expect(JSON.parse(String(replies[1].files[0].data))).toMatchObject({
      id: alice.id,
      settings: { confirm: true },
      games: [{ id: game, moves: expect.stringContaining('a1') }],
      ratings: [{ rule: 'freestyle', history: [{ game }] }],
      tournaments: [{ name: 'Cup', isOrganiser: false }],
    });
    expect((await alice.press(replies[2], 'Keep it')).text).toContain('Nothing was deleted');
    expect(tablesHolding(world, alice.id)).toContain('ratings');
  });

  it("is in no table once deleted, while opponents' games stay whole", async () => {
    const { alice, bob, carol, manager, channel, join } = world.newChannel();
    const finished = idOf(await winRated(alice, bob));
    const running = idOf(await startGame(alice, carol, { dunce: true }));
    await playMoves(alice, carol, 'h8 h9', { game: running });
    await alice.run('computer');
    await alice.run('challenge');
    await bob.run('challenge', { opponent: alice });
    await alice.press(await alice.run('challenge', { opponent: manager }), 'Cancel');
    await alice.run('settings', { reminders: false });
    await alice.in(world.newChannel({ kind: 'channel' }).channel).run('challenge', { rated: true });
    await openTournament(alice, [alice, join('Dan')], { name: `In honour of ${alice.mention}` });
    withDatabase(world, (db) => {
      db.prepare('insert into puzzle_streaks values (?, 1, 1, 1, 0, 0, 0)').run(alice.id);
      db.prepare("insert into imports values ('record', ?, '[]', 9000000000000)").run(alice.id);
    });
    const exported = JSON.parse(String((await alice.run('privacy export')).files[0].data));
    expect(exported).toMatchObject({ puzzles: { streak: 1 }, imports: [{ id: 'record' }] });
    expect(tablesHolding(world, alice.id).join(' ')).toBe(
      'entrants imports matches puzzle_streaks rated_games ratings tournaments users',
    );

    expect((await erase(alice)).text).toContain('has been deleted');
    await channel.waitFor(`${carol.mention} wins: Anonymous resigned`);
    await channel.waitFor('Anonymous declined');
    expect(tablesHolding(world, alice.id)).toEqual([]);
    expect(await movesOf(carol, running)).toBe('h8 h9');
    expect((await bob.run('board', { game: finished })).text).toContain('Anonymous wins');
    expect((await bob.run('leaderboard')).text).toContain(`**1.** ${bob.mention} **1338?**`);
  });

  it('goes from every table that has a column for a person', async () => {
    const { alice, bob } = world.newChannel();
    await alice.run('analyse', { game: idOf(await winRated(alice, bob)) });
    await alice.run('analyse', { record: 'h8 h9 j10', private: true });
    await alice.run('puzzle');
    await alice.run('computer', { level: 'even' });
    await openTournament(alice, [alice]);
    // That one holds a rated player only while games are rated again, which a deletion waits for.
    const personal = plantRows(world, PERSON_COLUMN, alice.id, ['carried_ratings']);
    expect(personal).toEqual(expect.arrayContaining(['live_links', 'champions', 'analyses', 'even_standings']));
    expect(tablesHolding(world, alice.id)).toEqual(expect.arrayContaining(personal));
    await erase(alice);
    await eventually(() => expect(tablesHolding(world, alice.id)).toEqual([]));
  });

  it('can be deleted by two who met in a tournament, which goes on without them', async () => {
    const { alice, bob, carol, manager, channel, join } = world.newChannel();
    const people = [alice, bob, carol, join('Dan')];
    await openTournament(manager, people, { format: 'round-robin', rated: true });
    await manager.run('tournament start');
    const [gone, other] = await gamesOfRound(world, channel, 1, people);
    await playMoves(gone.first, gone.second, 'h8 h9');
    for (const person of [gone.first, gone.second]) await erase(person);
    await resignTo(other.first, other.second, other.id);
    const standings = await channel.waitFor(`${other.first.mention} wins the tournament`);
    expect(standings.text.match(/Anonymous .* results struck out/g)).toHaveLength(2);
    for (const { id } of [gone.first, gone.second]) expect(tablesHolding(world, id)).toEqual([]);
    expect((await manager.run('setup void', { game: gone.id })).text).toContain('is annulled');
  });
});

describe("a server's data", () => {
  async function club(options = {}) {
    const { alice, bob, server } = world.newChannel(options);
    if (!server) throw new Error('no server');
    await startGame(alice, bob);
    await playMoves(alice, bob, 'h8 h9');
    return { alice, bob, server, game: idOf(await bob.run('resign')) };
  }
  const removals = () =>
    withDatabase(world, (db) =>
      db.prepare('select id from guilds where removed_at is not null order by id').pluck().all(),
    );

  /** A move there leaves an old board that the bot may not delete, in a row that waits for it to see the channel. */
  async function leaveOldBoard(options = {}) {
    const { alice, bob, channel } = world.newChannel(options);
    await startGame(alice, bob, { clock: '7d/move' });
    channel.setPermissions({ deny: ['ViewChannel'] });
    await world.skip(20 * 60_000);
    await playMoves(alice, bob, 'h8');
    await world.settle();
    expect(tablesHolding(world, channel.id)).toContain('discards');
    return channel;
  }

  it('goes from every table, with the ids of its channels', async () => {
    const { alice, bob, carol, manager, server, channel } = world.newChannel({
      permissions: { allow: ['ManageRoles'] },
    });
    const role = world.discord.addRole(server, 'Champion');
    await manager.run('setup champion', { role });
    await manager.run('setup puzzle', { channel });
    await alice.run('analyse', { game: idOf(await winRated(alice, bob)) });
    await carol.run('analyse');
    await carol.run('computer', { level: 'even' });
    await openTournament(manager, [alice], { start: 'in 2d', repeat: 'weekly' });
    await manager.press(await openTournament(manager, [alice, bob, carol], { format: 'league' }), 'Start');
    await channel.waitFor('has begun');
    const hidden = await leaveOldBoard({ server });
    expect(plantRows(world, SERVER_COLUMN, server.id)).toEqual(expect.arrayContaining(['puzzle_solvers', 'champions']));
    const ids = [server, role, channel, hidden, ...channel.threads()].map(({ id }) => id);

    // The row was blocked before the removal, so it must be made newer to show that the erasure takes it.
    withDatabase(world, (db) => db.prepare('update discards set blocked_at = blocked_at + ?').run(9 * DAY));
    world.discord.setPresence(server, 'absent');
    await eventually(() => expect(removals()).toContain(server.id));
    await world.skip(31 * DAY);
    await eventually(() => expect(ids.flatMap((id) => tablesHolding(world, id))).toEqual([]));
  });

  it('keeps no message that it could not delete for over 30 days', async () => {
    const channel = await leaveOldBoard();
    await world.skip(31 * DAY);
    await eventually(() => expect(tablesHolding(world, channel.id)).not.toContain('discards'));
  });

  it('goes 30 days after a removal, heard or not, and for nothing less', async () => {
    const [removed, unheard, returned, returnedUnheard, down] = await Promise.all(
      [0, 1, 0, 1, 0].map((shard) => club({ shard: [shard, 2] })),
    );
    const guest = await club({ userInstall: true });
    await winRated(removed.alice, removed.bob);
    await openTournament(removed.alice, [removed.alice]);
    for (const { server } of [removed, returned, returnedUnheard]) world.discord.setPresence(server, 'absent');
    world.discord.setPresence(down.server, 'outage');
    await eventually(() => expect(removals()).toHaveLength(3));
    world.discord.setPresence(returned.server, 'member');
    await eventually(() => expect(removals()).toHaveLength(2));
    world.discord.setPresence(down.server, 'member');

    await world.kill();
    world.discord.setPresence(unheard.server, 'absent');
    await world.restart({ SHARDS: '0', SHARD_COUNT: '2' });
    expect(removals()).toEqual([removed.server.id, returnedUnheard.server.id].sort());
    await world.restart();
    await eventually(() => expect(removals()).toContain(unheard.server.id));
    const later = idOf(await removed.alice.run('computer'));

    await world.skip(29 * DAY);
    await guest.alice.run('stats');
    await world.kill();
    expect(tablesHolding(world, removed.server.id)).toContain('ratings');
    world.discord.setPresence(returnedUnheard.server, 'member');
    await world.skip(2 * DAY);
    await world.restart();
    await eventually(() => expect(removals()).toEqual([]));
    expect([unheard.server.id, removed.game, removed.bob.id].flatMap((id) => tablesHolding(world, id))).toEqual([]);
    expect(tablesHolding(world, removed.alice.id)).toEqual(['matches']);
    for (const game of [later, ...[returned, returnedUnheard, down, guest].map((kept) => kept.game)]) {
      expect(tablesHolding(world, game)).toContain('matches');
    }
  });
});
