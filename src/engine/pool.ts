import { Worker } from 'node:worker_threads';
import { type Act, gameOf } from '../rules/index.js';
import { type Analysis, explain, type Hint } from './advice.js';
import { THINK_MS } from './choose.js';
import { FairQueue } from './fair-queue.js';
import { fallbackActs } from './fallback.js';
import type { ActRequest, AnalyseRequest, HintRequest, Order, Reply, RequestOf, ResultOf, TaskName } from './tasks.js';

/** A live request is answered by then, by the fallback if need be. */
const DEADLINE_MS = 5000;
const LEAST_THINK_MS = 10;
const BACKGROUND_MS = 120_000;
const MOST_WAITING = 256;
const MOST_CRASHES = 2;

// A worker cannot load TypeScript, so a pool run from the sources uses the built worker.
const WORKER = new URL(
  import.meta.url.endsWith('.ts') ? '../../dist/src/engine/worker.js' : './worker.js',
  import.meta.url,
);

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
  readonly isLive: boolean;
  readonly asked: number;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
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

/** Runs the engine on worker threads. Live requests share the time fairly, and background work gives way to them. */
export class EnginePool {
  readonly #options: PoolOptions;
  readonly #threads = new Set<Thread>();
  readonly #live = new FairQueue<Job>();
  readonly #background = new FairQueue<Job>();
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
   * Runs a task when no live request needs the thread. One that arrives interrupts it, and it later starts again, so
   * keep each task short. It rejects if the task throws, takes two minutes or keeps crashing, or the queue is full.
   */
  background<Name extends TaskName>(name: Name, request: RequestOf<Name>): Promise<ResultOf<Name>> {
    return this.#submit(name, request, false);
  }

  /** Rejects whatever is unanswered and stops the workers. */
  async close(): Promise<void> {
    this.#isClosed = true;
    const threads = [...this.#threads];
    this.#threads.clear();
    for (const job of [...this.#live.items, ...this.#background.items, ...threads.map((thread) => thread.job)]) {
      if (job) this.#fail(job, new Error('The engine is closed.'));
    }
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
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

  #submit<Name extends TaskName>(name: Name, request: RequestOf<Name>, isLive: boolean): Promise<ResultOf<Name>> {
    return new Promise<unknown>((resolve, reject) => {
      if (this.#isClosed) throw new Error('The engine is closed.');
      const owner = (request as { owner?: string }).owner ?? '';
      const job: Job = { name, request, owner, isLive, asked: performance.now(), resolve, reject, crashes: 0 };
      if (isLive) job.timer = setTimeout(() => this.#expire(job), DEADLINE_MS);
      const queue = this.#queueOf(job);
      queue.add(job);
      const surplus = queue.items.length > MOST_WAITING && queue.greediest;
      if (surplus) this.#fail(surplus, new Error("The engine's queue is full."));
      this.#dispatch();
    }) as Promise<ResultOf<Name>>;
  }

  #queueOf(job: Job): FairQueue<Job> {
    return job.isLive ? this.#live : this.#background;
  }

  #fail(job: Job, error: unknown): void {
    clearTimeout(job.timer);
    this.#queueOf(job).remove(job);
    job.reject(error);
  }

  #expire(job: Job): void {
    for (const thread of this.#threads) if (thread.job === job) this.#discard(thread);
    this.#fail(job, new Error('The engine missed its deadline.'));
    this.#dispatch();
  }

  #discard(thread: Thread): void {
    this.#threads.delete(thread);
    void thread.worker.terminate();
  }

  #dispatch(): void {
    for (;;) {
      const idle = [...this.#threads].find(({ job }) => !job);
      const job =
        (idle || this.#threads.size < this.#options.threads) && (this.#live.take() ?? this.#background.take());
      if (!job) break;
      try {
        this.#start(idle ?? this.#spawn(), job);
      } catch (error) {
        this.#fail(job, error);
      }
    }
    this.#hurry();
  }

  /** The time for one live request, such that all who wait are answered within the oldest one's thinking time. */
  #fairShare(since: number, asked: number): number {
    const waiting = this.#live.items;
    const oldest = Math.min(asked, ...waiting.map((job) => job.asked));
    const rounds = 1 + Math.ceil(waiting.length / this.#options.threads);
    return Math.max(LEAST_THINK_MS, (oldest + THINK_MS - since) / rounds);
  }

  #start(thread: Thread, job: Job): void {
    thread.started = performance.now();
    const ms = job.isLive ? this.#fairShare(thread.started, job.asked) : BACKGROUND_MS;
    Atomics.store(thread.limit, 0, job.isLive ? ms : 2 ** 31 - 1);
    thread.worker.postMessage({ name: job.name, request: job.request, ms } satisfies Order);
    thread.worker.ref();
    thread.job = job;
    if (!job.isLive) job.timer = setTimeout(() => this.#expire(job), BACKGROUND_MS);
  }

  /** Makes room for live requests that wait: background tasks stop, and live ones think less. */
  #hurry(): void {
    let unplaced = this.#live.items.length;
    for (const { job, limit } of this.#threads) {
      if (job && !job.isLive && unplaced-- > 0) Atomics.store(limit, 0, 0);
    }
    if (unplaced <= 0) return;
    for (const { job, limit, started } of this.#threads) {
      if (job?.isLive) Atomics.store(limit, 0, Math.min(Atomics.load(limit, 0), this.#fairShare(started, job.asked)));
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
    if ('error' in reply) job.reject(reply.error);
    else if (reply.wasCut && !job.isLive) this.#background.add(job, 'first');
    else job.resolve(reply.result);
    this.#dispatch();
  }

  #replace(thread: Thread, error: unknown): void {
    if (!this.#threads.has(thread)) return;
    this.#discard(thread);
    const { job } = thread;
    if (job && ++job.crashes >= MOST_CRASHES) this.#fail(job, error);
    else {
      this.#options.onTrouble?.(error);
      if (job && !job.isLive) clearTimeout(job.timer);
      if (job) this.#queueOf(job).add(job, 'first');
    }
    this.#dispatch();
  }
}
