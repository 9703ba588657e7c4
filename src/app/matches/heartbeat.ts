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
import { SILENCE_MS } from './hearing.js';
import { scheduleGivingBack } from './outages.js';

const BEAT_MS = 1000;

interface Connection {
  /** Its last sign of life. */
  heardAt: number;
  /** Whether the gap before this connection has been recorded. */
  isRecorded: boolean;
  /** A flag waits for the next sign of life. */
  isDoubted: boolean;
}

/** Records when the players on each of this process's shards could be heard, and each gap as an outage. */
export class Heartbeat {
  readonly #app: App;
  readonly #connections = new Map<number, Connection>();
  readonly #timer: NodeJS.Timeout;
  #beating: Promise<void> = Promise.resolve();
  #waiting = 0;

  constructor(app: App) {
    this.#app = app;
    this.#timer = setInterval(() => this.#waiting === 0 && this.#queueBeat(), BEAT_MS);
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
    const known = this.#connections.get(shard);
    const isUrgent = !known || known.isDoubted;
    if (known) Object.assign(known, { heardAt: this.#app.clock.now(), isDoubted: false });
    else this.#connections.set(shard, { heardAt: this.#app.clock.now(), isRecorded: false, isDoubted: false });
    if (isUrgent) void this.#queueBeat();
  }

  doubt(shard: number): void {
    const connection = this.#connections.get(shard);
    if (connection) connection.isDoubted = true;
  }

  /** Whether a front end should ask the shard for a sign of life now. */
  isDoubted(shard: number): boolean {
    return this.#connections.get(shard)?.isDoubted ?? false;
  }

  disconnected(shard: number): void {
    this.#connections.delete(shard);
  }

  /** Resolves once what is known so far has been stored. */
  written(): Promise<void> {
    return this.#queueBeat();
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#queueBeat();
  }

  #queueBeat(): Promise<void> {
    this.#waiting++;
    this.#beating = this.#beating
      .then(() => this.#beat())
      .catch((err: unknown) => this.#app.log.warn({ err }, 'could not write the heartbeat'))
      .finally(() => this.#waiting--);
    return this.#beating;
  }

  async #beat(): Promise<void> {
    for (const [id, connection] of [...this.#connections]) {
      // A heartbeat lost to a power cut only makes the next outage start earlier.
      await this.#app.database.write((sql) => this.#record(sql, id, connection), { durable: false });
      connection.isRecorded = true;
    }
  }

  async #record(sql: Sql, id: number, { heardAt, isRecorded }: Connection): Promise<void> {
    const shard = { id, count: this.#app.shardCount };
    if (!isRecorded) await forgetSupersededHeartbeats(sql, shard.count);
    const [from, now] = [await lastHeartbeat(sql, shard), this.#app.clock.now()];
    const to = Math.min(heardAt, now);
    await writeHeartbeat(sql, shard, to);
    if (from === null) return;
    if (from > now) {
      // The system clock has been put back.
      await endOutagesBy(sql, shard, now);
      await hastenJobs(sql, this.#app.jobs.promptKinds, now);
    } else if (to - from > (isRecorded ? SILENCE_MS : 0)) await insertOutage(sql, shard, { from, to });
    else return;
    await scheduleGivingBack(sql, id, now);
  }
}
