import { HAN_NUMBER, hanNumber, NUMBER_WORDS, normalizeTyped, withoutAccents } from '../rules/index.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** Longest first. Words here have no accents, as in `foldTime`. `時`, `时` and `시` tell the time of day, not a span. */
const UNITS: readonly (readonly [ms: number, names: string])[] = [
  [30 * DAY, 'months?|mos?|[个個ヶケかカ箇]月間?|개월|달|thang|месяц(?:а|ев)?|мес'],
  [WEEK, 'weeks?|wks?|w|週間|[个個]?(?:星期|礼拜|禮拜)|[周週]|주[일간]?|tuan|недел[яиью]|нед|н'],
  [DAY, 'days?|d|天|日間?|일간?|ngay|день|дн(?:я|еи)?|сут(?:ки|ок)?|д'],
  [HOUR, 'hours?|hrs?|h|[个個]?(?:小[时時]|[钟鐘][头頭])|時間|시간|gio|tieng|g|час(?:а|ов)?|ч'],
  [MINUTE, 'minutes?|mins?|m|分[钟鐘間]?|분간?|phut|ph?|минут[аыу]?|мин|м'],
  [SECOND, 'seconds?|secs?|s|秒[钟鐘間]?|초간?|giay|секунд[аыу]?|сек|с'],
];

const AMOUNTS: readonly (readonly [amount: number, names: string])[] = [
  [0.5, 'half(?: an?)?|[个個]?半|반|nua|пол'],
  [1.5, 'полтор[аы]'],
  [1, 'an?'],
  ...NUMBER_WORDS.map((names, index) => [index + 1, names] as const),
];

const anyOf = (table: typeof UNITS): string => table.map(([, names]) => names).join('|');
const lookUp = (table: typeof UNITS, word: string): number =>
  table.find(([, names]) => new RegExp(`^(?:${names})$`).test(word))?.[0] ?? Number(word);

const WORD_END = '(?![a-zа-я])';
const HALF = 'and a half|[个個]?半|반|ruoi';
/** An amount and its unit, with a half more before or after the unit: `1个半小时`, `2時間半`. */
const PART = new RegExp(
  String.raw`(\d+(?:\.\d+)?|${anyOf(AMOUNTS)})? ?(${HALF})? ?(${anyOf(UNITS)})${WORD_END}\.? ?(${HALF})?(?:,? ?(?:and|и|va) |, ?| )?`,
  'y',
);
const HAN_NUMBERS = new RegExp(HAN_NUMBER, 'g');
const LATER = /^(?:in|after|через|sau|过|過|あと) ?|^\+ ?| ?(?:from now|later|[之以]?[后後]に?|[후뒤]에?|nua|sau)$/g;

/** The form in which spans are matched: no accents, quotes or doubled spaces, and a point for a decimal comma. */
export function foldTime(text: string): string {
  return withoutAccents(normalizeTyped(text))
    .replace(/\s+/g, ' ')
    .replace(/^[\s\p{P}`]+(?<![-.])|[\s\p{P}`]+$/gu, '')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(HAN_NUMBERS, (numerals) => String(hanNumber(numerals)))
    .replace('하루', '1일')
    .replace('이틀', '2일');
}

export interface Span {
  /** To the second. */
  readonly ms: number;
  /** The longest unit that was typed. */
  readonly unit: number;
}

/** Reads folded text. A bare number counts in `bareUnit`, where there is one. */
export function spanIn(folded: string, bareUnit?: number): Span | null {
  const units: number[] = [];
  let ms = 0;
  let end = 0;
  PART.lastIndex = 0;
  for (let part = PART.exec(folded); part; part = PART.exec(folded)) {
    const [, amount, halfBefore, name, halfAfter] = part;
    const unit = lookUp(UNITS, name);
    // `час` is one hour, but a short unit needs its number: `h` and `am` are nothing.
    const lacksNumber = name.length < 3 ? /^[a-z]*$/.test(amount ?? '') : !amount && end > 0;
    if (lacksNumber || unit >= (units.at(-1) ?? Infinity)) return null;
    ms += (lookUp(AMOUNTS, amount ?? '1') + (halfBefore || halfAfter ? 0.5 : 0)) * unit;
    units.push(unit);
    end = PART.lastIndex;
  }
  const rest = folded.slice(end);
  if (rest !== '') {
    // `1h30` goes on in the next unit down.
    const last = units.at(-1);
    const unit = last ? (last === HOUR || last === MINUTE) && /^[0-5]?\d$/.test(rest) && last / 60 : bareUnit;
    if (!unit || !/^\d+(\.\d+)?$/.test(rest)) return null;
    ms += Number(rest) * unit;
    units.push(unit);
  }
  return units.length > 0 ? { ms: Math.round(ms / SECOND) * SECOND, unit: units[0] } : null;
}

/**
 * The milliseconds in `90s`, `1h30m`, `6 weeks` or `两个半小时`, or null. A month is 30 days.
 * A bare number counts in `bareUnit`. With none it is refused, unless it is 0.
 */
export function parseSpan(text: string, bareUnit?: number): number | null {
  const folded = foldTime(text);
  return folded === '0' ? 0 : (spanIn(folded, bareUnit)?.ms ?? null);
}

/** The milliseconds until `in 2h`, `через час`, `2小时后` or a bare `2h`, or null. */
export function parseDelay(text: string): number | null {
  const folded = foldTime(text);
  // Without accents, Vietnamese `sau` is six as well as after.
  return (spanIn(folded) ?? spanIn(folded.replace(LATER, '')))?.ms ?? null;
}

const LETTERS = Object.entries({ d: DAY, h: HOUR, m: MINUTE, s: SECOND });

/** In its largest whole unit: `3d`, `90s`. */
export function writeSpan(ms: number): string {
  const [unit, size] = LETTERS.find(([, unitMs]) => ms % unitMs === 0) ?? ['s', SECOND];
  return `${ms / size}${unit}`;
}
