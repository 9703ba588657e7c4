import { type Act, CHOICES, isPoint, type Point } from './types.js';

const LETTER_A = 'a'.charCodeAt(0);

export const columnName = (x: number): string => String.fromCharCode(LETTER_A + x).toUpperCase();
/** As players read it: `H8`. */
export const pointName = ({ x, y }: Point): string => `${columnName(x)}${y + 1}`;

/** As it is stored and exported: `h8`, `pass`, `white`, `3`. */
export const writeAct = (act: Act): string => (isPoint(act) ? pointName(act).toLowerCase() : String(act));
export const writeActs = (acts: readonly Act[]): string => acts.map(writeAct).join(' ');

/** Reads exactly what `writeAct` writes. What people type goes through `parsePoint`. */
export function readAct(word: string): Act | null {
  if (/^[a-z][1-9]\d?$/.test(word)) return { x: word.charCodeAt(0) - LETTER_A, y: Number(word.slice(1)) - 1 };
  if (/^[1-9]$/.test(word)) return Number(word);
  return word === 'pass' ? word : (CHOICES.find((choice) => choice === word) ?? null);
}

/** Reads exactly what `writeActs` writes, and throws on anything else. */
export function readActs(text: string): Act[] {
  if (text === '') return [];
  return text.split(' ').map((word) => {
    const act = readAct(word);
    if (act === null) throw new Error(`Not a move: ${word}`);
    return act;
  });
}
