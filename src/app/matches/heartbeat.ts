import { MINUTE } from '../../match/index.js';
import { hastenJobs } from '../../store/jobs.js';
import {
  endOutagesBy,
  forgetSupersededHeartbeats,
  insertOutage,
  lastHeartbeat,
  writeHeartbeat,
} from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { App } from '../app.js';
import type { Cancel } from '../clock.js';
import { scheduleGivingBack } from './give-back.js';
import { SILENCE_MS } from './outages.js';

const BEAT_MS = 1000;
/** A front end notices a dead connection within this time, so none has been dead for longer. */
const LONGEST_UNNOTICED_MS = 2 * MINUTE;

interface Connection {
  /** Its last sign of life, or the end of the last outage if that is later. */
  heardAt: number;
  /** Whether the gap before this connection has been recorded. */
  isRecorded: boolean;
}

/** Stores each second that a shard is connected, and each gap as an outage. */
export class Heartbeat {
  readonly #app: App;
  readonly #connections = new Map<number, Connection>();
  readonly #stopBeating: Cancel;
  #writing: Promise<void> = Promise.resolve();
  #waiting = 0;
  #isStopped = false;

  constructor(app: App) {
    this.#app = app;
    this.#stopBeating = app.clock.every(BEAT_MS, () => this.#waiting === 0 && this.beat());
  }

  /** The shards that may time their games out. */
  get shards(): number[] {
    return [...this.#connections].filter(([, { isRecorded }]) => isRecorded).map(([shard]) => shard);
  }

  get connections(): number {
    return this.#connections.size;
  }

  /** A front end tells of each sign of life from a shard. The first one connects it. */
  heard(shard: number): void {
    const [known, heardAt] = [this.#connections.get(shard), this.#app.clock.now()];
    if (known) known.heardAt = heardAt;
    else if (!this.#isStopped) {
      this.#connections.set(shard, { heardAt, isRecorded: false });
      void this.beat();
    }
  }

  /** A connection can die unnoticed, so the outage counts from its last sign of life. */
  disconnected(id: number): void {
    const connection = this.#connections.get(id);
    this.#connections.delete(id);
    if (!connection?.isRecorded || this.#isStopped) return;
    const earliest = this.#app.clock.now() - LONGEST_UNNOTICED_MS;
    void this.#write(async (sql) => {
      const shard = { id, count: this.#app.shardCount };
      const lostAt = Math.max(connection.heardAt, earliest);
      await writeHeartbeat(sql, shard, Math.min(lostAt, (await lastHeartbeat(sql, shard)) ?? lostAt));
    });
  }

  /** Resolves once the present moment is stored for every connected shard. */
  async beat(): Promise<void> {
    for (const [id, connection] of this.#connections) {
      void this.#write(
        (sql) => this.#record(sql, id, connection),
        () => Object.assign(connection, { isRecorded: true }),
      );
    }
    await this.#writing;
  }

  stop(): Promise<void> {
    this.#isStopped = true;
    this.#stopBeating();
    return this.beat();
  }

  /** One at a time, in order. A heartbeat lost to a power cut only makes the next outage start earlier. */
  #write(work: (sql: Sql) => Promise<void>, written?: () => unknown): Promise<void> {
    this.#waiting++;
    this.#writing = this.#writing
      .then(() => this.#app.database.writeUnflushed(work))
      .then(
        () => void written?.(),
        (err: unknown) => this.#app.log.warn({ err }, 'could not write the heartbeat'),
      )
      .finally(() => this.#waiting--);
    return this.#writing;
  }

  async #record(sql: Sql, id: number, connection: Connection): Promise<void> {
    const app = this.#app;
    const shard = { id, count: app.shardCount };
    if (!connection.isRecorded) await forgetSupersededHeartbeats(sql, shard.count);
    const [from, to] = [await lastHeartbeat(sql, shard), app.clock.now()];
    await writeHeartbeat(sql, shard, to);
    if (from === null || (from <= to && to - from <= (connection.isRecorded ? SILENCE_MS : 0))) return;
    connection.heardAt = to;
    for (const part of app.parts) await part.timeLost?.(app, sql, id, { from, to });
    if (from < to) await insertOutage(sql, shard, { from, to });
    else {
      // The system clock has been put back.
      await endOutagesBy(sql, shard, to);
      await hastenJobs(sql, app.jobs.promptKinds, to);
    }
    await scheduleGivingBack(sql, id, to);
  }
}
