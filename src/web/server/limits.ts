/** For each process. docs/live-board.md states them. */
export const LIMITS = {
  connections: 5000,
  /** Sockets that have not yet shown a link. A new one pushes out the oldest, so idle ones cannot keep players out. */
  unidentified: 200,
  identifyWithinMs: 10_000,
  /** For someone in an Activity to pick a game. The page then asks again. */
  chooseWithinMs: 120_000,
  /** A new one pushes out the oldest. */
  socketsPerPerson: 10,
  /** The longest line of the largest board is under 7 KiB, and the longest comment 12. */
  messageBytes: 20 * 1024,
  messages: { burst: 60, perSecond: 20 },
  /** Each costs requests to Discord, and anyone can ask for one. */
  identifications: { burst: 30, perSecond: 3 },
  /** Room for a few of the largest trees. */
  unreadBytes: 512 * 1024,
  silenceMs: 30_000,
} as const;

/** A token bucket. */
export class RateLimit {
  readonly #rate: { readonly burst: number; readonly perSecond: number };
  #left: number;
  #at = performance.now();

  constructor(rate: { readonly burst: number; readonly perSecond: number }) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  take(): boolean {
    const now = performance.now();
    this.#left = Math.min(this.#rate.burst, this.#left + ((now - this.#at) * this.#rate.perSecond) / 1000);
    this.#at = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
