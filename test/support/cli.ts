import { execFile } from 'node:child_process';
import { cleanEnv, MAIN } from './bot-process.js';

/** Runs the built `gomoku` to its end. */
export function gomoku(args: string[], cwd: string, env: NodeJS.ProcessEnv = {}) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [MAIN, ...args],
      { cwd, env: { ...cleanEnv(), ...env }, timeout: 40_000 },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}
