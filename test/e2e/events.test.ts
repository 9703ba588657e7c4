import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/match/index.js';
import { readRecords } from '../../src/records/index.js';
import { gamesIn, gamesOfRound, openTournament, pointsIn, resignTo } from '../support/club.js';
import { idOf } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 20_000 });

async function started(size: number, options) {
  const scene = world.newChannel();
  const people = ['Ann', '김민수', 'Дима', '山田'].slice(0, size).map((name) => scene.join(name));
  const signUp = await openTournament(scene.alice, people, options);
  const start = await scene.alice.press(signUp, 'Start');
  return { ...scene, people, signUp, start };
}

it('a weekly event runs twice with no organiser, across a kill, and crowns each winner', async () => {
  const { alice, manager, channel, server, join } = world.newChannel({ permissions: { allow: ['ManageRoles'] } });
  const role = world.discord.addRole(server, 'Champion');
  expect((await manager.run('setup champion', { role })).text).not.toContain('cannot');
  const people = ['Ann', 'Ben', 'Cat', 'Dan'].map((name) => join(name));
  const options = { name: 'Club night', start: 'in 2h', repeat: 'weekly', 'check-in': true, rounds: 1 };
  let signUp = (await alice.run('tournament create', options)).message;
  const champions = [];
  for (const week of [0, 1]) {
    const startsAt = Number(/It starts <t:(\d+):F>/.exec(signUp.text)[1]) * 1000;
    expect(Math.abs(startsAt - world.discord.now() - (week ? 7 * DAY : 2 * HOUR))).toBeLessThan(5 * MINUTE);
    for (const person of people) await person.press(signUp, 'Join');
    await world.skip(startsAt - world.discord.now() - 10 * MINUTE);
    await world.settle();
    const call = await channel.waitFor('The tournament starts', { after: signUp });
    expect(call.pinged).toEqual(people.map(({ id }) => id));
    for (const person of people.slice(0, 3)) await person.press(call, 'Check in');
    if (week === 0) await world.kill('SIGKILL');
    await world.skip(startsAt - world.discord.now());
    await (week === 0 ? world.restart() : world.settle());

    expect((await channel.waitFor('did not check in', { after: call })).pinged).toEqual([people[3].id]);
    const [{ first, second, id }] = await gamesIn(world, await channel.waitFor('has begun', { after: call }), people);
    const [winner, loser] = week ? [second, first] : [first, second];
    await resignTo(winner, loser, id);
    const final = await channel.waitFor(`${winner.mention} wins the tournament`, { after: call });
    expect([final.pinged, final.files[0].name]).toEqual([[winner.id], 'crosstable.png']);
    expect(final.text).toContain(`${loser.mention} **0** (1) · \`${loser.user.name}\``);
    await eventually(() => expect([...role.members]).toEqual([winner.user]));
    champions.push(winner);
    signUp = await channel.waitFor('Nobody has joined', { after: call });
  }

  const list = await alice.run('tournament list');
  expect(list.read).toMatch(/open for sign-up.*\n.*won by @Ben.*\n.*won by @Ann/);
  const season = await alice.run('tournament season');
  expect([pointsIn(season), season.pinged]).toEqual([
    Object.fromEntries(champions.map(({ mention }) => [mention, 18])),
    [],
  ]);
  expect((await alice.run('tournament standings')).text).toContain(`${champions[1].mention} wins`);
});

