import { RateLimitError, type REST } from 'discord.js';
import type { App } from '../../app/app.js';
import { type Lane, Outbox } from './outbox.js';
import { Queues } from './queues.js';
import { isMalformed, isPermanent, oneShotRest } from './rest.js';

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

  /** Runs `request` after the others of its queue, and anew after each rate limit, unless that is over `patienceMs`. */
  inTurn<T>(queue: string, lane: Lane, request: () => Promise<T>, patienceMs = Number.POSITIVE_INFINITY): Promise<T> {
    const attempt = (): Promise<T> =>
      this.#outbox.send(lane, request).catch((error: unknown) => {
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
