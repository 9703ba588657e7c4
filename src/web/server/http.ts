import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { originsOf, pageServer, pathOf, type Site } from './files.js';
import { LIMITS } from './limits.js';
import { Peer } from './peer.js';

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface WebServer {
  close(): Promise<void>;
}

/** Call `identified` once the peer has shown who it is. Until then it is short-lived. */
export type OnPeer = (peer: Peer, identified: () => void) => void;

/**
 * Serves the page and its socket, and nothing else. Rejects with the system's error if it cannot listen.
 * A socket's limits time the network, so they run on the system's timers and not on the app's clock.
 */
export async function serveSite({ host, port }: Address, site: Site, onPeer: OnPeer): Promise<WebServer> {
  const timeouts = { headersTimeout: 10_000, requestTimeout: 10_000, connectionsCheckingInterval: 5000 };
  const server = createServer(timeouts, pageServer(site));
  server.maxConnections = LIMITS.connections;
  const options = { noServer: true, clientTracking: false, maxPayload: LIMITS.messageBytes, closeTimeout: 2000 };
  const sockets = new WebSocketServer(options);
  const origins = originsOf(site);
  const peers = new Set<Peer>();
  const unidentified = new Map<Peer, NodeJS.Timeout>();

  function endWait(peer: Peer): void {
    clearTimeout(unidentified.get(peer));
    unidentified.delete(peer);
  }

  function accept(peer: Peer): void {
    if (unidentified.size >= LIMITS.unidentified) {
      const [oldest] = unidentified.keys();
      endWait(oldest);
      oldest.drop();
    }
    peers.add(peer);
    unidentified.set(
      peer,
      setTimeout(() => peer.drop(), LIMITS.identifyWithinMs),
    );
    void peer.ended.then(() => {
      endWait(peer);
      peers.delete(peer);
    });
    onPeer(peer, () => endWait(peer));
  }

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (pathOf(request, site) === 'socket' && origins.includes(request.headers.origin ?? '')) {
      sockets.handleUpgrade(request, socket, head, (opened) => accept(new Peer(opened)));
    } else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });
  await once(server.listen(port, host), 'listening');
  const probing = setInterval(() => {
    for (const peer of peers) peer.probe();
  }, LIMITS.silenceMs / 2);

  return {
    async close() {
      clearInterval(probing);
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      for (const peer of peers) peer.drop();
      await closed;
    },
  };
}
