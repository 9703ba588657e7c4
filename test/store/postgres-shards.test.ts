import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { holdDatabase } from '../../src/store/database.js';
import { hasPostgres, newPostgres, query } from '../support/postgres.js';

it.runIf(hasPostgres)('gives each server to one process at a time, whatever their shard counts', async () => {
  const { url, drop } = await newPostgres();
  const held = [];
  const lost = [];
  onTestFinished(async () => void (await Promise.all(held.map((holding) => holding.close())).then(drop)));
  const hold = async (ids: number[], count: number) => {
    const options = { shards: { ids, count }, backups: 0, log: pino({ enabled: false }) };
    held.push(await holdDatabase(url, { ...options, onUnfit: (error) => lost.push(error) }));
  };

  await hold([0], 2);
  await hold([1], 4);
  await Promise.all([
    expect(hold([0, 1], 2)).rejects.toThrow('already running'),
    expect(hold([2], 4)).rejects.toThrow('shard 0 of 2'),
    expect(hold([0], 1)).rejects.toThrow('already running'),
  ]);
  await held.pop().close();
  await hold([1], 2);

  const holders = `select pid from pg_locks where locktype = 'advisory' and objid > 0
    and database = (select oid from pg_database where datname = current_database())`;
  const cut = await query(url, `select pid, pg_terminate_backend(pid) from (${holders}) as holders`);
  await vi.waitFor(
    async () =>
      expect((await query(url, holders)).filter(({ pid }) => !cut.some((old) => old.pid === pid))).toHaveLength(2),
    { timeout: 10_000, interval: 100 },
  );
  expect(lost).toEqual([]);
});
