import { once } from 'node:events';
import { WebSocket } from 'ws';
import { serveSite, type WebServer } from '../../web/server/http.js';
import type { WebSettings } from '../settings.js';
import { type Finding, fix, ok } from './finding.js';

const TOPIC = 'Live board';
const WAIT_MS = 8000;

const reasonOf = (error: unknown): string => {
  const { code, message, cause } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : typeof code === 'string' ? code : message;
};

/** Why a browser would not get the page, or null where it would. */
async function tryPage(publicUrl: string): Promise<string | null> {
  const response = await fetch(`${publicUrl}/`, { signal: AbortSignal.timeout(WAIT_MS), redirect: 'manual' });
  if (!response.ok) return `status ${response.status}`;
  return (await response.text()).includes('name="discord-application"') ? null : 'another page answers there';
}

async function trySocket(publicUrl: string): Promise<null> {
  const socket = new WebSocket(`${publicUrl}/socket`, { origin: new URL(publicUrl).origin });
  const signal = AbortSignal.timeout(WAIT_MS);
  socket.on('error', () => {});
  try {
    await once(socket, 'open', { signal });
    socket.send(JSON.stringify({ type: 'ping' }));
    await once(socket, 'message', { signal });
    return null;
  } finally {
    socket.terminate();
  }
}

async function checkAddress(host: string, { publicUrl, port }: WebSettings): Promise<Finding> {
  const pageTrouble = await tryPage(publicUrl).catch(reasonOf);
  if (pageTrouble) {
    return fix(
      TOPIC,
      `${publicUrl} does not give the page (${pageTrouble}). Have your tunnel or proxy forward it to ${host}, port ${port}, and check that nothing else holds that port.`,
    );
  }
  const socketTrouble = await trySocket(publicUrl).catch(reasonOf);
  if (socketTrouble) {
    return fix(
      TOPIC,
      `${publicUrl} gives the page but not its WebSocket (${socketTrouble}). Have your proxy pass WebSockets on, and restart the bot if PUBLIC_URL has changed.`,
    );
  }
  const { protocol, hostname } = new URL(publicUrl);
  if (protocol === 'https:') return ok(TOPIC, `${publicUrl} gives the page and its WebSocket.`);
  return ['localhost', '127.0.0.1', '[::1]'].includes(hostname)
    ? ok(TOPIC, `${publicUrl} works, on this computer only.`)
    : fix(TOPIC, `${publicUrl} is not HTTPS, so anyone on the way can read a player's link. Use an https:// address.`);
}

/** Opens the public address as a player would. Where no bot holds the port, it serves the page itself meanwhile. */
export async function checkLiveBoard(host: string, web: WebSettings): Promise<Finding> {
  let server: WebServer | undefined;
  try {
    server = await serveSite({ host, port: web.port }, { publicUrl: web.publicUrl, applicationId: null }, () => {});
  } catch (error) {
    const reason = reasonOf(error);
    if (reason !== 'EADDRINUSE')
      return fix(TOPIC, `Cannot listen on ${host}, port ${web.port} (${reason}). Change HOST or WEB_PORT.`);
  }
  return checkAddress(host, web).finally(() => server?.close());
}
