import type { App, Place, StoredMatch } from '../../app/app.js';
import { type Board, isInForce } from '../../app/live/links.js';
import { rematchClosedSince, sequelOf } from '../../app/live/sequels.js';
import { variationsOf } from '../../app/live/study.js';
import { noteWatching, readMatch } from '../../app/live/watching.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, readAnalysis } from '../../app/study/analyses.js';
import { peopleIn, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { PING_MS, type Report } from '../protocol.js';
import { analysisView } from './analysis-views.js';
import type { OpenPage } from './open-page.js';
import { gameView } from './views.js';

/** Changes come as hints, which can be lost, so each feed also reads everything again this often. */
const REREAD_MS = 5000;
/** Someone counts as watching for this long after their page was last heard. */
const WATCHING_MS = 2.5 * PING_MS;

/** Follows one board's stored row, and sends what it reads to the pages that have it open in this process. */
export class Feed {
  readonly close: () => void;
  readonly pages = new Set<OpenPage>();
  /** As last read, as is `analysis`. */
  match: StoredMatch | null = null;
  analysis: Analysis | null = null;
  readonly #app: App;
  readonly #board: Board;
  #names: ReadonlyMap<string, string> = new Map();
  #queue = Promise.resolve();

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
    this.close = app.clock.every(REREAD_MS, () => this.#reread());
  }

  /** A link was judged where it was asked for, and from then on acts where its board is. */
  get place(): Place | undefined {
    return (this.match ?? this.analysis)?.place;
  }

  /** One at a time, so that no view overtakes a newer one. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch((err: unknown) => {
      this.#app.log.warn({ err }, 'could not follow a live board');
      // A page that may be stale had better say that it is offline.
      for (const { peer } of this.pages) peer.drop();
    });
    return this.#queue;
  }

  #send(report: Report, pages: Iterable<OpenPage>): void {
    const text = JSON.stringify(report);
    for (const { peer } of pages) peer.send(text);
  }

  /** Asking Discord takes a while, so it holds up no move. */
  async #learnNames(): Promise<void> {
    const people = this.match ? peopleIn(this.match.match) : [];
    if (people.some((id) => !this.#names.has(id))) this.#names = await namesOf(this.#app, people);
  }

  /** Sends a new page all that there is. */
  async sendAll(page: OpenPage, match: StoredMatch | null): Promise<void> {
    this.match ??= match;
    await this.#learnNames();
    await this.#inTurn(async () => {
      await this.#showMatch([page]);
      await this.#showAnalysis([page]);
      await this.#showSequels([page]);
    });
  }

  matchChanged(version: number): Promise<void> {
    return this.#inTurn(async () => {
      if (version > (this.match?.version ?? 0)) await this.#showMatch([]);
    });
  }

  /** Shows what a page's action commits as soon as it has. The published hint waits behind it, and then costs no read. */
  follow(action: Promise<StoredMatch | { refused: string }>): Promise<void> {
    return this.#inTurn(async () => {
      const done = await action.catch(() => null);
      if (done && !isRefusal(done) && done.version > (this.match?.version ?? 0)) await this.#showMatch([], done);
    });
  }

  /** Every feed hears of every analysis, since a new one may be that of its own finished game. */
  analysisChanged(id: string, version: number): void {
    const known = this.analysis;
    if (known?.id === id ? version > known.version : version === 1 && !known) void this.refreshAnalysis();
  }

  refreshAnalysis(): Promise<void> {
    return this.#inTurn(() => this.#showAnalysis([]));
  }

  /** The person's links may have ended. If they played here, the game that follows may have begun. */
  personChanged(userId: string): void {
    const own = [...this.pages].filter(({ link }) => link.userId === userId);
    const isPlayer = this.match !== null && seatOf(this.match.match, userId) !== null;
    if (own.length === 0 && !isPlayer) return;
    void this.#inTurn(async () => {
      await this.#checkLinks(own);
      await this.#showSequels(this.pages);
    });
  }

  #reread(): void {
    void this.#learnNames().then(() =>
      this.#inTurn(async () => {
        await this.#checkLinks(this.pages);
        await this.#showMatch(this.pages);
        await this.#showAnalysis([]);
        await this.#showSequels(this.pages);
      }),
    );
    void this.noteWatchers();
  }

  async #checkLinks(pages: Iterable<OpenPage>): Promise<void> {
    for (const { peer, link } of pages) if (!(await isInForce(this.#app, link))) peer.closeFor('expired');
  }

  /** To everyone if it has changed, and otherwise to `pages`. */
  async #showMatch(pages: Iterable<OpenPage>, known?: StoredMatch): Promise<void> {
    if (this.#board.kind !== 'match') return;
    const before = this.match;
    const stored = known ?? (await readMatch(this.#app, this.#board.id));
    if (!stored) return this.#end();
    this.match = stored;
    const game = await gameView(this.#app, stored, this.#names);
    this.#send({ type: 'game', game }, stored.version === before?.version ? pages : this.pages);
    if (stored.version !== before?.version) await this.#showSequels(this.pages);
  }

  /** To everyone if it has changed, and otherwise to `pages`. */
  async #showAnalysis(pages: Iterable<OpenPage>): Promise<void> {
    if (this.match?.match.phase === 'running') return;
    const before = this.analysis;
    const analysis = await (this.match ? variationsOf(this.#app, this.match) : readAnalysis(this.#app, this.#board.id));
    this.analysis = analysis;
    if (!analysis && !this.match) return this.#end();
    const audience = [...(analysis?.version === before?.version ? pages : this.pages)];
    if (audience.length > 0) this.#send({ type: 'analysis', analysis: analysis && analysisView(analysis) }, audience);
  }

  #end(): void {
    for (const { peer } of this.pages) peer.closeFor('expired');
  }

  async #showSequels(pages: Iterable<OpenPage>): Promise<void> {
    if (this.match?.match.phase !== 'over') return;
    for (const page of pages) {
      const before = page.sequel;
      page.sequel = await sequelOf(this.#app, page.link.userId, this.match);
      if (page.sequel.kind === before?.kind) continue;
      const rematch = before ? await rematchClosedSince(this.#app, before) : undefined;
      page.peer.send({ type: 'sequel', sequel: page.sequel.kind, rematch });
    }
  }

  /** Tells every process which players have the game before their eyes. `gone` has just closed. */
  async noteWatchers(gone?: OpenPage): Promise<void> {
    const untilByLink = new Map<string, number>();
    for (const page of gone ? [gone, ...this.pages] : this.pages) {
      const { link, peer } = page;
      if (!this.match || seatOf(this.match.match, link.userId) === null) continue;
      const leftMs = page.isVisible && peer.isOpen ? peer.heardAt + WATCHING_MS - performance.now() : 0;
      const until = leftMs > 0 ? Math.round(this.#app.clock.now() + leftMs) : 0;
      if (until > 0 || page.watchedUntil > 0)
        untilByLink.set(link.hash, Math.max(until, untilByLink.get(link.hash) ?? 0));
      page.watchedUntil = until;
    }
    if (untilByLink.size === 0) return;
    await noteWatching(this.#app, untilByLink).catch((err: unknown) =>
      this.#app.log.warn({ err }, 'could not note who is on a live board'),
    );
  }
}
