import type { App } from '../../app/app.js';
import { gamesToOpen, type Identify, takeLaunch, type Visitor } from '../../app/live/activity.js';
import { type Board, inviteTo, linkWith } from '../../app/live/links.js';
import { readMatch } from '../../app/live/watching.js';
import { profilesOf } from '../../app/people/settings.js';
import { namesOf } from '../../app/presence.js';
import { languageOf } from '../../i18n/index.js';
import { isAgainstComputer, peopleIn, seatOf } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Request } from '../protocol.js';
import type { Hall } from './hall.js';
import { Allowance, LIMITS } from './limits.js';
import type { Peer } from './peer.js';
import { serve } from './serving.js';
import { choiceOf } from './views.js';

const MOST_CHOICES = 50;

/** Learns who a new socket is, from a link or from Discord, and shows them to their board. */
export class Reception {
  readonly #app: App;
  readonly #hall: Hall;
  readonly #identify: Identify | null;
  readonly #identifications = new Allowance(LIMITS.identifications);

  constructor(app: App, hall: Hall, identify: Identify | null) {
    this.#app = app;
    this.#hall = hall;
    this.#identify = identify;
  }

  greet(peer: Peer, admitted: () => void): void {
    this.#await(peer, async (request) => {
      if (request.type === 'hello') await this.#byLink(peer, request.secret, admitted);
      else if (request.type === 'activity') await this.#byActivity(peer, request, admitted);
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

  async #byLink(peer: Peer, secret: string, admitted: () => void): Promise<void> {
    const app = this.#app;
    const link = await linkWith(app, secret);
    if (!link) return peer.turnAway('expired');
    admitted();
    const stored = link.board.kind === 'match' ? await readMatch(app, link.board.id) : null;
    const [{ settings }] = await profilesOf(app, [link.userId]);
    const language = languageOf(settings.language ?? link.language);
    const seat = stored && seatOf(stored.match, link.userId);
    peer.send({
      type: 'welcome',
      seat,
      mayEdit: seat !== null || !stored,
      language,
      theme: settings.theme ?? 'wood',
      showsThreats: settings.threats && seat !== null && stored !== null && isAgainstComputer(stored.match.terms),
    });

    const guest = { peer, link, language, isVisible: false, watchedUntil: 0, sequel: null };
    const room = this.#hall.enter(guest);
    peer.onRequest = serve(app, guest, room);
    await room.admit(guest, stored);
  }

  /** It ends in an ordinary link, so that reconnecting costs no requests to Discord. */
  async #byActivity(peer: Peer, request: Extract<Request, { type: 'activity' }>, admitted: () => void): Promise<void> {
    const app = this.#app;
    if (!this.#identifications.take()) return peer.drop();
    const visitor = await this.#identify?.(request.code, request.instanceId);
    if (!visitor) return peer.turnAway('activity');
    admitted();
    setTimeout(() => peer.drop(), LIMITS.chooseWithinMs).unref();
    const [{ settings }] = await profilesOf(app, [visitor.userId]);
    const language = languageOf(settings.language ?? visitor.place.language);
    peer.send({ type: 'identified', accessToken: visitor.accessToken, language });

    const launched = await takeLaunch(app, visitor);
    if (launched) return this.#sendTo(peer, visitor, launched);
    const games = (await gamesToOpen(app, visitor)).slice(0, MOST_CHOICES);
    if (games.length === 0) return peer.turnAway('no-game');
    if (games.length === 1) return this.#sendTo(peer, visitor, { kind: 'match', id: games[0].id });
    const names = await namesOf(app, [...new Set(games.flatMap(({ match }) => peopleIn(match)))]);
    this.#await(peer, async (choice) =>
      choice.type === 'choose' ? this.#sendTo(peer, visitor, { kind: 'match', id: choice.id }) : peer.drop(),
    );
    peer.send({ type: 'choices', games: games.map((game) => choiceOf(game, names)) });
  }

  async #sendTo(peer: Peer, visitor: Visitor, board: Board): Promise<void> {
    const invitation = await inviteTo(this.#app, visitor, board, visitor.place.language);
    if (isRefusal(invitation)) peer.turnAway('no-game');
    else peer.send({ type: 'moved', secret: invitation.secret });
  }
}
