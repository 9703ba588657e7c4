import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { gamesOfRound, openTournament, pointsIn, resignTo } from '../support/club.js';
import { idOf } from '../support/games.js';
import { hasPostgres, newPostgres, query } from '../support/postgres.js';
import { startWorld, type World } from '../support/world.js';

const BREAK_MS = 120_000;

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

async function started(size: number, options = {}, sceneOptions = {}) {
  const scene = world.newChannel(sceneOptions);
  const people = Array.from({ length: size }, (_, index) => scene.join(`Player ${index}`));
  const signUp = await openTournament(scene.alice, people, options);
  await scene.alice.run('tournament start');
  const round = (number: number) => gamesOfRound(world, scene.channel, number, people);
  async function afterBreak(number: number) {
    await scene.channel.waitFor(new RegExp(`Round ${number} of \\d+ starts`));
    await world.pass(BREAK_MS);
    return round(number);
  }
  return { ...scene, people, signUp, round, afterBreak };
}

describe('sign-up', () => {
  it('shows the terms, the field and the likely length, and keeps the name as text', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    const signUp = await openTournament(alice, [bob, carol], { name: `**Cup** \`@everyone\` ${bob.mention}` });
    expect(signUp.text).toContain(`\`**Cup** ˋ@everyoneˋ ${bob.mention}\``);
    expect(signUp.pinged).toEqual([]);
    expect(signUp.text).toMatch(/Swiss · 3 rounds · .*10\+5[\s\S]*about 50 minutes/);
    await channel.waitFor(`Players (2): ${bob.mention}, ${carol.mention}`);
    expect((await bob.press(signUp, 'Join')).text).toContain('already joined');
    expect((await alice.press(signUp, 'Start')).text).toContain('at least 3');
    await bob.run('tournament leave');
    await channel.waitFor(`Players (1): ${carol.mention}`);
    expect((await alice.run('tournament remove')).text).toContain('`player` option');
    expect((await alice.run('tournament result', { player: carol })).text).toContain('`result` option');
    await alice.run('tournament remove', { player: carol });
    expect((await carol.press(signUp, 'Join')).text).toContain('You were removed');
  });

  it('leaves the running of it to the organiser and managers', async () => {
    const { alice, bob, carol, manager, channel } = world.newChannel();
    const signUp = await openTournament(alice, [alice, bob, carol]);
    const tries = [
      await bob.press(signUp, 'Start'),
      await bob.run('tournament cancel'),
      await bob.run('tournament remove', { player: carol }),
      await bob.run('tournament result', { player: bob, result: 'win' }),
    ];
    for (const reply of tries) expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('Only the')]);
    const abroad = manager.in(world.newChannel().channel);
    expect((await abroad.run('tournament cancel', { tournament: idOf(signUp) })).text).toContain('no tournament');
    await manager.run('tournament cancel');
    expect((await channel.waitFor('was cancelled')).buttons).toEqual([]);
  });

  it('asks which of several is meant, and finds one by name', async () => {
    const { alice, bob, carol } = world.newChannel();
    const cup = await openTournament(alice, [], { name: 'Winter Cup' });
    await openTournament(alice, [], { name: 'Blitz' });
    expect((await bob.press(await bob.run('tournament join'), idOf(cup))).text).toMatch(/Winter Cup[\s\S]*have joined/);
    expect((await carol.run('tournament join', { tournament: ' winter cup' })).text).toContain('have joined');
    expect(await bob.autocomplete('tournament join', 'tournament', 'wint')).toMatchObject([{ value: idOf(cup) }]);
  });

  it('refuses what could not be run', async () => {
    const { alice } = world.newChannel();
    expect((await alice.run('tournament join')).text).toContain('no tournament yet');
    expect((await alice.run('tournament create', { format: 'round-robin', rounds: 2 })).text).toContain(
      'Leave `rounds`',
    );
    expect((await world.newChannel({ deny: ['SendMessages'] }).alice.run('tournament create')).text).toContain(
      'cannot post',
    );
  });
});

