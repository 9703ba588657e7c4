import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { inviteTo } from '../../src/app/live/links.js';
import { serveSite } from '../../src/web/server/http.js';
import { serveLiveBoard } from '../../src/web/server/index.js';
import { LIMITS } from '../../src/web/server/limits.js';
import type { Peer } from '../../src/web/server/peer.js';
import { allowed, askersIn, newPlace, startApp, startMatch } from '../support/app.js';
import { Client, eventually, liveSettings } from './support.js';

async function serving({ path = '', onPeer = (_peer, _identified) => {} } = {}) {
  const { WEB_PORT, PUBLIC_URL } = await liveSettings();
  const site = { publicUrl: PUBLIC_URL + path, applicationId: null };
  onTestFinished((await serveSite({ host: '127.0.0.1', port: Number(WEB_PORT) }, site, onPeer)).close);
  return PUBLIC_URL;
}

describe('the port', () => {
  it('serves the page under a strict policy, and nothing else', async () => {
    const url = await serving();
    const page = await fetch(`${url}/?frame_id=1`);
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    const [, script] = /src="\.\/(.+?)"/.exec(await page.text());
    expect((await fetch(`${url}/${script}`)).headers.get('content-type')).toContain('javascript');
    for (const path of ['metrics', 'healthz', 'assets/', 'assets/..%2f..%2fserver/http.js', 'socket']) {
      expect((await fetch(`${url}/${path}`)).status, path).toBe(404);
    }
    expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  });

  it('serves it under the public address’s path, whether or not a proxy strips that', async () => {
    const url = await serving({ path: '/gomoku' });
    for (const path of ['/', '/gomoku/', '/.proxy/']) expect((await fetch(url + path)).status, path).toBe(200);
  });

  it('sends under 100 kB gzipped, in all seven languages together, with the SDK apart', () => {
    const folder = new URL('../../dist/src/web/public/assets/', import.meta.url);
    const sizes = readdirSync(folder)
      .filter((name) => !name.startsWith('activity-'))
      .map((name) => gzipSync(readFileSync(new URL(name, folder))).length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(99_000);
  });
});

describe('a socket', () => {
  it.each(['http://127.0.0.1:1', 'null', '', 'https://1.discordsays.com'])(
    'is refused from the origin "%s"',
    async (origin) => {
      await expect(Client.connect(await serving(), origin)).rejects.toThrow('403');
    },
  );

  it.each([
    ['is not JSON', '{', 1008],
    ['has no known type', '{"type":"constructor"}', 1008],
    ['names a point on no board', '{"type":"play","turn":1,"act":{"x":1.5,"y":0}}', 1008],
    ['names no turn', '{"type":"play","act":"pass"}', 1008],
    ['has a path for an instance', '{"type":"activity","code":"a","instanceId":"../x"}', 1008],
    ['is too long', JSON.stringify({ type: 'ping', pad: ' '.repeat(LIMITS.messageBytes) }), 1009],
  ])('is closed for a message that %s', async (_, text, code) => {
    const client = await Client.connect(await serving());
    client.socket.send(text);
    expect(await client.closed).toBe(code);
  });

  it('is closed for too many messages', async () => {
    const client = await Client.connect(await serving());
    for (let sent = 0; sent < 3 * LIMITS.messages.burst; sent++) client.send({ type: 'ping' });
    expect(await client.closed).toBe(1008);
    expect(client.reports.length).toBeGreaterThanOrEqual(LIMITS.messages.burst);
  });

  it('that has shown no link gives way to a new one, and one that has does not', async () => {
    let count = 0;
    const url = await serving({ onPeer: (_, identified) => count++ === 0 && identified() });
    const clients = [];
    while (clients.length < LIMITS.unidentified + 2) clients.push(await Client.connect(url));
    await clients[1].closed;
    expect(clients.filter(({ socket }) => socket.readyState !== socket.OPEN)).toEqual([clients[1]]);
  });

  it('that reads slowly is dropped, not buffered', async () => {
    let peer: Peer;
    const client = await Client.connect(
      await serving({
        onPeer: (given) => {
          peer = given;
        },
      }),
    );
    client.socket.pause();
    let sent = 0;
    for (; peer.isOpen && sent < 1000; sent++) peer.send('x'.repeat(100_000));
    expect(sent).toBeLessThan(1000);
    await peer.ended;
  });

  it('gives way when its person has too many', async () => {
    const app = await startApp();
    const [alice, bob] = askersIn(newPlace(), 2);
    const { id } = await startMatch(app, alice, bob);
    const { WEB_PORT, PUBLIC_URL: publicUrl } = await liveSettings();
    onTestFinished(
      (await serveLiveBoard(app, { host: '127.0.0.1', port: Number(WEB_PORT), publicUrl, activity: null })).close,
    );
    const { secret } = allowed(await inviteTo(app, alice, { kind: 'match', id }, 'en'));
    const clients = [];
    while (clients.length <= LIMITS.socketsPerPerson) clients.push(await Client.open(`${publicUrl}/#${secret}`));
    expect(await clients[0].next('closed')).toMatchObject({ why: 'crowded' });
    await clients[1].play('h8');
    await eventually(() => expect(clients.at(-1).game.acts).toBe('h8'));
  });
});
