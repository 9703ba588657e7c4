import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { download, isTrusted } from '../../src/discord/study/download.js';

async function serve(handle: RequestListener) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it("trusts Discord's attachment hosts and the API's origin, and no lookalike", () => {
  const trusts = (address) => isTrusted(address, 'http://proxy.test:8080/api');
  const trusted = [
    'https://cdn.discordapp.com/attachments/1',
    'https://media.discordapp.net/a',
    'http://proxy.test:8080/a',
  ];
  const others = [
    'http://cdn.discordapp.com/',
    'https://cdn.discordapp.com.other.test/',
    'https://cdn.discordapp.com@other.test/',
    'http://proxy.test/',
    'data:,h8',
    'h8',
  ];
  expect([...trusted, ...others].filter(trusts)).toEqual(trusted);
});

it('follows a redirect only within the trusted origins', async () => {
  let strays = 0;
  const other = await serve((_, response) => response.end(String(++strays)));
  const targets = { '/near': '/file', '/far': other, '/loop': '/loop' };
  const api = await serve(({ url = '' }, response) =>
    url in targets ? response.writeHead(302, { location: targets[url] }).end() : response.end('h8'),
  );
  const get = (url) => download({ url, size: 2 }, api);
  expect(await get(`${api}/near`)).toEqual(Buffer.from('h8'));
  expect(await get(`${api}/far`)).toEqual({ refused: 'foreign-file' });
  expect(await get(other)).toEqual({ refused: 'foreign-file' });
  expect(await get(`${api}/loop`)).toEqual({ refused: 'download-failed' });
  expect(strays).toBe(0);
});

it('refuses a big file before fetching it, and stops one that outgrows its stated size', async () => {
  let requests = 0;
  const api = await serve((_, response) => {
    requests++;
    response.write(Buffer.alloc(11 * 2 ** 20));
  });
  expect(await download({ url: api, size: 10 * 2 ** 20 + 1 }, api)).toMatchObject({ refused: 'record-too-big' });
  expect(requests).toBe(0);
  expect(await download({ url: api, size: 2 }, api)).toMatchObject({ refused: 'record-too-big' });
});

it('reports an error page and a broken connection', async () => {
  const api = await serve(({ url }, response) =>
    url === '/gone' ? response.writeHead(404).end('h8') : response.destroy(),
  );
  for (const path of ['/gone', '/broken']) {
    expect(await download({ url: api + path, size: 2 }, api)).toEqual({ refused: 'download-failed' });
  }
});
