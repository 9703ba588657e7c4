import { DAY, parseSpan, WEEK } from '../../match/index.js';
import { dateWords, foldDate, LOCALES } from './date-words.js';

/** From `from`, and before `to`. */
export interface Period {
  readonly from: number;
  readonly to: number;
}

export const USUAL_SEASON_MS = 90 * DAY;

const months = (year: number, first: number, count: number): Period => ({
  from: Date.UTC(year, first),
  to: Date.UTC(year, first + count),
});

const UNITS = ['week', 'month', 'quarter', 'year'] as const;
type Unit = (typeof UNITS)[number];

/** Other ways to say what `Intl` calls `last month` and `this month`, with their spaces taken out. */
const OTHER_NAMES: Readonly<Record<Unit, readonly [last: string, present: string]>> = {
  week: ['previousweek|прошлаянеделя|上[个個]?星期', 'этанеделя|[这這][周週]'],
  month: ['previousmonth|прошлыимесяц|上月|저번달', 'этотмесяц|[这這][个個]月'],
  quarter: ['previousquarter|прошлыиквартал', 'этотквартал'],
  year: ['previousyear|прошлыигод|去年|지난해|namtruoc', 'этотгод'],
};

/** The calendar's week from Monday, month, quarter or year: the present one, or with `step` -1 the one before. */
function calendarPeriod(unit: Unit, step: number, today: Date): Period {
  const [year, month] = [today.getUTCFullYear(), today.getUTCMonth()];
  if (unit === 'week') {
    const from = Date.UTC(year, month, today.getUTCDate() - ((today.getUTCDay() + 6) % 7)) + step * WEEK;
    return { from, to: from + WEEK };
  }
  const count = { month: 1, quarter: 3, year: 12 }[unit];
  return months(year, month - (month % count) + step * count, count);
}

function readRelative(folded: string, today: Date): Period | null {
  const unspaced = (text: string): string => text.replace(/[\s\p{P}`]/gu, '');
  const formats = LOCALES.map((locale) => new Intl.RelativeTimeFormat(locale, { numeric: 'auto' }));
  for (const unit of UNITS) {
    for (const step of [-1, 0]) {
      const names = formats.map((format) => unspaced(foldDate(format.format(step, unit))));
      const pattern = new RegExp(`^(?:${[...names, OTHER_NAMES[unit][step + 1]].join('|')})$`);
      if (pattern.test(unspaced(folded))) return calendarPeriod(unit, step, today);
    }
  }
  return null;
}

/**
 * Reads `2027`, `2027-03`, `march 2027`, `2027-Q1` or `last month`, all of the calendar in UTC,
 * or a span up to now such as `6 weeks`.
 */
export function readPeriod(text: string, now: number): Period | { readonly refused: 'unreadable-period' } {
  const folded = foldDate(text);
  const today = new Date(now);
  const relative = readRelative(folded, today);
  if (relative) return relative;
  const [, year, rest] = /^(?=.*\b(20\d\d)\b)(.*)$/.exec(folded) ?? [];
  const part = year ? rest.replace(year, '').replace(/^[\s\p{P}年년]+|[\s\p{P}月월]+$/gu, '') : folded;
  const named = dateWords().months.numberOf(part);
  if (named >= 0) return months(Number(year ?? today.getUTCFullYear() - Number(named > today.getUTCMonth())), named, 1);
  if (year && part === '') return months(Number(year), 0, 12);
  if (year && /^q[1-4]$/.test(part)) return months(Number(year), 3 * (Number(part[1]) - 1), 3);
  if (year && /^(?:0?[1-9]|1[0-2])$/.test(part)) return months(Number(year), Number(part) - 1, 1);
  const span = year ? null : parseSpan(folded.replace(/^(?:the )?(?:last|past) /, ''));
  return span ? { from: Math.max(0, now - span), to: now } : { refused: 'unreadable-period' };
}
