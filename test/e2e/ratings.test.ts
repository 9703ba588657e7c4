import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { winRated } from '../support/club.js';
import { withDatabase } from '../support/database.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const ratingOf = ({ id }) =>
  withDatabase(world, (db) => db.prepare('select * from ratings where player_id = ?').get(id)) as Record<
    string,
    number
  >;

describe('a rated game', () => {
  it('shows the change wherever its result is drawn, and counts in its own server and rule set', async () => {
    const { alice, bob, carol } = world.newChannel();
    const result = await winRated(alice, bob);
    for (const { text } of [result, await carol.run('board', { game: idOf(result) })]) {
      expect(text).toContain(`${alice.mention} 1500 → **1662?** (+162)`);
      expect(text).toContain(`${bob.mention} 1500 → **1338?** (−162)`);
    }
    const board = await carol.run('leaderboard');
    expect(board.text).toContain(`**1.** ${alice.mention} **1662?** · 1 rated game\n**2.** ${bob.mention}`);
    expect(board.text).toContain('provisional');
    expect(board.pinged).toEqual([]);
    expect((await carol.run('leaderboard', { rule: 'renju' })).text).toContain('Nobody has a rating');
    const abroad = alice.in(world.newChannel().channel);
    expect((await abroad.run('leaderboard')).text).toContain('Nobody has a rating');
    expect((await abroad.run('stats')).text).toContain('No finished games');
  });

  it('is the only kind that moves a rating, and not when it is aborted', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rated: true });
    expect((await bob.run('resign')).text).toContain('aborted');
    await startGame(alice, bob);
    await playMoves(alice, bob, 'h8 h9');
    expect((await bob.run('resign')).text).not.toContain('Ratings');
    expect(ratingOf(alice)).toBeUndefined();
    expect((await alice.run('stats')).text).toContain('Against people: 1 won, 0 drawn, 0 lost');
  });

  it('counts for less and less between the same two', async () => {
    const { alice, bob } = world.newChannel();
    const results = [];
    for (let game = 0; game < 10; game++) results.push((await winRated(alice, bob)).text);
    expect(results.map((text) => text.includes('counts for less')).indexOf(true)).toBe(4);
    expect(results[9]).toMatch(/\(\+[01]\)/);
  });
});

it('/stats gives the record, the head-to-head and a chart', async () => {
  const { alice, bob, carol } = world.newChannel();
  await winRated(alice, bob);
  await winRated(bob, alice);
  await winRated(alice, carol, { rule: 'renju' });
  const stats = await carol.run('stats', { player: alice, opponent: bob });
  expect(stats.text).toContain('Against people: 2 won, 0 drawn, 1 lost');
  expect(stats.text).toContain(`against ${bob.mention}: 1 won, 0 drawn, 1 lost`);
  expect(stats.text).toMatch(/Freestyle rating: \*\*\d+\?\*\* · 2 rated games\nRenju rating: \*\*1662\?/);
  expect(stats.files[0].data?.subarray(1, 4).toString()).toBe('PNG');
  expect((await alice.run('stats', { rule: 'renju' })).text).toContain('1 won, 0 drawn, 0 lost');
  expect((await alice.run('stats', { opponent: alice })).text).toContain('needs two people');
  expect((await world.newChannel({ kind: 'dm' }).alice.run('stats')).text).toContain('No finished games');
});

it('/leaderboard is paged', async () => {
  const { alice, join } = world.newChannel();
  for (let pair = 0; pair < 6; pair++) await winRated(join(`Winner ${pair}`), join(`Loser ${pair}`));
  const first = await alice.run('leaderboard');
  const second = await alice.press(first, 'Next');
  expect(new Set(`${first.text}${second.text}`.match(/<@\d+>/g)).size).toBe(12);
  expect(second.text).toContain('**12.**');
  expect(second.message.button('Next').disabled).toBe(true);
  expect((await alice.press(second, 'Previous')).text).toBe(first.text);
});

it('/leaderboard goes by wins where games are casual, and names people without pinging them', async () => {
  const { alice, bob, carol } = world.newChannel();
  for (const loser of [alice, carol]) await winRated(bob, loser, { rated: false });
  const board = await carol.run('leaderboard');
  expect(board.read).toContain('**Most wins**\n**1.** @Bob · 2 won, 0 drawn, 0 lost\n**2.** @');
  expect([board.private, board.pinged]).toEqual([false, []]);
  expect((await carol.run('stats', { player: bob, opponent: alice })).read).toMatch(/@Bob[\s\S]*against @Alice/);

  await winRated(alice, carol);
  const wins = await carol.press(await carol.run('leaderboard'), 'Most wins');
  expect(wins.text).toContain(`**2.** ${alice.mention} · 1 won, 0 drawn, 1 lost`);
  expect((await carol.press(wins, 'Ratings')).text).toContain(`**1.** ${alice.mention} **1662?**`);
});

