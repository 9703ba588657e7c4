import { asWord, dateWords } from './date-words.js';

/** What a typed date and time said, and no more. */
export interface DateParts {
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
  readonly weekday?: number;
  readonly daysAhead?: number;
  /** Said to be `next`, and so not today. */
  readonly isNext: boolean;
  readonly time?: { readonly hour: number; readonly minute: number; readonly second: number };
}

export interface PartsRefusal {
  readonly refused: 'unreadable-start' | 'ambiguous-date' | 'ambiguous-hour';
}

const MORNING = `${asWord('a\\.?m\\.?|morning|утра|ночи|sang')}|午前|朝|오전|아침|上午|早上|凌晨`;
const AFTERNOON = `${asWord('p\\.?m\\.?|afternoon|evening|night|вечера|дня|chieu|toi')}|午後|夜|오후|저녁|밤|下午|晚上`;
const NEXT = `${asWord('next|следующ[а-я]+')}|次の`;
const FILLERS = `${asWord("at|on|the|of|this|every|in|o'?clock|в|во|г|года|luc|vao|ngay")}|[の에に]|から|부터|[\\s\\p{P}]`;

/** Text that gives up its parts one at a time. Whatever is left at the end was not understood. */
class Remainder {
  constructor(public text: string) {}

  take(pattern: string): string[] | undefined {
    const found = new RegExp(pattern, 'u').exec(this.text);
    if (found) this.text = this.text.replace(found[0], ' ');
    return found?.slice(1);
  }
}

type Day = Pick<DateParts, 'year' | 'month' | 'day'>;

function dayOf(year: string | undefined, month: string | number, day: string): Day {
  return { year: year ? Number(year.padStart(4, '20')) : undefined, month: Number(month), day: Number(day) };
}

function takeDay(rest: Remainder): Day | PartsRefusal {
  const yearFirst =
    rest.take(String.raw`([12]\d{3}) ?[-/.] ?(\d\d?) ?[-/.] ?(\d\d?)(?!\d)t?`) ??
    rest.take(String.raw`(?:([12]\d{3}) ?[年년] ?)?(\d\d?) ?[月월] ?(\d\d?) ?[日일号號]`);
  if (yearFirst) return dayOf(yearFirst[0], yearFirst[1], yearFirst[2]);

  const { months } = dateWords();
  const day = String.raw`(?<![\d:])(\d\d?)(?:st|nd|rd|th)?(?![\d:]| ?[ap]m)`;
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
    rest.take(String.raw`(?<![\d:])(\d\d?)[-/${rest.text.includes(':') ? '.' : ''}](\d\d?)(?![\d:])`);
  if (!numbers) return {};
  const [a, b] = numbers.map(Number);
  if (a !== b && a <= 12 && b <= 12) return { refused: 'ambiguous-date' };
  return a > 12 ? dayOf(numbers[2], b, numbers[0]) : dayOf(numbers[2], a, numbers[1]);
}

function takeTime(rest: Remainder, isTonight: boolean): DateParts['time'] | PartsRefusal {
  if (rest.take(`${asWord('noon|midday|полдень')}|正午|정오`)) return { hour: 12, minute: 0, second: 0 };
  // The end of the day that is named.
  if (rest.take(`${asWord('midnight|полночь')}|자정`)) return { hour: 24, minute: 0, second: 0 };
  const half = rest.take(AFTERNOON) || isTonight ? 12 : rest.take(MORNING) ? 0 : null;
  const exact = rest.take(String.raw`(?<!\d)(\d\d?)[:.](\d\d)(?::(\d\d)(?:\.\d+)?)?(?!\d)(?: ?h\b)?`);
  const found =
    exact ??
    rest.take(String.raw`(?<!\d)(\d\d?) ?(?:h|gio|g|час[а-я]*|ч|[時时点點시]) ?(\d\d?|半|반)? ?(?:[分분]|phut)?`) ??
    rest.take(String.raw`(?<!\d)(\d\d?)(?!\d)`);
  if (!found) return half === null || isTonight ? undefined : { refused: 'unreadable-start' };

  const [hour, minute, second] = [found[0], found[1], found[2]].map((part = '0') =>
    /\d/.test(part) ? Number(part) : 30,
  );
  if (hour > 24 || minute > 59 || second > 59 || (half === 0 && hour > 12)) return { refused: 'unreadable-start' };
  if (half === null && !exact && hour >= 1 && hour < 12) return { refused: 'ambiguous-hour' };
  return { hour: half === null || hour > 12 ? hour : (hour % 12) + half, minute, second };
}

/** Reads folded text. */
export function readDateParts(folded: string): DateParts | PartsRefusal {
  const { weekdays, daysAhead } = dateWords();
  const rest = new Remainder(folded);
  const day = takeDay(rest);
  if ('refused' in day) return day;
  // Vietnamese numbers its weekdays as `thu 6`, which is not English for Thursday at six.
  rest.text = rest.text.replace(/\bthu (?=\d(?:[\d:.]| ?[ap]m))/, 'thursday ');
  const [weekday] = rest.take(weekdays.pattern) ?? [];
  const [ahead] = rest.take(daysAhead.pattern) ?? [];
  const isNext = rest.take(NEXT) !== undefined;
  const time = takeTime(rest, /night|[夜晚]/.test(ahead ?? ''));
  if (time && 'refused' in time) return time;
  rest.take('[(（][日月火水木金土일월화수목금토][)）]');
  if (rest.text.replace(new RegExp(FILLERS, 'gu'), '') !== '') return { refused: 'unreadable-start' };
  return {
    ...day,
    weekday: weekday === undefined ? undefined : weekdays.numberOf(weekday),
    daysAhead: ahead === undefined ? undefined : daysAhead.numberOf(ahead),
    isNext,
    time,
  };
}
