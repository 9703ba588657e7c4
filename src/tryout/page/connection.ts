import type { Push, Request, Result } from '../page-server/protocol.js';

const RETRY_MS = 1000;
const OFFLINE: Result = { error: 'The try-out is not running.' };

const waiting = new Map<number, (result: Result) => void>();
let socket: WebSocket | undefined;
let lastId = 0;
/** Pushes are handled in order, each once this has settled. */
let arrivals: Promise<unknown> = Promise.resolve();

/** Whatever the server sends from now on shows no sooner than this. */
export function delayPushes(ms: number): void {
  arrivals = Promise.all([arrivals, new Promise((resolve) => setTimeout(resolve, ms))]);
}

/** Never rejects: a failure comes as the result's `error`. */
export function ask(request: Request): Promise<Result> {
  if (socket?.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
  const id = ++lastId;
  socket.send(JSON.stringify({ id, request }));
  return new Promise((resolve) => waiting.set(id, resolve));
}

interface Listener {
  opened(): void;
  dropped(): void;
  heard(push: Exclude<Push, { type: 'result' }>): void;
}

export function connect(listener: Listener): void {
  socket = new WebSocket(`ws://${location.host}/page`);
  socket.onopen = listener.opened;
  const receive = (push: Push): void => {
    if (push.type !== 'result') listener.heard(push);
    else {
      waiting.get(push.id)?.(push.result);
      waiting.delete(push.id);
    }
  };
  socket.onmessage = ({ data }) => {
    arrivals = arrivals.then(() => receive(JSON.parse(data))).catch(reportError);
  };
  socket.onclose = () => {
    listener.dropped();
    for (const resolve of waiting.values()) resolve(OFFLINE);
    waiting.clear();
    setTimeout(connect, RETRY_MS, listener);
  };
}
