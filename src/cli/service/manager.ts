import { spawnSync } from 'node:child_process';
import { UserError } from '../user-error.js';

/** What a service runs, in full paths. The settings stay in the folder's `.env`. */
export interface Launch {
  readonly node: string;
  readonly script: string;
  readonly folder: string;
}

/** The system's own way to keep a program running. */
export interface ServiceManager {
  /** What it calls a service. */
  readonly kind: string;
  readonly file: string;
  readonly encoding: 'utf8' | 'utf16le';
  /** A file, or the command that shows it. */
  readonly log: string;
  write(launch: Launch): string;
  /** The reverse of `write`. A path that cannot be found in the text is empty. */
  read(text: string): Launch;
  /** Has the system take `file` up and start the bot anew. Returns a sentence on when it will start from now on. */
  start(): string;
  /** Stops the bot, and has the system forget it. Returns a sentence on anything that stays. */
  remove(): string | undefined;
  /** Whether it is running, and will be started again. */
  isRunning(): boolean;
}

/** Runs one of the manager's programs. */
export function ask(program: string, ...args: string[]): { isDone: boolean; output: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: 'utf8', timeout: 60_000 });
  if (error) return { isDone: false, output: `it could not be run (${(error as NodeJS.ErrnoException).code}).` };
  return { isDone: status === 0, output: `${stdout}${stderr}`.trim() };
}

/** Like `ask`, for a step that must not fail. */
export function tell(program: string, ...args: string[]): void {
  const { isDone, output } = ask(program, ...args);
  if (!isDone) throw new UserError(`${[program, ...args].join(' ')} failed: ${output.replace(/\s+/g, ' ')}`);
}