it('/leaderboard keeps its rule set on the way to Most wins and back', async () => {
  const { alice, bob, carol } = world.newChannel();
  for (const loser of [alice, carol]) await winRated(bob, loser);
  await winRated(alice, bob, { rule: 'renju' });
  const wins = await carol.press(await carol.run('leaderboard', { rule: 'renju' }), 'Most wins');
  expect(wins.text).toContain(`Renju**\n**1.** ${alice.mention} · 1 won, 0 drawn, 0 lost`);
  expect((await carol.press(wins, 'Ratings')).text).toContain('Renju leaderboard');
});

it('/setup rating says where a member starts, until they have played', async () => {
  const { alice, bob, manager } = world.newChannel();
  const give = async (options) => (await manager.run('setup rating', { player: alice, ...options })).text;
  expect(await give({ rating: 2100, rule: 'renju' })).toContain('**2100** in Renju');
  expect(await give({ rule: 'renju' })).toContain('no starting rating');
  expect(await give({ rating: 1850 })).toContain('**1850** in Freestyle');
  expect((await alice.run('stats')).text).toMatch(/yet.\nFreestyle rating: \*\*1850\?\*\* · 0 rated games\n-#/);
  expect((await winRated(alice, bob)).text).toContain(`${alice.mention} 1850 →`);
  expect(await give({ rating: 2000 })).toContain('only games change');
  expect(await give({ player: world.discord.bot, rating: 2000 })).toContain('Only a person');
});

it('/setup language sets the language of what all can see, until it is automatic again', async () => {
  const { alice, manager } = world.newChannel();
  expect((await manager.run('setup language', { language: 'ja' })).text).toContain('**日本語**');
  expect((await manager.run('setup language')).text).toContain('**日本語**');
  expect((await alice.run('stats')).text).toContain('の成績');
  await manager.run('setup language', { language: 'auto' });
  expect((await alice.run('stats')).text).toContain('Stats for');
});

describe('/setup void', () => {
  const GAMES = ['ab', 'ab', 'cd', 'ba', 'ab', 'bc', 'ab', 'ab', 'dc', 'da'];

  async function season(games: string[]) {
    const scene = world.newChannel();
    const people = { a: scene.alice, b: scene.bob, c: scene.carol, d: scene.join('Dan') };
    const ids = [];
    for (const [winner, loser] of games) ids.push(idOf(await winRated(people[winner], people[loser])));
    return { ...scene, people: Object.values(people), ids };
  }

  it('leaves ratings as they would have been without the game, even past a deleted player', async () => {
    const [club, control] = await Promise.all([season(GAMES), season(GAMES.toSpliced(1, 1))]);
    await club.bob.press(await club.bob.run('privacy delete'), 'Delete my data');
    expect(await club.manager.autocomplete('setup void', 'game', club.ids[1])).toHaveLength(1);
    expect((await club.manager.run('setup void', { game: club.ids[1] })).text).toContain('is annulled');
    for (const index of [0, 2, 3]) {
      const [repaired, expected] = [ratingOf(club.people[index]), ratingOf(control.people[index])];
      expect(repaired.games).toBe(expected.games);
      for (const key of ['rating', 'deviation']) expect(repaired[key]).toBeCloseTo(expected[key], 2);
    }
    expect((await club.channel.waitFor('annulled this game')).text).not.toContain('Ratings');
    expect((await club.alice.run('stats')).text).toContain('4 won, 0 drawn, 2 lost');
    expect((await club.manager.run('setup void', { game: club.ids[1] })).text).toContain('no result to annul');
  });

  it("takes away a first rating, ends a running game, and stops at the server's edge", async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    const game = idOf(await winRated(manager, bob));
    expect((await manager.in(world.newChannel().channel).run('setup void', { game })).text).toContain('no game');
    await manager.run('setup void', { game });
    expect((await alice.run('leaderboard')).text).toContain('Nobody has a rating');
    const running = idOf(await startGame(alice, bob, { rated: true }));
    await manager.run('setup void', { game: running });
    await channel.waitFor(({ text }) => text.includes('annulled this game') && text.includes(running));
  });
});
