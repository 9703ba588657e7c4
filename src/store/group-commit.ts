import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import type { Sql } from './tables.js';

const RETRY_PAUSE_MS = 20;
const RETRY_FOR_MS = 1500;

interface Write {
  readonly durable: boolean;
  readonly giveUpAt: number;
  /** Does the work, and returns how to hand over its result once that is committed. */
  run(transaction: Sql): Promise<() => void>;
  reject(error: unknown): void;
}

/** Writes that arrive together share one SQLite transaction, and so one flush to disk. Each still fails alone. */
export class GroupCommit {
  readonly #file: Sqlite.Database;
  readonly #sql: Sql;
  readonly #execute: (statement: string) => unknown;
  readonly #beforeCommit: () => () => void;
  #waiting: Write[] = [];
  #draining: Promise<void> | null = null;

  /** `beforeCommit` runs last in each transaction, and what it returns runs once that has committed. */
  constructor(
    file: Sqlite.Database,
    sql: Sql,
    execute: (statement: string) => unknown,
    beforeCommit: () => () => void,
  ) {
    this.#beforeCommit = beforeCommit;
    this.#file = file;
    this.#sql = sql;
    this.#execute = execute;
  }

  write<T>(work: (transaction: Sql) => Promise<T>, { durable }: Pick<Write, 'durable'>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = async (transaction: Sql): Promise<() => void> => resolve.bind(null, await work(transaction));
      this.#waiting.push({ durable, giveUpAt: performance.now() + RETRY_FOR_MS, run, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    while (this.#waiting.length > 0) {
      await new Promise(setImmediate);
      const group = this.#waiting.splice(0);
      try {
        const outcomes = await this.#sql.connection().execute((connection) => this.#commit(connection, group));
        for (const handOver of outcomes) handOver();
      } catch (error) {
        const isBusy = String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY');
        const retried = group.filter(({ giveUpAt }) => isBusy && performance.now() < giveUpAt);
        for (const write of group) if (!retried.includes(write)) write.reject(error);
        this.#waiting.unshift(...retried);
        if (isBusy) await sleep(RETRY_PAUSE_MS);
      }
    }
    this.#draining = null;
  }

  async #commit(connection: Sql, group: readonly Write[]): Promise<(() => void)[]> {
    const isFlushed = group.some((write) => write.durable);
    // A pragma takes effect as it is prepared, so it cannot be a cached statement.
    if (!isFlushed) this.#file.exec('pragma synchronous = NORMAL');
    try {
      this.#execute('begin immediate');
      const outcomes: (() => void)[] = [];
      // A savepoint copies every page that is changed, and a write that is alone can fail with its transaction.
      for (const write of group)
        outcomes.push(await (group.length === 1 ? write.run(connection) : this.#attempt(connection, write)));
      outcomes.push(this.#beforeCommit());
      this.#execute('commit');
      return outcomes;
    } finally {
      if (this.#file.inTransaction) this.#execute('rollback');
      if (!isFlushed) this.#file.exec('pragma synchronous = FULL');
    }
  }

  async #attempt(connection: Sql, write: Write): Promise<() => void> {
    this.#execute('savepoint one');
    const outcome = await write.run(connection).catch((error: unknown) => {
      // A full disk can end the whole transaction, and then the whole group has failed.
      if (!this.#file.inTransaction) throw error;
      this.#execute('rollback to one');
      return () => write.reject(error);
    });
    this.#execute('release one');
    return outcome;
  }
}
