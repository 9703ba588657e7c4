import { COLOR_WORDS, type Color, LOOK_ALIKES, type Move, PASS_WORDS, readAct } from '../rules/index.js';
import { foldCase, unreadableMove } from './fields.js';
import { type Fault, MAX_MOVES } from './types.js';

/** One word of a move list. Punctuation is not kept. */
export type Word =
  /** One move, or several run together. */
  | { readonly kind: 'moves'; readonly text: string; readonly moves: readonly Move[] }
  /** `1.` or `1)` is `marked`; a bare number may be a move that lost its letter. */
  | { readonly kind: 'number'; readonly text: string; readonly marked: boolean }
  /** The label of the stones after it, or a colour taken in an opening. */
  | { readonly kind: 'color'; readonly text: string; readonly color: Color }
  /** A `choice` takes a turn but places no stone, and a `remark` does neither. */
  | { readonly kind: 'choice' | 'remark' | 'other'; readonly text: string };

const WORD =
  /(1\/2-1\/2|½-½|0\.5-0\.5|1\/2|1 ?[-:] ?0|0 ?[-:] ?1)(?!\d)|--|[●⚫○⚪]|(\d{1,4})(?![\p{L}\d])( ?[.):、])?|[\p{L}\p{M}\p{N}]{1,4000}/gu;
const MOVE = /[a-z]\d{1,2}(?!\d)|pass/y;
const SPLIT_POINT = /(?<![\p{L}\p{N}'’])([a-z])(?: |-|, ?)(?=\d{1,2}(?![\p{L}\d]))/gu;
const CHOICE = /^(?:--|swap|交[换換]|스왑|スワップ)$/;
const RESULT_WORD =
  /^(?:wins?|won|resign(?:s|ed)?|[黑黒白흑백]?[方棋]?(?:[获獲]?[胜勝]ち?|[认認][输輸]|投了|승리?|기권)|побед[аи]л?и?|thắng)$/;
const REMARK = /^(?:moves?|stones?|draw|[黑黒]先|和棋|平局|引き分け|무승부|돌|ничья|камни|hòa|quân)$/;
const BLACK = new RegExp(`^(?:[bx●⚫]|先手|${COLOR_WORDS.black})$`);
const WHITE = new RegExp(`^(?:[wo○⚪]|[后後]手|${COLOR_WORDS.white})$`);
const MOST_WORDS = 4 * MAX_MOVES;

const NTH = String.raw`(\d{1,3}|[一二三四五六七八九十]{1,3})`;
/** Words that touch no other foreign letter, though they may touch a point: `黑h8`. */
const apart = (words: string): RegExp => new RegExp(`(?<![^\\P{L}a-z])(?![a-z])(?:${words})(?![^\\P{L}a-z])`, 'gu');

/** What lists in other languages say, turned into what an English one would. */
const TRANSLATIONS: readonly [RegExp, (...found: string[]) => string][] = [
  [/(?<!\p{L})[α-ωа-џ](?=\d)/gu, (letter) => LOOK_ALIKES.get(letter) ?? letter],
  [new RegExp(`[第제] ?${NTH} ?[局盘盤국]|(?:партия|ván) №? ?\\d`, 'g'), () => ' game '],
  [
    new RegExp(`(?:[第제] ?|(?<![a-z\\d]))${NTH} ?(?:手目?|[步着著]|번?째 ?수|[수번])|(?:ход|nước) (\\d{1,3})`, 'g'),
    (_, before, after) => (Number(before ?? after) ? ` ${before ?? after}. ` : ' '),
  ],
  [apart(`${COLOR_WORDS.black}|${COLOR_WORDS.white}`), (color) => ` ${color} `],
  [new RegExp(`bỏ lượt|${apart(PASS_WORDS).source}`, 'gu'), () => ' pass '],
  // A mark before every move is a label, whatever it says or however it was decoded.
  [/^(?:[^ -~]{1,4}[: ]{0,2}[a-z]\d{1,2}[ ,;]{0,3}){3,400}$/g, (line) => line.replace(/[^ -~]|:/g, ' ')],
];

/** Lower case and in English, with full-width forms folded and comments dropped. */
export function foldLine(line: string): string {
  const folded = foldCase(line).replace(/\{[^{}]*\}|(?:^|\s)(?:-?#(?!\d)|\/\/).*/g, ' ');
  return /[^ -~]/.test(folded) ? TRANSLATIONS.reduce((text, [from, to]) => text.replace(from, to), folded) : folded;
}

export function wordsOf(line: string): Word[] {
  const words: Word[] = [];
  let moveCount = 0;
  for (const [text, result, number, mark] of line.replace(SPLIT_POINT, '$1').matchAll(WORD)) {
    if (words.length >= MOST_WORDS || moveCount >= MAX_MOVES) return [...words, { kind: 'other', text }];
    if (result || REMARK.test(text) || RESULT_WORD.test(text)) words.push({ kind: 'remark', text });
    else if (number) words.push({ kind: 'number', text: number, marked: mark !== undefined });
    else if (CHOICE.test(text)) words.push({ kind: 'choice', text });
    else if (BLACK.test(text)) words.push({ kind: 'color', text, color: 'black' });
    else if (WHITE.test(text)) words.push({ kind: 'color', text, color: 'white' });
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

/** Whether the word may be an opening's answer. */
export const isChoice = (word?: Word): boolean => word?.kind === 'choice' || /^(?:black|white)$/.test(word?.text ?? '');

/** Whether the word tells how the game ended, so that a colour before it labels no stones. */
export const isResult = (word?: Word): boolean => RESULT_WORD.test(word?.text ?? '');

/** Such as `1-0`. */
export const isScore = (word?: Word): boolean => word?.kind === 'remark' && /^[\d½]/.test(word.text);

/** A result in words, or as a score. */
export const endsGame = (word?: Word): boolean => isResult(word) || isScore(word);

/** The moves of text that holds nothing else, or the first word that is not one. */
export function onlyMoves(text: string): Move[] | Fault {
  const words = wordsOf(foldLine(text));
  const slip = words.findIndex(({ kind }) => kind === 'other' || kind === 'number');
  return slip < 0 ? movesOf(words) : unreadableMove(movesOf(words.slice(0, slip)).length, words[slip].text);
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
