import { describe, expect, it, onTestFinished } from 'vitest';
import { clocksOf } from '../../src/app/live/watching.js';
import { awayStatusOf, goAway } from '../../src/app/matches/away.js';
import { waitingGamesOf } from '../../src/app/matches/lookup.js';
import { flagTimeOf } from '../../src/app/matches/timekeeping.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { exportPerson } from '../../src/app/people/privacy.js';
import { DAY, HOUR, MINUTE, parseTimeControl } from '../../src/match/index.js';
import { DATABASES, newSqlite } from '../store/support.js';
import { askersIn, newPlace, passTime, playAll, reread, show, startApp, startMatch } from '../support/app.js';
import { newPostgres } from '../support/postgres.js';

const hours = (ms: number) => Math.round(ms / HOUR);

describe.each(DATABASES)('time away on %s', (name) => {
  async function start() {
    const { url, drop } = await (name === 'SQLite' ? newSqlite() : newPostgres());
    onTestFinished(drop);
    const app = await startApp({ url });
    const [alice, bob] = askersIn(newPlace(), 2, { origin: { via: 'live-board' } });
    const begin = async (clock: string, terms = {}) =>
      (await show(app, (await startMatch(app, alice, bob, { time: parseTimeControl(clock), ...terms })).id)).id;
    const hoursLeft = async (id: string) => hours(flagTimeOf(await reread(app, id), app.clock.now()) - app.clock.now());
    const allowance = async () => hours((await awayStatusOf(app, alice)).leftMs) / 24;
    return { app, alice, bob, begin, hoursLeft, allowance };
  }

  // On PostgreSQL a heartbeat can fall within a move of the test's clock, and take it for an outage.
  it.runIf(name === 'SQLite')(
    "stops one's own clock and no other, in games that begin meanwhile too, until its end",
    async () => {
      const { app, alice, bob, begin, hoursLeft } = await start();
      const [mine, theirs] = [await begin('1d'), await begin('1d')];
      await playAll(app, theirs, [alice, bob], 'h8');
      await show(app, theirs);
      await passTime(app, 6 * HOUR);
      await goAway(app, alice, 5);
      const later = await begin('2d+1h');
      await passTime(app, 4 * DAY);
      expect((await reread(app, theirs)).match).toMatchObject({ phase: 'over', leaver: 1 });
      expect([await hoursLeft(mine), await hoursLeft(later)]).toEqual([24 + 18, 24 + 48]);
      expect((await waitingGamesOf(app, alice.userId)).map(({ id }) => id)).toEqual([mine, later]);
      const { leftMs, ticking } = await clocksOf(app, await reread(app, mine));
      expect([hours(leftMs[0]), ticking, (await reread(app, mine)).match.clock.reminders]).toEqual([18, null, 0]);

      await passTime(app, DAY + MINUTE);
      expect((await reread(app, mine)).match.clock.awayUntil).toBeUndefined();
      expect((await clocksOf(app, await reread(app, mine))).ticking).toBe(0);
      await passTime(app, 18 * HOUR);
      expect(await reread(app, mine)).toMatchObject({ match: { phase: 'over' } });
    },
  );

  it('gives back what is unused, and counts each time for a year', async () => {
    const { app, alice, bob, begin, hoursLeft, allowance } = await start();
    const [first, second] = [await begin('3d'), await begin('3d')];
    await goAway(app, alice, 30);
    await goAway(app, alice, 0);
    expect([await allowance(), await hoursLeft(first)]).toEqual([30, 72]);
    await goAway(app, alice, 30);
    await passTime(app, 2 * DAY);
    await playAll(app, first, [{ ...alice, origin: { via: 'app' } }, bob], 'h8 h9');
    await passTime(app, DAY);
    expect([await allowance(), (await awayStatusOf(app, alice)).games.stopped.length]).toEqual([0, 2]);

    await playAll(app, first, [alice, bob], 'a1');
    await passTime(app, 0);
    expect([await allowance(), await hoursLeft(second)]).toEqual([27, 72]);
    expect(await goAway(app, alice, 28)).toEqual({ refused: 'away-too-long' });
    app.clock.setBy(361 * DAY);
    expect(await allowance()).toBe(27);
    app.clock.setBy(2 * DAY);
    expect(await allowance()).toBe(30);
  });

  it('leaves tournaments, faster clocks and a fallen flag as they are, and is exported and erased', async () => {
    const { app, alice, begin } = await start();
    const ids = {
      tournament: await begin('3d', { tournamentId: 'bcdfgh' }),
      fast: await begin('90+30'),
      late: await begin('1h'),
    };
    const late = await reread(app, ids.late);
    const state = JSON.stringify({ ...late.match, clock: { ...late.match.clock, leftMs: [0, HOUR] } });
    await app.database.write((sql) => sql.updateTable('matches').set({ state }).where('id', '=', ids.late).execute());
    await goAway(app, alice, 3);
    const { games } = await awayStatusOf(app, alice);
    expect(games).toMatchObject({
      stopped: [],
      ...Object.fromEntries(Object.entries(ids).map(([kind, id]) => [kind, [{ id }]])),
    });

    const [{ from, to }] = (await exportPerson(app, alice.userId)).timeAway;
    expect(Date.parse(to) - Date.parse(from)).toBe(3 * DAY);
    await erasePerson(app, alice);
    expect((await exportPerson(app, alice.userId)).timeAway).toEqual([]);
  });
});
