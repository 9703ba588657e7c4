// The built `gomoku`, run to its end.
//
//   const gomoku = sharedGomoku();                         // at the top of a file
//   const { code, stdout, stderr } = await gomoku(['doctor'], inWorld(world, { BACKUPS: '0' }));
//   await gomoku(['bot'], inWorld(world), () => alice.run('games'));
import { type ChildProcessWithoutNullStreams, execFile, spawn } from 'node:child_process';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { afterAll, expect } from 'vitest';
import { cleanEnv, MAIN } from './bot-process.js';
import type { World } from './world.js';

const RUNNER = fileURLToPath(new URL('cli-process.js', import.meta.url));

interface Setting {
  readonly cwd: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  /** For the shared process alone. */
  readonly platform?: string;
}

interface Ended {
  readonly code: unknown;
  readonly stdout: string;
  readonly stderr: string;
}

/** In the world's folder, with its Discord, its data and its time of day. */
export const inWorld = ({ directory, databasePath, standIn, discord }: World, env = {}): Setting => ({
  cwd: directory,
  env: {
    DISCORD_API_URL: standIn.apiUrl,
    DISCORD_TOKEN: standIn.token,
    DATABASE_URL: databasePath,
    TEST_SKIPPED_MS: String(discord.now() - Date.now()),
    ...env,
  },
});

/** In a process of its own, which must end by itself. */
export function gomokuAlone(args: string[], { cwd, env, input }: Setting): Promise<Ended> {
  return new Promise((resolve) => {
    const options = { cwd, env: { ...cleanEnv(), ...env }, timeout: 40_000 };
    execFile(process.execPath, [MAIN, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ).stdin.end(input);
  });
}

/** What one run writes, and the exit code that `cli-process.js` puts after it. */
function readRun(stream: Readable, heard: (text: string) => void = () => {}): Promise<[text: string, code: number]> {
  return new Promise((resolve, reject) => {
    let all = '';
    const onEnd = () => reject(new Error(`The shared process ended:\n${all}`));
    function onData(chunk: string) {
      all += chunk;
      const [text, code, rest] = all.split('\0');
      heard(text);
      if (rest === undefined) return;
      stream.off('data', onData).off('end', onEnd).pause();
      resolve([text, Number(code)]);
    }
    stream.setEncoding('utf8').on('data', onData).on('end', onEnd).resume();
  });
}

/**
 * One command after another in a process that lasts as long as the test file, since loading takes longer than most do.
 * A bot that starts is stopped once `whileUp` has ended, and must have logged no error.
 */
export function sharedGomoku() {
  let child: ChildProcessWithoutNullStreams | undefined;
  afterAll(() => void child?.kill('SIGKILL'));

  return async (args: string[], setting: Setting, whileUp?: () => unknown): Promise<Ended> => {
    child ??= spawn(process.execPath, [RUNNER], { env: cleanEnv() });
    child.stdin.write(`${JSON.stringify({ ...setting, args, env: { ...cleanEnv(), ...setting.env } })}\n`);
    let serving: Promise<unknown> | undefined;
    function serveOnceReady(log: string) {
      if (serving || !log.includes('"msg":"ready"')) return;
      serving = Promise.resolve().then(whileUp);
      const stop = () => child.kill('SIGTERM');
      serving.then(stop, stop);
    }
    const [[stdout, code], [stderr]] = await Promise.all([
      readRun(child.stdout, serveOnceReady),
      readRun(child.stderr),
    ]);
    await serving;
    if (whileUp) expect([serving && code, stderr]).toEqual([0, expect.stringContaining('is running')]);
    expect(stdout).not.toMatch(/"level":[56]0/);
    return { code, stdout, stderr };
  };
}
