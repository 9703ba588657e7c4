import { DatabaseSetupError } from '../store/database.js';
import { UnfitFile } from '../store/sqlite-file/trouble.js';
import { UserError } from './user-error.js';

/** The words for an error that the host can put right, and null for a bug. */
export async function explain(error: unknown): Promise<string | null> {
  if (error instanceof UnfitFile) return (await import('./data-words.js')).describeTrouble(error.trouble);
  return error instanceof UserError || error instanceof DatabaseSetupError ? error.message : null;
}
