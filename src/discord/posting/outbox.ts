import type { WallClock } from '../../app/clock.js';

/** Most urgent first. */
const LANES = ['board', 'reminder', 'tidy'] as const;
export type Lane = (typeof LANES)[number];

/** Discord allows 50. The rest is left for discord.js's own retries. */
const PER_SECOND = 40;
const CAPACITY = 1000;
/** Requests under way. A lane that Discord is slowing down cannot take the places of another. */
const MOST_IN_FLIGHT: Readonly<Record<Lane, number>> = { board: 64, reminder: 4, tidy: 16 };

export class ShedError extends Error {
  constructor() {
    super('The outbox is full');
  }
}

interface Waiting {
  start(): Promise<void>;
  shed(): void;
}

/** A bounded queue for the requests that no interaction waits for. When it is full, the least urgent are shed. */
export class Outbox {
  readonly #waiting: Record<Lane, Waiting[]> = { board: [], reminder: [], tidy: [] };
  readonly #inFlight: Record<Lane, number> = { board: 0, reminder: 0, tidy: 0 };
  /** When each of the last second's requests started. */
  readonly #starts: number[] = [];
  readonly #clock: WallClock;
  #isPaused = false;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  get length(): number {
    return LANES.reduce((sum, lane) => sum + this.#waiting[lane].length, 0);
  }

  /** Rejects with a `ShedError` if the request is dropped. */
  send<T>(lane: Lane, request: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting[lane].push({ start: () => request().then(resolve, reject), shed: () => reject(SHED) });
      if (this.length > CAPACITY) {
        const leastUrgent = LANES.findLast((other) => this.#waiting[other].length > 0) ?? lane;
        this.#waiting[leastUrgent].shift()?.shed();
      }
      this.#pump();
    });
  }

  #pump(): void {
    for (;;) {
      const lane = LANES.find((next) => this.#waiting[next].length > 0 && this.#inFlight[next] < MOST_IN_FLIGHT[next]);
      if (!lane || this.#isPaused) return;
      const now = this.#clock.elapsed();
      const wait = this.#starts.length < PER_SECOND ? 0 : this.#starts[0] + 1000 - now;
      if (wait > 0) {
        this.#isPaused = true;
        this.#clock.after(wait, () => {
          this.#isPaused = false;
          this.#pump();
        });
        return;
      }
      if (this.#starts.push(now) > PER_SECOND) this.#starts.shift();
      this.#inFlight[lane]++;
      void this.#waiting[lane]
        .shift()
        ?.start()
        .finally(() => {
          this.#inFlight[lane]--;
          this.#pump();
        });
    }
  }
}

// One for all, since a busy bot sheds often and a stack trace would say nothing.
const SHED = new ShedError();
