// A player on a small phone, against an opponent whom the test plays through the use cases. The page's clock stands still.
import type { Page } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { inviteTo } from '../../src/app/live/links.js';
import { act } from '../../src/app/matches/turns.js';
import { actingSeat, parseTimeControl } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { serveLiveBoard } from '../../src/web/server/index.js';
import { allowed, askersIn, newPlace, playAll, reread, startApp, startMatch, type TestApp } from '../support/app.js';
import type { Open } from '../support/browser.js';
import { liveSettings } from './support.js';

/** 360×640 and 640×360, less Android's status bar, Chrome's address bar and the system's buttons. */
export const UPRIGHT = { width: 360, height: 512 };
export const SIDEWAYS = { width: 592, height: 280 };
/** Long enough for every control to take taps again. */
export const A_MOMENT_MS = 1000;

const NAMES = ['Aleksandra Wiśniewska', 'Maximilian the Unready'];

/** Runs in the page: notes what passes on its socket. */
function listenToSocket() {
  const traffic = { sent: [], heard: [], changed: () => {} };
  const gameByLink = {};
  Object.assign(window, { traffic, gameByLink });
  window.WebSocket = class extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols);
      this.addEventListener('message', ({ data }) => {
        const report = JSON.parse(data);
        if (report.game) gameByLink[location.hash] = report.game.id;
        traffic.heard.push(report);
        traffic.changed();
      });
    }
    send(text) {
      const request = JSON.parse(text);
      if (!['hello', 'ping', 'presence', 'seen', 'next'].includes(request.type)) traffic.sent.push(request.type);
      super.send(text);
    }
  };
}

/**
 * Runs in the page: its timers stand still until `passTime` moves them. Unlike Playwright's clock, that can be done
 * from within the page, so a double tap and its pauses need no round trips.
 */
function stopClock() {
  const timers = new Map();
  let [now, lastId] = [0, 0];
  function start(run, ms = 0, repeats = false) {
    timers.set(++lastId, { run, at: now + ms, everyMs: repeats && ms });
    return lastId;
  }
  const cancel = (id) => timers.delete(id);
  const drawn = () => scheduler.postTask(() => {});
  performance.now = () => now;
  const realFrame = requestAnimationFrame;
  Object.assign(window, {
    nextFrame: () => new Promise(realFrame),
    setTimeout: (run, ms) => start(run, ms),
    setInterval: (run, ms) => start(run, ms, true),
    requestAnimationFrame: (run) => start(run, 16),
    clearTimeout: cancel,
    clearInterval: cancel,
    cancelAnimationFrame: cancel,
    async passTime(ms) {
      now += ms;
      for (const [id, timer] of [...timers].sort(([, a], [, b]) => a.at - b.at)) {
        if (timer.at > now || !timers.has(id)) continue;
        if (timer.everyMs) timer.at = now + timer.everyMs;
        else cancel(id);
        timer.run();
      }
      await drawn();
    },
  });
}

export class Phone {
  id = '';
  seat = 0;
  people = [];
  #links = 0;

  constructor(
    readonly app: TestApp,
    readonly page: Page,
  ) {}

  static async start(open: Open): Promise<Phone> {
    const app = await startApp();
    const { WEB_PORT, PUBLIC_URL: publicUrl } = await liveSettings();
    const address = { host: '127.0.0.1', port: Number(WEB_PORT) };
    onTestFinished((await serveLiveBoard(app, { ...address, publicUrl, activity: null })).close);
    app.parts.push({ namesOf: async (_ids) => new Map(phone.people.map(({ userId }, at) => [userId, NAMES[at]])) });
    const page = await open(`${publicUrl}/`, 'phone', async (page) => {
      await page.setViewportSize(UPRIGHT);
      await page.addInitScript(listenToSocket);
      await page.addInitScript(stopClock);
      await page.addInitScript(() => localStorage.setItem('gomoku', '{"confirm":false,"sound":false}'));
    });
    const phone = new Phone(app, page);
    // Painting is most of the cost, and neither layout nor taps need it.
    await page.evaluate(() => document.body.style.setProperty('opacity', '0'));
    await phone.until(async () => (await page.getByRole('heading').count()) > 0);
    return phone;
  }

  get me() {
    return this.people[this.seat];
  }

  get opponent() {
    return this.people[1 - this.seat];
  }

  stored() {
    return reread(this.app, this.id);
  }

  /** Lets the page's frames pass until it holds. */
  async until(holds: () => Promise<boolean>) {
    while (!(await holds())) await this.wait(50);
  }

  /** Opens a new game after `acts`, for the player who must act unless a seat is given. */
  async open(acts: string, { rule = 'renju', opening = 'free', seat = undefined, ...terms } = {}) {
    const { app } = this;
    this.people = askersIn(newPlace(), 2);
    const variant = { ...DEFAULT_VARIANT, rule, opening };
    const time = parseTimeControl('90+5');
    this.id = (await startMatch(app, this.people[0], this.people[1], { variant, time, ...terms })).id;
    if (acts) await playAll(app, this.id, this.people, acts);
    this.seat = seat ?? actingSeat((await this.stored()).match) ?? 0;
    await this.follow(this.me);
  }

  async follow(viewer) {
    const { secret } = allowed(await inviteTo(this.app, viewer, { kind: 'match', id: this.id }, 'en'));
    await this.page.evaluate((hash) => location.replace(`#${hash}`), secret);
    await this.arrive();
    await this.wait(A_MOMENT_MS);
  }

  /** Until the page has opened a game by a new link. */
  async arrive() {
    const { page } = this;
    const gameOfLink = (count) => Object.values(gameByLink)[count];
    await this.until(async () => Boolean(await page.evaluate(gameOfLink, this.#links)));
    this.id = await page.evaluate(gameOfLink, this.#links++);
  }

  /** Until the page has heard a report that holds all of `parts`, as the latest of its type. */
  async hears(type: string, parts: object) {
    await this.page.evaluate(
      ([type, parts]) =>
        new Promise<void>((resolve) => {
          traffic.changed = () => {
            const report = traffic.heard.findLast((each) => each.type === type);
            const has = ([key, value]) => JSON.stringify((report?.game ?? report)?.[key]) === JSON.stringify(value);
            if (Object.entries(parts).every(has)) resolve();
          };
          traffic.changed();
        }),
      [type, parts],
    );
  }

  /** Until the page shows the game as it is stored. */
  async catchUp() {
    const { turn, offer, pause } = (await this.stored()).match;
    await this.hears('game', { id: this.id, turn, offer, pause });
  }

  async opponentDoes(action) {
    const stored = await this.stored();
    const { offer } = stored.match;
    allowed(await act(this.app, this.opponent, stored, action.type === 'answer' ? { ...action, offer } : action));
    await this.catchUp();
  }

  /** The page hears of its new size only with the browser's next frame. */
  async turn(size: typeof UPRIGHT) {
    await this.page.setViewportSize(size);
    await this.page.evaluate(async (width) => {
      do await nextFrame();
      while (document.documentElement.clientWidth !== width);
    }, size.width);
  }

  wait(ms: number) {
    return this.page.evaluate((ms) => window.passTime(ms), ms);
  }
}
