import { CronDate } from 'croner';
import { normalizeTyped, withoutAccents } from '../../rules/index.js';

/** An IANA name, or a fixed offset in minutes east of UTC. */
export type Zone = string | number;

export interface LocalDay {
  readonly year: number;
  /** From 1. */
  readonly month: number;
  readonly day: number;
}

export interface LocalTime extends LocalDay {
  readonly hour: number;
  readonly minute: number;
  readonly second: number;
}

export interface ZoneRefusal {
  readonly refused: 'unknown-timezone' | 'ambiguous-timezone';
}

/**
 * What people call a zone where the tz database does not. An abbreviation means its region, since whoever writes `EST`
 * in July wants New York's clocks.
 */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  UTC: 'utc|gmt|z',
  'America/New_York': 'e[sd]?t|eastern',
  'America/Chicago': 'cd?t|central',
  'America/Denver': 'm[sd]?t|mountain',
  'America/Los_Angeles': 'p[sd]?t|pacific',
  'America/Sao_Paulo': 'brt',
  'Europe/London': 'bst|uk',
  'Europe/Berlin': 'ces?t|mes?z',
  'Europe/Helsinki': 'ees?t',
  'Europe/Kyiv': 'kyiv',
  'Europe/Moscow': 'msk|мск|москва',
  'Asia/Kolkata': 'kolkata|india|delhi|mumbai',
  'Asia/Ho_Chi_Minh': 'ict|viet_?nam|ha_?noi|ho_chi_minh(?:_city)?',
  'Asia/Shanghai': 'china|beijing|(?:北京|上海|中国)(?:时间)?',
  'Asia/Hong_Kong': 'hkt|香港',
  'Asia/Taipei': 'taiwan|[台臺][北灣](?:時間)?',
  'Asia/Singapore': 'sgt',
  'Asia/Seoul': 'kst|korea|서울|한국',
  'Asia/Tokyo': 'jst|(?:東京|日本)(?:時間)?',
  'Australia/Sydney': 'ae[sd]?t',
};
/** Each is in use on more than one continent. */
const AMBIGUOUS = /^(?:[acins]st|act|art|ect)$/;
const OFFSET = /^(?:utc|gmt)?([+-])(\d{1,2})(?::?([0-5]\d))?$/;
const WIDEST_OFFSET = 14 * 60;

const keyOf = (text: string): string =>
  withoutAccents(normalizeTyped(text))
    .replace(/^[\s"'`“”(]+|[\s"'`“”).]+$/g, '')
    .replace(/\s*([+/-])\s*/g, '$1')
    .replace(/\s+/g, '_');

const zoneNames = (): string[] => [...new Set([...Object.keys(OTHER_NAMES), ...Intl.supportedValuesOf('timeZone')])];

/** Reads `Europe/Berlin`, `new york`, `CET` or `UTC+5:30`. */
export function readZone(text: string): Zone | ZoneRefusal {
  const key = keyOf(text);
  const [, sign, hours, minutes = '0'] = OFFSET.exec(key) ?? [];
  if (sign) {
    const offset = Number(hours) * 60 + Number(minutes);
    return offset > WIDEST_OFFSET ? { refused: 'unknown-timezone' } : sign === '-' ? 0 - offset : offset;
  }
  if (AMBIGUOUS.test(key)) return { refused: 'ambiguous-timezone' };
  const named =
    Object.keys(OTHER_NAMES).find((zone) => new RegExp(`^(?:${OTHER_NAMES[zone]})$`).test(key)) ??
    zoneNames().find((zone) => `/${zone.toLowerCase()}`.endsWith(`/${key}`));
  if (named) return named;
  try {
    return new Intl.DateTimeFormat('en', { timeZone: key }).resolvedOptions().timeZone;
  } catch {
    return { refused: 'unknown-timezone' };
  }
}

export function writeZone(zone: Zone): string {
  if (typeof zone === 'string') return zone;
  const minutes = Math.abs(zone) % 60;
  return `UTC${zone < 0 ? '-' : '+'}${Math.floor(Math.abs(zone) / 60)}${minutes ? `:${twoDigits(minutes)}` : ''}`;
}

/** The likeliest first. Each reads as itself. */
export function zonesLike(typed: string): string[] {
  const [meant, key] = [readZone(typed), keyOf(typed)];
  const like = zoneNames().filter((zone) => zone.toLowerCase().includes(key));
  return [...new Set([...(typeof meant === 'object' ? [] : [writeZone(meant)]), ...like])];
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function localTime(at: number, zone: Zone): LocalTime {
  const { year, month, day, hour, minute, second } = new CronDate(new Date(at), zone);
  return { year, month: month + 1, day, hour, minute, second };
}

const writeDay = ({ year, month, day }: LocalDay): string => `${year}-${twoDigits(month)}-${twoDigits(day)}`;

/** As `2027-01-31`. */
export const localDate = (at: number, zone: Zone): string => writeDay(localTime(at, zone));

const asDate = ({ year, month, day }: LocalDay): Date => new Date(Date.UTC(year, month - 1, day));

/** From 0, which is Sunday. */
export const weekdayOf = (day: LocalDay): number => asDate(day).getUTCDay();

export const isRealDay = (day: LocalDay): boolean =>
  asDate(day).getUTCDate() === day.day && asDate(day).getUTCMonth() === day.month - 1;

export function daysAfter(from: LocalDay, days: number): LocalDay {
  const date = asDate({ ...from, day: from.day + days });
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** A time that the clocks skip gives one just after, and a time that they repeat gives the first. */
export function instantOf(time: LocalTime, zone: Zone): number {
  const clock = [time.hour, time.minute, time.second].map(twoDigits).join(':');
  return new CronDate(`${writeDay(time)}T${clock}`, zone).getTime();
}
