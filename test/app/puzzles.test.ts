import { expect, it } from 'vitest';
import { dailyPuzzleIn, placeDailyPuzzle } from '../../src/app/puzzles/daily.js';
import { PUZZLES } from '../../src/app/puzzles/index.js';
import { firstPuzzle, nextPuzzle } from '../../src/app/puzzles/picking.js';
import { reveal, tryMove } from '../../src/app/puzzles/solving.js';
import { standingOf, today } from '../../src/app/puzzles/standing.js';
import { dailyAttempt, extended, newAttempt } from '../../src/puzzles/attempt.js';
import { DATABASES } from '../store/support.js';
import { allowed, askersIn, newPlace, startApp } from '../support/app.js';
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
  const daily = dailyAttempt(today());
  const almost = await solve(app, alice, daily);
  expect((await standingOf(app, alice)).streak.days).toBe(1);

  const untouched = await standingOf(app, forger);
  expect(await tryMove(app, forger, almost, winningMove(almost))).toEqual({ isCounted: false });
  await solve(app, forger, { ...almost, line: almost.line.slice(0, 2) });
  expect(await standingOf(app, forger)).toEqual(untouched);

  await reveal(app, peeker, newAttempt(daily.index));
  await solve(app, peeker, daily);
  expect((await standingOf(app, peeker)).streak).toMatchObject({ days: 0, today: 'revealed' });
  expect((await dailyPuzzleIn(app, place.guildId, today())).solvers).toBe(1);

  expect(JSON.stringify(await PUZZLES.exportPerson(app, alice.userId))).toMatch(/"streak":1.*"rating".*"lines"/);
  await app.database.write((sql) => PUZZLES.erasePerson(app, sql, alice.userId));
  expect(Object.values(await PUZZLES.exportPerson(app, alice.userId))).toEqual([null, null, [], []]);
});

it('rates the first outcome only, and picks the next puzzle by the rating', async () => {
  const app = await startApp({ connected: false });
  const [strong, weak] = askersIn(newPlace(), 2);
  const ratingOf = async (asker) => (await standingOf(app, asker)).rating;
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
