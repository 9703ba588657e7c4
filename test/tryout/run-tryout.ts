import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { cleanEnv, MAIN } from '../support/bot-process.js';

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-try-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `gomoku try` as a person would, and reads the page's address from what it prints. */
export async function startTryout(cwd: string, port = '0') {
  const env = { ...cleanEnv(), PORT: port, DATABASE_URL: join(cwd, 'try.db') };
  const child = spawn(process.execPath, [MAIN, 'try'], { cwd, env });
  const exited = once(child, 'close');
  const stop = () => {
    child.kill();
    return exited;
  };
  onTestFinished(stop);
  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        output += data;
        const address = /http:\/\/(127\.0\.0\.1|localhost):\d+/.exec(output);
        if (address) resolve(address[0]);
      });
    }
    exited.then(() => reject(new Error(`gomoku try ended:\n${output}`)));
  });
  return { url, stop };
}
