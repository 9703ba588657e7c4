import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  type REST,
  Routes,
  SimpleIdentifyThrottler,
} from 'discord.js';
import type { Logger } from 'pino';

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 10 * 60_000;
/** The share of the day's logins that may go freely, and the share that is never touched. */
const MARGIN = 0.1;

export const pauseAfter = (failures: number): number =>
  failures === 0 ? 0 : Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (failures - 1));

/** Spreads what is left of the day's logins over the rest of the day. Discord keeps the count, so it outlives a crash loop. */
export function pauseForQuota({ total, remaining, reset_after }: APIGatewaySessionStartLimit): number {
  if (total - remaining <= total * MARGIN) return 0;
  return Math.ceil(reset_after / Math.max(1, remaining - total * MARGIN));
}

/** Discord resets the token after 1,000 logins in a day, so repeated ones are slowed down. */
export class LoginPace implements IIdentifyThrottler {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #failures = new Map<number, number>();
  #limit: APIGatewaySessionStartLimit | undefined;
  #throttler: SimpleIdentifyThrottler | undefined;

  constructor(rest: REST, log: Logger) {
    this.#rest = rest;
    this.#log = log;
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const failures = this.#failures.get(shard) ?? 0;
    this.#failures.set(shard, failures + 1);
    const info = (await this.#rest.get(Routes.gatewayBot()).catch(() => undefined)) as APIGatewayBotInfo | undefined;
    this.#limit = info?.session_start_limit ?? this.#limit;
    const pauseMs = Math.max(pauseAfter(failures), this.#limit ? pauseForQuota(this.#limit) : 0);
    if (pauseMs > 0) {
      this.#log.warn({ shard, failures, pauseMs }, 'pausing before logging in again');
      await sleep(pauseMs, undefined, { signal });
    }
    this.#throttler ??= new SimpleIdentifyThrottler(this.#limit?.max_concurrency ?? 1);
    await this.#throttler.waitForIdentify(shard, signal);
  }

  succeeded(shard: number): void {
    this.#failures.delete(shard);
  }
}
