import { expect, it } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { claimJob, hastenJob, renewLeases, scheduleJobs } from '../../src/store/jobs.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';

it.skipIf(!hasPostgres)('a write to many jobs passes by the one that a move holds', async ({ onTestFinished }) => {
  const postgres = await newPostgres();
  const database = await openDatabase(postgres.url);
  onTestFinished(() => database.close().finally(() => postgres.drop()));
  const jobOf = (subject: string) => ({ kind: 'clock', subject, shardKey: 0, dueAt: 100 });
  const stored = () => database.sql.selectFrom('jobs').selectAll().orderBy('subject').execute();
  const dueTimes = async () => (await stored()).map(({ due_at }) => due_at);
  const claimAll = async (leaseUntil: number) => {
    const jobs = await stored();
    return database.write((sql) => Promise.all(jobs.map((job) => claimJob(sql, job, job.subject, leaseUntil))));
  };
  await database.write((sql) => scheduleJobs(sql, ['free', 'held'].map(jobOf)));
  const claimed = await claimAll(200);

  await database.write(async (move) => {
    await scheduleJobs(move, [jobOf('held')]);
    await database.write((sql) => renewLeases(sql, claimed, 300));
    expect(await dueTimes()).toEqual([300, 200]);
    await database.write((sql) => Promise.all(claimed.map(({ subject }) => hastenJob(sql, subject, 'clock', 50))));
    expect(await dueTimes()).toEqual([50, 200]);
    expect((await claimAll(400)).map((job) => job?.subject)).toEqual(['free', undefined]);
  });
  expect(await dueTimes()).toEqual([400, 100]);
});
