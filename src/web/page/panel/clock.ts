import { DAY, HOUR, MINUTE, SECOND } from '../../../match/index.js';
import type { Seat } from '../../../rules/index.js';
import type { GameView } from '../../protocol.js';

export const LOW_TIME_MS = 10 * SECOND;

/** `now` is `performance.now()`, so a device whose date is wrong still agrees with the server. */
export function timeLeft({ view, readAt }: { view: GameView | null; readAt: number }, seat: Seat, now: number): number {
  return view ? Math.max(0, view.leftMs[seat] - (view.ticking === seat ? now - readAt : 0)) : 0;
}

/** Days and hours for a slow game, and tenths in the last seconds. It never shows more than is left. */
export function clockFace(ms: number, language: string): string {
  const part = (unit: number, within: number): number => Math.floor((ms % within) / unit);
  const two = (value: number): string => String(value).padStart(2, '0');
  const span = (value: number, unit: string): string =>
    value.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'narrow' });
  if (ms >= DAY) return `${span(Math.floor(ms / DAY), 'day')} ${span(part(HOUR, DAY), 'hour')}`;
  const [minutes, seconds] = [part(MINUTE, HOUR), two(part(SECOND, MINUTE))];
  if (ms >= HOUR) return `${part(HOUR, DAY)}:${two(minutes)}:${seconds}`;
  return ms < LOW_TIME_MS ? `0:${seconds}.${part(100, SECOND)}` : `${minutes}:${seconds}`;
}
