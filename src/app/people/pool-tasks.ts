import type { Rule } from '../../rules/index.js';
import { scheduleJobs } from '../../store/jobs.js';
import { type Aliasing, hasTasks, lockPool, type RatingTask, saveTasks } from '../../store/rating-work.js';
import { aliasRatedGames, deleteRating, type Pool } from '../../store/ratings.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import { runSteps } from '../jobs/steps.js';
import { stepAnnulment } from './rerating.js';

const ALIASED_A_STEP = 250;

export const poolJob = ({ guildId, rule }: Pool): { kind: string; subject: string } => ({
  kind: 'rerate',
  subject: `${guildId} ${rule}`,
});

const subjectOf = (task: RatingTask): string => (task.kind === 'annul' ? task.matchId : task.player);

export async function queueTask(sql: Sql, pool: Pool, task: RatingTask, now: number): Promise<void> {
  const tasks = await lockPool(sql, pool);
  if (tasks.some((queued) => subjectOf(queued) === subjectOf(task))) return;
  await saveTasks(sql, pool, [...tasks, task]);
  await scheduleJobs(sql, [{ ...poolJob(pool), shardKey: shardKeyOf(pool.guildId), dueAt: now }]);
}

/** The rating goes with the last of the games, so that one rated meanwhile is taken along. */
async function stepAliasing(sql: Sql, pool: Pool, task: Aliasing): Promise<Aliasing | null> {
  if ((await aliasRatedGames(sql, pool, task.player, task.alias, ALIASED_A_STEP)) >= ALIASED_A_STEP) return task;
  await deleteRating(sql, pool, task.player);
  return null;
}

/** One step of the pool's first task. True once it has none. */
export async function stepPool(sql: Sql, pool: Pool): Promise<boolean> {
  // Asked first, since locking would bring back the row of a server that has been erased.
  const [task, ...waiting] = (await hasTasks(sql, pool)) ? await lockPool(sql, pool) : [];
  if (!task) return true;
  const left = await (task.kind === 'annul' ? stepAnnulment(sql, pool, task) : stepAliasing(sql, pool, task));
  await saveTasks(sql, pool, left ? [left, ...waiting] : waiting);
  return !left && waiting.length === 0;
}

export function runPoolTasks(app: App, subject: string): Promise<void> {
  const [guildId, rule] = subject.split(' ') as [string, Rule];
  return runSteps(app, poolJob({ guildId, rule }), (sql) => stepPool(sql, { guildId, rule }));
}
