import { appendFileSync } from 'node:fs';
import { format } from 'node:util';
import { UserError } from './user-error.js';

/** For a service manager that keeps no output: the greeting, a refusal to start and a crash all reach the file. */
export function sayAlsoIn(file: string): (message: unknown) => void {
  const keep = (message: unknown): void => appendFileSync(file, `${format(message)}\n`);
  try {
    appendFileSync(file, '');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`Cannot write the log ${file} (${code}). Name a file in a folder that this user may write in.`);
  }
  process.on('uncaughtExceptionMonitor', (error) => keep(error?.stack ?? error));
  return (message) => {
    console.error(message);
    keep(message);
  };
}
