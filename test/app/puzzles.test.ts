import { expect, it } from 'vitest';
import { changeGuildSettings } from '../../src/app/people/settings.js';
import { dailyPuzzleIn, placeDailyPuzzle } from '../../src/app/puzzles/daily.js';
import { PUZZLES } from '../../src/app/puzzles/index.js';
import { firstPuzzle, nextPuzzle, todaysPuzzle } from '../../src/app/puzzles/picking.js';
import { revealDefences, revealWin, tryMove } from '../../src/app/puzzles/solving.js';
import { puzzleStatsOf } from '../../src/app/puzzles/stats.js';
import { recordDayRevealed, recordDaySolved, streakOf, today } from '../../src/app/puzzles/streak.js';
import { DAY } from '../../src/match/index.js';
import { extended, newAttempt } from '../../src/puzzles/attempt.js';
import { DATABASES } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, startApp } from '../support/app.js';
import { defended, judged, pointsIn, winningMove } from '../support/puzzles.js';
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
  const daily = await todaysPuzzle(app, alice);
  const almost = await solve(app, alice, daily);
  expect((await puzzleStatsOf(app, alice)).streak.days).toBe(1);

  const untouched = await puzzleStatsOf(app, forger);
  expect(await tryMove(app, forger, almost, winningMove(almost))).toEqual({ isCounted: false });
  await solve(app, forger, { ...almost, line: almost.line.slice(0, 2) });
  expect(await puzzleStatsOf(app, forger)).toEqual(untouched);

  await revealWin(app, peeker, newAttempt(daily.index));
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
  for (const { userId } of [strong, weak])
    await app.database.write((sql) => recordDaySolved(app, sql, userId, today(app)));
  const first = await firstPuzzle(app, strong, { rule: 'freestyle' });
  expect([await ratingOf(strong), first.puzzle.length]).toEqual([1100, 4]);
  await solve(app, strong, first);
  const raised = await ratingOf(strong);
  await solve(app, strong, first);
  expect([raised > 1200, await ratingOf(strong)]).toEqual([true, raised]);
  expect((await nextPuzzle(app, strong, first)).puzzle).toMatchObject({ rule: 'freestyle', length: 5 });

  const miss = pointsIn(first).find((point) => !['right', 'undecided', 'slow'].includes(judged(first, point).verdict));
  await allowed(await tryMove(app, weak, first, miss)).judge();
  await solve(app, weak, first);
  expect(await ratingOf(weak)).toBeLessThan(1000);
  expect((await nextPuzzle(app, weak, first)).puzzle.length).toBe(3);
});

it("gives a newcomer three starters, and then the day's puzzle under the server's rule", async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1, { isManager: true });
  for (const length of [1, 2, 2]) {
    const attempt = await firstPuzzle(app, alice, {});
    expect(attempt).toMatchObject({ day: null, puzzle: { kind: 'attack', rule: 'freestyle', length } });
    await solve(app, alice, attempt);
  }
  for (const [rule, expected] of [
    ['standard', 'freestyle'],
    ['renju', 'renju'],
  ]) {
    await changeGuildSettings(app, alice, { variant: { rule, opening: 'free', size: 15 } });
    const daily = await firstPuzzle(app, alice, {});
    expect(daily).toMatchObject({ day: today(app), puzzle: { rule: expected } });
    await solve(app, alice, daily);
    expect((await streakOf(app, alice.userId)).days).toBe(1);
  }
});

it('takes nothing for a slower win, and rates the win that follows', async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const attempt = newAttempt(750);
  const slow = pointsIn(attempt).find((point) => judged(attempt, point).verdict === 'slow');
  expect(await allowed(await tryMove(app, alice, attempt, slow)).judge()).toEqual({ verdict: 'slow' });
  expect((await puzzleStatsOf(app, alice)).rating).toBe(1100);
  await solve(app, alice, attempt);
  expect((await puzzleStatsOf(app, alice)).rating).toBeGreaterThan(1100);
});

it('rates a defence by its first outcome, and follows it with another', async () => {
  const app = await startApp({ connected: false });
  const [right, wrong, peeker] = askersIn(newPlace(), 3);
  const attempt = await firstPuzzle(app, right, { kind: 'defence', difficulty: 'easy' });
  const [answer] = await revealDefences(app, peeker, attempt);
  const miss = pointsIn(attempt).find((point) => defended(attempt, point).verdict === 'loses');
  await allowed(await tryMove(app, wrong, attempt, miss)).judge();
  const changes = [];
  for (const asker of [right, wrong, peeker]) {
    expect(await allowed(await tryMove(app, asker, attempt, answer)).judge()).toEqual({ verdict: 'stops' });
    changes.push(Math.sign((await puzzleStatsOf(app, asker)).rating - 1100));
  }
  expect(changes).toEqual([1, -1, -1]);
  expect((await nextPuzzle(app, right, attempt)).puzzle).toMatchObject({ kind: 'defence', length: 3 });
});

it('goes through all the puzzles of a kind before any repeats', async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const met = [await firstPuzzle(app, alice, { rule: 'renju', difficulty: 'hard' })];
  while (met.length < 123) met.push(await nextPuzzle(app, alice, met.at(-1)));
  expect(new Set(met.map(({ index }) => index)).size).toBe(123);
  expect(met.every(({ puzzle }) => puzzle.rule === 'renju' && puzzle.length >= 7)).toBe(true);
});

it("keeps the day's solvers while the post is stopped, and forgets the server two days later", async () => {
  const app = await startApp();
  const place = newPlace();
  const [manager, alice, bob] = askersIn(place, 3, { isManager: true });
  await passTime(app, DAY - (app.clock.now() % DAY));
  const day = today(app);
  await placeDailyPuzzle(app, manager, '1');
  await solve(app, alice, await todaysPuzzle(app, alice));
  await placeDailyPuzzle(app, manager, undefined);
  expect(await dailyPuzzleIn(app, place.guildId, day)).toBeNull();
  await solve(app, bob, await todaysPuzzle(app, alice));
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
