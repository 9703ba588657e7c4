import { DAY, HOUR, parseDelay, SECOND } from '../../match/index.js';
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
/** `19h` is a time of day to some, and a delay to others. A small number of hours is surely a delay. */
const HOUR_OR_DELAY = /^(?:0?[7-9]|1\d|2[0-3]) ?(?:h|g|gio) ?(?:\d\d)?$/;
/** An ISO offset, or a last word. */
const LAST_ZONE = /(?<=:\d\d(?:\.\d+)?) ?(z|[+-]\d\d(?::?\d\d)?)$| \(?([a-zа-я][a-zа-я/_]+(?:[+-][\d:]+)?)\)?$/;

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
        | 'wrong-weekday'
        | 'clock-change'
        | 'start-past'
        | 'start-too-far';
    };

/** The days that the parts may mean, soonest first. */
function daysMeant({ year, month, day, weekday, daysAhead, isNext }: DateParts, today: LocalDay): LocalDay[] {
  if (month !== undefined && day !== undefined) {
    return (year ? [year] : [today.year, today.year + 1]).map((each) => ({ year: each, month, day })).filter(isRealDay);
  }
  if (daysAhead !== undefined) return [daysAfter(today, daysAhead)];
  const coming = Array.from({ length: 8 }, (_, days) => daysAfter(today, days)).slice(Number(isNext));
  return weekday === undefined ? coming.slice(0, 2) : coming.filter((each) => weekdayOf(each) === weekday);
}

function readLocal(folded: string, zone: Zone, now: number): number | StartRefusal {
  const parts = readDateParts(folded);
  if ('refused' in parts) return parts;
  const { time, weekday, day, daysAhead } = parts;
  if (!time) return { refused: (weekday ?? day ?? daysAhead) === undefined ? 'unreadable-start' : 'start-needs-time' };
  const hour = time.hour % 24;
  const meant = daysMeant(parts, localTime(now, zone)).map((each) => ({
    weekday: weekdayOf(each),
    at: instantOf({ ...daysAfter(each, Number(time.hour === 24)), ...time, hour }, zone),
  }));
  if (meant.length === 0) return { refused: 'no-such-day' };
  const chosen = meant.find(({ at }) => at > now) ?? meant[0];
  if (weekday !== undefined && chosen.weekday !== weekday) return { refused: 'wrong-weekday' };
  // Skipped by the clocks, or shown by them twice.
  const isUnclear = localTime(chosen.at, zone).hour !== hour || localTime(chosen.at + HOUR, zone).hour === hour;
  return isUnclear ? { refused: 'clock-change' } : chosen.at;
}

function readAny(folded: string, zone: Zone | null, now: number): Start | StartRefusal {
  const [, seconds] = DISCORD_TIMESTAMP.exec(folded) ?? [];
  if (seconds) return { at: Number(seconds) * SECOND, zone, isLocal: false };
  if (HOUR_OR_DELAY.test(folded)) return { refused: 'ambiguous-hour' };
  const delay = parseDelay(folded);
  if (delay !== null) return { at: Math.ceil((now + delay) / SECOND) * SECOND, zone, isLocal: false };

  const last = LAST_ZONE.exec(folded);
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
