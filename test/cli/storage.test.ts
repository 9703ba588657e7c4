import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  truncateSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY } from '../../src/match/index.js';
import { gomokuAlone, inWorld, sharedGomoku } from '../support/cli.js';
import { withDatabase } from '../support/database.js';
import { movesOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

// One installation lives through all of this, in order.
let world: World;
let scene: ReturnType<World['newChannel']>;
beforeAll(async () => {
  world = await startWorld({ env: { BACKUPS: '2', PORT: '0' } });
  scene = world.newChannel();
});
afterAll(() => world.stop());

const gomoku = sharedGomoku();
const run = (args: string[], env = {}, whileUp?) => gomoku(args, inWorld(world, { BACKUPS: '2', ...env }), whileUp);
const said = () =>
  world.logs
    .splice(0)
    .map(({ msg }) => msg)
    .join('\n');
const folder = () => join(world.directory, 'backups');
const backups = () => (existsSync(folder()) ? readdirSync(folder()).sort() : []);
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 30_000, interval: 50 });

async function nextBackup() {
  said();
  await world.skip(DAY + 1000);
  // The bot looks at the time of day every two seconds.
  await world.pass(2000);
  await eventually(() => expect(world.logs.some(({ msg }) => msg === 'backed up the data')).toBe(true));
  return backups().at(-1);
}

function damage(path: string) {
  const page = withDatabase({ databasePath: path }, (db) =>
    db.prepare("select rootpage from sqlite_master where name = 'jobs'").pluck().get(),
  ) as number;
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096, 0x5a), 0, 4096, (page - 1) * 4096);
  closeSync(file);
}

describe('a running bot', () => {
  it('says that its database is new, and fails its health check while writes do', async () => {
    const { address, port } = world.logs.find((line) => line.address).address;
    const health = async () => (await fetch(`http://${address}:${port}/healthz`)).status;
    expect(said()).toMatch(/gomoku\.db, with 0 games[\s\S]*NEW, EMPTY DATABASE[\s\S]*gomoku restore/);
    expect(await health()).toBe(200);
    const other = new Sqlite(world.databasePath, { timeout: 10_000 });
    other.exec('begin immediate');
    expect(await health().finally(() => other.close())).toBe(503);
    expect(await health()).toBe(200);
  });

  it('keeps a second bot and a restore out, but not the doctor', async () => {
    await startGame(scene.alice, scene.bob, { clock: '14d/move' });
    await playMoves(scene.alice, scene.bob, 'h8 h9');
    await scene.carol.run('challenge');
    await run(['backup', 'by hand.db']);
    const [second, restore] = await Promise.all([run(['bot']), gomokuAlone(['restore', 'by hand.db'], inWorld(world))]);
    const doctor = await run(['doctor']);
    for (const { code, stderr } of [second, restore]) {
      expect([code, stderr]).toEqual([1, expect.stringContaining(`already running on ${world.databasePath}`)]);
    }
    expect([doctor.code, doctor.stdout]).toEqual([0, expect.stringContaining('a bot is running on it')]);
    expect(world.discord.logins).toBe(1);
  });

  it('backs up daily and keeps the newest, also after it was killed', async () => {
    const first = await nextBackup();
    await world.kill('SIGKILL');
    await world.restart();
    const start = said();
    expect(start).toContain(`${world.databasePath}, with 1 game`);
    expect(start).not.toContain('NEW');
    expect(backups()).toEqual([first]);
    const later = [await nextBackup(), await nextBackup()];
    expect(backups()).toEqual(later);
    await world.kill('SIGTERM');
  });
});

describe('a file', () => {
  it.each([
    ['that is read-only', 'is read-only', (path) => chmodSync(path, 0o444), [['bot'], ['copy', 'c.db']]],
    ['with a damaged page', 'is damaged', damage, [['bot'], ['backup', 'b.db'], ['copy', 'c.db']]],
    ['that was emptied', 'is empty', (path) => truncateSync(path), [['bot'], ['backup', 'b.db'], ['copy', 'c.db']]],
  ])('%s is refused in the same words, and left untouched', async (_, cause, spoil, calls) => {
    const path = world.databasePath;
    const whole = readFileSync(path);
    spoil(path);
    const [spoiled, beside] = [readFileSync(path), readdirSync(world.directory)];
    const refusals = new Set<string>();
    for (const call of calls) {
      const { code, stderr } = await run(call);
      expect(code).toBe(1);
      refusals.add(stderr);
    }
    expect([...refusals]).toEqual([expect.stringContaining(`${path} ${cause}`)]);
    expect([...refusals][0]).toContain(`newest good backup is ${folder()}`);
    expect([readFileSync(path).equals(spoiled), readdirSync(world.directory)]).toEqual([true, beside]);
    chmodSync(path, 0o644);
    writeFileSync(path, whole);
  });

  it('is restored in one step, from the newest backup that is sound', async () => {
    const [older, newer] = backups().map((name) => join(folder(), name));
    const sound = readFileSync(newer);
    damage(newer);
    damage(world.databasePath);
    const { code, stdout } = await run(['restore']);
    expect([code, stdout]).toEqual([0, expect.stringContaining(`Restored 1 game from ${older}`)]);
    expect(readdirSync(world.directory).filter((name) => name.includes('.replaced-'))).toHaveLength(1);
    expect((await run(['doctor'])).stdout).toContain(`FIX  Backups: ${newer} is damaged`);
    writeFileSync(newer, sound);
    await run(['bot'], {}, async () => {
      await playMoves(scene.alice, scene.bob, 'a1');
      expect(await movesOf(scene.alice)).toBe('h8 h9 a1');
    });
  });

  it("that is gone is replaced by a new one, whose backups never push the old one's out", async () => {
    const old = backups();
    rmSync(world.databasePath);
    said();
    await world.restart({ BACKUPS: '1' });
    expect(said()).toMatch(/NEW, EMPTY DATABASE[\s\S]*An earlier database was backed up here/);
    await scene.alice.run('computer');
    expect(backups()).toEqual(old);
    await nextBackup();
    expect(backups()).toEqual([...old, expect.anything()]);
    await world.kill('SIGTERM');
  });

  it('that is empty and has no history is a new database', async () => {
    const path = join(world.directory, 'fresh.db');
    writeFileSync(path, '');
    expect(await run(['bot'], { DATABASE_URL: path })).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('NEW, EMPTY DATABASE'),
    });
  });

  it("of an older release is brought over from that release's folder, and backed up before it is upgraded", async () => {
    mkdirSync(join(world.directory, 'old/data'), { recursive: true });
    copyFileSync(new URL('../fixtures/schema-001.db', import.meta.url), join(world.directory, 'old/data/gomoku.db'));
    const env = { DATABASE_URL: join(world.directory, 'new/data/gomoku.db') };
    expect((await run(['restore', 'old'], env)).stdout).toContain('Restored 2 games');
    expect((await run(['bot'], env)).code).toBe(0);
    const made = join(world.directory, 'new/data/backups');
    expect(readdirSync(made)).toEqual([expect.stringContaining('before-upgrade')]);
    const applied = withDatabase({ databasePath: join(made, readdirSync(made)[0]) }, (db) =>
      db.prepare('select name from kysely_migration').pluck().all(),
    );
    expect(applied).toEqual(['001-games']);
  });
});
