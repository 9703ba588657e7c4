import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

const BUILT = new URL('../public/', import.meta.url);
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export interface Site {
  readonly publicUrl: string;
  /** Set where the page is a Discord Activity too. */
  readonly applicationId: string | null;
}

/** The origins that the page runs on. */
export function originsOf({ publicUrl, applicationId }: Site): string[] {
  return [new URL(publicUrl).origin, ...(applicationId ? [`https://${applicationId}.discordsays.com`] : [])];
}

/** A proxy may or may not strip the public address's own path, and Discord's may add `/.proxy`. */
export function pathOf({ url = '' }: IncomingMessage, { publicUrl }: Site): string {
  const [path] = url.split('?');
  const prefix = [new URL(`${publicUrl}/`).pathname, '/.proxy/'].find((it) => it !== '/' && path.startsWith(it));
  return path.slice(prefix?.length ?? 1);
}

function policyOf(site: Site): string {
  // Older Safari does not count a WebSocket as 'self'.
  const sockets = originsOf(site).map((origin) => origin.replace(/^http/, 'ws'));
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self'",
    `connect-src 'self' ${sockets.join(' ')}`,
    "base-uri 'none'",
    "form-action 'none'",
    // Discord's apps frame an Activity from origins that it does not list. A frame without a link shows nothing.
    ...(site.applicationId ? [] : ["frame-ancestors 'none'"]),
  ].join('; ');
}

/** Serves the built page from memory. No request ever reaches the file system. */
export function pageServer(site: Site): (request: IncomingMessage, response: ServerResponse) => void {
  const guards: OutgoingHttpHeaders = {
    'content-security-policy': policyOf(site),
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
  };
  const fileOf = (name: string, plain: Buffer, cache: string) => ({
    plain,
    zipped: gzipSync(plain),
    headers: { ...guards, 'content-type': TYPES[extname(name)], 'cache-control': cache, vary: 'accept-encoding' },
  });
  const html = readFileSync(new URL('index.html', BUILT), 'utf8').replace('APPLICATION_ID', site.applicationId ?? '');
  const files = new Map([['', fileOf('index.html', Buffer.from(html), 'no-cache')]]);
  for (const name of readdirSync(new URL('assets', BUILT)).map((name) => `assets/${name}`)) {
    // Each name holds a hash of the file.
    files.set(name, fileOf(name, readFileSync(new URL(name, BUILT)), 'public, max-age=31536000, immutable'));
  }

  return (request, response) => {
    const file = files.get(pathOf(request, site));
    if (!file) response.writeHead(404, guards).end();
    else if (request.method !== 'GET' && request.method !== 'HEAD')
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
    else if (!/\bgzip\b/.test(request.headers['accept-encoding'] ?? ''))
      response.writeHead(200, file.headers).end(file.plain);
    else response.writeHead(200, { ...file.headers, 'content-encoding': 'gzip' }).end(file.zipped);
  };
}
