import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Answers that this project did not compute. The folder's README says where each comes from. */
export const CASES = fileURLToPath(new URL('../cases/', import.meta.url));

/** Other people's files, which cannot be copied in. They lie beside the checkout, where there are any. */
export const RECORDS = fileURLToPath(new URL('../../../shared/cases/records/', import.meta.url));
export const hasRecords = existsSync(RECORDS);

export function readCases(name: string, folder = CASES) {
  return readFileSync(folder + name, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
