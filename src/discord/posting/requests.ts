import { RateLimitError, type REST } from 'discord.js';
import type { App } from '../../app/app.js';
import { Queues } from '../../app/queues.js';
import { type Lane, Outbox } from './outbox.js';
import { isMalformed, isPermanent, oneShotRest } from './rest.js';

/** For a kind of job that spends its time in `inTurn`: so many that those who wait for their own channel leave room. */
export const WAITING_SLOTS = 10_000;

/** What a request waits behind. */
export interface Turn {
  /** Requests with the same queue share one of Discord's limits, and go one at a time. */
  readonly queue: string;
  readonly lane: Lane;
  /** Servers share the outbox evenly. A queue with no server counts as one. */
  readonly guildId?: string | null;
  /** A rate limit that is longer is thrown, and not waited out. */
  readonly patienceMs?: number;
}

/** The requests that no interaction waits for, kept within Discord's limits. */
export class Requests {
  /** For use inside `inTurn`. */
  readonly rest: REST;
  readonly #app: App;
  readonly #outbox: Outbox;
  readonly #queues = new Queues();

  constructor(app: App, apiUrl: string, token: string) {
    this.rest = oneShotRest(apiUrl, token);
    this.#app = app;
    this.#outbox = new Outbox(app.clock);
  }

  get waiting(): number {
    return this.#outbox.length;
  }

  /** Runs `request` after the others of its queue, and anew after each rate limit, which it waits out outside the outbox. */
  inTurn<T>(
    { queue, lane, guildId, patienceMs = Number.POSITIVE_INFINITY }: Turn,
    request: () => Promise<T>,
  ): Promise<T> {
    const attempt = (): Promise<T> =>
      this.#outbox.send(lane, request, guildId ?? queue).catch((error: unknown) => {
        if (!(error instanceof RateLimitError) || error.retryAfter > patienceMs) throw error;
        return this.#app.clock.sleep(error.retryAfter).then(attempt);
      });
    return this.#queues.run(queue, attempt);
  }

  /** Null where Discord says no for good. */
  async unlessRefused<T>(request: Promise<T>): Promise<T | null> {
    try {
      return await request;
    } catch (err) {
      if (!isPermanent(err)) throw err;
      const level = isMalformed(err) ? 'error' : 'info';
      this.#app.log[level]({ code: err.code, reason: err.message }, 'Discord refused a post');
      return null;
    }
  }
}
