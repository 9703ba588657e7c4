import { describe, expect, it, onTestFinished } from 'vitest';
import { act } from '../../src/app/matches/turns.js';
import { annul, latestResults } from '../../src/app/people/annul.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { leaderboardOf } from '../../src/app/people/leaderboard.js';
import { exportPerson } from '../../src/app/people/privacy.js';
import { changeGuildSettings } from '../../src/app/people/settings.js';
import { setStartingRating } from '../../src/app/people/starting-rating.js';
import { statsOf } from '../../src/app/people/stats.js';
import { joinTournament } from '../../src/app/tournaments/entries.js';
import { createTournament } from '../../src/app/tournaments/open.js';
import { startTournament } from '../../src/app/tournaments/organise.js';
import { ratingsOf } from '../../src/store/ratings.js';
import { loadEntrants, loadPairings } from '../../src/store/tournaments.js';
import { DATABASES, newSqlite } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, playAll, reread, startApp, startMatch } from '../support/app.js';
import { newPostgres } from '../support/postgres.js';

async function winRated(app, winner, loser) {
  const { id } = await startMatch(app, winner, loser, { rated: true });
  return allowed(await act(app, loser, await playAll(app, id, [winner, loser], 'h8 h9'), { type: 'resign' }));
}

async function everyRow({ database: { sql } }) {
  const tables = await sql.introspection.getTables();
  return JSON.stringify(await Promise.all(tables.map(({ name }) => sql.selectFrom(name).selectAll().execute())));
}

it("leaves annulling and a server's settings to that server's managers", async () => {
  const app = await startApp();
  const [alice, bob] = askersIn(newPlace(), 2);
  const [stranger] = askersIn(newPlace(), 1, { isManager: true });
  const { id } = await winRated(app, alice, bob);
  expect(await annul(app, bob, id)).toEqual({ refused: 'needs-manager' });
  expect(await changeGuildSettings(app, bob, { language: 'ja' })).toEqual({ refused: 'needs-manager' });
  expect(await annul(app, stranger, id)).toEqual({ refused: 'no-such-game' });
  expect(await ratingsOf(app.database.sql, [alice.userId])).toHaveLength(1);
});

it.for([
  ['h8 h9', 0],
  ['a1 a3 c1 c3 e1 e3 g1 g3 i1 i3', 1],
] as const)('rates a draw only after real play: %s', async ([moves, rated]) => {
  const app = await startApp();
  const [alice, bob] = askersIn(newPlace(), 2);
  const { id } = await startMatch(app, alice, bob, { rated: true });
  const offered = allowed(
    await act(app, alice, await playAll(app, id, [alice, bob], moves), { type: 'offer', kind: 'draw' }),
  );
  const drawn = allowed(await act(app, bob, offered, { type: 'offer', kind: 'draw' }));
  expect(drawn.match.outcome.by).toBe('agreement');
  expect(await ratingsOf(app.database.sql, [alice.userId])).toHaveLength(rated);
});

