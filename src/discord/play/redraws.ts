import { LRUCache } from 'lru-cache';
import { type App, BY_THE_APP, type Viewer } from '../../app/app.js';
import { isPlayedIn, runningGamesOf } from '../../app/matches/lookup.js';
import { loadPosting } from '../../store/chat/postings.js';
import { keyOf, type Posting, touch } from '../posting/display.js';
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
        if (await this.#redraw(viewer)) this.#waiting.delete(key);
      }
    } catch (err) {
      this.#app.log.debug({ err }, 'boards cannot be redrawn yet');
    }
    this.#timer = this.#waiting.size > 0 ? setTimeout(() => this.#drain(), RETRY_MS).unref() : null;
  }

  /** False while an earlier answer is unaccounted for, which would be taken for the redrawn board. */
  async #redraw(viewer: Viewer): Promise<boolean> {
    const { database } = this.#app;
    const running = await runningGamesOf(this.#app, viewer, viewer.userId);
    const games = running.filter((game) => isPlayedIn(game, viewer.place.channelId));
    for (const game of games)
      if ((await loadPosting(database.sql, keyOf(subjectOf(game)))).sends.length > 0) return false;
    for (const game of games) {
      const outdate = (posting: Posting): Posting => withBoardOutdated(posting, game.match.turn);
      await database.write((sql) => touch(sql, subjectOf(game), BY_THE_APP, outdate));
    }
    return true;
  }
}
