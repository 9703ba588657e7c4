import type { Cancel, WallClock } from './clock.js';

/** Null if `work` takes longer than `ms`. It goes on all the same. */
export function inTime<T>(clock: WallClock, ms: number, work: Promise<T>): Promise<T | null> {
  let cancel: Cancel;
  const timeout = new Promise<null>((resolve) => {
    cancel = clock.after(ms, () => resolve(null));
  });
  return Promise.race([work, timeout]).finally(() => cancel());
}