describe('a tournament', () => {
  it('runs a rated Swiss to its winner, with a kill between rounds and a late joiner', async () => {
    const { alice, bob, manager, channel, people, signUp, round } = await started(5, { rated: true });
    const met = new Set<string>();
    let lastGame = '';
    for (const number of [1, 2, 3]) {
      for (const { first, second, id } of await round(number)) {
        expect((await channel.waitFor(`Round ${number} of 3 has begun`)).pinged).toEqual(
          expect.arrayContaining([first.id, second.id]),
        );
        met.add([first.id, second.id].sort().join());
        const [winner, loser] = second.id === people[0].id ? [second, first] : [first, second];
        expect((await resignTo(winner, loser, id)).text).toContain('Ratings:');
        if (winner.id === people[0].id) lastGame = id;
      }
      if (number === 3) break;
      await channel.waitFor(`Round ${number + 1} of 3 starts`);
      if (number === 1) expect((await bob.press(signUp, 'Join')).text).toContain('from the next round');
      people.push(...(number === 1 ? [bob] : []));
      await world.kill('SIGKILL');
      await world.skip(BREAK_MS);
      await world.restart();
    }
    const final = await channel.waitFor('wins the tournament');
    expect(final.text).toContain(`${people[0].mention} wins the tournament`);
    expect(final.text).toContain('Buchholz');
    expect(final.pinged).toEqual([people[0].id]);
    expect([met.size, channel.threads().length]).toEqual([8, 8]);
    expect(channel.messages().filter(({ text }) => text.includes('has begun'))).toHaveLength(3);

    await manager.run('setup void', { game: lastGame });
    await channel.waitFor('Buchholz', { after: final });
    expect(pointsIn(await alice.run('tournament standings'))[people[0].mention]).toBe(2);
  });

  it('forfeits an absent player after three minutes, and withdraws them the second time', async () => {
    const { alice, channel, people, round, afterBreak } = await started(4, { format: 'round-robin', rated: true });
    const [absent] = people;
    expect((await alice.run('tournament join')).text).toContain('takes no new players');
    for (const number of [1, 2]) {
      const games = await (number === 1 ? round(1) : afterBreak(2));
      for (const { first, second, id } of games) {
        if (first.id !== absent.id && second.id !== absent.id) await resignTo(first, second, id);
        else if (first.id !== absent.id) await first.run('move', { at: 'h8' });
      }
      await world.pass(181_000);
      const { thread } = games.find(({ first, second }) => [first.id, second.id].includes(absent.id));
      expect((await thread.waitFor(`${absent.mention} did not show up`)).text).not.toContain('Ratings');
    }
    await channel.waitFor(`${absent.mention} missed two games`);
    const last = await afterBreak(3);
    expect(last).toHaveLength(1);
    await channel.waitFor(`since ${absent.mention} is out`);
    await resignTo(last[0].first, last[0].second, last[0].id);
    const final = await channel.waitFor(/wins the tournament|won jointly/);
    expect(final.text).toContain(`${absent.mention} **0** (0) · withdrawn`);
    expect(final.text).toContain('Sonneborn-Berger');
  });

  it("ends running games on the organiser's word", async () => {
    const { alice, channel, round, afterBreak } = await started(4, { rated: true });
    const [one, two] = await round(1);
    await alice.run('tournament result', { player: one.second, result: 'win' });
    expect((await one.thread.waitFor(`${one.second.mention} wins by the organiser`)).text).not.toContain('Ratings');
    await alice.run('tournament remove', { player: two.first });
    await two.thread.waitFor(`${two.second.mention} wins by the organiser`);
    const [next] = await afterBreak(2);

    await alice.run('tournament result', { player: one.first, result: 'draw', round: 1 });
    expect((await alice.run('tournament result', { player: one.first, result: 'win', round: 3 })).text).toContain(
      'no game',
    );
    const standings = await alice.run('tournament standings');
    expect(pointsIn(standings)).toMatchObject({ [one.second.mention]: 0.5, [two.second.mention]: 1 });
    expect(standings.text).toContain(`**–** ${two.first.mention} **0** (0) · removed`);

    await alice.run('tournament cancel');
    await next.thread.waitFor('aborted');
    expect((await channel.waitFor('was cancelled')).text).not.toContain('wins');
  });

  it('does not let an organiser escape their own rated game', async () => {
    const { alice, bob, carol, manager, channel } = world.newChannel();
    const people = [alice, bob, carol];
    await alice.press(await openTournament(alice, people, { rated: true }), 'Start');
    const [{ first, second, thread }] = await gamesOfRound(world, channel, 1, people);
    expect([first.id, second.id]).toContain(alice.id);
    const tries = [
      await alice.run('tournament cancel'),
      await alice.run('tournament remove', { player: first }),
      await alice.run('tournament result', { player: second, result: 'draw' }),
    ];
    for (const reply of tries) expect(reply.text).toContain('your own rated game');
    await manager.run('tournament result', { player: alice, result: 'loss' });
    await thread.waitFor('wins by the organiser');
    expect((await alice.run('tournament cancel')).private).toBe(false);
  });

  it("fits 128 players into Discord's limits, with no threads to shorten the links", async () => {
    const options = { name: 'x'.repeat(60) };
    const { bob, channel, people, signUp } = await started(128, options, { deny: ['CreatePublicThreads'] });
    expect((await bob.press(signUp, 'Join')).text).toContain('is full');
    await channel.waitFor('**64.**', { timeoutMs: 50_000 });
    const pairings = channel.messages().filter(({ text }) => /> vs <@/.test(text));
    expect(pairings.flatMap(({ pinged }) => pinged).sort()).toEqual(people.map(({ id }) => id).sort());

    let page = await bob.run('tournament standings');
    const listed = Object.keys(pointsIn(page));
    while (!page.message.button('Next').disabled) {
      page = await bob.press(page, 'Next');
      listed.push(...Object.keys(pointsIn(page)));
    }
    expect(new Set(listed).size).toBe(128);
  });
});

