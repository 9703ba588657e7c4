// A result as records state it.
import { COLOR_WORDS, type Color } from '../rules/index.js';
import { foldCase } from './fields.js';
import type { Declared } from './types.js';

const DRAW = /^(?:0|d|=|1\/2.*|½.*|0\.5 ?[-:] ?0\.5)$|draw|jigo|\btie\b|和|平局|引き?分|持碁|満局|무승부|ничья|hòa/;
const NO_RESULT = /void|unfinished|unknown|abort|suspend|\?/;
const WON = String.raw`\s*(?:\+|wins?|won|(?:中盘|中盤|中押し|时间|時間)?[获獲]?[胜勝]|불계승|승|побед|thắng)`;

/** In a score, Black's points come first. */
const WINNERS: readonly [RegExp, Color][] = [
  [new RegExp(`^(?:(?:b|先手|${COLOR_WORDS.black})${WON}|1 ?[-:] ?0$)`), 'black'],
  [new RegExp(`^(?:(?:w|[后後]手|${COLOR_WORDS.white})${WON}|0 ?[-:] ?1$)`), 'white'],
];

const REASONS: readonly [RegExp, Declared['by']][] = [
  [/\+ ?r(?:es)?$|resign|中[盘盤押]|불계/, 'resign'],
  [/\+ ?t$|time|时间|時間/, 'timeout'],
  [/\+ ?f$|forfeit/, 'forfeit'],
];

/** Reads `B+R`, `Draw`, `0-1` or `黑胜`. Some servers write a draw as `B+Draw`. */
export function readResult(written: string): Declared | undefined {
  const text = foldCase(written).trim();
  if (DRAW.test(text)) return { winner: null, by: 'unstated' };
  const winner = WINNERS.find(([words]) => words.test(text))?.[1];
  const by = REASONS.find(([words]) => words.test(text))?.[1] ?? 'unstated';
  return winner && !NO_RESULT.test(text) ? { winner, by } : undefined;
}

/** How a game ended, on the board or off it. `by` is kept for `resign`, `timeout` and `forfeit`. */
export interface Ending {
  readonly winner: Color | null;
  readonly by?: string;
}

const LETTERS: Readonly<Record<string, string>> = { resign: 'R', timeout: 'T', forfeit: 'F' };

/** As SGF writes it. */
export const writeResult = ({ winner, by = '' }: Ending): string =>
  winner ? `${winner === 'black' ? 'B' : 'W'}+${LETTERS[by] ?? ''}` : '0';
