import type { Outage } from '../../match/index.js';
import type { StoredMatch } from '../../store/matches.js';
import {
  forgetSupersededHeartbeats,
  insertOutage,
  lastHeartbeat,
  outagesSince,
  shardKeyOf,
  writeHeartbeat,
} from '../../store/shards.js';
import type { App } from '../app.js';

const BEAT_MS = 1000;
/** A longer silence is an outage even where the connection seemed to hold: a sleeping laptop, a database that was down. */
const SILENCE_MS = 4000;

/** Records when each of this process's shards is connected, and each gap as an outage. */
export class Heartbeat {
  readonly #app: App;
  /** For each connected shard, whether the gap before this connection has been recorded. */
  readonly #connections = new Map<number, { isRecorded: boolean }>();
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

  connected(shard: number): void {
    if (this.#connections.has(shard)) return;
    this.#connections.set(shard, { isRecorded: false });
    void this.#queueBeat();
  }

  disconnected(shard: number): void {
    this.#connections.delete(shard);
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
    const { database, shardCount: count } = this.#app;
    for (const [id, connection] of [...this.#connections]) {
      // A heartbeat lost to a power cut only makes the next outage start earlier.
      await database.write(
        async (sql) => {
          if (!connection.isRecorded) await forgetSupersededHeartbeats(sql, count);
          const [from, to] = [await lastHeartbeat(sql, { id, count }), Date.now()];
          if (from !== null && to - from > (connection.isRecorded ? SILENCE_MS : 0)) {
            await insertOutage(sql, { id, count }, { from, to });
          }
          await writeHeartbeat(sql, { id, count }, to);
        },
        { durable: false },
      );
      connection.isRecorded = true;
    }
  }
}

/** The outages since the match's clock was last read, with the one that its shard may be in now. */
export async function outagesOf(app: App, { match, place, wantsThread }: StoredMatch, now: number): Promise<Outage[]> {
  if (match.phase !== 'running') return [];
  // Until its thread is made, a game has no board to move on.
  if (wantsThread && match.acts === '') return [{ from: match.clock.since, to: now }];
  const { sql } = app.database;
  const key = shardKeyOf(place.guildId);
  // In this order, a gap that is recorded in between is seen twice rather than not at all.
  const beatAt = await lastHeartbeat(sql, { id: key % app.shardCount, count: app.shardCount });
  const outages = await outagesSince(sql, key, match.clock.since);
  return beatAt !== null && now - beatAt > SILENCE_MS ? [...outages, { from: beatAt, to: now }] : outages;
}
