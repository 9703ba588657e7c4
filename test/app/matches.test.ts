import { describe, expect, it } from 'vitest';
import { askForHint, startComputerGame } from '../../src/app/matches/computer.js';
import { flagTimeOf } from '../../src/app/matches/timekeeping.js';
import { act } from '../../src/app/matches/turns.js';
import { ratingChangeOf } from '../../src/app/people/ratings.js';
import { actingPlayer, deadlineOf, HOUR, MINUTE } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { updateMatch } from '../../src/store/matches.js';
import { insertOutage, outagesSince, writeHeartbeat } from '../../src/store/shards.js';
import { allowed, askersIn, newPlace, passTime, playAll, reread, show, startApp, startMatch } from '../support/app.js';

const SHARD = { id: 0, count: 1 };
const perMove = (baseMs: number) => ({ time: { kind: 'per-move', baseMs } }) as const;
const outcomeOf = async (app, id) => (await reread(app, id)).match.outcome?.by;

it('plays a rated game, and tells of each change once it is committed', async () => {
  const app = await startApp();
  const people = askersIn(newPlace(), 2);
  const versions: number[] = [];
  app.database.subscribe(({ kind, version }) => kind === 'match' && versions.push(version));
  const { id } = await startMatch(app, people[0], people[1], { rated: true });
  const ended = await playAll(app, id, people, 'h8 a1 h9 a2 h10 a3 h11 a4 h12');
  expect(ended.match.outcome).toEqual({ by: 'five', winner: 0 });
  const { before, after } = await ratingChangeOf(app, ended);
  expect([after[0].rating > before[0].rating, after[1].rating < before[1].rating]).toEqual([true, true]);
  await expect.poll(() => versions).toEqual(Array.from({ length: 11 }, (_, index) => index + 1));
});

it('plays a game against the computer, whose turns follow from the row', async () => {
  const app = await startApp();
  const [alice] = askersIn(newPlace(), 1);
  const request = { level: 'club', variant: DEFAULT_VARIANT, color: 'white', dunce: false } as const;
  const { id } = allowed(await startComputerGame(app, alice, request));
  for (const acts of 'a1 c1 e1 k1 m1 o1 a15 c15 e15 k15 m15 o15'.split(' ')) {
    await expect
      .poll(async () => actingPlayer((await reread(app, id)).match), { timeout: 10_000 })
      .not.toBe('computer');
    await act(app, alice, await reread(app, id), { type: 'play', acts });
  }
  expect((await reread(app, id)).match.outcome).toEqual({ by: 'five', winner: 0 });
});

it('acts as the asker alone, and gives no hint in a game between people', async () => {
  const app = await startApp();
  const [alice, bob, carol] = askersIn(newPlace(), 3);
  const game = await startMatch(app, alice, bob);
  expect(await act(app, carol, game, { type: 'resign', player: alice.userId })).toEqual({ refused: 'not-a-player' });
  expect(await askForHint(app, alice, game)).toEqual({ refused: 'no-hints' });
});

describe('a clock', () => {
  async function underWay(baseMs: number, options = {}) {
    const app = await startApp(options);
    const people = askersIn(newPlace(), 2);
    const { id } = await startMatch(app, people[0], people[1], perMove(baseMs));
    await playAll(app, id, people, 'h8 h9');
    return { app, id };
  }

  it('stands until its turn is shown, and showing it again gains nothing', async () => {
    const { app, id } = await underWay(HOUR);
    await passTime(app, 3 * HOUR);
    expect(await outcomeOf(app, id)).toBeUndefined();
    const shownAt = app.clock.now();
    const deadline = flagTimeOf(await show(app, id), app.clock.now());
    expect(deadline).toBeGreaterThan(shownAt + HOUR - MINUTE);
    await passTime(app, HOUR - MINUTE);
    expect(flagTimeOf(await show(app, id), app.clock.now())).toBe(deadline);
    await passTime(app, 2 * MINUTE);
    expect(await outcomeOf(app, id)).toBe('time');
  });

  it('lets no flag fall until the players could be heard after its time', async () => {
    const { app, id } = await underWay(300, { connected: false });
    app.heartbeat.heard(0);
    await show(app, id);
    await expect.poll(() => app.heartbeat.isDoubted(0), { timeout: 3000 }).toBe(true);
    expect(await outcomeOf(app, id)).toBeUndefined();
    app.heartbeat.heard(0);
    await expect.poll(() => outcomeOf(app, id), { timeout: 3000 }).toBe('time');
  });

  it('runs on after the system clock is put back, and spent outages are forgotten', async () => {
    const { app, id } = await underWay(500, { connected: false });
    const stored = await show(app, id);
    const [now, ahead] = [Date.now(), Date.now() + HOUR];
    await app.database.write(async (sql) => {
      await insertOutage(sql, SHARD, { from: now - 2 * HOUR, to: now - HOUR });
      await insertOutage(sql, SHARD, { from: now, to: ahead });
      await writeHeartbeat(sql, SHARD, ahead);
      await updateMatch(sql, stored, { ...stored.match, clock: { ...stored.match.clock, since: ahead } });
    });
    expect(deadlineOf((await reread(app, id)).match)).toBeGreaterThan(ahead);
    const hearAndLook = () => {
      app.heartbeat.heard(0);
      return outcomeOf(app, id);
    };
    await expect.poll(hearAndLook, { timeout: 5000 }).toBe('time');
    const outages = await outagesSince(app.database.sql, 0, 0);
    expect(outages.filter(({ from, to }) => from < now || to > Date.now())).toEqual([]);
  });
});
