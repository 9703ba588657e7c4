import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import type { WebSocket } from 'ws';
import type { State } from '../discord/state.js';
import type { Driver } from '../driver/driver.js';
import { ChatFile } from './chat-file.js';
import { Club } from './club.js';
import { Visit } from './visit.js';

const TYPES: Record<string, string> = {
  html: 'text/html; charset=utf-8',
  js: 'text/javascript; charset=utf-8',
  css: 'text/css; charset=utf-8',
  svg: 'image/svg+xml',
  woff2: 'font/woff2',
};

/** A file of the built page. */
async function readAsset(path: string): Promise<{ type: string; data: Buffer } | undefined> {
  const [, name, extension] = /^\/((?:assets\/)?[\w-]+\.(\w+))$/.exec(path === '/' ? '/index.html' : path) ?? [];
  if (!TYPES[extension]) return undefined;
  const data = await readFile(new URL(`../public/${name}`, import.meta.url)).catch(() => undefined);
  return data && { type: TYPES[extension], data };
}

/** Serves the chat page, and keeps every open copy of it up to date. */
export class PageServer {
  private readonly visits = new Set<Visit>();
  private readonly club: Club;
  private readonly file?: ChatFile;

  constructor(
    private readonly state: State,
    driver: Driver,
    chatFile?: string,
  ) {
    this.club = new Club(driver);
    this.file = chatFile === undefined ? undefined : new ChatFile(chatFile, driver, this.club);
    this.file?.load();
    // Only a kept chat knows when the bot joined. Any other would be welcomed at every start.
    if (this.file) this.club.inviteWelcome();
    state.on('message', (message) => {
      for (const visit of this.visits) visit.showMessage(message);
      this.file?.saveSoon();
    });
    state.on('messageDeleted', (message) => {
      for (const visit of this.visits) visit.removeMessage(message);
      this.file?.saveSoon();
    });
    state.on('acknowledged', (message, by) => {
      for (const visit of this.visits) visit.releaseMessage(message, by);
    });
    state.on('channel', () => this.clubChanged());
    state.on('commands', () => this.refresh());
  }

  async serve(url: URL, response: ServerResponse): Promise<void> {
    const file = await readAsset(url.pathname);
    if (!file) {
      response.writeHead(404).end('Not found');
      return;
    }
    const policy = [
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "img-src 'self'",
      "font-src 'self'",
      // Safari does not count a WebSocket as 'self'.
      `connect-src ws://${url.host}`,
      "base-uri 'none'",
      "form-action 'none'",
      "frame-ancestors 'none'",
      "require-trusted-types-for 'script'",
    ];
    response.writeHead(200, {
      'content-type': file.type,
      'content-security-policy': policy.join('; '),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'same-origin',
      'cache-control': 'no-cache',
    });
    response.end(file.data);
  }

  accept(socket: WebSocket): void {
    const visit = new Visit(socket, this.state, this.club, () => this.clubChanged());
    this.visits.add(visit);
    socket.on('close', () => this.visits.delete(visit));
  }

  close(): void {
    this.file?.flush();
  }

  private clubChanged(): void {
    this.file?.saveSoon();
    this.refresh();
  }

  private refresh(): void {
    for (const visit of this.visits) visit.sendDirectory();
  }
}
