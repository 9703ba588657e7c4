import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { state } from './state.js';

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

function Relative({ ms }: { ms: number }): string {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = (ms - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(state.directory.locale).format(Math.round(seconds / length), unit);
}

/** A time in one of Discord's styles. Style `R` counts along by itself. */
export function Timestamp({ ms, style }: { ms: number; style: string }): VNode {
  const [date, { locale }] = [new Date(ms), state.directory];
  return (
    <time dateTime={date.toISOString()} title={date.toLocaleString(locale, STYLES.F)}>
      {style === 'R' ? <Relative ms={ms} /> : date.toLocaleString(locale, STYLES[style])}
    </time>
  );
}
