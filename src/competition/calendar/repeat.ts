import { Cron } from 'croner';
import { localTime, weekdayOf, type Zone } from './zones.js';

export const REPEATS = ['daily', 'weekly', 'monthly'] as const;
export type Repeat = (typeof REPEATS)[number];

export interface Recurrence {
  readonly every: Repeat;
  readonly zone: Zone;
  /** The first start, whose local time all later ones keep. */
  readonly firstAt: number;
}

/** The first start after `after`. A month that lacks the day has it on its last. */
export function nextStart({ every, zone, firstAt }: Recurrence, after: number): number {
  const first = localTime(firstAt, zone);
  const days = { daily: '* * *', weekly: `* * ${weekdayOf(first)}`, monthly: `${first.day},L * *` }[every];
  const runs = new Cron(
    `${first.second} ${first.minute} ${first.hour} ${days}`,
    typeof zone === 'string' ? { timezone: zone } : { utcOffset: zone },
  ).nextRuns(2, new Date(after));
  const [soonest, next] = runs.map((run) => run.getTime());
  return every === 'monthly' && localTime(soonest, zone).day > first.day ? next : soonest;
}
