import { MAX_SIZE, MIN_SIZE, type Rule } from '../rules/index.js';
import type { Fault, Players } from './types.js';

const NAME_LENGTH = 64;
const QUOTE_LENGTH = 24;

/** One short line, without the control and direction characters that could rewrite a terminal or a message. */
function plainText(text: string, most: number): string {
  const line = text
    .trim()
    .slice(0, most * 8)
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ')
    .trim();
  return [...line].slice(0, most).join('').trim();
}

export function playersNamed(black = '', white = ''): Players {
  const names = Object.entries({ black: plainText(black, NAME_LENGTH), white: plainText(white, NAME_LENGTH) });
  return Object.fromEntries(names.filter(([, name]) => name !== '' && name !== '?'));
}

export function unreadableMove(movesBefore: number, text: string): Fault {
  return { refused: 'unreadable-move', number: movesBefore + 1, text: plainText(text, QUOTE_LENGTH) };
}

/** Reads `15`, `15x15` or `15:15`. */
export function readSize(text: string): number | Fault {
  const [, width, height = width] = /^(\d+)(?:\s*[x×:]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  const size = Number(width);
  if (size === Number(height) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  return { refused: 'record-size', text: plainText(text, QUOTE_LENGTH), least: MIN_SIZE, most: MAX_SIZE };
}

/** The numbers are the Gomocup protocol's, which match runners write into SGF. */
const RULE_NAMES: readonly [RegExp, Rule][] = [
  [/renju|\brif\b|soosyrv|taraguchi|yamaguchi|[连連]珠|^4$/i, 'renju'],
  [/caro|^[89]$/i, 'caro'],
  [/\bomok|오목/i, 'omok'],
  [/free[ -]?style|^free$|fastgame|^0$/i, 'freestyle'],
  [/standard|exact|^1$/i, 'standard'],
];

/** Programs that name no rule also play standard, which shows when a game goes on past a six. */
export function rulesNamed(text = ''): Rule[] {
  const named = RULE_NAMES.find(([name]) => name.test(text.trim()));
  return named ? [named[1]] : ['freestyle', 'standard'];
}

export const titleOfRule = (rule: Rule): string => rule[0].toUpperCase() + rule.slice(1);

/** The lines that hold something, trimmed, one at a time. */
export function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line.trimEnd();
}
