import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, Migrator, SqliteDialect } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { welcomeOnce } from '../../src/app/lobby/arrival.js';
import { askForPings, PINGS, peoplePingedBy, renewPings, stopPings } from '../../src/app/lobby/pings.js';
import { lobbyOf, seekGame, takeChallenge } from '../../src/app/lobby/seeking.js';
import { act } from '../../src/app/matches/turns.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { serverJoined, serverLeft } from '../../src/app/people/membership.js';
import { exportPerson } from '../../src/app/people/privacy.js';
import { DAY, DEFAULT_TIME, MINUTE, peopleIn } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { MIGRATIONS } from '../../src/store/migrations/index.js';
import { DATABASES, newSqlite } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, reread, startApp } from '../support/app.js';
import { startAppOn } from '../support/study-app.js';

const SETUP = { variant: DEFAULT_VARIANT, time: DEFAULT_TIME, wantsThread: false };
const BLITZ = { ...SETUP, time: { kind: 'increment', baseMs: 3 * MINUTE, incrementMs: 2000 } } as const;

/** Each in a channel of their own on one server. */
function seekers(count: number) {
  const { guildId } = newPlace();
  return Array.from({ length: count }, () => ({
    ...askersIn(newPlace({ guildId }), 1)[0],
    serverId: guildId,
    canSee: () => true,
  }));
}
const seek = async (app, seeker, setup = SETUP) =>
  allowed(await seekGame(app, seeker, setup, (await lobbyOf(app, seeker)).newGames.length));

describe.each(DATABASES)('seeking on %s', (name) => {
  const start = () => startAppOn(name, { connected: true });

  it('pairs off people who seek at once, each tapping twice', async () => {
    const app = await start();
    for (const count of [2, 2, 2, 6]) {
      const people = seekers(count);
      await Promise.all([...people, ...people].map((seeker) => seekGame(app, seeker, SETUP, 0)));
      for (const seeker of people) {
        const { offered, own, newGames } = await lobbyOf(app, seeker);
        expect([offered.length, own.length, newGames.length]).toEqual([0, 0, 1]);
      }
    }
  });

  it('pings a person once where two channels seek at once', async () => {
    const app = await start();
    const [alice, bob, carol] = [...seekers(2), ...seekers(1)];
    for (const { place } of [bob, carol]) await askForPings(app, { ...alice, place });
    const challenges = await Promise.all([seek(app, bob), seek(app, carol)]);
    expect((await Promise.all(challenges.map((each) => peoplePingedBy(app, each)))).flat()).toEqual([alice.userId]);
  });
});

describe('seeking', () => {
  it("takes the longest-waiting challenge in sight on the same terms, and withdraws the seeker's own", async () => {
    const app = await startApp();
    const [fast, hidden, first, second, taker] = seekers(5);
    const waiting = [];
    for (const seeker of [fast, hidden, first, second, taker]) {
      waiting.push(await seek(app, { ...seeker, canSee: () => false }, seeker === fast ? BLITZ : SETUP));
      await passTime(app, 1000);
    }
    const sighted = { ...taker, canSee: (id) => id !== hidden.place.channelId };
    expect(await takeChallenge(app, sighted, waiting[1].id)).toEqual({ refused: 'challenge-closed' });
    const game = await seek(app, sighted);
    expect([game.id, peopleIn(game.match).sort()]).toEqual([waiting[2].id, [first.userId, taker.userId]]);
    expect((await reread(app, waiting[4].id)).match.phase).toBe('closed');
    expect((await lobbyOf(app, sighted)).offered.map(({ id }) => id)).toEqual([waiting[0].id, waiting[3].id]);
  });

  it('lets an open challenge lapse after ten minutes on a fast clock, and after a day on a slow one', async () => {
    const app = await startApp();
    const [alice, bob] = seekers(2);
    const ids = [(await seek(app, alice, BLITZ)).id, (await seek(app, bob)).id];
    const phasesAfter = async (ms) => {
      await passTime(app, ms);
      return Promise.all(ids.map(async (id) => (await reread(app, id)).match.phase));
    };
    expect(await phasesAfter(10 * MINUTE - 2000)).toEqual(['challenge', 'challenge']);
    expect(await phasesAfter(4000)).toEqual(['closed', 'challenge']);
    expect((await phasesAfter(DAY - 10 * MINUTE))[1]).toBe('closed');
  });
});

describe('Ping me', () => {
  async function channel() {
    const app = await startApp();
    const [alice] = seekers(1);
    const bob = { ...alice, ...askersIn(alice.place, 1)[0] };
    /** Whether Alice is pinged by a challenge, after which that time passes. */
    async function isPinged(thenMs = PINGS.gapMs, by = bob) {
      const stored = await seek(app, by);
      const pinged = await peoplePingedBy(app, stored);
      await act(app, by, stored, { type: 'cancel' });
      await passTime(app, thenMs);
      return pinged.includes(alice.userId);
    }
    return { app, alice, isPinged };
  }

  it('is off until asked for, keeps 30 minutes between pings, and passes over your own', async () => {
    const { app, alice, isPinged } = await channel();
    expect(await isPinged(0)).toBe(false);
    await askForPings(app, alice);
    expect(await isPinged(0, alice)).toBe(false);
    expect([await isPinged(29 * MINUTE), await isPinged(MINUTE), await isPinged()]).toEqual([true, false, true]);
    await stopPings(app, alice);
    expect(await isPinged()).toBe(false);
  });

  it('ends after a run of ignored pings, which a visit breaks', async () => {
    const { app, alice, isPinged } = await channel();
    await askForPings(app, alice);
    await isPinged();
    await renewPings(app, alice);
    for (let ping = 0; ping < PINGS.mostIgnored; ping++) expect(await isPinged()).toBe(true);
    expect([await isPinged(), await renewPings(app, alice)]).toEqual([false, false]);
  });

  it('is exported, and is erased with its person or its server', async () => {
    const { app, alice } = await channel();
    const { guildId, channelId } = alice.place;
    await askForPings(app, alice);
    expect(await exportPerson(app, alice.userId)).toMatchObject({ pings: [{ server: guildId, channel: channelId }] });
    await erasePerson(app, alice);
    expect(await renewPings(app, alice)).toBe(false);

    await askForPings(app, alice);
    await serverJoined(app, '1', guildId);
    await serverLeft(app, guildId);
    await passTime(app, 31 * DAY);
    expect(await renewPings(app, alice)).toBe(false);
  });
});

it('does not welcome a server that had the bot before an upgrade, or long before a new database', async () => {
  const { url, drop } = await newSqlite();
  onTestFinished(drop);
  mkdirSync(dirname(url));
  const db = new Kysely({ dialect: new SqliteDialect({ database: new Sqlite(url) }) });
  await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo('009-even');
  await db.insertInto('guilds').values({ id: '1', settings: '{}' }).execute();
  await db.destroy();

  const app = await startApp({ url });
  const welcomed = [];
  for (const [id, agoMs] of Object.entries({ 1: MINUTE, 2: MINUTE, 3: 2 * DAY })) {
    await serverJoined(app, '9', id);
    await welcomeOnce(app, id, app.clock.now() - agoMs, async () => void welcomed.push(id));
  }
  expect(welcomed).toEqual(['2']);
});
