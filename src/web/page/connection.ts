import ReconnectingSocket from 'partysocket/ws';
import { PING_MS, type Report, type Request } from '../protocol.js';

export interface Listener {
  opened(): void;
  dropped(): void;
  /** `sentAt` is when the server sent it, on the page's own steady clock. */
  heard(report: Report, sentAt: number): void;
}

/** A socket that comes back by itself, and never holds a request over for later. */
export class Connection {
  readonly #socket: ReconnectingSocket;
  #pingedAt: number | null = null;
  #heardAt = 0;
  #delayMs = 0;

  constructor(listener: Listener) {
    this.#socket = new ReconnectingSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'), [], {
      maxEnqueuedMessages: 0,
      minReconnectionDelay: 400 + Math.random() * 400,
      maxReconnectionDelay: 4000,
    });
    this.#socket.onopen = () => {
      this.#pingedAt = null;
      listener.opened();
      this.#ping();
    };
    this.#socket.onclose = () => listener.dropped();
    this.#socket.onmessage = ({ data }) => {
      const report = JSON.parse(data) as Report;
      this.#heardAt = performance.now();
      if (report.type === 'pong' && this.#pingedAt !== null) {
        this.#delayMs = (this.#heardAt - this.#pingedAt) / 2;
        this.#pingedAt = null;
      }
      listener.heard(report, this.#heardAt - this.#delayMs);
    };
    setInterval(() => this.#ping(), PING_MS);
    // A phone that wakes up often holds a socket that is long dead.
    document.addEventListener('visibilitychange', () => this.#ping());
    addEventListener('offline', () => this.#socket.shouldReconnect && this.restart());
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  #ping(): void {
    if (!this.#isOpen) return;
    if (this.#pingedAt === null) {
      this.#pingedAt = performance.now();
      this.send({ type: 'ping' });
    } else if (performance.now() - Math.max(this.#pingedAt, this.#heardAt) > PING_MS * 0.8) this.restart();
  }

  send(request: Request): void {
    if (this.#isOpen) this.#socket.send(JSON.stringify(request));
  }

  restart(): void {
    this.#socket.reconnect();
  }

  close(): void {
    this.#socket.close();
  }
}
