import { asWord, dateWords } from './date-words.js';
import { Remainder } from './remainder.js';
import { type TimeOfDay, type TimeRefusal, takeTime } from './time-of-day.js';

/** What a typed date and time said, and no more. */
export interface DateParts {
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
  readonly weekday?: number;
  readonly daysAhead?: number;
  /** The weekday is the first such `day` after today, or the one in next `week`. */
  readonly next?: 'day' | 'week';
  readonly time?: TimeOfDay;
}

export type PartsRefusal = TimeRefusal | { readonly refused: 'ambiguous-date' };

const NEXT_WEEK = `${asWord('next week|на следующеи неделе|следующ[а-я]+|tuan (?:sau|next)')}|来週|다음 ?주|下[个個]?(?=[周週星礼禮])`;
const NEXT = `${asWord('next')}|次の`;
const THIS = `${asWord('this|эт(?:от|у|о)')}|今週|이번 ?주?|[这這本][个個]?`;
const FILLERS = `${asWord("at|on|the|of|every|o'?clock|в|во|г|года|luc|vao|ngay")}|${THIS}|[の에に]|から|부터|[\\s\\p{P}]`;
/** Each is a day and a part of it at once. */
const COMPOUNDS: readonly (readonly [RegExp, string])[] = [
  [/\btonight\b/, 'today evening'],
  [/今(?=[夜晚晩])/, '今天'],
  [/明(?=[夜晚晩])/, '明天'],
];
/** From Sunday. One alone is a weekday only in brackets: `1月8日(金)`. */
const WEEKDAY_LETTERS = '日月火水木金土일월화수목금토';

type Day = Pick<DateParts, 'year' | 'month' | 'day'>;

function dayOf(year: string | undefined, month: string | number, day: string): Day {
  return { year: year ? Number(year.padStart(4, '20')) : undefined, month: Number(month), day: Number(day) };
}

function takeDay(rest: Remainder, thisYear: number): Day | PartsRefusal {
  const yearFirst =
    rest.take(String.raw`([12]\d{3}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d\d?)(?!\d)t?`) ??
    rest.take(String.raw`(?:([12]\d{3}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일号號]`);
  if (yearFirst) return dayOf(yearFirst[0], yearFirst[1], yearFirst[2]);

  const { months } = dateWords();
  const day = String.raw`(?<![\d:]|\d[.h]|\bat )(\d\d?)(?:st|nd|rd|th)?(?![\d:]| ?[ap]m)`;
  const year = String.raw`(?:\.?,? ([12]\d{3}))?`;
  const dayFirst = rest.take(String.raw`${day}\.?[ -]?(?:of )?${months.pattern}${year}`);
  if (dayFirst) return dayOf(dayFirst[2], months.numberOf(dayFirst[1]) + 1, dayFirst[0]);
  const monthFirst = rest.take(String.raw`${months.pattern}\.? ?${day}${year}`);
  if (monthFirst) return dayOf(monthFirst[2], months.numberOf(monthFirst[0]) + 1, monthFirst[1]);
  const vietnamese = rest.take(String.raw`(\d\d?) thang (\d\d?)(?:,? (?:nam )?([12]\d{3}))?`);
  if (vietnamese) return dayOf(vietnamese[2], vietnamese[1], vietnamese[0]);

  // `19.30` is a time, so two numbers and a dot are a date only beside a time with a colon.
  const numbers =
    rest.take(String.raw`(?<![\d:])(\d\d?)[-/.](\d\d?)[-/.]([12]\d{3}|\d\d)(?![\d:])`) ??
    rest.take(
      String.raw`(?<![\d:])(\d\d?)[-/${rest.text.includes(':') ? '.' : ''}](\d\d?)(?![\d:]| ?(?:[ap]m|[h時时点點시]))`,
    );
  if (!numbers) return {};
  const [a, b, c] = numbers.map(Number);
  // `27.01.28` has its year first in East Asia, and last in Europe.
  const mayStartWithYear = a !== c && a >= thisYear % 100 && c <= 31;
  if (mayStartWithYear || (a !== b && a <= 12 && b <= 12)) return { refused: 'ambiguous-date' };
  return a > 12 ? dayOf(numbers[2], b, numbers[0]) : dayOf(numbers[2], a, numbers[1]);
}

function takeWeekday(rest: Remainder): number | undefined {
  const { weekdays } = dateWords();
  // Vietnamese numbers its weekdays as `thu 6`, which is not English for Thursday at six.
  rest.text = rest.text.replace(/\bthu (?=\d(?:[\d:.]| ?[ap]m| at\b))/, 'thursday ');
  const [name] = rest.take(weekdays.pattern) ?? [];
  if (name) return weekdays.numberOf(name);
  const [letter] = rest.take(`\\(([${WEEKDAY_LETTERS}])\\)`) ?? [];
  return letter ? WEEKDAY_LETTERS.indexOf(letter) % 7 : undefined;
}

/** Reads folded text. */
export function readDateParts(folded: string, thisYear: number): DateParts | PartsRefusal {
  const { daysAhead } = dateWords();
  const rest = new Remainder(COMPOUNDS.reduce((text, [word, parts]) => text.replace(word, parts), folded));
  const day = takeDay(rest, thisYear);
  if ('refused' in day) return day;
  const next = rest.take(NEXT_WEEK) ? 'week' : rest.take(NEXT) ? 'day' : undefined;
  const weekday = takeWeekday(rest);
  const [ahead] = rest.take(daysAhead.pattern) ?? [];
  const time = takeTime(rest, day.day !== undefined);
  if (time && 'refused' in time) return time;
  const isUnderstood = rest.text.replace(new RegExp(FILLERS, 'gu'), '') === '' && (!next || weekday !== undefined);
  if (!isUnderstood) return { refused: 'unreadable-start' };
  return { ...day, weekday, daysAhead: ahead === undefined ? undefined : daysAhead.numberOf(ahead), next, time };
}
