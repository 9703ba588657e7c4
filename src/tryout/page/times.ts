import { directory } from './directory.js';
import { h } from './dom.js';

const STYLES: Partial<Record<string, Intl.DateTimeFormatOptions>> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
  s: { dateStyle: 'short', timeStyle: 'short' },
  S: { dateStyle: 'short', timeStyle: 'medium' },
};

const UNITS = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(directory.locale).format(Math.round(seconds / length), unit);
}

/** A time in one of Discord's styles. Style `R` counts along by itself. */
export function timestamp(ms: number, style: string): HTMLElement {
  const date = new Date(ms);
  const text = style === 'R' ? relative(date) : date.toLocaleString(directory.locale, STYLES[style]);
  const title = date.toLocaleString(directory.locale, STYLES.F);
  return h('time', { dateTime: date.toISOString(), className: style === 'R' ? 'relative' : '', title }, text);
}

export function updateRelativeTimes(): void {
  for (const element of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
    const text = relative(new Date(element.dateTime));
    if (element.textContent !== text) element.textContent = text;
  }
}