describe('a starting rating', () => {
  async function club() {
    const app = await startApp();
    const people = askersIn(newPlace(), 3, { isManager: true });
    const give = ({ userId }, rating) => setStartingRating(app, people[0], { player: userId, rating });
    const ratingOf = async ({ userId }) => (await ratingsOf(app.database.sql, [userId]))[0];
    async function annulled({ id }) {
      allowed(await annul(app, people[0], id));
      await passTime(app, 0);
    }
    return { app, people, give, ratingOf, annulled };
  }

  it('is for a manager to give, within bounds', async () => {
    const { app, people, give } = await club();
    const member = { ...people[1], isManager: false };
    const request = { player: member.userId, rating: 2000 };
    expect(await setStartingRating(app, member, request)).toEqual({ refused: 'needs-manager' });
    expect(await give(member, 18_500)).toEqual({ refused: 'bad-rating' });
  });

  it("seeds the club's first tournament, whose unrated games are offered for annulling", async () => {
    const { app, people, give } = await club();
    const [alice, bob, carol] = people;
    await give(alice, 1200);
    await give(carol, 1900);
    const { id } = allowed(await createTournament(app, alice, { hasThreads: false }));
    for (const person of people) allowed(await joinTournament(app, person, id));
    allowed(await startTournament(app, alice, id));
    await passTime(app, 0);
    const seeded = (await loadEntrants(app.database.sql, id)).map(({ player }) => player);
    expect(seeded).toEqual([carol.userId, bob.userId, alice.userId]);

    const { matchId } = (await loadPairings(app.database.sql, id)).find((pairing) => pairing.matchId);
    expect(await latestResults(app, alice)).toEqual([]);
    await playAll(app, matchId, people, 'a1 a9 b1 b9 c1 c9 d1 d9 e1');
    expect(await latestResults(app, alice)).toMatchObject([{ id: matchId }]);
  });

  it('is where games are rated again from, is exported, and is erased', async () => {
    const { app, people, give, ratingOf, annulled } = await club();
    const [alice, bob, carol] = people;
    await give(alice, 1850);
    const [first, second] = [await winRated(app, bob, alice), await winRated(app, alice, carol)];
    expect(await give(alice, 2000)).toEqual({ refused: 'already-rated' });
    await annulled(first);
    expect((await statsOf(app, alice, { player: alice.userId })).history).toEqual([1850, expect.closeTo(1925, 0)]);
    expect((await exportPerson(app, alice.userId)).ratings).toMatchObject([{ startingRating: { rating: 1850 } }]);
    expect((await exportPerson(app, carol.userId)).ratings).toMatchObject([{ startingRating: null }]);

    await annulled(second);
    expect(await ratingOf(alice)).toMatchObject({ games: 0, rating: { rating: 1850, deviation: 350 } });
    expect([await ratingOf(bob), await ratingOf(carol)]).toEqual([undefined, undefined]);
    await Promise.all([
      erasePerson(app, alice),
      expect.poll(() => passTime(app, 100).then(() => ratingOf(alice))).toBeUndefined(),
    ]);
  });
});

it('counts a game from a set position neither in stats nor in Most wins', async () => {
  const app = await startApp();
  const [alice, bob] = askersIn(newPlace(), 2);
  for (const from of ['a1 a9', undefined]) {
    const { id } = await startMatch(app, alice, bob, { from });
    const { match } = await playAll(app, id, [alice, bob], 'b2 a8 c2 c9 d2 e9 e2 g9 f2');
    expect(match.outcome.winner).toBe(0);
  }
  const tally = { wins: 1, draws: 0, losses: 0 };
  expect((await statsOf(app, alice, { player: alice.userId })).againstPeople).toEqual(tally);
  expect((await leaderboardOf(app, alice.place.guildId, { page: 0 })).rows[0]).toMatchObject(tally);
});

describe.each(DATABASES)('on %s', (name) => {
  it('an annulment and a deletion that a stop cut off end after the restart', async () => {
    const { url, drop } = await (name === 'SQLite' ? newSqlite() : newPostgres());
    onTestFinished(drop);
    const stopped = await startApp({ url, connected: false });
    const [alice, bob, carol] = askersIn(newPlace(), 3, { isManager: true });
    const voided = await winRated(stopped, bob, carol);
    await winRated(stopped, bob, alice);
    const running = await startMatch(stopped, alice, carol);
    await playAll(stopped, running.id, [alice, carol], 'h8 h9');
    await stopped.jobs.stop();
    const annulled = allowed(await annul(stopped, alice, voided.id));
    expect([await annulled.ratingsMended(), await erasePerson(stopped, alice)]).toEqual([false, false]);

    const app = await startApp({ url });
    await expect.poll(() => everyRow(app), { timeout: 10_000 }).not.toContain(alice.userId);
    const ratings = await ratingsOf(app.database.sql, [bob.userId, carol.userId]);
    expect(ratings).toMatchObject([{ player: bob.userId, games: 1, rating: { rating: expect.closeTo(1662, 0) } }]);
    expect((await reread(app, running.id)).match.outcome).toMatchObject({ by: 'resignation', winner: 1 });
  });
});
