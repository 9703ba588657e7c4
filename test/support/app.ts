// The app alone, on a real database, with no front end.
//
//   const app = await startApp();                       // stopped when the test ends
//   const [alice, bob] = askersIn(newPlace(), 2);
//   const game = await startMatch(app, alice, bob, { rated: true });
//   await playAll(app, game.id, [alice, bob], 'h8 a1 h9');
//   await passTime(app, 3 * DAY);                       // with every job that comes due meanwhile
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { type App, type Asker, BY_THE_APP, type Place } from '../../src/app/app.js';
import { createApp, type HostedApp } from '../../src/app/create.js';
import { acceptChallenge, challenge } from '../../src/app/matches/challenges.js';
import { turnShown } from '../../src/app/matches/timekeeping.js';
import { act } from '../../src/app/matches/turns.js';
import { EnginePool } from '../../src/engine/pool.js';
import { actingPlayer, DEFAULT_TIME, type Terms } from '../../src/match/index.js';
import { DEFAULT_VARIANT, isRefusal } from '../../src/rules/index.js';
import { openDatabase } from '../../src/store/database.js';
import { loadMatch, type StoredMatch } from '../../src/store/matches.js';
import { MovableClock } from './clock.js';
import { advanceConnected, runDueJobs } from './passing-time.js';

export type TestApp = HostedApp & { readonly clock: MovableClock };

/** One for all tests, since a worker is slow to start. Its threads keep nothing alive. */
const engine = new EnginePool({ threads: 1 });

let lastId = 10n ** 18n;
const newId = () => String(++lastId);

/** On a new SQLite file, unless given a database. With `connected: false` it runs no job. */
export async function startApp({ url = '', connected = true, clock = new MovableClock() } = {}): Promise<TestApp> {
  const directory = mkdtempSync(join(tmpdir(), 'gomoku-'));
  const database = await openDatabase(url || join(directory, 'gomoku.db'));
  const app = createApp({ clock, database, engine, log: pino({ level: 'warn' }) });
  if (connected) app.heartbeat.heard(0);
  onTestFinished(async () => {
    await app.heartbeat.stop();
    await app.jobs.stop();
    await database.close();
    rmSync(directory, { recursive: true, force: true });
  });
  return app;
}

/** Time passes with the app up and its players in reach. Each job that comes due meanwhile runs at its time, to its end. */
export async function passTime(app: TestApp, ms: number): Promise<void> {
  const { clock, database, heartbeat } = app;
  const kinds = app.parts.flatMap((part) => Object.keys(part.jobs ?? {}));
  const waiting = database.sql.selectFrom('jobs').select('due_at').where('kind', 'in', kinds).orderBy('due_at');
  if (heartbeat.connections === 0) return clock.advance(ms);
  for (let leftMs = ms; ; ) {
    await runDueJobs(app);
    if (leftMs <= 0) return;
    const next = await waiting.executeTakeFirst();
    const stepMs = Math.min(leftMs, Math.max(1, (next?.due_at ?? Infinity) - clock.now()));
    leftMs -= stepMs;
    await advanceConnected(app, stepMs);
  }
}

export function newPlace(changes: Partial<Place> = {}): Place {
  return { guildId: newId(), channelId: newId(), language: 'en', canPost: true, canAttach: true, ...changes };
}

export function askersIn(place: Place, count: number, changes: Partial<Asker> = {}): Asker[] {
  return Array.from({ length: count }, () => ({
    userId: newId(),
    place,
    isManager: false,
    roleIds: [],
    origin: BY_THE_APP,
    ...changes,
  }));
}

export function allowed<T>(outcome: T): Exclude<T, { refused: string }> {
  if (isRefusal(outcome)) throw new Error(`Refused: ${outcome.refused}`);
  return outcome;
}

export const reread = (app: App, id: string): Promise<StoredMatch> => loadMatch(app.database.sql, id);

/** Does what a front end does once it has shown the present turn. */
export async function show(app: App, id: string): Promise<StoredMatch> {
  const { match } = await reread(app, id);
  await app.database.write((sql) => turnShown(app, sql, id, match.turn));
  return reread(app, id);
}

/** `first` takes the opening seat, unless the game is rated. */
export async function startMatch(app: App, first: Asker, second: Asker, changes: Partial<Terms> = {}) {
  const terms = {
    variant: DEFAULT_VARIANT,
    time: DEFAULT_TIME,
    rated: false,
    dunce: false,
    level: null,
    tournamentId: null,
    ...changes,
  };
  const request = {
    opponent: second.userId,
    color: terms.rated ? 'random' : 'black',
    terms,
    wantsThread: false,
  } as const;
  return allowed(await acceptChallenge(app, second, allowed(await challenge(app, first, request))));
}

/** Plays the moves, each by whoever must act. */
export async function playAll(app: App, id: string, people: readonly Asker[], moves: string): Promise<StoredMatch> {
  let stored = await reread(app, id);
  for (const acts of moves.split(' ')) {
    const mover = people.find(({ userId }) => userId === actingPlayer(stored.match));
    stored = allowed(await act(app, mover, stored, { type: 'play', acts }));
  }
  return stored;
}
