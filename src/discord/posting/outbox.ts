import type { WallClock } from '../../app/clock.js';
import { countBy } from '../../app/count-by.js';

/** Most urgent first. */
const LANES = ['board', 'reminder', 'tidy'] as const;
export type Lane = (typeof LANES)[number];

/** Discord allows 50. The rest is left for discord.js's own retries. */
const PER_SECOND = 40;
/** A second's requests are spread over it, so that whoever comes after a crowd need not wait for the next. */
const BURST = 8;
const BURST_MS = (1000 * BURST) / PER_SECOND;
const CAPACITY = 1000;
/** Requests under way. A lane or a server that Discord is slowing down cannot take the places of another. */
const MOST_IN_FLIGHT: Readonly<Record<Lane | 'server', number>> = { board: 64, reminder: 4, tidy: 16, server: 16 };

export class ShedError extends Error {
  constructor() {
    super('The outbox is full');
  }
}

interface Request {
  readonly lane: Lane;
  readonly server: string;
  start(): Promise<void>;
  shed(): void;
}

const byServer = ({ server }: { readonly server: string }): string => server;

/** The oldest request of the server with the lowest score. */
function lowest(requests: readonly Request[], scoreOf: (server: string) => number): Request {
  return requests.reduce((best, request) => (scoreOf(request.server) < scoreOf(best.server) ? request : best));
}

/**
 * A bounded queue for the requests that no interaction waits for. In each lane, the server that has lately sent least
 * goes first. When it is full, the least urgent lane sheds, from the server that has most waiting there.
 */
export class Outbox {
  readonly #waiting = new Set<Request>();
  readonly #inFlight = new Set<Request>();
  /** A second's worth, oldest first. */
  readonly #started: { readonly server: string; readonly at: number }[] = [];
  readonly #clock: WallClock;
  #isPaused = false;

  constructor(clock: WallClock) {
    this.#clock = clock;
  }

  get length(): number {
    return this.#waiting.size;
  }

  /** Rejects with a `ShedError` if the request is dropped. */
  send<T>(lane: Lane, request: () => Promise<T>, server = ''): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#waiting.add({ lane, server, start: () => request().then(resolve, reject), shed: () => reject(SHED) });
      if (this.length > CAPACITY) this.#shed();
      this.#pump();
    });
  }

  #waitingIn(lane: Lane): Request[] {
    return [...this.#waiting].filter((request) => request.lane === lane);
  }

  #shed(): void {
    const leastUrgent = LANES.map((lane) => this.#waitingIn(lane)).findLast(({ length }) => length > 0) ?? [];
    const waiting = countBy(leastUrgent, byServer);
    const request = lowest(leastUrgent, (server) => -(waiting.get(server) ?? 0));
    this.#waiting.delete(request);
    request.shed();
  }

  #next(): Request | null {
    const [inLane, ofServer] = [countBy(this.#inFlight, ({ lane }) => lane), countBy(this.#inFlight, byServer)];
    const lately = countBy(this.#started, byServer);
    for (const lane of LANES.filter((each) => (inLane.get(each) ?? 0) < MOST_IN_FLIGHT[each])) {
      const ready = this.#waitingIn(lane).filter(({ server }) => (ofServer.get(server) ?? 0) < MOST_IN_FLIGHT.server);
      if (ready.length > 0) return lowest(ready, (server) => lately.get(server) ?? 0);
    }
    return null;
  }

  #pump(): void {
    while (!this.#isPaused) {
      const request = this.#next();
      if (!request) return;
      const now = this.#clock.elapsed();
      const wait = (this.#started.at(-BURST)?.at ?? Number.NEGATIVE_INFINITY) + BURST_MS - now;
      if (wait > 0) this.#pause(wait);
      else this.#start(request, now);
    }
  }

  #pause(ms: number): void {
    this.#isPaused = true;
    this.#clock.after(ms, () => {
      this.#isPaused = false;
      this.#pump();
    });
  }

  #start(request: Request, at: number): void {
    if (this.#started.push({ server: request.server, at }) > PER_SECOND) this.#started.shift();
    this.#waiting.delete(request);
    this.#inFlight.add(request);
    void request.start().finally(() => {
      this.#inFlight.delete(request);
      this.#pump();
    });
  }
}

// One for all, since a busy bot sheds often and a stack trace would say nothing.
const SHED = new ShedError();
