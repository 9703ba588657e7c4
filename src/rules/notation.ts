import { isOnBoard } from './board.js';
import { type Act, CHOICES, isPoint, type Point } from './types.js';

const LETTER_A = 'a'.charCodeAt(0);
const EMOJI_A = 0x1f1e6;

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

export type PointRefusal =
  | { readonly refused: 'no-point'; readonly why: 'empty' | 'no-row' | 'no-column' | 'unreadable' }
  | { readonly refused: 'off-board'; readonly size: number }
  | { readonly refused: 'too-many-points'; readonly most: number };

const UNREADABLE = { refused: 'no-point', why: 'unreadable' } as const;

/** Lower case, with full-width forms folded, invisible characters dropped, and every dash a hyphen. */
export function normalizeTyped(text: string): string {
  return text
    .replace(/[´¨¸]/g, ' ')
    .normalize('NFKC')
    .replace(/(?<=\d)[\u200b\u115f\u1160]+(?=\d)/g, ' ')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{Cf}]|\u20e3/gu, '')
    .replace(/[\p{Pd}\u2212\u30fc]/gu, '-')
    .replace(/(?![0-9])\p{Nd}/gu, asciiDigit)
    .replace(/\p{Regional_Indicator}/gu, emojiLetter)
    .replace(/[İı]/g, 'i')
    .toLowerCase();
}

/** For matching words, which many people type without their accents. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('đ', 'd');
}

const emojiLetter = (emoji: string): string => columnName((emoji.codePointAt(0) ?? 0) - EMOJI_A);

/** Unicode keeps each script's digits in one block of ten, zero first. */
function asciiDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Reads one point as people type it: `h8`, `(H, 8)`, `8h`, or row then column, `3 12`. */
export function parsePoint(text: string, size: number): Point | PointRefusal {
  const points = parsePoints(text, size, 1);
  return Array.isArray(points) ? points[0] : points;
}

/** Reads up to `most` points. Where there are several, each starts with its letter. */
export function parsePoints(text: string, size: number, most: number): Point[] | PointRefusal {
  const typed = normalizeTyped(text);
  const words = typed.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
  if (words.length === 0) return { refused: 'no-point', why: typed.trim() === '' ? 'empty' : 'unreadable' };

  const shape = words.map((word) => (/^[a-z]$/.test(word) ? 'L' : /^\d+$/.test(word) ? 'N' : '?')).join('');
  if (shape === 'L') return { refused: 'no-point', why: 'no-row' };
  if (shape === 'N') return { refused: 'no-point', why: 'no-column' };
  // A hyphen joins two halves (`H-8`, `3-12`). With no half before it, it is a minus sign.
  if (/(^[^\p{L}\p{N}]*|\d[^\p{L}\p{N}-]+|,\s*)-\d/u.test(typed)) {
    return shape.length === 2 && !shape.includes('?') ? { refused: 'off-board', size } : UNREADABLE;
  }

  const lettered = (letter: string, row: string): Point => ({ x: letter.charCodeAt(0) - LETTER_A, y: Number(row) - 1 });
  let points: Point[];
  // `8.5` may be a fraction as well as a row and a column, so it is not guessed at.
  if (shape === 'NN' && !/\d\.\d/.test(typed)) points = [{ x: Number(words[1]) - 1, y: Number(words[0]) - 1 }];
  else if (shape === 'NL') points = [lettered(words[1], words[0] ?? '')];
  else if (/^(LN)+$/.test(shape)) points = words.flatMap((word, i) => (i % 2 ? [] : lettered(word, words[i + 1])));
  else return UNREADABLE;

  if (points.length > most) return { refused: 'too-many-points', most };
  return points.every((point) => isOnBoard(size, point)) ? points : { refused: 'off-board', size };
}
