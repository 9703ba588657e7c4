import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import type { Chores, Report } from './chore-process.js';
import { UnfitFile } from './trouble.js';

export interface ChoreOptions {
  readonly signal?: AbortSignal;
  /** Gives the processor up to the games. */
  readonly isBackground?: boolean;
}

/** Reads a file in a process of its own, so that the bot goes on answering and its memory stays small. */
export function chore<Name extends keyof Chores>(
  name: Name,
  args: Parameters<Chores[Name]>,
  { signal, isBackground }: ChoreOptions = {},
): Promise<Awaited<ReturnType<Chores[Name]>>> {
  return new Promise((resolve, reject) => {
    const script = new URL('./chore-process.js', import.meta.url);
    const child = fork(script, [name, JSON.stringify(args)], {
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      signal,
    });
    let report: Report | undefined;
    child.on('message', (message: Report) => {
      report = message;
    });
    child.on('error', reject).on('close', (code, killedBy) => {
      if (report?.trouble) reject(new UnfitFile(report.trouble));
      else if (report && !report.failure) resolve(report.result as Awaited<ReturnType<Chores[Name]>>);
      else reject(new Error(report?.failure ?? `The process that read ${args[0]} ended (${killedBy ?? code})`));
    });
    if (isBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  });
}
