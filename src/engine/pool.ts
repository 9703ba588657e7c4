import { Worker } from 'node:worker_threads';
import { type Act, gameOf } from '../rules/index.js';
import { type Analysis, explain, type Hint } from './advice.js';
import { THINK_MS } from './choose.js';
import { FairQueue } from './fair-queue.js';
import { fallbackActs } from './fallback.js';
import type { ActRequest, AnalyseRequest, HintRequest, Order, Reply, RequestOf, ResultOf, TaskName } from './tasks.js';

/** A turn is answered by then, by the fallback if need be. */
const DEADLINE_MS = 5000;
const LEAST_THINK_MS = 10;
/** A background task that has run this long gives way to a turn. Those that the bot asks for are done sooner. */
const UNDISTURBED_MS = 2000;
const BACKGROUND_MS = 120_000;
/** Someone waits for these, and they are short, so they go ahead of owners who have used up to this much less. */
const HEAD_START_MS: Partial<Record<TaskName, number>> = {
  attempt: 3000,
  defence: 3000,
  defences: 1000,
  analyse: 1000,
  bestMoves: 1000,
};
const MOST_WAITING = 256;
const MOST_CRASHES = 2;

const WORKER = new URL('./worker.js', import.meta.url);

export interface PoolOptions {
  readonly threads: number;
  /** Told of each crash, missed deadline and full queue that the pool covered with a fallback or a new worker. */
  readonly onTrouble?: (error: unknown) => void;
  /** The script that workers run, where a bundler has moved it. */
  readonly workerUrl?: URL;
}

interface Job {
  readonly name: TaskName;
  readonly request: unknown;
  readonly owner: string;
  /** A move or a hint, which can be cut short and still answer. */
  readonly isTurn: boolean;
  readonly asked: number;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
  /** Its part of `THINK_MS`. It only shrinks, or those early in a crowd would leave nothing for the last. */
  shareMs: number;
  crashes: number;
  timer?: NodeJS.Timeout;
}

interface Thread {
  readonly worker: Worker;
  /** Shared with the worker: how many milliseconds its task may take. */
  readonly limit: Int32Array;
  job: Job | null;
  started: number;
}

/** What is left of a turn's thinking time at `now`. */
const timeLeft = ({ asked }: Job, now: number): number => asked + THINK_MS - now;

function headStartOf(job: Job): number {
  // An overdue turn thinks for a moment only, and must not miss its deadline.
  return job.isTurn && timeLeft(job, performance.now()) <= 0 ? Infinity : (HEAD_START_MS[job.name] ?? 0);
}

function countByOwner(jobs: readonly Job[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { owner } of jobs) counts.set(owner, (counts.get(owner) ?? 0) + 1);
  return counts;
}

/** Runs the engine on worker threads, and shares their time equally among the owners who want it. */
export class EnginePool {
  readonly #options: PoolOptions;
  readonly #threads = new Set<Thread>();
  readonly #waiting = new FairQueue<Job>();
  #isClosed = false;

  constructor(options: PoolOptions) {
    if (!Number.isInteger(options.threads) || options.threads < 1) {
      throw new RangeError(`The engine needs a whole number of threads, at least 1, not ${options.threads}.`);
    }
    this.#options = options;
  }

  /** As `chooseActs`. It rejects only once the pool is closed. */
  act(request: ActRequest): Promise<Act[]> {
    return this.#answer('act', request, () => fallbackActs(gameOf(request.variant, request.acts)));
  }

