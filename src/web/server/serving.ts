import type { App } from '../../app/app.js';
import { isInForce } from '../../app/live/links.js';
import { noteSeen } from '../../app/live/watching.js';
import { wordsIn } from '../../i18n/index.js';
import { isRefusal } from '../../rules/index.js';
import type { Request } from '../protocol.js';
import type { Feed } from './feed.js';
import type { OpenPage } from './open-page.js';
import { type Answer, actIn, askRematch, dropRematch, giveHint, moveOn, type RequestContext } from './playing.js';
import { describeRefusal } from './refusal.js';
import { advise, edit, review, sendNotes } from './studying.js';

/** These wait for the engine or for a shared write, and must not hold up a move that follows. */
const ASIDE: readonly Request['type'][] = ['hint', 'engine', 'review', 'seen'];

/** A request names no game and no person: the link does, and each use case judges the rest. */
async function carryOut(context: RequestContext, request: Request): Promise<Answer> {
  const { app, page, feed } = context;
  switch (request.type) {
    case 'add':
    case 'prune':
    case 'restore':
    case 'comment':
    case 'uncomment':
    case 'keep':
      return edit(context, request);
    case 'notes':
      return sendNotes(context, request.line);
    case 'engine':
      return advise(context, request.line);
    case 'review':
      return review(context);
  }

  const stored = feed.match;
  if (!stored) return { refused: 'no-such-game' };
  switch (request.type) {
    case 'seen':
      await noteSeen(app, page.link, stored, request.turn);
      return null;
    case 'play':
      return actIn(context, stored, { type: 'play', acts: [request.act], turn: request.turn });
    case 'offer':
    case 'answer':
      return actIn(context, stored, request);
    case 'resign':
    case 'ready':
      return actIn(context, stored, { type: request.type });
    case 'hint':
      return giveHint(context, stored, request.turn);
    case 'rematch':
      return askRematch(context, stored, request.change);
    case 'no-rematch':
      return dropRematch(context, stored);
    case 'next':
      return moveOn(context, stored);
    default:
      // A socket signs in once, so it cannot become someone else or reach another game.
      page.peer.drop();
      return null;
  }
}

/** Answers a page's requests. Every error on the way ends here. */
export function serve(app: App, page: OpenPage, feed: Feed): (request: Request) => Promise<void> {
  const { peer, link } = page;
  async function respond(request: Request): Promise<void> {
    const refuse = (text: string): void => peer.send({ type: 'refused', request: request.type, text });
    const words = wordsIn(page.language);
    try {
      const { place } = feed;
      if (!place || !(await isInForce(app, link))) return peer.closeFor('expired');
      const asker = {
        userId: link.userId,
        place,
        isManager: link.isManager,
        roleIds: [],
        origin: { via: 'live-board' },
      } as const;
      const answer = await carryOut({ app, page, feed, asker }, request);
      if (isRefusal(answer)) refuse(describeRefusal(words, answer, feed.match?.match.terms.variant.size));
      else if (answer) peer.send(answer);
    } catch (err) {
      app.log.error({ err, request: request.type }, 'a request from the live board failed');
      refuse(words.trouble[request.type === 'play' ? 'unconfirmed' : 'failed']);
    }
  }
  return async (request) => {
    if (request.type === 'presence') {
      const isChanged = page.isVisible !== request.visible;
      page.isVisible = request.visible;
      page.language = request.language;
      if (isChanged) void feed.noteWatchers();
    } else if (ASIDE.includes(request.type)) void respond(request);
    else await respond(request);
  };
}
