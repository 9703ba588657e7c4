import { expect, it, onTestFinished } from 'vitest';
import { loadClubSettings, saveClubSettings } from '../../src/store/clubs.js';
import { copyDatabase } from '../../src/store/copy.js';
import { openDatabase } from '../../src/store/database.js';
import { hasPostgres, newPostgres, query } from '../support/postgres.js';

it.runIf(hasPostgres)('keeps two bots apart in one database, each in a schema of its own', async () => {
  const { url, drop } = await newPostgres();
  onTestFinished(drop);
  await query(url, 'create schema one; create schema two; create schema unused');
  async function open(searchPath: string) {
    const database = await openDatabase(`${url}?options=-csearch_path%3D${searchPath}`);
    onTestFinished(() => database.close());
    return database;
  }
  const settings = { organisersOnly: true };
  const one = await open('one');
  await one.write((sql) => saveClubSettings(sql, '1', settings));
  const two = await open('two');
  expect(await loadClubSettings(two.sql, '1')).toEqual({});
  await copyDatabase(one, two);
  for (const { sql } of [two, await open('unused,one')]) expect(await loadClubSettings(sql, '1')).toEqual(settings);
});
