import type { App } from '../../app/app.js';
import { gamesToOpen, type Identify, takeLaunch, type Visitor } from '../../app/live/activity.js';
import { type Board, inviteTo, linkWith } from '../../app/live/links.js';
import { readMatch } from '../../app/live/watching.js';
import { profilesOf } from '../../app/people/settings.js';
import { namesOf } from '../../app/presence.js';
import { mayDelete, readAnalysis } from '../../app/study/analyses.js';
import { languageOf } from '../../i18n/index.js';
import { isAgainstComputer, peopleIn, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Request } from '../protocol.js';
import type { Feeds } from './feeds.js';
import { LIMITS, RateLimit } from './limits.js';
import type { Peer } from './peer.js';
import { serve } from './serving.js';
import { choiceOf } from './views.js';

const MOST_CHOICES = 50;

/** Learns who a new socket is, from a link or from Discord, and joins it to its board's feed. */
export class SignIn {
  readonly #app: App;
  readonly #feeds: Feeds;
  readonly #identify: Identify | null;
  readonly #identifications = new RateLimit(LIMITS.identifications);

  constructor(app: App, feeds: Feeds, identify: Identify | null) {
    this.#app = app;
    this.#feeds = feeds;
    this.#identify = identify;
  }

  onPeer(peer: Peer, identified: () => void): void {
    this.#await(peer, async (request) => {
      if (request.type === 'hello') await this.#byLink(peer, request.secret, identified);
      else if (request.type === 'activity') await this.#byActivity(peer, request, identified);
      else peer.drop();
    });
  }

  /** Hears the peer's next request alone. */
  #await(peer: Peer, hear: (request: Request) => Promise<void>): void {
    peer.onRequest = (request) => {
      peer.onRequest = async () => {};
      return hear(request).catch((err: unknown) => {
        this.#app.log.warn({ err }, 'could not let someone onto the live board');
        peer.drop();
      });
    };
  }

  async #byLink(peer: Peer, secret: string, identified: () => void): Promise<void> {
    const app = this.#app;
    const link = await linkWith(app, secret);
    if (!link) return peer.closeFor('expired');
    identified();
    const stored = link.board.kind === 'match' ? await readMatch(app, link.board.id) : null;
    const [{ settings }] = await profilesOf(app, [link.userId]);
    const language = languageOf(settings.language ?? link.language);
    const seat = stored && seatOf(stored.match, link.userId);
    const analysis = stored ? null : await readAnalysis(app, link.board.id);
    peer.send({
      type: 'welcome',
      seat,
      mayEdit: seat !== null || !stored,
      mayDelete: analysis ? mayDelete(analysis, { ...link, place: analysis.place }) : seat !== null,
      language,
      theme: settings.theme ?? 'wood',
      showsThreats: settings.threats && seat !== null && stored !== null && isAgainstComputer(stored.match.terms),
    });

    const page = { peer, link, language, isVisible: false, watchedUntil: 0, sequel: null };
    const feed = this.#feeds.add(page);
    peer.onRequest = serve(app, page, feed);
    await feed.sendAll(page, stored);
  }

  /** It ends in an ordinary link, so that reconnecting costs no requests to Discord. */
  async #byActivity(
    peer: Peer,
    request: Extract<Request, { type: 'activity' }>,
    identified: () => void,
  ): Promise<void> {
    const app = this.#app;
    if (!this.#identifications.take()) return peer.drop();
    const visitor = await this.#identify?.(request.code, request.instanceId);
    if (!visitor) return peer.closeFor('activity');
    identified();
    app.clock.after(LIMITS.chooseWithinMs, () => peer.drop());
    const [{ settings }] = await profilesOf(app, [visitor.userId]);
    const language = languageOf(settings.language ?? visitor.place.language);
    peer.send({ type: 'identified', accessToken: visitor.accessToken, language });

    const launched = await takeLaunch(app, visitor);
    if (launched) return this.#sendTo(peer, visitor, launched.board, launched.isManager);
    const games = (await gamesToOpen(app, visitor)).slice(0, MOST_CHOICES);
    if (games.length === 0) return peer.closeFor('no-game');
    if (games.length === 1) return this.#sendTo(peer, visitor, { kind: 'match', id: games[0].id });
    const names = await namesOf(app, [...new Set(games.flatMap(({ match }) => peopleIn(match)))]);
    this.#await(peer, async (choice) =>
      choice.type === 'choose' ? this.#sendTo(peer, visitor, { kind: 'match', id: choice.id }) : peer.drop(),
    );
    peer.send({ type: 'choices', games: games.map((game) => choiceOf(game, names)) });
  }

  async #sendTo(peer: Peer, visitor: Visitor, board: Board, isManager = false): Promise<void> {
    const invitation = await inviteTo(this.#app, { ...visitor, isManager }, board, visitor.place.language);
    if (isRefusal(invitation)) peer.closeFor('no-game');
    else peer.send({ type: 'moved', secret: invitation.secret });
  }
}
