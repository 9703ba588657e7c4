import { type Move, readAct } from '../rules/index.js';
import { MAX_MOVES } from './types.js';

/** One word of a move list. Punctuation is not kept. */
export type Word =
  /** One move, or several run together. */
  | { readonly kind: 'moves'; readonly text: string; readonly moves: readonly Move[] }
  /** `1.` or `1)` is `marked`; a bare number may be a move that lost its letter. */
  | { readonly kind: 'number'; readonly text: string; readonly marked: boolean }
  /** A `choice` takes a turn but places no stone, and a `remark` does neither. */
  | { readonly kind: 'choice' | 'remark' | 'other'; readonly text: string };

const WORD =
  /(1\/2-1\/2|½-½|0\.5-0\.5|1\/2|1 ?[-:] ?0|0 ?[-:] ?1)(?!\d)|--|(\d{1,4})(?![\p{L}\d])( ?[.):、])?|[\p{L}\p{M}\p{N}]{1,4000}/gu;
const MOVE = /[a-z]\d{1,2}(?!\d)|pass/y;
const SPLIT_POINT = /(?<![\p{L}\p{N}'’])([a-z])(?: |-|, ?)(?=\d{1,2}(?![\p{L}\d]))/gu;
const CHOICE = /^(?:--|black|white|swap)$/;
const REMARK = /^(?:[bwxo]|moves?|wins?|won|draw|resign(?:s|ed)?|[黑黒白흑백])$/;
const MOST_WORDS = 4 * MAX_MOVES;

/** Lower case, with full-width forms folded and comments dropped. Full NFKC is not linear, so it is not used. */
export function foldLine(line: string): string {
  return line
    .replace(/[\uff01-\uff5e]{1,4000}/g, (run) => run.normalize('NFKC'))
    .toLowerCase()
    .replace(/\{[^{}]*\}|(?:^|\s)(?:#(?!\d)|\/\/).*/g, ' ');
}

export function wordsOf(line: string): Word[] {
  const words: Word[] = [];
  let moveCount = 0;
  for (const [text, result, number, mark] of line.replace(SPLIT_POINT, '$1').matchAll(WORD)) {
    if (words.length >= MOST_WORDS || moveCount >= MAX_MOVES) return [...words, { kind: 'other', text }];
    if (result || REMARK.test(text)) words.push({ kind: 'remark', text });
    else if (number) words.push({ kind: 'number', text: number, marked: mark !== undefined });
    else if (CHOICE.test(text)) words.push({ kind: 'choice', text });
    else {
      const { moves, rest } = runOfMoves(text);
      // A long run with a slip in it is named at the slip; `b2b` or `passage` is just a word.
      const isRun = rest === '' || moves.length > 1;
      if (isRun) words.push({ kind: 'moves', text, moves });
      if (rest !== '') words.push({ kind: 'other', text: isRun ? rest : text });
      moveCount += moves.length;
    }
  }
  return words;
}

function runOfMoves(text: string): { moves: Move[]; rest: string } {
  const moves: Move[] = [];
  let end = 0;
  for (MOVE.lastIndex = 0; ; end = MOVE.lastIndex) {
    const name = MOVE.exec(text)?.[0];
    const move = name && (readAct(name.replace(/(?<=[a-z])0/, '')) as Move | null);
    if (!move) return { moves, rest: text.slice(end) };
    moves.push(move);
  }
}

export const movesOf = (words: readonly Word[]): Move[] =>
  words.flatMap((word) => (word.kind === 'moves' ? word.moves : []));
