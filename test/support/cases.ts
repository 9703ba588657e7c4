import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Answers that this project did not compute. They lie beside the checkout, where there are any. */
export const CASES = fileURLToPath(new URL('../../../shared/cases/', import.meta.url));
export const hasCases = existsSync(CASES);

if (!hasCases) console.warn('Skipping the outside cases: there is no ../shared/cases folder.');

export function readCases(name: string) {
  return readFileSync(CASES + name, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
