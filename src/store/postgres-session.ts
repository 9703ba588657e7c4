import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const ANSWER_WITHIN_MS = 5000;
export const PING_EVERY_MS = 2000;
const RETRY_PAUSE_MS = 500;

/** A connection kept for what lasts only as long as one does, such as LISTEN. Lost, it is made and set up again. */
export class Session {
  /** Resolves once the first connection is set up, or has failed. */
  readonly firstTry: Promise<void>;
  readonly #closing = new AbortController();
  #client: pg.Client | undefined;

  constructor(url: string, setUp: (client: pg.Client) => Promise<void>) {
    this.firstTry = new Promise((tried) => void this.#keep(url, setUp, tried));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#client?.end();
  }

  async #keep(url: string, setUp: (client: pg.Client) => Promise<void>, tried: () => void): Promise<void> {
    while (!this.#closing.signal.aborted) {
      const client = new pg.Client({
        connectionString: url,
        connectionTimeoutMillis: ANSWER_WITHIN_MS,
        query_timeout: ANSWER_WITHIN_MS,
      });
      this.#client = client;
      const lost = new AbortController();
      client.on('error', () => lost.abort()).on('end', () => lost.abort());
      try {
        await client.connect();
        await setUp(client);
        tried();
        // Only a query shows that the other end has gone silent.
        for (;;) await sleep(PING_EVERY_MS, null, { signal: lost.signal }).then(() => client.query('select 1'));
      } catch {
        tried();
        void client.end();
        await sleep(RETRY_PAUSE_MS, null, { ref: false });
      }
    }
  }
}
