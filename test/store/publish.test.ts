import { sql } from 'kysely';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { type Change, type Database, openDatabase } from '../../src/store/database.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { DATABASES, openEmpty } from './support.js';

const change = (id: string) => ({ kind: 'match', id, version: 3 });
const publish = (database: Database, id: string) => database.write((tx) => database.publish(tx, change(id)));

function overhear(database: Database) {
  const heard: Change[] = [];
  return { heard, stop: database.subscribe((one) => heard.push(one)) };
}

describe.each(DATABASES)('publishing on %s', (name) => {
  it('tells only of what was committed, and only afterwards', async () => {
    const database = await openEmpty(name);
    const { heard } = overhear(database);
    const failed = database.write(async (tx) => {
      await database.publish(tx, change('rolled back'));
      throw new Error('no');
    });
    const kept = database.writeUnflushed(async (tx) => {
      await database.publish(tx, change('kept'));
      await sql`savepoint inner_one`.execute(tx);
      await database.publish(tx, change('undone'));
      await sql`rollback to savepoint inner_one`.execute(tx);
      expect(heard).toEqual([]);
    });
    await Promise.all([expect(failed).rejects.toThrow('no'), kept]);
    await publish(database, 'last');
    await vi.waitFor(() => expect(heard).toEqual([change('kept'), change('last')]));
  });

  it('stops telling a listener that has left', async () => {
    const database = await openEmpty(name);
    const [left, stayed] = [overhear(database), overhear(database)];
    left.stop();
    await publish(database, 'a');
    await vi.waitFor(() => expect(stayed.heard).toHaveLength(1));
    expect(left.heard).toEqual([]);
  });
});

it.runIf(hasPostgres)('reaches another process, also after its connection was cut', async () => {
  const { url, drop } = await newPostgres();
  const [writer, other] = [await openDatabase(url), await openDatabase(url)];
  onTestFinished(async () => void (await Promise.all([writer.close(), other.close()]).then(drop)));
  const { heard } = overhear(other);
  await publish(writer, 'before');
  await vi.waitFor(() => expect(heard).toEqual([change('before')]));
  const { rows } = await sql`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = current_database() and query like 'listen %'`.execute(writer.sql);
  expect(rows).toHaveLength(2);
  await vi.waitFor(
    async () => {
      await publish(writer, 'after');
      expect(heard).toContainEqual(change('after'));
    },
    { timeout: 10_000, interval: 100 },
  );
});
