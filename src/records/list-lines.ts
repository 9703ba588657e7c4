// One line of a move list, read without regard to its neighbours.
import { isRefusal, type Move } from '../rules/index.js';
import { draftsLinkedIn, withoutLinks } from './links.js';
import { foldLine, isChoice, movesOf, type Word, wordsOf } from './move-words.js';
import { readStones, type Stones } from './setup.js';
import type { Draft, Fault } from './types.js';

const MOVES_LABEL = /^[^\p{L}\p{N}]{0,9}moves[^\p{L}\p{N}]{0,3}:/u;
const MISTYPED_POINT = /^(?:[a-z]{2}\d{1,2}|[a-z]\d+|\d{1,2}[a-z]|[^a-z]\d{1,2})$/;
/** Renju Tool's code for a position ends with Black's other stones and White's. */
const EXTRA_STONES = /\{([a-z]\d[a-z\d]{0,999}|)\}\s?\{([a-z]\d[a-z\d]{0,999}|)\}$/i;

export interface Line {
  readonly words: readonly Word[];
  readonly moves: readonly Move[];
  /** What stood before a colon, as in `Alice vs Bob: h8 i9`. It is not among the words. */
  readonly label?: string;
  /** The games of its links, which leave the line no words. */
  readonly linked?: readonly (Draft | Fault)[];
  readonly extraStones?: Stones | Fault;
  /** Numbered 1, labelled `Moves:`, or a link. */
  readonly opensGame: boolean;
  readonly followsBlank: boolean;
}

export function readLine(raw: string, followsBlank: boolean, size: number): Line {
  const linked = draftsLinkedIn(raw, size);
  if (linked.length > 0) return { words: [], moves: [], linked, opensGame: true, followsBlank };

  const folded = foldLine(withoutLinks(raw));
  const isLabelled = MOVES_LABEL.test(folded);
  const { words, label } = isLabelled ? { words: wordsOf(folded) } : withoutLabel(folded);
  const isFirst =
    words[0]?.kind === 'number' && words[0].text === '1' && !isChoice(words[1]) && words[1]?.kind !== 'other';
  const [, black, white] = EXTRA_STONES.exec(raw.slice(-2000)) ?? [];
  const extraStones = black || white ? readStones(black, white) : undefined;
  return { words, moves: movesOf(words), label, extraStones, opensGame: isLabelled || isFirst, followsBlank };
}

function withoutLabel(folded: string): Pick<Line, 'words' | 'label'> {
  const words = wordsOf(folded);
  const colon = folded.lastIndexOf(':');
  if (colon <= 0) return { words };
  const before = wordsOf(folded.slice(0, colon));
  if (before[0]?.kind === 'moves') return { words };
  const rest = wordsOf(folded.slice(colon + 1));
  // A wrong guess at the encoding can leave a label nothing but punctuation.
  const label = before.length === 0 ? folded.slice(0, colon).trim() : before.find(({ kind }) => kind === 'other')?.text;
  if (!label || movesOf(before).length > 1 || movesOf(rest).length < 2) return { words };
  // `Black (Alice): h8 i8`
  const colors = before.filter(({ kind }) => kind === 'color');
  return colors.length === 1 ? { words: [...colors, ...rest] } : { words: rest, label };
}

export const isSlip = ({ kind, text }: Word): boolean => kind === 'other' && MISTYPED_POINT.test(text);

/** A title may name a point, as in `Club night, table B2`. It does not start with one, nor mostly consist of them. */
export function holdsMoves({ words, moves, linked, extraStones }: Line): boolean {
  if (linked || (extraStones && !isRefusal(extraStones))) return true;
  const telling = words.filter(({ kind }) => kind === 'moves' || kind === 'other');
  const slips = telling.filter(isSlip).length;
  const prose = telling.filter(({ kind }) => kind === 'other').length - slips;
  if (moves.length <= 4 && telling.some(({ text }) => text === 'vs')) return false;
  const startsAsProse = words[0]?.kind === 'remark' || (words[0]?.kind === 'color' && !isChoice(words[0]));
  if (telling[0]?.kind === 'moves' && (!startsAsProse || prose === 0)) return true;
  return moves.length + slips > (prose === 0 ? 0 : Math.max(prose, 2));
}
