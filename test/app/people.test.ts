import { describe, expect, it, onTestFinished } from 'vitest';
import { act } from '../../src/app/matches/turns.js';
import { annul } from '../../src/app/people/annul.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { changeGuildSettings } from '../../src/app/people/settings.js';
import { ratingsOf } from '../../src/store/ratings.js';
import { DATABASES, newSqlite } from '../store/support.js';
import { allowed, askersIn, newPlace, playAll, reread, startApp, startMatch } from '../support/app.js';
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
