import { DAY, parseSpan } from '../../match/index.js';
import { dateWords, foldDate } from './date-words.js';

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

/** Reads `2027`, `2027-03`, `march 2027` or `2027-Q1`, all in UTC, or a span up to now such as `6 weeks`. */
export function readPeriod(text: string, now: number): Period | { readonly refused: 'unreadable-period' } {
  const folded = foldDate(text);
  const [, year, rest] = /^(?=.*\b(20\d\d)\b)(.*)$/.exec(folded) ?? [];
  const part = year ? rest.replace(year, '').replace(/^[\s\p{P}年년]+|[\s\p{P}月월]+$/gu, '') : folded;
  const today = new Date(now);
  const named = dateWords().months.numberOf(part);
  if (named >= 0) return months(Number(year ?? today.getUTCFullYear() - Number(named > today.getUTCMonth())), named, 1);
  if (year && part === '') return months(Number(year), 0, 12);
  if (year && /^q[1-4]$/.test(part)) return months(Number(year), 3 * (Number(part[1]) - 1), 3);
  if (year && /^(?:0?[1-9]|1[0-2])$/.test(part)) return months(Number(year), Number(part) - 1, 1);
  const span = year ? null : parseSpan(folded.replace(/^(?:the )?(?:last|past) /, ''));
  return span ? { from: Math.max(0, now - span), to: now } : { refused: 'unreadable-period' };
}
