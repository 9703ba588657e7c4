import { expect, it } from 'vitest';
import { dailyPuzzleIn, placeDailyPuzzle } from '../../src/app/puzzles/daily.js';
import { PUZZLES } from '../../src/app/puzzles/index.js';
import { firstPuzzle, nextPuzzle } from '../../src/app/puzzles/picking.js';
import { reveal, tryMove } from '../../src/app/puzzles/solving.js';
import { puzzleStatsOf } from '../../src/app/puzzles/stats.js';
import { recordDayRevealed, recordDaySolved, streakOf, today } from '../../src/app/puzzles/streak.js';
import { DAY } from '../../src/match/index.js';
import { dailyAttempt, extended, newAttempt } from '../../src/puzzles/attempt.js';
import { DATABASES } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, startApp } from '../support/app.js';
import { judged, pointsIn, winningMove } from '../support/puzzles.js';
import { startAppOn } from '../support/study-app.js';

/** Gives the attempt as it stood before the five. */
async function solve(app, asker, start) {
  for (let attempt = start; ; ) {
    const point = winningMove(attempt);
    const tried = allowed(await tryMove(app, asker, attempt, point));
    if ('isCounted' in tried) return attempt;
    attempt = extended(attempt, point, (await tried.judge()).reply);
  }
}

it.for(DATABASES)("counts no win from a position not reached, nor after the day's solution: %s", async (name) => {
  const app = await startAppOn(name);
  const place = newPlace();
  const [alice, forger, peeker] = askersIn(place, 3);
  expect(await placeDailyPuzzle(app, alice, '1')).toEqual({ refused: 'needs-manager' });
  await placeDailyPuzzle(app, { ...alice, isManager: true }, '1');
  const daily = dailyAttempt(today(app));
  const almost = await solve(app, alice, daily);
  expect((await puzzleStatsOf(app, alice)).streak.days).toBe(1);

  const untouched = await puzzleStatsOf(app, forger);
  expect(await tryMove(app, forger, almost, winningMove(almost))).toEqual({ isCounted: false });
  await solve(app, forger, { ...almost, line: almost.line.slice(0, 2) });
  expect(await puzzleStatsOf(app, forger)).toEqual(untouched);

  await reveal(app, peeker, newAttempt(daily.index));
  await solve(app, peeker, daily);
  expect((await puzzleStatsOf(app, peeker)).streak).toMatchObject({ days: 0, today: 'revealed' });
  expect((await dailyPuzzleIn(app, place.guildId, today(app))).solvers).toBe(1);

  expect(JSON.stringify(await PUZZLES.exportPerson(app, alice.userId))).toMatch(/"streak":1.*"rating".*"lines"/);
  await app.database.write((sql) => PUZZLES.erasePerson(app, sql, alice.userId));
  expect(Object.values(await PUZZLES.exportPerson(app, alice.userId))).toEqual([null, null, [], []]);
});

it('rates the first outcome only, and picks the next puzzle by the rating', async () => {
  const app = await startApp({ connected: false });
  const [strong, weak] = askersIn(newPlace(), 2);
  const ratingOf = async (asker) => (await puzzleStatsOf(app, asker)).rating;
  const first = await firstPuzzle(app, strong, { rule: 'freestyle' });
  expect([await ratingOf(strong), first.puzzle.length]).toEqual([1100, 4]);
  await solve(app, strong, first);
  const raised = await ratingOf(strong);
  await solve(app, strong, first);
  expect([raised > 1200, await ratingOf(strong)]).toEqual([true, raised]);
  expect((await nextPuzzle(app, strong, first)).puzzle).toMatchObject({ rule: 'freestyle', length: 5 });

  const miss = pointsIn(first).find((point) => !['right', 'undecided'].includes(judged(first, point).verdict));
  await allowed(await tryMove(app, weak, first, miss)).judge();
  await solve(app, weak, first);
  expect(await ratingOf(weak)).toBeLessThan(1000);
  expect((await nextPuzzle(app, weak, first)).puzzle.length).toBe(3);
});

it('goes through all the puzzles of a kind before any repeats', async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const met = [await firstPuzzle(app, alice, { rule: 'renju', difficulty: 'hard' })];
  while (met.length < 124) met.push(await nextPuzzle(app, alice, met.at(-1)));
  expect(new Set(met.map(({ index }) => index)).size).toBe(124);
  expect(met.every(({ puzzle }) => puzzle.rule === 'renju' && puzzle.length >= 7)).toBe(true);
});

it("keeps the day's solvers while the post is stopped, and forgets the server two days later", async () => {
  const app = await startApp();
  const place = newPlace();
  const [manager, alice, bob] = askersIn(place, 3, { isManager: true });
  await passTime(app, DAY - (app.clock.now() % DAY));
  const day = today(app);
  await placeDailyPuzzle(app, manager, '1');
  await solve(app, alice, dailyAttempt(day));
  await placeDailyPuzzle(app, manager, undefined);
  expect(await dailyPuzzleIn(app, place.guildId, day)).toBeNull();
  await solve(app, bob, dailyAttempt(day));
  await placeDailyPuzzle(app, manager, '2');
  expect(await dailyPuzzleIn(app, place.guildId, day)).toMatchObject({ solvers: 2, place: { channelId: '2' } });

  await placeDailyPuzzle(app, manager, undefined);
  await passTime(app, 2 * DAY);
  for (const table of ['puzzle_places', 'puzzle_solvers', 'jobs'])
    expect(await app.database.sql.selectFrom(table).selectAll().execute()).toEqual([]);
});

it.for([
  // Days ago, in the order of doing. A solution that was looked at is marked with a question mark.
  ['0 1', 2],
  ['1 0', 2],
  ['3 2 0 1', 4],
  ['3 2 0 1 1 0', 4],
  ['4 3 0 1', 2],
  ['3 2 0', 1],
  ['2 0? 1 0', 2],
  ['2 0? 1? 0 1', 0],
  ['2 1? 0? 1 0', 0],
  ['2 0 1? 1', 1],
])('the puzzles of %s days ago make a streak of %i', async ([order, days]) => {
  const app = await startApp({ connected: false });
  const last = today(app) + 4;
  for (const word of order.split(' ')) {
    const day = last - Number.parseInt(word, 10);
    app.clock.advance(Math.max(0, day - today(app)) * DAY);
    await app.database.write((sql) =>
      word.endsWith('?') ? recordDayRevealed(sql, 'alice', day) : recordDaySolved(app, sql, 'alice', day),
    );
  }
  const streak = await streakOf(app, 'alice');
  expect([streak.days, streak.best >= days]).toEqual([days, true]);
});
