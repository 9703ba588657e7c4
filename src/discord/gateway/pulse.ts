import { type Client, GatewayOpcodes } from 'discord.js';
import type { Heartbeat } from '../../app/matches/heartbeat.js';

const LOOK_MS = 100;
/** Well inside what counts as an outage. */
const QUIET_MS = 1500;
/** Discord allows 120 sends a minute on a connection. */
const LEAST_GAP_MS = 700;

interface Line {
  sequence: number;
  heardAt: number;
  askedAt: number;
  /** When discord.js last had a heartbeat acknowledged. */
  ackedAt: number;
}

/**
 * Tells the app of each sign of life. discord.js takes up to 80 s to notice a connection that has died silently,
 * so a quiet one is sent a heartbeat of our own, whose acknowledgement is such a sign.
 */
export class Pulse {
  readonly #client: Client;
  readonly #heartbeat: Heartbeat;
  readonly #lines = new Map<number, Line>();

  constructor(client: Client, heartbeat: Heartbeat) {
    this.#client = client;
    this.#heartbeat = heartbeat;
    setInterval(() => this.#look(), LOOK_MS).unref();
  }

  received(shard: number, sequence: number): void {
    const line = this.#lines.get(shard) ?? { sequence, heardAt: 0, askedAt: 0, ackedAt: this.#ackTimeOf(shard) };
    this.#lines.set(shard, Object.assign(line, { sequence, heardAt: performance.now() }));
    this.#heartbeat.heard(shard);
  }

  disconnected(shard: number): void {
    this.#lines.delete(shard);
    this.#heartbeat.disconnected(shard);
  }

  #ackTimeOf(shard: number): number {
    const { lastPingTimestamp = 0, ping = 0 } = this.#client.ws.shards.get(shard) ?? {};
    return lastPingTimestamp + ping;
  }

  #look(): void {
    for (const [shard, line] of this.#lines) {
      const [now, ackedAt] = [performance.now(), this.#ackTimeOf(shard)];
      if (ackedAt !== line.ackedAt) {
        line.ackedAt = ackedAt;
        this.received(shard, line.sequence);
      }
      const isQuiet = now - Math.max(line.heardAt, line.askedAt) >= QUIET_MS;
      if (isQuiet || (this.#heartbeat.isDoubted(shard) && now - line.askedAt >= LEAST_GAP_MS)) {
        line.askedAt = now;
        this.#client.ws.shards.get(shard)?.send({ op: GatewayOpcodes.Heartbeat, d: line.sequence });
      }
    }
  }
}
