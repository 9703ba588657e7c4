import { DAY, HOUR, parseDelay, parseSpan, SECOND } from '../../match/index.js';
import { type DateParts, type PartsRefusal, readDateParts } from './date-parts.js';
import { foldDate } from './date-words.js';
import {
  daysAfter,
  instantOf,
  isRealDay,
  type LocalDay,
  localTime,
  readZone,
  weekdayOf,
  type Zone,
  type ZoneRefusal,
} from './zones.js';

const FURTHEST_MS = 10 * 366 * DAY;
const DISCORD_TIMESTAMP = /^`?<t:(\d+)(?::[a-z])?>`?$/;
/**
 * Spans that are a time of day or a date to some: `19h`, `19 giờ 30 phút`, `1900 hrs`, `8日`.
 * A small number of hours is surely a delay.
 */
const SPAN_OR_TIME =
  /^\W*(?:(?:0\d|[7-9]|1\d|2[0-3])(?:\.?\d\d)? ?(?:h|hrs|g|gio|ч|час[а-я]*)(?![a-zа-я]| ?\d+ ?m)|\d+ ?[日일](?![間간]))/;
/** After a time, a minus begins an offset only in a whole ISO date: `10:00-12:00` is a range. */
const LAST_OFFSET = /(?<=:\d\d(?:\.\d+)?) ?(z|\+\d\d(?::?\d\d)?)$|(?<=\d(?:t| \d\d:)\d\d:[\d:.]+) ?(-\d\d(?::?\d\d)?)$/;
/** Two islands give their zones the names of holidays. */
const LAST_WORD = / (?:in |по )?\(?(?!christmas|easter\b)([a-zа-я][a-zа-я/_]+(?:[+-][\d:]+)?)\)?$/;
const SUNDAY = 0;

export interface Start {
  readonly at: number;
  /** The zone that it was read in or is to repeat in. Null where none was named, which means UTC. */
  readonly zone: Zone | null;
  /** Whether it is a time on some clock, which another zone would have read otherwise. */
  readonly isLocal: boolean;
}

export type StartRefusal =
  | PartsRefusal
  | ZoneRefusal
  | {
      readonly refused:
        | 'start-needs-time'
        | 'no-such-day'
        | 'ambiguous-day'
        | 'wrong-weekday'
        | 'clock-change'
        | 'start-past'
        | 'start-too-far';
    };

const isSameDay = (a: LocalDay, b: LocalDay): boolean => a.year === b.year && a.month === b.month && a.day === b.day;

/** The days that the parts may mean, soonest first. */
function daysMeant({ year, month, day, weekday, daysAhead, next, time }: DateParts, today: LocalDay): LocalDay[] {
  const after = (...days: number[]): LocalDay[] => days.map((count) => daysAfter(today, count));
  if (month !== undefined && day !== undefined) {
    // Today's date with an hour that has gone is a slip, and not meant for next year.
    const isToday = month === today.month && day === today.day;
    const years = year ? [year] : isToday ? [today.year] : [today.year, today.year + 1];
    return years.map((each) => ({ year: each, month, day })).filter(isRealDay);
  }
  if (daysAhead) return after(daysAhead);
  if (weekday === undefined || daysAhead === 0) {
    // Just after midnight, `tonight at 2` is in the night that began yesterday.
    const nights = time && time.hour >= 24 ? [-1, 0] : [0];
    return after(...nights, ...(daysAhead === 0 ? [] : [1]));
  }
  const ahead = weekday - weekdayOf(today);
  if (next === 'week') return after(ahead + 7);
  return ahead === 0 && !next ? after(0, 7) : after(ahead > 0 ? ahead : ahead + 7);
}

/** The night of a Friday may be the one that begins it or ends it, and a Sunday may begin its week or end it. */
function isOfEitherDay({ day, weekday, daysAhead, next, time }: DateParts, today: LocalDay): boolean {
  const isNamed = day !== undefined || weekday !== undefined || Boolean(daysAhead);
  if (isNamed && time && time.hour > 24) return true;
  return next === 'week' && day === undefined && (weekday === SUNDAY || weekdayOf(today) === SUNDAY);
}

function readLocal(folded: string, zone: Zone, now: number): number | StartRefusal {
  const today = localTime(now, zone);
  const parts = readDateParts(folded, today.year);
  if ('refused' in parts) return parts;
  const { time, weekday, day, daysAhead } = parts;
  if (!time) return { refused: (weekday ?? day ?? daysAhead) === undefined ? 'unreadable-start' : 'start-needs-time' };
  if (isOfEitherDay(parts, today)) return { refused: 'ambiguous-day' };
  const hour = time.hour % 24;
  const meant = daysMeant(parts, today).map((date) => ({
    date,
    at: instantOf({ ...daysAfter(date, Number(time.hour >= 24)), ...time, hour }, zone),
  }));
  if (meant.length === 0) return { refused: 'no-such-day' };
  const { date, at } = meant.find((each) => each.at > now) ?? meant[0];
  if (weekday !== undefined && weekdayOf(date) !== weekday) return { refused: 'wrong-weekday' };
  if (day !== undefined && daysAhead !== undefined && !isSameDay(date, daysAfter(today, daysAhead))) {
    return { refused: 'ambiguous-day' };
  }
  // Skipped by the clocks, or shown by them twice.
  const isUnclear = localTime(at, zone).hour !== hour || localTime(at + HOUR, zone).hour === hour;
  return isUnclear ? { refused: 'clock-change' } : at;
}

function readAny(folded: string, zone: Zone | null, now: number): Start | StartRefusal {
  const [, seconds] = DISCORD_TIMESTAMP.exec(folded) ?? [];
  if (seconds) return { at: Number(seconds) * SECOND, zone, isLocal: false };
  if (SPAN_OR_TIME.test(folded) && parseSpan(folded) !== null) return { refused: 'ambiguous-hour' };
  const delay = parseDelay(folded);
  if (delay !== null) return { at: Math.ceil((now + delay) / SECOND) * SECOND, zone, isLocal: false };

  const last = LAST_OFFSET.exec(folded) ?? LAST_WORD.exec(folded);
  const named = last && readZone(last[1] ?? last[2]);
  if (typeof named === 'object' && named?.refused === 'ambiguous-timezone') return named;
  const own = typeof named === 'object' ? null : named;
  const at = readLocal(own === null ? folded : folded.slice(0, last?.index), own ?? zone ?? 'UTC', now);
  return typeof at === 'number' ? { at, zone: zone ?? own, isLocal: true } : at;
}

/** Reads `friday 19:00`, `in 2h`, an ISO date or a Discord timestamp, in any of the bot's languages. */
export function readStart(text: string, zone: Zone | null, now: number): Start | StartRefusal {
  const start = readAny(foldDate(text), zone, now);
  if ('refused' in start) return start;
  if (start.at <= now) return { refused: 'start-past' };
  return start.at > now + FURTHEST_MS ? { refused: 'start-too-far' } : start;
}
