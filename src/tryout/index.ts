// A stand-in for Discord on loopback: its REST API and gateway, a driver that acts as people, and a chat page.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { createDiscord, type DiscordOptions } from './discord/index.js';
import { record, type State } from './discord/state.js';
import { Driver } from './driver/driver.js';
import { PageServer } from './page-server/index.js';

export { InteractionFailed } from './discord/interactions.js';
export type { Role, Server } from './discord/model.js';
export { type Conditions, seededRandom } from './discord/network.js';
export type { Permission, PermissionChanges } from './discord/permission-bits.js';
export type { Chat } from './driver/chat.js';
export type { Person } from './driver/person.js';
export { ClientRefusal } from './driver/refusal.js';
export type { Reply, Shown } from './driver/shown.js';

export interface StandInOptions extends DiscordOptions {
  /** 0, the default, takes any free port. */
  readonly port?: number;
  /** Where the page's chat and people are kept from one run to the next. */
  readonly chatFile?: string;
}

export interface StandIn {
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  readonly token: string;
  /** For the OAuth2 exchange. */
  readonly clientSecret: string;
  readonly pageUrl: string;
  readonly driver: Driver;
  close(): Promise<void>;
}

const HOST = '127.0.0.1';

/** The Host check stops DNS rebinding, and the Origin check stops other sites' pages. */
function ownUrl({ headers: { host, origin }, url = '' }: IncomingMessage, port: number): URL | undefined {
  const isOwnHost = [HOST, 'localhost'].some((name) => host === new URL(`http://${name}:${port}`).host);
  const isOwnOrigin = origin === undefined || origin === `http://${host}`;
  return isOwnHost && isOwnOrigin && url.startsWith('/') ? new URL(`http://${host}${url}`) : undefined;
}

function serveAttachment(state: State, url: URL, response: ServerResponse): void {
  const id = url.pathname.split('/')[3];
  const file = state.files.get(id) ?? state.retiredFiles.get(id);
  if (!file) {
    response.writeHead(404).end('This content is no longer available.');
    return;
  }
  response.writeHead(200, {
    'content-type': file.attachment.contentType,
    'content-length': file.data.length,
    'content-security-policy': "default-src 'none'; sandbox",
    'cross-origin-resource-policy': 'same-origin',
    'x-content-type-options': 'nosniff',
    'cache-control': 'private, max-age=86400, immutable',
  });
  response.end(file.data);
}

/** Rejects with the system's error, such as EADDRINUSE, if it cannot listen. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // An idle connection closed by the server can race a new request, which the bot would meet as a fault.
  const server = createServer({ keepAliveTimeout: 0 }).listen(options.port ?? 0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://${HOST}:${port}`;
  const discord = createDiscord(origin, options);
  const { state, gateway, rest, interactions } = discord;
  const driver = new Driver(discord);
  const page = new PageServer(state, driver, options.chatFile);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 16 * 2 ** 20 });

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = ownUrl(request, port);
    if (!url) response.writeHead(403).end(`Open this page at ${origin}/`);
    else if (url.pathname.startsWith('/api/')) await rest.serve(request, response, url);
    else if (url.pathname.startsWith('/attachments/')) serveAttachment(state, url, response);
    else await page.serve(url, response);
  }

  server.on('request', (request, response) => {
    serve(request, response).catch((error: Error) => {
      // A request is cut short when the bot is killed while sending it.
      if (request.complete) record(state.violations, `The stand-in failed on ${request.url}: ${error.stack}`);
      response.destroy();
    });
  });

  server.on('upgrade', (request, socket, head) => {
    const path = ownUrl(request, port)?.pathname;
    socket.on('error', () => socket.destroy());
    if (path !== '/gateway' && path !== '/page') socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    else if (path === '/gateway' && gateway.refusing) socket.end('HTTP/1.1 503 Service Unavailable\r\n\r\n');
    else {
      sockets.handleUpgrade(request, socket, head, (webSocket) => {
        webSocket.on('error', () => webSocket.terminate());
        (path === '/page' ? page : gateway).accept(webSocket);
      });
    }
  });

  return {
    apiUrl: `${origin}/api`,
    token: state.token,
    clientSecret: state.clientSecret,
    pageUrl: `${origin}/`,
    driver,
    async close() {
      interactions.close();
      page.close();
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
