import type { WebSocket } from 'ws';
import type { Closing, Report, Request } from '../protocol.js';
import { readRequest } from '../requests.js';
import { LIMITS, RateLimit } from './limits.js';

const CLOSE = { normal: 1000, breach: 1008 } as const;

/** One socket, held to the limits. It hands over valid requests, one at a time and in order. */
export class Peer {
  /** Never rejects. */
  onRequest: (request: Request) => Promise<void> = async () => {};
  /** When it last sent a request, on `performance.now()`. */
  heardAt = performance.now();
  readonly ended: Promise<void>;
  readonly #socket: WebSocket;
  readonly #rateLimit = new RateLimit(LIMITS.messages);
  #queue = Promise.resolve();
  #waiting = 0;
  #isAlive = true;

  constructor(socket: WebSocket) {
    this.#socket = socket;
    this.ended = new Promise((resolve) => socket.once('close', () => resolve()));
    // `ws` closes the socket itself, with the code that says why.
    socket.on('error', () => {});
    socket.on('ping', () => this.#rateLimit.take() || this.drop());
    socket.on('pong', () => {
      this.#isAlive = true;
    });
    socket.on('message', (data) => this.#hear(String(data)));
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #hear(text: string): void {
    if (!this.isOpen) return;
    const isTooFast = !this.#rateLimit.take() || this.#waiting >= LIMITS.messages.burst;
    const request = isTooFast ? null : readRequest(text);
    this.heardAt = performance.now();
    if (!request) this.#socket.close(CLOSE.breach, isTooFast ? 'Too many messages' : 'Not a valid message');
    else if (request.type === 'ping') this.send({ type: 'pong' });
    else {
      this.#waiting++;
      this.#queue = this.#queue.then(async () => {
        // A move that waited for a socket that has since closed would be stale.
        if (this.isOpen) await this.onRequest(request);
        this.#waiting--;
      });
    }
  }

  /** Takes JSON too, so that a report for many is written once. */
  send(report: Report | string): void {
    if (this.#socket.bufferedAmount > LIMITS.unreadBytes) this.drop();
    else if (this.isOpen) this.#socket.send(typeof report === 'string' ? report : JSON.stringify(report));
  }

  /** A browser answers this even for a hidden tab, whose own timers it slows. */
  probe(): void {
    if (this.#isAlive) this.#socket.ping();
    else this.drop();
    this.#isAlive = false;
  }

  /** For good. */
  closeFor(why: Closing): void {
    this.send({ type: 'closed', why });
    this.#socket.close(CLOSE.normal);
  }

  /** The page will come back. */
  drop(): void {
    this.#socket.terminate();
  }
}
