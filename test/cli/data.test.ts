import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { gomokuAlone, inWorld, sharedGomoku } from '../support/cli.js';
import { withDatabase } from '../support/database.js';
import { movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { hasPostgres, newPostgres, query } from '../support/postgres.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const gomoku = sharedGomoku();
const run = (args, DATABASE_URL = world.databasePath, whileUp?) =>
  gomoku(args, inWorld(world, { DATABASE_URL }), whileUp);

function everyRow(databasePath) {
  return withDatabase({ databasePath }, (db) => {
    const tables = db
      .prepare("select name from sqlite_master where type = 'table' and name not like 'kysely%' order by name")
      .pluck()
      .all();
    return tables.map((table) => [
      table,
      db
        .prepare(`select * from ${table}`)
        .all()
        .map((row) => JSON.stringify(row))
        .sort(),
    ]);
  });
}

it('backs up a running bot, and the backup plays on', async () => {
  const { alice, bob } = world.newChannel();
  await startGame(alice, bob);
  await playMoves(alice, bob, 'h8 h9');
  const backup = join(world.directory, 'backups', 'monday.db');
  expect((await gomokuAlone(['backup', backup], inWorld(world))).code).toBe(0);
  expect((await run(['backup', backup])).stderr).toContain('already exists');
  expect((await run(['backup', 'other.db'], 'missing.db')).stderr).toContain('no data file');
  await playMoves(alice, bob, 'a1');

  await world.kill('SIGTERM');
  await run(['bot'], backup, async () => {
    await playMoves(alice, bob, 'b2');
    expect(await movesOf(alice)).toBe('h8 h9 b2');
  });
});

it.skipIf(!hasPostgres)('copies an installation into PostgreSQL and back, whole', async () => {
  const { alice, bob, manager } = world.newChannel();
  let board: Awaited<ReturnType<typeof playMoves>>;
  await run(['bot'], world.databasePath, async () => {
    await manager.run('setup defaults', { size: 9 });
    await alice.run('settings', { theme: 'dark' });
    await startGame(alice, bob, { rated: true });
    await bob.run('draw');
    await alice.run('draw');
    await startGame(alice, bob);
    board = await playMoves(alice, bob, 'e5 e6');
  });

  const postgres = await newPostgres();
  try {
    expect(await gomokuAlone(['copy', postgres.url], inWorld(world))).toMatchObject({ code: 0, stderr: '' });
    expect((await run(['copy', postgres.url])).stderr).toContain('not empty');
    const back = join(world.directory, 'back.db');
    await run(['copy', back], postgres.url);
    expect(everyRow(back)).toEqual(everyRow(world.databasePath));

    await run(['bot'], postgres.url, () => tapPoint(alice, board, 'A1'));
    expect(await query(postgres.url, "select 1 from matches where state like '%e5 e6 a1%'")).toHaveLength(1);
  } finally {
    await postgres.drop();
  }
});
