import type { App, Place, StoredMatch } from '../../app/app.js';
import { type Board, isInForce } from '../../app/live/links.js';
import { sequelOf } from '../../app/live/sequels.js';
import { variationsOf } from '../../app/live/study.js';
import { noteWatching, readMatch } from '../../app/live/watching.js';
import { namesOf } from '../../app/presence.js';
import { type Analysis, readAnalysis } from '../../app/study/analyses.js';
import { peopleIn, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { PING_MS, type Report } from '../protocol.js';
import type { Guest } from './guest.js';
import { analysisView, gameView } from './views.js';

/** Changes come as hints, which can be lost, so each room also reads everything again this often. */
const LOOK_MS = 5000;
/** Someone counts as watching for this long after their page was last heard. */
const WATCHING_MS = 2.5 * PING_MS;

/** The guests of one board in this process. It follows the stored row, and sends them what it reads. */
export class Room {
  readonly guests = new Set<Guest>();
  /** As last read. */
  match: StoredMatch | null = null;
  #analysis: Analysis | null = null;
  readonly #app: App;
  readonly #board: Board;
  readonly #timer = setInterval(() => this.#look(), LOOK_MS);
  #names: ReadonlyMap<string, string> = new Map();
  #queue = Promise.resolve();

  constructor(app: App, board: Board) {
    this.#app = app;
    this.#board = board;
  }

  /** A link was judged where it was asked for, and from then on acts where its board is. */
  get place(): Place | undefined {
    return (this.match ?? this.#analysis)?.place;
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** One at a time, so that no view overtakes a newer one. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#queue = this.#queue.then(work).catch((err: unknown) => {
      this.#app.log.warn({ err }, 'could not follow a live board');
      // A page that may be stale had better say that it is offline.
      for (const { peer } of this.guests) peer.drop();
    });
    return this.#queue;
  }

  #send(report: Report, guests: Iterable<Guest>): void {
    const text = JSON.stringify(report);
    for (const { peer } of guests) peer.send(text);
  }

  /** Asking Discord takes a while, so it holds up no move. */
  async #learnNames(): Promise<void> {
    const people = this.match ? peopleIn(this.match.match) : [];
    if (people.some((id) => !this.#names.has(id))) this.#names = await namesOf(this.#app, people);
  }

  /** Sends a new guest all that there is. */
  async admit(guest: Guest, match: StoredMatch | null): Promise<void> {
    this.match ??= match;
    await this.#learnNames();
    await this.#inTurn(async () => {
      await this.#showMatch([guest]);
      await this.#showAnalysis([guest]);
      await this.#showSequels([guest]);
    });
  }

  matchChanged(version: number): Promise<void> {
    return this.#inTurn(async () => {
      if (version > (this.match?.version ?? 0)) await this.#showMatch([]);
    });
  }

  /** Shows what a guest's deed commits as soon as it has. The published hint waits behind it, and then costs no read. */
  follow(deed: Promise<StoredMatch | { refused: string }>): Promise<void> {
    return this.#inTurn(async () => {
      const done = await deed.catch(() => null);
      if (done && !isRefusal(done) && done.version > (this.match?.version ?? 0)) await this.#showMatch([], done);
    });
  }

  /** Every room hears of every analysis, since a new one may be that of its own finished game. */
  analysisChanged(id: string, version: number): void {
    const known = this.#analysis;
    if (known?.id === id ? version > known.version : version === 1 && !known) void this.refreshAnalysis();
  }

  refreshAnalysis(): Promise<void> {
    return this.#inTurn(() => this.#showAnalysis([]));
  }

  /** Their link may have ended, or their next game begun. */
  personChanged(guest: Guest): Promise<void> {
    return this.#inTurn(async () => {
      await this.#checkLinks([guest]);
      await this.#showSequels([guest]);
    });
  }

  #look(): void {
    void this.#learnNames().then(() =>
      this.#inTurn(async () => {
        await this.#checkLinks(this.guests);
        await this.#showMatch(this.guests);
        await this.#showAnalysis([]);
        await this.#showSequels(this.guests);
      }),
    );
    void this.noteWatchers();
  }

  async #checkLinks(guests: Iterable<Guest>): Promise<void> {
    for (const { peer, link } of guests) if (!(await isInForce(this.#app, link))) peer.turnAway('expired');
  }

  /** To everyone if it has changed, and otherwise to `guests`. */
  async #showMatch(guests: Iterable<Guest>, known?: StoredMatch): Promise<void> {
    if (this.#board.kind !== 'match') return;
    const before = this.match;
    const stored = known ?? (await readMatch(this.#app, this.#board.id));
    if (!stored) return this.#end();
    this.match = stored;
    const game = await gameView(this.#app, stored, this.#names);
    this.#send({ type: 'game', game }, stored.version === before?.version ? guests : this.guests);
    if (stored.match.phase !== before?.match.phase) await this.#showSequels(this.guests);
  }

  /** To everyone if it has changed, and otherwise to `guests`. */
  async #showAnalysis(guests: Iterable<Guest>): Promise<void> {
    if (this.match?.match.phase === 'running') return;
    const before = this.#analysis;
    const analysis = await (this.match ? variationsOf(this.#app, this.match) : readAnalysis(this.#app, this.#board.id));
    this.#analysis = analysis;
    if (!analysis && !this.match) return this.#end();
    const audience = [...(analysis?.version === before?.version ? guests : this.guests)];
    if (audience.length > 0) this.#send({ type: 'analysis', analysis: analysis && analysisView(analysis) }, audience);
  }

  #end(): void {
    for (const { peer } of this.guests) peer.turnAway('expired');
  }

  async #showSequels(guests: Iterable<Guest>): Promise<void> {
    if (this.match?.match.phase !== 'over') return;
    for (const guest of guests) {
      const { kind } = await sequelOf(this.#app, guest.link.userId, this.match);
      if (kind !== guest.sequel) guest.peer.send({ type: 'sequel', sequel: kind });
      guest.sequel = kind;
    }
  }

  /** Tells every process which players have the game before their eyes. `gone` has just left the room. */
  async noteWatchers(gone?: Guest): Promise<void> {
    const untilByLink = new Map<string, number>();
    for (const guest of gone ? [gone, ...this.guests] : this.guests) {
      const { link, peer } = guest;
      if (!this.match || seatOf(this.match.match, link.userId) === null) continue;
      const leftMs = guest.isVisible && peer.isOpen ? peer.heardAt + WATCHING_MS - performance.now() : 0;
      const until = leftMs > 0 ? Math.round(this.#app.clock.now() + leftMs) : 0;
      if (until > 0 || guest.watchedUntil > 0)
        untilByLink.set(link.hash, Math.max(until, untilByLink.get(link.hash) ?? 0));
      guest.watchedUntil = until;
    }
    if (untilByLink.size === 0) return;
    await noteWatching(this.#app, untilByLink).catch((err: unknown) =>
      this.#app.log.warn({ err }, 'could not note who is on a live board'),
    );
  }
}