it('a knockout settles a level tie, under one standings message with its bracket', async () => {
  const { alice, channel, people } = await started(3, { format: 'knockout', games: 2, break: '0' });
  let post = await channel.waitFor(`${people[0].mention} has a bye, and goes through`);
  const live = await channel.waitFor(/Top boards: <#\d+>/);
  const winners = [people[1], people[2], people[2], people[2], people[2]];
  for (const [index, { id: winnerId }] of winners.entries()) {
    const [{ first, second, id, thread }] = await gamesIn(world, post, people);
    expect(thread.channel.name).toContain(`Round ${index < 3 ? 1 : 2} · ${first.user.name} vs ${second.user.name}`);
    await (first.id === winnerId ? resignTo(first, second, id) : resignTo(second, first, id));
    post = await channel.waitFor(/ha(s|ve) begun|wins the tournament/, { after: post });
  }
  expect(post.text).toContain(`${people[2].mention} wins the tournament`);
  const kept = await channel.waitFor(({ id, text }) => id === live.id && text.includes('is over'));
  expect([kept.files[0].name, kept.read.includes('unknown-user')]).toEqual(['bracket.png', false]);
  expect(channel.messages().filter(({ text }) => text.includes('By how far'))).toHaveLength(2);

  const [csv, sgf, page] = (await alice.run('tournament export')).files;
  expect(csv.data.toString()).toContain(`1,1,Дима,${people[2].id},4,0,,L3 W3 W3,W2 W2`);
  expect(page.data.toString()).toMatch(/<h2>Bracket<.*<bdi>Дима</);
  expect(readRecords(sgf.data).map(({ players }) => players.black)).toEqual([
    '김민수',
    'Дима',
    '김민수',
    'Дима',
    'Ann',
  ]);
});

it('a league opens every game at once, and ends at its deadline', async () => {
  const { alice, channel, people, signUp } = await started(3, { format: 'league', length: '2 days' });
  expect(signUp.text).toContain('3d/move');
  const [won, ruled, open] = await gamesIn(world, await channel.waitFor('The league has begun'), people);
  const which = await alice.run('tournament result', { player: ruled.first, result: 'double-forfeit' });
  await alice.press(which, ruled.id);
  await ruled.thread.waitFor(/forfeit/);
  await resignTo(won.first, won.second, won.id);
  await world.pass(2 * DAY);
  expect((await channel.waitFor(`${won.first.mention} wins the tournament`)).text).toContain('Its time ran out');
  await open.thread.waitFor('deadline');
});

it('an arena pairs people as they finish and as they come, until its time is up', async () => {
  const { bob, channel, people, signUp } = await started(3, { format: 'arena', length: '2m', break: '0s' });
  const opening = await channel.waitFor('have begun');
  const [one] = await gamesIn(world, opening, people);
  await one.second.run('tournament leave');
  await bob.press(
    await channel.waitFor(({ id, text }) => id === signUp.id && text.includes('arena is under way')),
    'Join',
  );
  const joined = await channel.waitFor('have begun', { after: opening });
  const [two] = await gamesIn(world, joined, [...people, bob]);
  await resignTo(one.first, one.second, one.id);
  await resignTo(two.first, two.second, two.id);
  const [three] = await gamesIn(world, await channel.waitFor('have begun', { after: joined }), [...people, bob]);
  expect([three.first.id, three.second.id].sort()).toEqual([one.first.id, two.first.id].sort());
  await resignTo(three.first, three.second, three.id);
  await world.pass(2 * MINUTE);
  expect(pointsIn(await channel.waitFor('wins the tournament'))[three.first.mention]).toBe(2);
});

describe('running a club', () => {
  it('shows who is in the final standings, although Discord does not give their names', async () => {
    const { alice, channel, people } = await started(3, { rounds: 1 });
    await channel.waitFor('has begun');
    world.discord.setFaults(({ path }) => (/^\/users\/\d+$/.test(path) ? { answer: 503 } : undefined));
    onTestFinished(() => void world.discord.setFaults(() => undefined));
    // The names that it has seen are kept in memory.
    await world.restart();
    await alice.run('tournament result', { player: people[0], result: 'win' });
    const final = await channel.waitFor(({ read }) => read.includes('@Ann wins') && !read.includes('unknown-user'));
    expect([final.pinged, final.read]).toEqual([[people[0].id], expect.stringContaining('@Дима')]);
  });

  it('asks which of two namesakes to cancel, and then confirms', async () => {
    const { alice, channel } = world.newChannel();
    const [older] = [
      await openTournament(alice, [], { name: 'Cup' }),
      await openTournament(alice, [], { name: 'Cup' }),
    ];
    const asked = await alice.press(await alice.run('tournament cancel', { tournament: 'Cup' }), idOf(older));
    expect(channel.messages().filter(({ buttons }) => buttons.includes('Join'))).toHaveLength(2);
    expect((await alice.press(asked, 'Yes, cancel it')).read).toContain('@Alice cancelled');
    expect((await channel.waitFor('was cancelled')).id).toBe(older.id);
  });

  it("asks before it cancels another channel's tournament", async () => {
    const { alice, bob, server } = world.newChannel();
    await alice.run('tournament create');
    const elsewhere = world.discord.addChannel(server, 'elsewhere');
    expect((await bob.in(elsewhere).run('tournament cancel')).text).toContain("Only the tournament's organiser");
    const asked = await alice.in(elsewhere).run('tournament cancel');
    expect([asked.private, (await alice.run('tournament list')).text.includes('cancelled')]).toEqual([true, false]);
    expect((await alice.in(elsewhere).press(asked, 'Yes, cancel it')).text).toContain('cancelled the tournament');
  });

  it("takes a role at the bot's own position for the higher one only if it is older", async () => {
    const { manager, server } = world.newChannel();
    server.permissions.add('ManageRoles');
    const answerFor = async (options) =>
      (await manager.run('setup champion', { role: world.discord.addRole(server, 'Champion', options) })).text;
    expect(await answerFor({})).not.toContain('cannot');
    expect(await answerFor({ id: '100000000000000000' })).toContain('stands above my own role');
    expect(await answerFor({ aboveBot: true })).toContain('stands above my own role');
  });

  it('gives a role the running of events, and says why the champion role cannot be given', async () => {
    const { alice, bob, carol, manager, channel, server } = world.newChannel();
    const role = world.discord.addRole(server, 'Organisers', { members: [bob] });
    expect((await manager.run('setup organisers', { only: true })).text).toContain('Only managers can create');
    await manager.run('setup organisers', { role, only: true });
    expect((await alice.run('tournament create')).text).toContain('only the organiser role');
    expect((await manager.run('setup champion', { role: { id: server.id } })).text).toContain('cannot be given');
    const champion = world.discord.addRole(server, 'Champion');
    expect((await manager.run('setup champion', { role: champion })).text).toContain('Manage Roles');

    await openTournament(manager, [alice, carol, manager], { rounds: 1 });
    await bob.run('tournament start');
    await gamesOfRound(world, channel, 1, [alice, carol]);
    expect((await bob.run('tournament pause')).text).toContain('paused');
    await bob.run('tournament result', { player: alice, result: 'win' });
    await channel.waitFor('could not move the champion role');
  });

  it('echoes a start in the zone that was picked, and refuses an ambiguous one', async () => {
    const { alice } = world.newChannel();
    const [zone] = await alice.autocomplete('tournament create', 'timezone', 'tok');
    const { text } = await alice.runWithName('tournament create', 'timezone', zone, { start: 'friday 19:00' });
    expect(new Date(Number(/<t:(\d+):F>/.exec(text)[1]) * 1000).toUTCString()).toMatch(/^Fri.* 10:00:00/);
    expect((await alice.run('tournament create', { start: '03/04 19:00' })).text).toContain('ambiguous');
  });
});
