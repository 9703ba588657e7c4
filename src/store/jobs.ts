import { type Expression, type SqlBool, sql } from 'kysely';
import { isPostgres, prepared } from './prepared.js';
import type { JobsTable, Sql } from './tables.js';

export type Job = Readonly<JobsTable>;

export interface NewJob {
  readonly kind: string;
  readonly subject: string;
  readonly shardKey: number;
  readonly dueAt: number;
}

const upsertJob = prepared((db, kind: string, subject: string, shard_key: number, due_at: number) =>
  db
    .insertInto('jobs')
    .values({ kind, subject, shard_key, due_at, attempts: 0 })
    .onConflict((conflict) => conflict.columns(['subject', 'kind']).doUpdateSet({ due_at, claim: null, attempts: 0 })),
);

/** A subject has one job of each kind. Scheduling it again replaces it, and outlives a run that is under way. */
export async function scheduleJobs(db: Sql, jobs: readonly NewJob[]): Promise<void> {
  for (const { kind, subject, shardKey, dueAt } of jobs) await upsertJob(db, kind, subject, shardKey, dueAt);
}

const upsertUnlessSooner = prepared((db, kind: string, subject: string, shard_key: number, due_at: number) =>
  db
    .insertInto('jobs')
    .values({ kind, subject, shard_key, due_at, attempts: 0 })
    .onConflict((conflict) =>
      conflict
        .columns(['subject', 'kind'])
        .doUpdateSet({ due_at, claim: null, attempts: 0 })
        .where((where) => where('jobs.claim', 'is not', null).or('jobs.due_at', '>', due_at)),
    ),
);

/** The same, but a job that already waits to run sooner is not put off. */
export async function scheduleJobBy(db: Sql, { kind, subject, shardKey, dueAt }: NewJob): Promise<void> {
  await upsertUnlessSooner(db, kind, subject, shardKey, dueAt);
}

const deleteJob = prepared((db, subject: string, kind: string) =>
  db.deleteFrom('jobs').where('subject', '=', subject).where('kind', '=', kind),
);

export async function cancelJobs(db: Sql, subject: string, kinds: readonly string[]): Promise<void> {
  for (const kind of kinds) await deleteJob(db, subject, kind);
}

export interface JobSearch {
  readonly now: number;
  readonly kinds: readonly string[];
  readonly shards: readonly number[];
  readonly shardCount: number;
  /** Other shards' jobs of these kinds are taken too, if they were due before `before`. */
  readonly adopt: { readonly kinds: readonly string[]; readonly before: number };
  /** The jobs with these shard keys come after all others. */
  readonly busy?: readonly number[];
  readonly limit: number;
}

export function dueJobs(db: Sql, search: JobSearch): Promise<Job[]> {
  const { now, kinds, shards, shardCount, adopt, busy = [], limit } = search;
  return db
    .selectFrom('jobs')
    .selectAll()
    .where('due_at', '<=', now)
    .where('kind', 'in', kinds)
    .where((where) =>
      where(sql<number>`shard_key % ${shardCount}`, 'in', shards).or(
        where('kind', 'in', adopt.kinds).and('due_at', '<', adopt.before),
      ),
    )
    .$if(busy.length > 0, (query) => query.orderBy((job) => job('shard_key', 'in', busy)))
    .orderBy('due_at')
    .limit(sql.lit(limit))
    .execute();
}

/**
 * The jobs that meet `condition` and that no other transaction is writing. Whoever changes many jobs at once passes
 * those by, since on PostgreSQL waiting for one would deadlock with a move that waits for another.
 */
function unheld(db: Sql, condition: Expression<SqlBool>): Expression<SqlBool> {
  if (!isPostgres(db)) return condition;
  return sql`(subject, kind) in (select subject, kind from jobs where ${condition} for update skip locked)`;
}

const takeJob = prepared(
  (db, kind: string, subject: string, wasDueAt: number, claim: string, due_at: number, attempts: number) =>
    db
      .updateTable('jobs')
      .set({ claim, due_at, attempts })
      .where((where) => unheld(db, where.and({ subject, kind, due_at: wasDueAt })))
      .returningAll(),
);

/** Null if another process claimed the job first, or it was or is being scheduled anew. */
export async function claimJob(db: Sql, job: Job, claim: string, leaseUntil: number): Promise<Job | null> {
  return (await takeJob(db, job.kind, job.subject, job.due_at, claim, leaseUntil, job.attempts + 1)).rows[0] ?? null;
}

const stillClaimed = ({ subject, kind, claim }: Pick<Job, 'subject' | 'kind' | 'claim'>) =>
  sql<boolean>`subject = ${subject} and kind = ${kind} and claim = ${claim}`;

const RENEWED_AT_ONCE = 500;

export async function renewLeases(db: Sql, jobs: readonly Job[], leaseUntil: number): Promise<void> {
  for (let start = 0; start < jobs.length; start += RENEWED_AT_ONCE) {
    const some = jobs.slice(start, start + RENEWED_AT_ONCE);
    const [subjects, claims] = [some.map(({ subject }) => subject), some.map(({ claim }) => claim)];
    await db
      .updateTable('jobs')
      .set({ due_at: leaseUntil })
      .where((where) => unheld(db, where('subject', 'in', subjects).and('claim', 'in', claims)))
      .execute();
  }
}

/** Lets go of a job until then. */
export async function postponeJob(db: Sql, job: Job, dueAt: number): Promise<void> {
  await db.updateTable('jobs').set({ due_at: dueAt, claim: null }).where(stillClaimed(job)).execute();
}

const deleteClaimed = prepared((db, subject: string, kind: string, claim: string | null) =>
  db.deleteFrom('jobs').where(stillClaimed({ subject, kind, claim })),
);

export async function finishJob(db: Sql, { subject, kind, claim }: Job): Promise<void> {
  await deleteClaimed(db, subject, kind, claim);
}

/** Brings a waiting job forward, and never back. */
export const hastenJob = prepared((db, subject: string, kind: string, dueAt: number) =>
  db
    .updateTable('jobs')
    .set({ due_at: dueAt, claim: null })
    .where((where) => unheld(db, where.and({ subject, kind }).and('due_at', '>', dueAt))),
);

export async function hastenJobs(db: Sql, kinds: readonly string[], dueAt: number): Promise<void> {
  await db
    .updateTable('jobs')
    .set({ due_at: dueAt })
    .where((where) => unheld(db, where('due_at', '>', dueAt).and('kind', 'in', kinds)))
    .execute();
}

/** Whether the job is waiting or under way. */
export async function hasJob(db: Sql, subject: string, kind: string): Promise<boolean> {
  const query = db
    .selectFrom('jobs')
    .select('kind')
    .where((where) => where.and({ subject, kind }));
  return (await query.executeTakeFirst()) !== undefined;
}
