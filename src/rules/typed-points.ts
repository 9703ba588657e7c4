import { isOnBoard } from './board.js';
import { HAN_NUMBER, hanNumber, latinLetter, normalizeTyped, withoutAccents } from './typed-text.js';
import { type Point, samePoint } from './types.js';

export type PointRefusal =
  | {
      readonly refused: 'no-point';
      readonly why: 'empty' | 'no-row' | 'no-column' | 'other-letter' | 'two-readings' | 'unreadable';
    }
  | { readonly refused: 'off-board'; readonly size: number }
  | { readonly refused: 'too-many-points'; readonly most: number };

type Why = Extract<PointRefusal, { refused: 'no-point' }>['why'];
const noPoint = (why: Why): PointRefusal => ({ refused: 'no-point', why });

const alone = (words: string): string => `(?<![a-zа-я])(?:${words})(?![a-zа-я])`;
// In Taiwan 列 is the row and 行 the column, the reverse of everywhere else. A longer word, or 欄, shows which is meant.
const ROW = new RegExp(
  `[橫横][列行排]|列(?=.*[欄栏])|列(?<=[欄栏].*)|(?<![直縱纵竖豎])行|[排段행]|${alone('row|rank|line|строк[аеи]|ряду?|горизонталь|hang|dong')}`,
  'g',
);
const COLUMN = new RegExp(
  `[直縱纵縦竖豎][行列]|[列欄栏열]|${alone('column|col|file|столб(?:ец|це)|колонк[ае]|вертикаль|cot')}`,
  'g',
);
const ORDINAL = new RegExp(
  String.raw`[第目の제]|번째|(?<=\d)(?:st|nd|rd|th|-[ияе])(?![a-zа-я\d])|${alone('thu')}`,
  'g',
);
const HAN_COORDINATE = new RegExp(`(?<=[a-z] ?)(?:${HAN_NUMBER})|(?:${HAN_NUMBER})(?= *[RC])`, 'g');

/** In a shape, `L` is a letter, `N` a number, `R` and `C` the words for row and column, and `?` anything else. */
const LABELLED_PAIR = 'RNCN|CNRN|NRNC|NCNR';
const NAMED_POINT = new RegExp(`LN(${LABELLED_PAIR})?`, 'g');

/** Reads one point as people type it: `h8`, `(H, 8)`, `8h`, `8行8列`, or row then column, `3 12`. */
export function parsePoint(text: string, size: number): Point | PointRefusal {
  const points = parsePoints(text, size, 1);
  return Array.isArray(points) ? points[0] : points;
}

/** Reads up to `most` points. Where there are several, each starts with its letter. */
export function parsePoints(text: string, size: number, most: number): Point[] | PointRefusal {
  const typed = withoutAccents(normalizeTyped(text))
    // A suggestion's name may go on to say why its point cannot be played.
    .replace(/^([a-z]\d+ ?\(.*?\)): .*/s, '$1')
    .replace(ROW, ' R ')
    .replace(COLUMN, ' C ')
    .replace(ORDINAL, ' ')
    .replace(HAN_COORDINATE, (numerals) => String(hanNumber(numerals)));
  const words = typed.match(/[\p{L}\p{M}]+|\p{N}+/gu)?.map((word) => (/^[RC]$/.test(word) ? word : latinLetter(word)));
  if (!words) return noPoint(typed.trim() === '' ? 'empty' : 'unreadable');

  const shape = words.map(kindOf).join('');
  // A hyphen joins two halves (`H-8`, `3-12`). With no half before it, it is a minus sign.
  if (shape.length > 1 && /(^[^\p{L}\p{N}]*|\d[^\p{L}\p{N}-]+|[,RC]\s*)-\d/u.test(typed)) {
    return /^[LN]{2}$/.test(shape) ? { refused: 'off-board', size } : noPoint('unreadable');
  }
  // `8.5` may be a fraction as well as a row and a column, so it is not guessed at.
  const points = shape === 'NN' && /\d\.\d/.test(typed) ? 'unreadable' : pointsOf(words, shape);
  if (typeof points === 'string') return noPoint(points);
  if (points.length > most) return { refused: 'too-many-points', most };
  return points.every((point) => isOnBoard(size, point)) ? points : { refused: 'off-board', size };
}

function kindOf(word: string): string {
  if (/^[RC]$/.test(word)) return word;
  return /^[a-z]$/.test(word) ? 'L' : /^\d+$/.test(word) ? 'N' : '?';
}

function pointsOf(words: readonly string[], shape: string): Point[] | Why {
  const values = shape.replace(/[RC]/g, '');
  if (values === 'L' || (values === 'N' && shape.includes('C'))) return 'no-row';
  if (values === 'N') return 'no-column';
  if (values === 'LN' || values === 'NL') return [lettered(words[shape.indexOf('L')], words[shape.indexOf('N')])];
  if (shape === 'NN' || new RegExp(`^(?:${LABELLED_PAIR})$`).test(shape)) return [numbered(words)];
  if (shape.replace(NAMED_POINT, '') !== '') {
    const isOtherLetter = /^(?:\?N|N\?)$/.test(shape) && /^(?!\p{sc=Han})\p{L}$/u.test(words[shape.indexOf('?')]);
    return isOtherLetter ? 'other-letter' : 'unreadable';
  }

  const points: Point[] = [];
  for (const { 0: part, 1: pair, index } of shape.matchAll(NAMED_POINT)) {
    const point = lettered(words[index], words[index + 1]);
    if (pair && !samePoint(point, numbered(words.slice(index + 2, index + part.length)))) return 'two-readings';
    points.push(point);
  }
  return points;
}

const lettered = (letter: string, row: string): Point => ({
  x: letter.charCodeAt(0) - 'a'.charCodeAt(0),
  y: Number(row) - 1,
});

/** Two numbers, the row first unless their labels say otherwise. */
function numbered(words: readonly string[]): Point {
  const [first, second] = words.filter((word) => kindOf(word) === 'N').map((word) => Number(word) - 1);
  return words.indexOf('C') < words.indexOf('R') ? { x: first, y: second } : { x: second, y: first };
}
