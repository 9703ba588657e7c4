// Plain JavaScript, since the bot under test loads it too.

const systemNow = Date.now;

/** A `WallClock` that runs like the system's, and can also be moved. */
export class MovableClock {
  #timers = new Set();
  #advancedMs = 0;
  #setByMs = 0;
  #timeOfDay;

  /** With `stoppedAt`, the time of day moves only when it is moved. */
  constructor({ stoppedAt } = {}) {
    this.#timeOfDay = stoppedAt === undefined ? systemNow : () => stoppedAt;
  }

  now = () => this.#timeOfDay() + this.#advancedMs + this.#setByMs;
  elapsed = () => performance.now() + this.#advancedMs;
  after = (ms, run) => this.#start({ run }, ms);
  every = (ms, run) => this.#start({ run, everyMs: ms }, ms);
  sleep = (ms) => new Promise((run) => this.#start({ run, keepsAlive: true }, ms));

  /** Time passes at once. Each timer that comes due fires, and a repeating one fires once. */
  advance(ms) {
    this.#advancedMs += ms;
    for (const timer of [...this.#timers].sort((a, b) => a.dueAt - b.dueAt)) {
      if (!this.#timers.has(timer)) continue;
      if (timer.dueAt <= this.elapsed()) this.#fire(timer);
      else this.#arm(timer);
    }
  }

  /** The system's clock is put forward or back, as after a laptop's sleep. No timer notices. */
  setBy(ms) {
    this.#setByMs += ms;
  }

  /** Back to the system's time, with no timers. */
  reset() {
    for (const timer of this.#timers) this.#cancel(timer);
    [this.#advancedMs, this.#setByMs] = [0, 0];
  }

  #start(timer, ms) {
    timer.dueAt = this.elapsed() + ms;
    this.#timers.add(timer);
    this.#arm(timer);
    return () => this.#cancel(timer);
  }

  #arm(timer) {
    clearTimeout(timer.handle);
    timer.handle = setTimeout(() => this.#fire(timer), Math.max(0, Math.ceil(timer.dueAt - this.elapsed())));
    if (!timer.keepsAlive) timer.handle.unref();
  }

  #cancel(timer) {
    clearTimeout(timer.handle);
    this.#timers.delete(timer);
  }

  #fire(timer) {
    this.#cancel(timer);
    if (timer.everyMs) this.#start(timer, timer.everyMs);
    timer.run();
  }
}
