import type { App } from '../../app/app.js';
import { Feed } from './feed.js';
import { LIMITS } from './limits.js';
import type { OpenPage } from './open-page.js';

/** This process's feeds. It passes each published change to those that it concerns. */
export class Feeds {
  readonly close: () => void;
  readonly #app: App;
  readonly #feeds = new Map<string, Feed>();
  /** By person, the oldest first. */
  readonly #pages = new Map<string, Set<OpenPage>>();

  constructor(app: App) {
    this.#app = app;
    this.close = app.database.subscribe(({ kind, id, version }) => {
      if (kind === 'match') void this.#feeds.get(`match ${id}`)?.matchChanged(version);
      if (kind === 'analysis') for (const feed of this.#feeds.values()) feed.analysisChanged(id, version);
      if (kind === 'person') for (const feed of this.#feeds.values()) feed.personChanged(id);
    });
  }

  /** The page follows the feed until its socket ends. */
  add(page: OpenPage): Feed {
    const { board, userId } = page.link;
    const key = `${board.kind} ${board.id}`;
    const feed = this.#feeds.get(key) ?? new Feed(this.#app, board);
    const own = this.#pages.get(userId) ?? new Set<OpenPage>();
    const open = [...own].filter(({ peer }) => peer.isOpen);
    if (open.length >= LIMITS.socketsPerPerson) open[0].peer.closeFor('crowded');
    this.#feeds.set(key, feed);
    this.#pages.set(userId, own.add(page));
    feed.pages.add(page);

    void page.peer.ended.then(() => {
      own.delete(page);
      if (own.size === 0) this.#pages.delete(userId);
      feed.pages.delete(page);
      void feed.noteWatchers(page);
      if (feed.pages.size > 0) return;
      feed.close();
      this.#feeds.delete(key);
    });
    return feed;
  }
}
