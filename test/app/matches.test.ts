import { describe, expect, it } from 'vitest';
import { askForHint, startComputerGame } from '../../src/app/matches/computer.js';
import { pauseClock, recheckPaused } from '../../src/app/matches/pauses.js';
import { flagTimeOf, hasFastClock, tickMatch } from '../../src/app/matches/timekeeping.js';
import { act } from '../../src/app/matches/turns.js';
import { ratingChangeOf } from '../../src/app/people/ratings.js';
import { actingPlayer, DAY, HOUR, MINUTE, SECOND } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { outagesSince } from '../../src/store/shards.js';
import { allowed, askersIn, newPlace, passTime, playAll, reread, show, startApp, startMatch } from '../support/app.js';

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
  async function underWay(baseMs: number) {
    const app = await startApp();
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

  async function whilePlayable(baseMs: number) {
    const { app, id } = await underWay(baseMs);
    const place = { isPlayable: true, asked: 0 };
    app.parts.push({ canBePlayed: async () => ++place.asked > 0 && place.isPlayable });
    await show(app, id);
    const leftMs = async () => flagTimeOf(await reread(app, id), app.clock.now()) - app.clock.now();
    return { app, id, place, leftMs };
  }

  it.for([
    [30 * SECOND, 30 * SECOND],
    [10 * MINUTE, MINUTE],
    [DAY, HOUR],
  ])('of %i ms that runs out where nobody can move is given %i ms back', async ([baseMs, givenMs]) => {
    const { app, id, place, leftMs } = await whilePlayable(baseMs);
    place.isPlayable = false;
    await passTime(app, baseMs + 2 * DAY);
    expect([await outcomeOf(app, id), await leftMs()]).toEqual([undefined, expect.closeTo(givenMs, -4)]);
    expect(place.asked).toBeLessThan(100);
    place.isPlayable = true;
    await passTime(app, HOUR + givenMs + SECOND);
    expect(await outcomeOf(app, id)).toBe('time');
  });

  it.for([1, 2, 3])('that has %i ms left as it is read drops no flag where nobody can move', async (ms) => {
    const { app, id, place } = await whilePlayable(30 * SECOND);
    place.isPlayable = false;
    await passTime(app, 29 * SECOND);
    await app.jobs.stop();
    let time = flagTimeOf(await reread(app, id), app.clock.now()) - ms;
    app.clock.now = () => time++;
    await tickMatch(app, id);
    expect(await outcomeOf(app, id)).toBeUndefined();
  });

  it('that is paused keeps its time through a move, and loses none of it on running again', async () => {
    const { app, id, place, leftMs } = await whilePlayable(10 * MINUTE);
    await passTime(app, 4 * MINUTE);
    place.isPlayable = false;
    await pauseClock(app, id, app.clock.now());
    await passTime(app, DAY);
    expect(await leftMs()).toBeCloseTo(6 * MINUTE, -4);
    const stored = await reread(app, id);
    const [mover] = askersIn(stored.place, 1, { userId: actingPlayer(stored.match) });
    await playAll(app, id, [mover], 'a1');
    await show(app, id);
    await passTime(app, DAY);
    place.isPlayable = true;
    await recheckPaused(app, [await reread(app, id)]);
    await passTime(app, 3 * MINUTE);
    expect(await leftMs()).toBeCloseTo(7 * MINUTE, -4);
  });

  it('is given back what passed between the last sign of life and a lost connection', async () => {
    const { app, id, leftMs } = await whilePlayable(10 * MINUTE);
    await passTime(app, MINUTE);
    app.heartbeat.heard(0);
    await passTime(app, MINUTE);
    app.heartbeat.disconnected(0);
    await passTime(app, HOUR);
    app.heartbeat.heard(0);
    await passTime(app, SECOND);
    expect([await outcomeOf(app, id), await leftMs()]).toEqual([undefined, expect.closeTo(9 * MINUTE, -4)]);
  });

  it('is fast only between people, on a short time control, while it runs', async () => {
    const { app } = await underWay(HOUR);
    const [alice, bob] = askersIn(newPlace(), 2);
    expect(await hasFastClock(app, 0)).toBe(false);
    const game = await startMatch(app, alice, bob, perMove(30 * MINUTE));
    expect(await hasFastClock(app, 0)).toBe(true);
    allowed(await act(app, alice, game, { type: 'resign' }));
    expect(await hasFastClock(app, 0)).toBe(false);
  });

  it('runs on after the system clock is put back', async () => {
    const { app, id, leftMs } = await whilePlayable(10 * MINUTE);
    app.clock.setBy(HOUR);
    await passTime(app, MINUTE);
    app.clock.setBy(-HOUR);
    await passTime(app, 0);
    expect(await leftMs()).toBeCloseTo(10 * MINUTE, -4);
    expect((await outagesSince(app.database.sql, 0, app.clock.now())).length).toBe(0);
    await passTime(app, 10 * MINUTE + SECOND);
    expect(await outcomeOf(app, id)).toBe('time');
  });

  it('needs no outage of long ago, which is forgotten', async () => {
    const { app } = await underWay(DAY);
    const outages = () => outagesSince(app.database.sql, 0, 0);
    app.clock.setBy(HOUR);
    await passTime(app, SECOND);
    const [first] = await outages();
    expect(first.to - first.from).toBeCloseTo(HOUR, -4);
    app.clock.setBy(400 * DAY);
    await passTime(app, SECOND);
    app.clock.setBy(HOUR);
    await passTime(app, SECOND);
    expect(await outages()).not.toContainEqual(first);
  });
});
