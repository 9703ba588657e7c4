// Work too long for one transaction. SQLite never gives up the event loop, so nobody would be answered until it ended.
import { setTimeout as sleep } from 'node:timers/promises';
import { hasJob, type NewJob, scheduleJobs } from '../../store/jobs.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';

type JobKey = Pick<NewJob, 'kind' | 'subject'>;

/** After this a job makes way for the next of its kind, or for a stop. */
const TURN_MS = 500;
const REST_MS = 3;
const LOOK_EVERY_MS = 25;
/** An interaction can be answered for 15 minutes. */
const LONGEST_WAIT_MS = 10 * 60_000;

/** Between two steps. One request takes several turns of the event loop, and should not wait for a step in each. */
export const rest = (): Promise<void> => sleep(REST_MS);

/** One run of a job that repeats `step`, each in a transaction of its own, until that returns true. */
export async function runSteps(app: App, job: JobKey, step: (sql: Sql) => Promise<boolean>): Promise<void> {
  const { clock } = app;
  for (const until = clock.elapsed() + TURN_MS; clock.elapsed() < until; await rest()) {
    if (await app.database.writeUnflushed(step)) return;
  }
  // The job's row is there, and keeps its shard.
  await app.database.write((sql) => scheduleJobs(sql, [{ ...job, shardKey: 0, dueAt: clock.now() }]));
}

/** False if the job is still under way when the bot stops or the asker can wait no longer. It ends all the same. */
export async function jobEnds(app: App, { kind, subject }: JobKey): Promise<boolean> {
  const { clock } = app;
  app.jobs.wake();
  for (const until = clock.elapsed() + LONGEST_WAIT_MS; clock.elapsed() < until; await clock.sleep(LOOK_EVERY_MS)) {
    if (!(await hasJob(app.database.sql, subject, kind))) return true;
    if (app.jobs.isStopped) break;
  }
  return false;
}