  /** It rejects only once the pool is closed. */
  hint(request: HintRequest): Promise<Hint> {
    return this.#answer('hint', request, () => {
      const game = gameOf(request.variant, request.acts);
      return explain(game, fallbackActs(game));
    });
  }

  analyse(request: AnalyseRequest): Promise<Analysis> {
    return this.background('analyse', request);
  }

  /**
   * Runs a task to its end. After two seconds a turn may interrupt it, and it later starts again, so keep each task
   * short. It rejects if the task throws, takes two minutes or keeps crashing, or the queue is full.
   */
  background<Name extends TaskName>(name: Name, request: RequestOf<Name>): Promise<ResultOf<Name>> {
    return this.#submit(name, request, false);
  }

  /** Rejects whatever is unanswered and stops the workers. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const threads = [...this.#threads];
    for (const job of this.#jobs) this.#fail(job, new Error('The engine is closed.'));
    this.#threads.clear();
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }

  get #jobs(): Job[] {
    return [...[...this.#threads].flatMap(({ job }) => job ?? []), ...this.#waiting.items];
  }

  async #answer<Name extends TaskName>(
    name: Name,
    request: RequestOf<Name>,
    fallback: () => ResultOf<Name>,
  ): Promise<ResultOf<Name>> {
    try {
      return await this.#submit(name, request, true);
    } catch (error) {
      if (this.#isClosed) throw error;
      this.#options.onTrouble?.(error);
      return fallback();
    }
  }

  #submit<Name extends TaskName>(name: Name, request: RequestOf<Name>, isTurn: boolean): Promise<ResultOf<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.#isClosed) throw new Error('The engine is closed.');
      const owner = (request as { owner?: string }).owner ?? '';
      const asked = performance.now();
      const job: Job = { name, request, owner, isTurn, asked, resolve, reject, shareMs: THINK_MS, crashes: 0 };
      if (isTurn) job.timer = setTimeout(() => this.#expire(job), DEADLINE_MS);
      this.#waiting.add(job);
      if (this.#waiting.items.length > MOST_WAITING) this.#shed();
      this.#divideTime();
      this.#dispatch();
    }) as Promise<ResultOf<Name>>;
  }

  /** Fails the newest job of the owner who has most waiting. */
  #shed(): void {
    const counts = countByOwner(this.#waiting.items);
    const most = Math.max(...counts.values());
    const surplus = this.#waiting.items.findLast(({ owner }) => counts.get(owner) === most);
    if (surplus) this.#fail(surplus, new Error("The engine's queue is full."));
  }

  /** Owners get equal parts, and each one's part is divided among their own jobs. */
  #divideTime(): void {
    const jobs = this.#jobs;
    const counts = countByOwner(jobs);
    for (const job of jobs) {
      const rounds = Math.ceil((counts.size * (counts.get(job.owner) ?? 1)) / this.#options.threads);
      job.shareMs = Math.min(job.shareMs, THINK_MS / rounds);
    }
  }

  #fail(job: Job, error: unknown): void {
    clearTimeout(job.timer);
    this.#waiting.remove(job);
    job.reject(error);
  }

  #expire(job: Job): void {
    for (const thread of this.#threads) if (thread.job === job) this.#discard(thread);
    this.#fail(job, new Error('The engine missed its deadline.'));
    // Those who asked at the same moment expire now too, and none of them needs a new worker.
    setImmediate(() => this.#dispatch());
  }

  #discard(thread: Thread): void {
    this.#threads.delete(thread);
    void thread.worker.terminate();
  }

  #dispatch(): void {
    for (;;) {
      const idle = [...this.#threads].find(({ job }) => !job);
      const job = (idle || this.#threads.size < this.#options.threads) && this.#waiting.take(headStartOf);
      if (!job) break;
      try {
        this.#start(idle ?? this.#spawn(), job);
      } catch (error) {
        this.#fail(job, error);
      }
    }
    this.#hurry();
  }

  #start(thread: Thread, job: Job): void {
    thread.started = performance.now();
    const ms = Math.max(LEAST_THINK_MS, Math.min(job.shareMs, job.isTurn ? timeLeft(job, thread.started) : Infinity));
    Atomics.store(thread.limit, 0, job.isTurn ? ms : 2 ** 31 - 1);
    thread.worker.postMessage({ name: job.name, request: job.request, ms } satisfies Order);
    thread.worker.ref();
    thread.job = job;
    if (!job.isTurn) job.timer = setTimeout(() => this.#expire(job), BACKGROUND_MS);
  }

  /** Makes room for those who wait: running turns think less, and long background tasks stop for a turn. */
  #hurry(): void {
    const { items } = this.#waiting;
    if (items.length === 0) return;
    const isTurnWaiting = items.some(({ isTurn }) => isTurn);
    for (const { job, limit } of this.#threads) {
      const ms = job?.isTurn ? Math.max(LEAST_THINK_MS, job.shareMs) : isTurnWaiting ? UNDISTURBED_MS : Infinity;
      Atomics.store(limit, 0, Math.min(Atomics.load(limit, 0), ms));
    }
  }

  #spawn(): Thread {
    const limit = new Int32Array(new SharedArrayBuffer(4));
    const worker = new Worker(this.#options.workerUrl ?? WORKER, {
      workerData: limit,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 4, maxOldGenerationSizeMb: 48 },
    });
    const thread: Thread = { worker, limit, job: null, started: 0 };
    worker.on('message', (reply: Reply) => this.#receive(thread, reply));
    worker.on('error', (error) => this.#replace(thread, error));
    worker.on('exit', (code) => this.#replace(thread, new Error(`An engine worker exited with code ${code}.`)));
    worker.unref();
    this.#threads.add(thread);
    return thread;
  }

  #receive(thread: Thread, reply: Reply): void {
    const { job } = thread;
    if (!job || !this.#threads.has(thread)) return;
    thread.job = null;
    thread.worker.unref();
    clearTimeout(job.timer);
    this.#waiting.charge(job.owner, performance.now() - thread.started);
    if ('error' in reply) job.reject(reply.error);
    else if (reply.wasCut && !job.isTurn) this.#waiting.add(job);
    else job.resolve(reply.result);
    // A review asks for its next position on hearing of this one, and that must be in the queue before the choice.
    setImmediate(() => this.#dispatch());
  }

  #replace(thread: Thread, error: unknown): void {
    if (!this.#threads.has(thread)) return;
    this.#discard(thread);
    const { job } = thread;
    if (job && ++job.crashes >= MOST_CRASHES) this.#fail(job, error);
    else {
      this.#options.onTrouble?.(error);
      if (job && !job.isTurn) clearTimeout(job.timer);
      if (job) this.#waiting.add(job);
    }
    this.#dispatch();
  }
}
