import { HAN_NUMBER, hanNumber } from '../../rules/index.js';
import { asWord } from './date-words.js';
import type { Remainder } from './remainder.js';

export interface TimeOfDay {
  /** From the start of the day that is named, so 24 and more lie in the night that ends it. */
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

export interface TimeRefusal {
  readonly refused: 'unreadable-start' | 'ambiguous-hour' | 'start-is-range';
}

interface DayPart {
  readonly pattern: string;
  /** The hours that it can mean. Any other is refused, such as `12 in the morning`. */
  readonly hours: readonly number[];
  /** What it means with no number. */
  readonly alone?: number;
}

const hours = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const english = (word: string): string => `(?:in )?(?:the )?${word}`;

/** Those that reach past midnight come first, since the first one found says which day an hour is in. */
const DAY_PARTS: readonly DayPart[] = [
  { pattern: `${asWord('midnight|полночь|nua dem')}|자정|午夜`, hours: [24], alone: 24 },
  { pattern: `${asWord(`${english('night')}|ночью|dem|khuya`)}|深夜|半夜|真?夜中|夜[里裡]?|밤`, hours: hours(18, 28) },
  {
    pattern: `${asWord(`${english('evening')}|вечер(?:а|ом)|(?:buoi )?toi`)}|傍晚|晚上?|晩|夕方|저녁`,
    hours: hours(16, 27),
  },
  // `2 ночи` is on the date that is named, as 2 a.m. is.
  { pattern: asWord('ночи'), hours: [...hours(21, 24), ...hours(0, 5)] },
  { pattern: '凌晨|未明|새벽', hours: hours(0, 6) },
  { pattern: `${asWord('a\\.?m\\.?')}|오전`, hours: hours(0, 11) },
  {
    pattern: `${asWord(`${english('morning')}|утр(?:а|ом)|(?:buoi )?sang`)}|朝|아침|上午|早上|早晨`,
    hours: hours(1, 11),
  },
  { pattern: `${asWord('noon|midday|полдень')}|正午|정오`, hours: [12], alone: 12 },
  { pattern: `${asWord('(?:buoi )?trua')}|中午|昼|낮`, hours: hours(11, 16) },
  { pattern: asWord(`${english('afternoon')}|дня|днем|(?:buoi )?chieu`), hours: hours(12, 19) },
  { pattern: `${asWord('p\\.?m\\.?')}|오후|下午`, hours: hours(12, 23) },
  // Japanese counts these from 0, and its speakers disagree on what 12 means with either.
  { pattern: '午前(?! ?12)', hours: hours(0, 11) },
  { pattern: '午後(?! ?12)', hours: hours(12, 23) },
];

const HOUR_SIGN = 'h|gio|g|час[а-я]*|ч|[時时点點시]';
const HALF = '半|반|ruoi';
const WITH_MINUTES = String.raw`(?<!\d)(\d\d?)([:.])(\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)(?: ?h(?:rs)?\b)?`;
const WITH_SIGN = String.raw`(?<!\d)(\d\d?) ?(${HOUR_SIGN}) ?(\d\d?|${HALF})? ?(?:[分분]|phut|p\b|мин[а-я]*)?`;
/** `the 15` is a day of the month, and `in 20` a delay without its unit. */
const BARE = String.raw`(?<!\d|\b(?:the|on|ngay) )(\d\d?)(?!\d)`;
const HAN_AMOUNT = new RegExp(`(?:${HAN_NUMBER})(?=[時时点點分])`, 'g');
const UNTIL = `[-~〜到至]|から|부터|${asWord('to|until|till|до|den')}`;
const RANGE = new RegExp(String.raw`\d(?: ?(?:[ap]m|${HOUR_SIGN}))? ?(?:${UNTIL}) ?\d`, 'u');

/** `7` and `7:30` could be morning or evening. `07:30` and `10:30` are on the 24-hour clock, and so is `12`. */
function isOfEitherHalf(hour: string, sign: string | undefined): boolean {
  return /^[1-9]$/.test(hour) || (/^1[01]$/.test(hour) && sign !== ':' && sign !== '.');
}

function hourIn([first, ...others]: readonly DayPart[], typed: number): number | undefined {
  const allows = (part: DayPart, hour: number): boolean => part.hours.some((own) => own % 24 === hour % 24);
  const possible = first.hours.filter((hour) => others.every((other) => allows(other, hour)));
  const cycle = typed > 12 ? 24 : 12;
  return possible.includes(typed) ? typed : possible.find((hour) => hour % cycle === typed % cycle);
}

/** Takes the time from text whose day has been taken. `15.01` is a time only where it cannot be the date. */
export function takeTime(rest: Remainder, hasDate: boolean): TimeOfDay | TimeRefusal | undefined {
  rest.text = rest.text.replace(/[两兩]/g, '二').replace(HAN_AMOUNT, (han) => String(hanNumber(han)));
  if (RANGE.test(rest.text)) return { refused: 'start-is-range' };
  const parts = DAY_PARTS.filter(({ pattern }) => rest.take(pattern));
  const found = rest.take(WITH_MINUTES) ?? rest.take(WITH_SIGN) ?? rest.take(BARE);
  const typed = found?.[0] ?? parts.find(({ alone }) => alone)?.alone?.toString();
  if (typed === undefined) return undefined;

  const [, sign, minutes = '0', seconds = '0'] = found ?? [];
  const [minute, second] = [/\d/.test(minutes) ? Number(minutes) : 30, Number(seconds)];
  if (Number(typed) > 24 || minute > 59 || second > 59) return { refused: 'unreadable-start' };
  if (parts.length > 0) {
    const hour = hourIn(parts, Number(typed));
    return hour === undefined ? { refused: 'ambiguous-hour' } : { hour, minute, second };
  }
  const mayBeDate = sign === '.' && !hasDate && minute >= 1 && minute <= 12;
  if (mayBeDate || isOfEitherHalf(typed, sign)) return { refused: 'ambiguous-hour' };
  return { hour: Number(typed), minute, second };
}
