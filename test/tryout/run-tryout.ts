import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BotProcess, BUNDLED_MAIN } from '../support/bot-process.js';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-try-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The bot ignores a tap on a button that has come under the finger since the last tap, for less than this long. */
const PAUSE_MS = 1250;

/** Runs `gomoku try` as a person would, and reads the page's address from what it prints. */
export async function startTryout(cwd = temporaryFolder(), port = '0', main = BUNDLED_MAIN) {
  let bot: BotProcess;
  const url = await new Promise<string>((resolve, reject) => {
    bot = new BotProcess(
      [main, 'try'],
      cwd,
      { PORT: port, DATABASE_URL: join(cwd, 'try.db'), LOG_LEVEL: 'info' },
      ({ msg }) => {
        const address = /^Open (http:\/\/127\.0\.0\.1:\d+)/.exec(msg);
        if (address) resolve(address[1]);
      },
    );
    bot.ready.catch(reject);
    onTestFinished(() => bot.kill('SIGTERM'));
  });
  return {
    url,
    stop: () => bot.kill('SIGTERM'),
    /** As a player does between two turns. It takes no time. */
    pause: () => bot.order('setBy', PAUSE_MS),
  };
}

export type Tryout = Awaited<ReturnType<typeof startTryout>>;
