import { once } from 'node:events';
import { createServer } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { readAct } from '../../src/rules/index.js';
import type { Person } from '../../src/tryout/index.js';
import { startWorld, type WorldOptions } from '../support/world.js';

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

/** The settings for a live board on a port that is free. */
export async function liveSettings() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return { WEB_PORT: String(port), PUBLIC_URL: `http://127.0.0.1:${port}` };
}

/** A bot with its live board on, as an Activity too. */
export async function startLiveWorld(options: WorldOptions = {}) {
  const env = { ...(await liveSettings()), DISCORD_CLIENT_SECRET: '', ...options.env };
  const world = await startWorld({ activities: true, ...options, env, start: false });
  env.DISCORD_CLIENT_SECRET = world.standIn.clientSecret;
  await world.spawn();
  return Object.assign(world, { url: env.PUBLIC_URL });
}

export async function linkFrom(person: Person, message: Parameters<Person['press']>[0]): Promise<string> {
  const answer = await person.press(message, 'Open board');
  expect(answer.private).toBe(true);
  return answer.message.button('Open in the browser').url;
}

/** Skips the moment for which a new control takes no tap. */
export async function press(page: Page, name: string, how: 'click' | 'tap' = 'click'): Promise<void> {
  // Looked up once: a search by role works out the names of all 225 points.
  const button = await page.getByRole('button', { name, exact: true }).elementHandle();
  if (await button.evaluate((it) => it.closest('[data-settling]') !== null)) await page.clock.fastForward(1000);
  await button[how]();
}

/** Speaks as the page does. */
export class Client {
  readonly reports = [];
  readonly socket: WebSocket;
  readonly closed: Promise<number>;
  #read = 0;

  constructor(url: string, origin = new URL(url).origin) {
    this.socket = new WebSocket(new URL('/socket', url), { origin });
    this.socket.on('message', (data) => this.reports.push(JSON.parse(String(data))));
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    onTestFinished(() => this.socket.terminate());
  }

  static async connect(url: string, origin?: string) {
    const client = new Client(url, origin);
    await once(client.socket, 'open');
    return client;
  }

  static async greet(link: string) {
    const client = await Client.connect(link);
    client.send({ type: 'hello', secret: new URL(link).hash.slice(1) });
    return client;
  }

  static async open(link: string, first = 'game') {
    const client = await Client.greet(link);
    await client.next(first);
    return client;
  }

  get game() {
    return this.reports.findLast(({ type }) => type === 'game')?.game;
  }

  send(request: object): void {
    this.socket.send(JSON.stringify(request));
  }

  /** The first report of that type since the last one that was waited for. */
  next(type: string, fits: (report) => unknown = () => true) {
    return eventually(() => {
      const at = this.reports.findIndex((report, index) => index >= this.#read && report.type === type && fits(report));
      if (at < 0) throw new Error(`No ${type} in ${JSON.stringify(this.reports.slice(this.#read))}`);
      this.#read = at + 1;
      return this.reports[at];
    });
  }

  /** Once the board holds `acts`, adds `word` to them. */
  async play(word: string, acts?: string) {
    if (acts !== undefined) await eventually(() => expect(this.game.acts).toBe(acts));
    const { turn } = this.game;
    this.send({ type: 'play', turn, act: readAct(word) });
    await eventually(() => expect(this.game.turn).toBeGreaterThan(turn));
  }
}

export const lineOf = (words: string) => words.split(' ').map(readAct);
