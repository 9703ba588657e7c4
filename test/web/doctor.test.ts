import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { checkLiveBoard } from '../../src/cli/doctor/live-board.js';
import { liveSettings } from './support.js';

/** Checks a public address at which `body` is served, or else the live board's own port. */
async function check(body?: string | Buffer) {
  const [own, other] = [await liveSettings(), await liveSettings()];
  if (body) {
    const server = createServer((_, response) => response.end(body)).listen(Number(other.WEB_PORT), '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => void server.close());
  }
  return checkLiveBoard('127.0.0.1', {
    publicUrl: (body === undefined ? own : other).PUBLIC_URL,
    port: Number(own.WEB_PORT),
  });
}

it('passes an address that leads to the port, with no bot running', async () => {
  expect(await check()).toMatchObject({ verdict: 'ok' });
});

it.each([
  ['ECONNREFUSED', ''],
  ['another page', '<h1>Welcome</h1>'],
  ['not its WebSocket', readFileSync(new URL('../../dist/src/web/public/index.html', import.meta.url))],
])('names what is wrong: %s', async (cause, body) => {
  expect(await check(body)).toMatchObject({ verdict: 'FIX', text: expect.stringContaining(cause) });
});
