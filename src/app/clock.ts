import { setTimeout as sleep } from 'node:timers/promises';

/** Stops a timer. */
export type Cancel = () => void;

/** Where the app and its front ends get the time, so that a test can move it. */
export interface WallClock {
  /** Milliseconds since 1970. The system can put it forward or back. */
  now(): number;
  /** Milliseconds that only ever rise, for measuring how long something took. */
  elapsed(): number;
  after(ms: number, run: () => void): Cancel;
  every(ms: number, run: () => void): Cancel;
  sleep(ms: number): Promise<void>;
}

/** Only `sleep` keeps the process alive. */
export const SYSTEM_CLOCK: WallClock = {
  now: () => Date.now(),
  elapsed: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms).unref();
    return () => clearTimeout(timer);
  },
  every(ms, run) {
    const timer = setInterval(run, ms).unref();
    return () => clearInterval(timer);
  },
  sleep: (ms) => sleep(ms),
};
