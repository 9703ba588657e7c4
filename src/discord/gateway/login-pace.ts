import { once } from 'node:events';
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type IIdentifyThrottler,
  type REST,
  Routes,
  SimpleIdentifyThrottler,
} from 'discord.js';
import type { App } from '../../app/app.js';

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

/** The logins that a shard has sent since it was last ready. */
interface Tries {
  readonly sent: number;
  readonly lastAt: number;
  /** Of the day's logins, before the first of these. */
  readonly remaining: number | undefined;
}

/** A login that Discord has not counted never reached it, and cost nothing. */
function failuresOf({ sent, remaining }: Tries, limit: APIGatewaySessionStartLimit | undefined): number {
  const counted = limit && remaining !== undefined ? remaining - limit.remaining : -1;
  return counted < 0 ? sent : Math.min(sent, counted);
}

/** Discord resets the token after 1,000 logins in a day, so repeated ones are slowed down. */
export class LoginPace implements IIdentifyThrottler {
  readonly #rest: REST;
  readonly #app: Pick<App, 'clock' | 'log'>;
  readonly #tries = new Map<number, Tries>();
  #limit: APIGatewaySessionStartLimit | undefined;
  #throttler: SimpleIdentifyThrottler | undefined;

  constructor(rest: REST, app: Pick<App, 'clock' | 'log'>) {
    this.#rest = rest;
    this.#app = app;
  }

  async waitForIdentify(shard: number, signal: AbortSignal): Promise<void> {
    const { clock, log } = this.#app;
    const info = (await this.#rest.get(Routes.gatewayBot()).catch(() => undefined)) as APIGatewayBotInfo | undefined;
    this.#limit = info?.session_start_limit ?? this.#limit;
    const tries = this.#tries.get(shard) ?? { sent: 0, lastAt: 0, remaining: this.#limit?.remaining };
    const failures = failuresOf(tries, info?.session_start_limit);
    // Time spent offline counts towards the pause.
    const forFailures = Math.ceil(tries.lastAt + pauseAfter(failures) - clock.elapsed());
    const pauseMs = Math.max(forFailures, this.#limit ? pauseForQuota(this.#limit) : 0);
    if (pauseMs > 0) {
      log.warn({ shard, failures, pauseMs }, 'pausing before logging in again');
      signal.throwIfAborted();
      await Promise.race([clock.sleep(pauseMs), once(signal, 'abort')]);
    }
    signal.throwIfAborted();
    this.#throttler ??= new SimpleIdentifyThrottler(this.#limit?.max_concurrency ?? 1);
    await this.#throttler.waitForIdentify(shard, signal);
    // The connection may have closed meanwhile, and then no login is sent.
    signal.throwIfAborted();
    this.#tries.set(shard, { ...tries, sent: failures + 1, lastAt: clock.elapsed() });
  }

  succeeded(shard: number): void {
    this.#tries.delete(shard);
  }
}
