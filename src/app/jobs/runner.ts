import { randomUUID } from 'node:crypto';
import { claimJob, dueJobs, finishJob, type Job, postponeJob, renewLeases } from '../../store/jobs.js';
import type { App, JobKind } from '../app.js';
import type { Cancel } from '../clock.js';
import { countBy } from '../count-by.js';

const POLL_MS = 250;
/** Short, so that a killed process's work is soon taken up. A living one keeps renewing it. */
export const LEASE_MS = 5000;
const RENEW_MS = 1500;
const ADOPT_AFTER_MS = 5000;
const BATCH = 64;
/** A server with this many jobs under way lets the others' go first. */
const BUSY_FROM = 8;
const RETRY_MS = { first: 1000, longest: 5 * 60_000 };
const PROMPT_RETRY_MS = { first: 250, longest: 4000 };

const keyOf = ({ kind, subject }: Job): string => `${kind}:${subject}`;

interface Running {
  /** Under its latest claim. */
  job: Job;
  readonly done: Promise<void>;
}

/** Claims due jobs by an expiring lease and runs them. */
export class JobRunner {
  readonly #app: App;
  readonly #running = new Map<string, Running>();
  readonly #stopPolling: Cancel;
  #polling: Promise<void> | null = null;
  #isWanted = false;
  #isStopped = false;
  #isFailing = false;
  #renewedAt = 0;

  constructor(app: App) {
    this.#app = app;
    this.#stopPolling = app.clock.every(POLL_MS, () => this.wake());
  }

  get running(): number {
    return this.#running.size;
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  get promptKinds(): string[] {
    return Object.entries(this.#kinds).flatMap(([kind, { isPrompt }]) => (isPrompt ? kind : []));
  }

  get #kinds(): Readonly<Record<string, JobKind>> {
    return Object.assign({}, ...this.#app.parts.map(({ jobs }) => jobs));
  }

  /** Looks for due jobs now, rather than at the next poll. */
  wake(): void {
    this.#isWanted = true;
    if (!this.#isStopped) this.#polling ??= this.#pollWhileWanted();
  }

  /** Resolves once no job is under way or being looked for. */
  async idle(): Promise<void> {
    while (this.#polling || this.#running.size > 0)
      await Promise.all([this.#polling, ...[...this.#running.values()].map(({ done }) => done)]);
  }

  /** Starts no more jobs, and resolves once those under way have ended. */
  stop(): Promise<void> {
    this.#isStopped = true;
    this.#stopPolling();
    return this.idle();
  }

  async #pollWhileWanted(): Promise<void> {
    while (this.#isWanted && !this.#isStopped) {
      // SQLite answers without yielding, so a backlog would otherwise keep interactions waiting.
      await new Promise(setImmediate);
      this.#isWanted = false;
      try {
        await this.#renewLeases();
        await this.#poll();
        this.#isFailing = false;
      } catch (err) {
        if (!this.#isFailing) this.#app.log.warn({ err }, 'could not look for jobs');
        this.#isFailing = true;
      }
    }
    this.#polling = null;
  }

  async #renewLeases(): Promise<void> {
    const now = this.#app.clock.now();
    if (this.#running.size === 0) this.#renewedAt = now;
    if (now - this.#renewedAt < RENEW_MS) return;
    const jobs = [...this.#running.values()].map(({ job }) => job);
    await this.#app.database.writeUnflushed((sql) => renewLeases(sql, jobs, now + LEASE_MS));
    this.#renewedAt = now;
  }

  async #poll(): Promise<void> {
    const { database, shardCount } = this.#app;
    const known = Object.entries(this.#kinds);
    const free = new Map(known.map(([kind, { slots }]) => [kind, slots]));
    const take = ({ kind }: Job): boolean => {
      const slots = free.get(kind) ?? 0;
      free.set(kind, slots - 1);
      return slots > 0;
    };
    for (const { job } of this.#running.values()) take(job);
    const kinds = [...free.keys()].filter((kind) => (free.get(kind) ?? 0) > 0);
    const shards = this.#app.heartbeat.shards;
    if (kinds.length === 0 || shards.length === 0) return;

    const now = this.#app.clock.now();
    const adopt = {
      kinds: known.flatMap(([kind, { needsOwnShard }]) => (needsOwnShard ? [] : kind)),
      before: now - ADOPT_AFTER_MS,
    };
    const byServer = countBy(this.#running.values(), ({ job }) => job.shard_key);
    const busy = [...byServer].flatMap(([shardKey, count]) => (count >= BUSY_FROM ? shardKey : []));
    const due = await dueJobs(database.sql, { now, kinds, shards, shardCount, adopt, busy, limit: BATCH });
    const wanted = due.filter((job) => this.#running.has(keyOf(job)) || take(job));
    if (wanted.length === 0) return;

    const claimed = await database.writeUnflushed(async (sql) => {
      const jobs: (Job | null)[] = [];
      for (const job of wanted) jobs.push(await claimJob(sql, job, randomUUID(), now + LEASE_MS));
      return jobs;
    });
    for (const job of claimed) if (job) this.#begin(job);
    if (due.length === BATCH) this.#isWanted = true;
  }

  /** A job that was scheduled anew while it ran is held until that run ends, since it would crowd every search. */
  #begin(job: Job): void {
    const running = this.#running.get(keyOf(job));
    if (running) running.job = job;
    else this.#running.set(keyOf(job), { job, done: this.#run(job).then(() => this.#end(job)) });
  }

  async #end(job: Job): Promise<void> {
    const held = this.#running.get(keyOf(job))?.job;
    if (held && held !== job) return this.#putOff(held, this.#app.clock.now()).then(() => this.#end(held));
    this.#running.delete(keyOf(job));
    this.wake();
  }

  /** If this fails, the lease runs out and has the same effect. */
  #putOff(job: Job, dueAt: number): Promise<void> {
    return this.#app.database.writeUnflushed((sql) => postponeJob(sql, job, dueAt)).catch(() => {});
  }

  async #run(job: Job): Promise<void> {
    const { database, log } = this.#app;
    const kind = this.#kinds[job.kind];
    try {
      await kind.run(this.#app, job.subject);
      await database.writeUnflushed((sql) => finishJob(sql, job));
    } catch (err) {
      log.warn({ err, job: keyOf(job), attempts: job.attempts }, 'a job failed and will be retried');
      const { first, longest } = kind.isPrompt ? PROMPT_RETRY_MS : RETRY_MS;
      await this.#putOff(job, this.#app.clock.now() + Math.min(longest, first * 2 ** (job.attempts - 1)));
    }
  }
}
