import { COLORS, type Color, MAX_SIZE, MIN_SIZE, type Rule } from '../rules/index.js';
import type { Draft, Fault, Players, Score, WriteRefusal } from './types.js';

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

/** A short piece of the file, for a message. */
export const quoted = (text: string): string => plainText(text, QUOTE_LENGTH);

export const plainLabel = (text: string): string => plainText(text, NAME_LENGTH);

/** Keeps its lines, and no other control or direction character. */
export const plainComment = (text: string): string =>
  text
    .replace(/[\t\v\f]/g, ' ')
    .replace(/(?!\n)[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, '')
    .trim();

export function playersNamed(black = '', white = ''): Players {
  const names = Object.entries({ black: plainText(black, NAME_LENGTH), white: plainText(white, NAME_LENGTH) });
  return Object.fromEntries(names.filter(([, name]) => name !== '' && name !== '?'));
}

/** The colours whose names a written record will lack. */
export function unnamedColors({ players }: Pick<Score, 'players'>): Color[] {
  const named = playersNamed(players?.black, players?.white);
  return COLORS.filter((color) => !named[color]);
}

export function unreadableMove(movesBefore: number, text: string): Fault {
  return { refused: 'unreadable-move', number: movesBefore + 1, text: quoted(text) };
}

/** For the formats that hold nothing but stones in turn. */
export function checkNoPass(
  { moves, setup = 0 }: Pick<Score, 'moves' | 'setup'>,
  format: WriteRefusal['format'],
): WriteRefusal | null {
  const pass = moves.indexOf('pass');
  if (pass < 0) return null;
  return pass < setup
    ? { refused: 'cannot-hold-setup', format }
    : { refused: 'cannot-hold-pass', format, number: pass - setup + 1 };
}

/** Reads `15`, `15x15` or `15:15`. */
export function readSize(text: string): number | Fault {
  const [, width, height = width] = /^(\d+)(?:\s*[x×:]\s*(\d+))?$/i.exec(text.trim()) ?? [];
  const size = Number(width);
  if (size === Number(height) && size >= MIN_SIZE && size <= MAX_SIZE) return size;
  return { refused: 'record-size', text: quoted(text), least: MIN_SIZE, most: MAX_SIZE };
}

/**
 * The first that fits counts: "no forbidden moves" holds the word for renju, and `오목` also names the whole game.
 * The numbers are the Gomocup protocol's, which match runners write into SGF.
 */
const RULE_NAMES: readonly [RegExp, Rule][] = [
  [/[无無]禁|禁じ?手(?:なし|無し)|금수 ?없/, 'freestyle'],
  [
    /renju|\brif\b|soosyrv|taraguchi|yamaguchi|[连連聯]珠|有禁|禁じ?手|山口|索索夫|塔拉|れんじゅ|レンジュ|[렌연]주|р[эе]ндзю|^4$/i,
    'renju',
  ],
  [/caro|越[式南]|カロ|카로|каро|^[89]$/i, 'caro'],
  [/free[ -]?style|^free$|fastgame|自由|フリー|자유|фристайл|tự do|^0$/i, 'freestyle'],
  [/\bomok|[韩韓]式|オモク|омок(?!у)/i, 'omok'],
  [/standard|exact|[标標][准準]|スタンダード|고모쿠|표준|스탠다드|стандарт|tiêu chuẩn|^1$/i, 'standard'],
  [/오목/, 'omok'],
];

/** Programs that name no rule also play standard, which shows when a game goes on past a six. */
export function ruleNamed(text = ''): Pick<Draft, 'rule' | 'guesses'> {
  const name = text.trim().normalize('NFKC');
  return { rule: RULE_NAMES.find(([names]) => names.test(name))?.[1], guesses: ['freestyle', 'standard'] };
}

export const titleOfRule = (rule: Rule): string => rule[0].toUpperCase() + rule.slice(1);

/** The lines that hold something, trimmed, one at a time. */
export function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/\S[^\n]*/g)) yield line.trimEnd();
}

/** Each header in the text, with what stands between it and the next. */
export function* sectionsOf(text: string, header: RegExp): Generator<[RegExpExecArray, string]> {
  const headers = new RegExp(header, `g${header.flags}`);
  for (let found = headers.exec(text); found; ) {
    const [own, start] = [found, headers.lastIndex];
    found = headers.exec(text);
    yield [own, text.slice(start, found?.index)];
  }
}

/** Lower case, with full-width forms folded. Full NFKC is not linear, so it is not used. */
export const foldCase = (text: string): string =>
  text.replace(/[\uff01-\uff5e]{1,4000}/g, (run) => run.normalize('NFKC')).toLowerCase();
