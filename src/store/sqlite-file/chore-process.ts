// Started by `chores.ts`. A thread would not do, since nothing can stop one in the middle of a query.
import type { Contents } from '../contents.js';
import { check, readContents, writeCopy } from './read.js';
import { type Trouble, UnfitFile } from './trouble.js';

const CHORES = {
  readContents,
  check,
  writeCopy,
  checkAndRead(path: string): Contents {
    check(path, 'quick');
    return readContents(path);
  },
};

export type Chores = typeof CHORES;
export type Report = { readonly result?: unknown; readonly trouble?: Trouble; readonly failure?: string };

function run(name: string, args: string[]): Report {
  try {
    return { result: (CHORES[name as keyof Chores] as (...given: string[]) => unknown)(...args) };
  } catch (error) {
    return error instanceof UnfitFile ? { trouble: error.trouble } : { failure: String(error) };
  }
}

process.send?.(run(process.argv[2], process.argv.slice(3)), () => process.exit());
