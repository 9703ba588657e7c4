import { normalizeTyped, withoutAccents } from '../../rules/index.js';

export const LOCALES = ['en', 'ja', 'ko', 'ru', 'vi', 'zh-CN', 'zh-TW'];
const WIDTHS = ['long', 'short'] as const;
/** 1 January 2023 was a Sunday. */
const YEAR = 2023;

/** Words with the number that each stands for, and a pattern that finds one. */
export interface Vocabulary {
  readonly pattern: string;
  numberOf(word: string): number;
}

/** The form in which dates are matched. */
export function foldDate(text: string): string {
  // Without their accents, these Vietnamese words would be `tối`, evening, and `nay`, today.
  const distinct = normalizeTyped(text).replaceAll('tới', 'next').replaceAll('này', 'this');
  return withoutAccents(distinct).replace(/\s+/g, ' ').trim();
}

/** A word in an alphabet must stand alone. Other scripts put no space between words. */
export const asWord = (pattern: string): string => `(?<![a-zа-я])(${pattern})(?![a-zа-я])`;

function vocabulary(known: readonly (readonly string[])[], others: Readonly<Record<string, number>>): Vocabulary {
  const numbers = new Map(Object.entries(others));
  for (const [number, words] of known.entries()) {
    // A lone 日 or 월 is part of a date far more often than it is a weekday.
    for (const word of words.map((name) => foldDate(name).replace('.', '')))
      if (word.length > 1) numbers.set(word, number);
  }
  const pattern = asWord([...numbers.keys()].sort((a, b) => b.length - a.length).join('|'));
  return { pattern, numberOf: (word) => numbers.get(word) ?? Number.NaN };
}

function namesOf(dates: readonly number[], locales: string[], styles: Intl.DateTimeFormatOptions[]): string[][] {
  const formats = locales.flatMap((locale) =>
    styles.map((style) => new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' })),
  );
  const isName = ({ type }: Intl.DateTimeFormatPart): boolean => type === 'weekday' || type === 'month';
  return dates.map((date) => formats.flatMap((format) => format.formatToParts(date).find(isName)?.value ?? []));
}

function collect(): Record<'weekdays' | 'months' | 'daysAhead', Vocabulary> {
  const week = Array.from({ length: 7 }, (_, day) => Date.UTC(YEAR, 0, 1 + day));
  const year = Array.from({ length: 12 }, (_, month) => Date.UTC(YEAR, month, 1));
  const weekdays = namesOf(
    week,
    LOCALES,
    WIDTHS.map((weekday) => ({ weekday })),
  ).map((names, day) => [
    ...names.flatMap((name) => [
      name,
      name.replace('曜日', '曜'),
      name.replace('星期', '礼拜'),
      name.replace('星期', '禮拜'),
      name.replace(/а$/, 'у'),
    ]),
    ...(day > 0 ? [`thu ${day + 1}`] : []),
  ]);
  // With a day, Russian declines the month. The other languages number their months.
  const months = namesOf(
    year,
    ['en', 'ru'],
    WIDTHS.flatMap((month) => [{ month }, { month, day: 'numeric' }]),
  );
  const daysAhead = [0, 1, 2].map((days) =>
    LOCALES.map((locale) => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }).format(days, 'day')),
  );
  return {
    weekdays: vocabulary(weekdays, { tues: 2, weds: 3, thur: 4, thurs: 4, 星期天: 0, 礼拜天: 0, 禮拜天: 0 }),
    months: vocabulary(months, { sept: 8 }),
    daysAhead: vocabulary(daysAhead, { nay: 0, mai: 1, tmrw: 1, 'day after tomorrow': 2 }),
  };
}

let words: ReturnType<typeof collect> | undefined;

/** Weekdays from Sunday, and months, count from 0. Collected at first use, since each language's tables take memory. */
export function dateWords(): ReturnType<typeof collect> {
  words ??= collect();
  return words;
}
