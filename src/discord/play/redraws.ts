import { LRUCache } from 'lru-cache';
import { BY_THE_APP, type Viewer } from '../../app/app.js';
import { isPlayedIn, runningGamesOf } from '../../app/matches/lookup.js';
import type { Chat } from '../chat.js';
import { subjectOf } from './subject.js';

const RETRY_MS = 1000;

/**
 * Players who were told that a move could not be confirmed, waiting to see how the game stands.
 * A move that was saved has a job of its own. This is for one that was not, and so cannot be noted in the database.
 */
export class Redraws {
  readonly #chat: Chat;
  readonly #waiting = new LRUCache<string, Viewer>({ max: 5000 });
  #isScheduled = false;

  constructor(chat: Chat) {
    this.#chat = chat;
  }

  add(viewer: Viewer): void {
    this.#waiting.set(`${viewer.userId}:${viewer.place.channelId}`, viewer);
    if (!this.#isScheduled) this.#schedule();
  }

  #schedule(): void {
    this.#isScheduled = this.#waiting.size > 0;
    if (this.#isScheduled) this.#chat.app.clock.after(RETRY_MS, () => this.#drain());
  }

  async #drain(): Promise<void> {
    try {
      for (const [key, viewer] of [...this.#waiting.entries()].reverse()) {
        if (await this.#redraw(viewer)) this.#waiting.delete(key);
      }
    } catch (err) {
      this.#chat.app.log.debug({ err }, 'boards cannot be redrawn yet');
    }
    this.#schedule();
  }

  /** False while an earlier answer is unaccounted for, which would be taken for the redrawn board. */
  async #redraw(viewer: Viewer): Promise<boolean> {
    const { app, poster } = this.#chat;
    const running = await runningGamesOf(app, viewer, viewer.userId);
    const subjects = running.filter((game) => isPlayedIn(game, viewer.place.channelId)).map(subjectOf);
    for (const subject of subjects) if ((await poster.shown(subject)).isSending) return false;
    for (const subject of subjects) await poster.repost(subject, 'board', BY_THE_APP);
    return true;
  }
}
