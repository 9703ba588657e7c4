import { type APIInteraction, RequestMethod, Routes, SnowflakeUtil } from 'discord.js';
import type { App } from '../../app/app.js';
import { SECOND } from '../../match/index.js';
import type { Requests } from '../posting/requests.js';

/** Discord's 3 s, and one more for what two clocks may differ by. */
const LATE_MS = 4 * SECOND;
const MEASURE_EVERY_MS = 10 * SECOND;

/** Tells which interactions arrive after their senders were told that they had failed, as after a resumed connection. */
export class LateInteractions {
  readonly #app: App;
  readonly #requests: Requests;
  #ahead: { readonly ms: Promise<number>; readonly until: number } | undefined;

  constructor(app: App, requests: Requests) {
    this.#app = app;
    this.#requests = requests;
  }

  /** Null for one that is in time. */
  async sentAtIfLate({ id }: APIInteraction): Promise<number | null> {
    const [now, stampedAt] = [this.#app.clock.now(), SnowflakeUtil.timestampFrom(id)];
    if (now - stampedAt < LATE_MS) return null;
    const sentAt = stampedAt + (await this.#aheadMs());
    return now - sentAt < LATE_MS ? null : sentAt;
  }

  /** How far this machine's clock is ahead of Discord's, which would make every interaction look late. */
  #aheadMs(): Promise<number> {
    const { clock } = this.#app;
    if (this.#ahead && clock.elapsed() < this.#ahead.until) return this.#ahead.ms;
    const ms = this.#requests.rest
      .queueRequest({ method: RequestMethod.Get, fullRoute: Routes.currentApplication() })
      .then(async (response) => {
        const answeredAt = Date.parse(response.headers.get('date') ?? '');
        await response.text();
        return clock.now() - answeredAt || 0;
      })
      .catch(() => {
        this.#ahead = undefined;
        return 0;
      });
    this.#ahead = { ms, until: clock.elapsed() + MEASURE_EVERY_MS };
    return ms;
  }
}
