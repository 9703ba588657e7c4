// HEARTBEAT_URL and BACKUP_COPY. One installation lives through all of this, in order.
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/match/index.js';
import { inWorld, sharedGomoku } from '../support/cli.js';
import { movesOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

const SECRET = 'c0ffee-secret';
const heard: string[] = [];
let answer: number | 'hang up' = 200;
const monitor = createServer(({ url, headers, socket }, response) => {
  heard.push(`${url} ${atob(headers.authorization.slice('Basic '.length))}`);
  if (answer === 'hang up') socket.destroy();
  else response.writeHead(answer).end();
});

let world: World;
let scene: ReturnType<World['newChannel']>;
let env: Record<string, string>;
beforeAll(async () => {
  await once(monitor.listen(0, '127.0.0.1'), 'listening');
  const HEARTBEAT_URL = `http://club:p%40ss@127.0.0.1:${monitor.address().port}/${SECRET}?status=up&ping=`;
  env = { HEARTBEAT_URL, BACKUP_COPY: 'memory stick', BACKUPS: '2', LOG_LEVEL: 'trace', PORT: '0' };
  world = await startWorld({ env });
  scene = world.newChannel();
  await startGame(scene.alice, scene.bob, { clock: '14d/move' });
});
afterAll(() => world.stop().finally(() => monitor.close()));

const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 20_000, interval: 20 });
const logged = (words: string) => world.logs.filter(({ msg }) => msg?.includes(words));
const gomoku = sharedGomoku();
const run = (args: string[], more = {}, whileUp?) => gomoku(args, inWorld(world, { ...env, ...more }), whileUp);
const fixes = async (more = {}) => (await run(['doctor'], more)).stdout.match(/^FIX.*/gm) ?? [];

describe('HEARTBEAT_URL', () => {
  function untilHealthIs(status: number) {
    const { address, port } = world.logs.find((line) => line.address).address;
    return eventually(async () => expect((await fetch(`http://${address}:${port}/healthz`)).status).toBe(status));
  }
  async function nextRequest() {
    const before = heard.length;
    await world.pass(MINUTE);
    await eventually(() => expect(heard).toHaveLength(before + 1));
  }

  it('is requested at the start and each minute, but not while Discord is out of reach', async () => {
    await eventually(() => expect(heard).toEqual([`/${SECRET}?status=up&ping= club:p@ss`]));
    await nextRequest();
    world.discord.dropGateway({ refuse: true });
    await untilHealthIs(503);
    await world.pass(MINUTE, { settle: false });
    world.discord.restoreGateway();
    await untilHealthIs(200);
    expect(heard).toHaveLength(2);
    await nextRequest();
  });

  it('fails with one warning while the games go on, and is never shown', async () => {
    for (answer of ['hang up', 404] as const) await nextRequest();
    await playMoves(scene.alice, scene.bob, 'h8 h9');
    expect(logged('HEARTBEAT_URL failed')).toHaveLength(1);
    const report = await run(['doctor']);
    expect(report.stdout).toMatch(/^FIX +Heartbeat: .*status 404/m);
    answer = 200;
    await nextRequest();
    await eventually(() => expect(logged('HEARTBEAT_URL answers again')).toHaveLength(1));
    expect(JSON.stringify([world.logs, report])).not.toMatch(/c0ffee|p%40ss|p@ss/);
  });
});

describe('BACKUP_COPY', () => {
  const stick = (...names: string[]) => join(world.directory, 'memory stick', ...names);
  const backups = (...names: string[]) => join(world.directory, 'backups', ...names);
  /** The bot looks at the time of day, and for a backup to copy, every two seconds. */
  async function missBackup() {
    const expected = ['backed up the data', 'could not copy backups'].map((words) => [words, logged(words).length + 1]);
    await world.skip(DAY + 1000);
    for (const [words, count] of expected) {
      await world.pass(2000);
      await eventually(() => expect(logged(words)).toHaveLength(count));
    }
  }

  it('warns of a missing folder, never makes it, and catches up once it is there', async () => {
    await eventually(() => expect(logged('could not copy backups')).toHaveLength(1));
    await missBackup();
    expect(existsSync(stick())).toBe(false);
    mkdirSync(stick());
    expect(await fixes()).toEqual([expect.stringContaining(`is not in ${stick()}`)]);
    await world.pass(5 * MINUTE);
    await eventually(() => expect(readdirSync(stick())).toEqual(readdirSync(backups())));
    const [name] = readdirSync(stick());
    expect(readFileSync(stick(name)).equals(readFileSync(backups(name)))).toBe(true);
  });

  it('holds no more than BACKUPS once a drive is back, and touches no other file', async () => {
    const others = ['gomoku-2001-01-01T00-00-00Z.db.jpg', 'holiday.jpg'];
    for (const name of [...others, 'gomoku-2001-01-01T00-00-00Z.db.part']) writeFileSync(stick(name), 'something');
    renameSync(stick(), `${stick()} away`);
    await missBackup();
    await missBackup();
    expect(await fixes()).toEqual([expect.stringContaining(`There is no folder ${stick()}`)]);
    renameSync(`${stick()} away`, stick());
    await world.pass(5 * MINUTE);
    await eventually(() => expect(readdirSync(stick())).toEqual([...readdirSync(backups()), ...others].sort()));
    expect(await fixes()).toEqual([]);
    expect(await fixes({ BACKUPS: '0' })).toEqual([expect.stringContaining('gets nothing')]);
  });

  it('brings the games to a new machine, by the setting or by naming the folder', async () => {
    await world.kill('SIGTERM');
    const [older, newer] = readdirSync(backups());
    const DATABASE_URL = 'new/gomoku.db';
    expect((await run(['restore'], { DATABASE_URL })).stdout).toContain(`Restored 1 game from ${stick(newer)}`);
    writeFileSync(stick(newer), 'Half of it was synced.');
    const named = await run(['restore', 'memory stick'], { DATABASE_URL, BACKUP_COPY: undefined });
    expect(named.stdout).toContain(`Restored 1 game from ${stick(older)}`);
    await run(['bot'], { DATABASE_URL, PORT: undefined }, async () => {
      await playMoves(scene.alice, scene.bob, 'a1');
      expect(await movesOf(scene.alice)).toBe('h8 h9 a1');
    });
  });
});
