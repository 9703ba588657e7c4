import { normalizeTyped } from '../rules/index.js';
import type { TimeControl } from './types.js';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const SHORTEST = 10 * SECOND;
const LONGEST = 14 * DAY;

/** Long enough for anyone, and yet every game ends. */
export const DEFAULT_TIME: TimeControl = { kind: 'per-move', baseMs: 3 * DAY };

export type TimeRefusal =
  | { readonly refused: 'bad-clock' | 'clock-range' }
  | { readonly refused: 'ambiguous-clock'; readonly each: string; readonly perMove: string };

const UNITS: Readonly<Record<string, number>> = { d: DAY, h: HOUR, m: MINUTE, s: SECOND };
const SPAN = String.raw`(\d+(?:\.\d+)?) ?(d(?:ays?)?|h(?:(?:ou)?rs?)?|m(?:in(?:ute)?s?)?|s(?:ec(?:ond)?s?)?)?`;
const WITH_INCREMENT = new RegExp(`^${SPAN} ?[+|] ?${SPAN}$`);
const PER_MOVE = new RegExp(`^${SPAN}( ?(?:/|per|a|each) ?(?:move|turn))?$`);

const spanMs = (amount: string, unit: string): number =>
  Math.round((Number(amount) * UNITS[unit[0]]) / SECOND) * SECOND;

/** Reads `10+5` (minutes each, plus seconds a move), `30s/move`, or a bare `3d` or `12h`. */
export function parseTimeControl(text: string): TimeControl | TimeRefusal {
  const typed = normalizeTyped(text)
    .replace(/^[\s\p{P}`]+(?<![-.])|[\s\p{P}`]+$/gu, '')
    .replace(/(\d),(\d)/g, '$1.$2')
    .replace(/\s+/g, ' ');

  const sum = WITH_INCREMENT.exec(typed);
  if (sum) {
    return inRange({
      kind: 'increment',
      baseMs: spanMs(sum[1], sum[2] ?? 'm'),
      incrementMs: spanMs(sum[3], sum[4] ?? 's'),
    });
  }
  const [, amount, unit, perMove] = PER_MOVE.exec(typed) ?? [];
  if (!amount || (perMove && !unit)) return { refused: 'bad-clock' };
  if (!perMove && (unit ?? 'm').startsWith('m')) {
    return { refused: 'ambiguous-clock', each: `${amount}+0`, perMove: `${amount}m/move` };
  }
  return inRange({ kind: 'per-move', baseMs: spanMs(amount, unit) });
}

function inRange(time: TimeControl): TimeControl | TimeRefusal {
  const longest = Math.max(time.baseMs, time.kind === 'increment' ? time.incrementMs : 0);
  return time.baseMs >= SHORTEST && longest <= LONGEST ? time : { refused: 'clock-range' };
}

/** In its largest whole unit: `3d`, `90s`. */
export function writeSpan(ms: number): string {
  const [unit, size] = Object.entries(UNITS).find(([, unitMs]) => ms % unitMs === 0) ?? ['s', SECOND];
  return `${ms / size}${unit}`;
}

export function writeTimeControl(time: TimeControl): string {
  if (time.kind === 'per-move') return `${writeSpan(time.baseMs)}/move`;
  const isPlain = time.baseMs % MINUTE === 0 && time.baseMs < DAY;
  const increment = time.incrementMs < HOUR ? time.incrementMs / SECOND : writeSpan(time.incrementMs);
  return `${isPlain ? time.baseMs / MINUTE : writeSpan(time.baseMs)}+${increment}`;
}

/** On a slow clock the players are expected to be away between moves. */
export const isSlow = (time: TimeControl): boolean => time.baseMs >= HOUR;
