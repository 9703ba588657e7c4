// Started by `chores.ts`. A thread would not do, since nothing can stop one in the middle of a query.
import type { Contents } from '../contents.js';
import { copyBackups } from './backup-copy.js';
import { check, readContents, writeCopy } from './read.js';
import { type Trouble, UnfitFile } from './trouble.js';

const CHORES = {
  readContents,
  check,
  writeCopy,
  copyBackups,
  checkAndRead(path: string): Contents {
    check(path, 'quick');
    return readContents(path);
  },
};

export type Chores = typeof CHORES;
export type Report = { readonly result?: unknown; readonly trouble?: Trouble; readonly failure?: string };

async function run(name: string, args: unknown[]): Promise<Report> {
  try {
    return { result: await (CHORES[name as keyof Chores] as (...given: unknown[]) => unknown)(...args) };
  } catch (error) {
    return error instanceof UnfitFile ? { trouble: error.trouble } : { failure: (error as Error).message };
  }
}

process.send?.(await run(process.argv[2], JSON.parse(process.argv[3])), () => process.exit());
