import { LRUCache } from 'lru-cache';
import type { App, Viewer } from '../../app/app.js';
import { isPlayedIn, runningGamesOf } from '../../app/matches/lookup.js';
import type { Posting } from '../posting/display.js';
import { touch } from '../posting/display.js';
import { subjectOf } from './display.js';
import { withBoardOutdated } from './show.js';

const RETRY_MS = 1000;

/**
 * Players who were told that a move could not be confirmed, waiting to see how the game stands.
 * A move that was saved has a job of its own. This is for one that was not, and so cannot be noted in the database.
 */
export class Redraws {
  readonly #app: App;
  readonly #waiting = new LRUCache<string, Viewer>({ max: 5000 });
  #timer: NodeJS.Timeout | null = null;

  constructor(app: App) {
    this.#app = app;
  }

  add(viewer: Viewer): void {
    this.#waiting.set(`${viewer.userId}:${viewer.place.channelId}`, viewer);
    this.#timer ??= setTimeout(() => this.#drain(), RETRY_MS).unref();
  }

  async #drain(): Promise<void> {
    try {
      for (const [key, viewer] of [...this.#waiting.entries()].reverse()) {
        await this.#redraw(viewer);
        this.#waiting.delete(key);
      }
    } catch (err) {
      this.#app.log.debug({ err }, 'boards cannot be redrawn yet');
    }
    this.#timer = this.#waiting.size > 0 ? setTimeout(() => this.#drain(), RETRY_MS).unref() : null;
  }

  async #redraw(viewer: Viewer): Promise<void> {
    const games = await runningGamesOf(this.#app, viewer, viewer.userId);
    for (const game of games.filter((other) => isPlayedIn(other, viewer.place.channelId))) {
      const outdate = (posting: Posting): Posting => withBoardOutdated(posting, game.match.turn);
      await this.#app.database.write((sql) => touch(sql, subjectOf(game), null, outdate));
    }
  }
}