it.skipIf(!hasPostgres)(
  'on PostgreSQL, results that arrive together close a round once, and all can be undone',
  async () => {
    const postgres = await newPostgres();
    const club = await startWorld({ env: { DATABASE_URL: postgres.url } });
    const rows = (table: string) => query(postgres.url, `select * from ${table}`);
    try {
      const { manager, channel, server, join } = club.newChannel();
      const people = Array.from({ length: 8 }, (_, index) => join(`Player ${index}`));
      const signUp = await openTournament(manager, [], { rated: true, rounds: 2 });
      await Promise.all(people.map((person) => person.press(signUp, 'Join')));
      await manager.press(signUp, 'Start');
      const played = [];
      for (const round of [1, 2]) {
        const games = await gamesOfRound(club, channel, round, people);
        await Promise.all(games.map(({ first, second, id }) => resignTo(first, second, id)));
        played.push(...games);
        await channel.waitFor(round === 1 ? 'Round 2 of 2 starts' : /wins the tournament|won jointly/);
        await club.pass(BREAK_MS);
      }
      expect(channel.messages().filter(({ text }) => text.includes('Buchholz'))).toHaveLength(2);

      const [{ first, second, id }] = played;
      expect((await first.run('stats')).text).toContain('2 rated games');
      expect(await manager.autocomplete('setup void', 'game')).toHaveLength(8);
      expect((await first.run('privacy export')).files).toHaveLength(1);
      await first.press(await first.run('privacy delete'), 'Delete my data');
      await manager.run('setup void', { game: id });
      expect((await manager.run('leaderboard')).text).toMatch(new RegExp(`${second.mention} .* 1 rated game`));
      const tables = ['matches', 'ratings', 'rated_games', 'entrants', 'pairings', 'tournaments'];
      expect(JSON.stringify(await Promise.all(tables.map(rows)))).not.toContain(first.id);

      if (server) club.discord.setPresence(server, 'absent');
      const removed = () => rows('guilds where removed_at is not null');
      await vi.waitFor(async () => expect(await removed()).toHaveLength(1), { timeout: 20_000 });
      await club.skip(31 * 86_400_000);
      await vi.waitFor(async () => expect(await removed()).toEqual([]), { timeout: 20_000 });
      expect((await Promise.all(tables.map(rows))).flat()).toEqual([]);
    } finally {
      await club.stop().finally(() => postgres.drop());
    }
  },
);
