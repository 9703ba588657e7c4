import type { App } from '../../app/app.js';
import { isInForce } from '../../app/live/links.js';
import { noteSeen } from '../../app/live/watching.js';
import { wordsIn } from '../../i18n/index.js';
import type { Request } from '../protocol.js';
import type { Guest } from './guest.js';
import { askRematch, doDeed, dropRematch, type Errand, giveHint, moveOn } from './playing.js';
import { describeRefusal, type Refusal } from './refusal.js';
import type { Room } from './room.js';
import { advise, edit, review } from './studying.js';

/** These wait for the engine or for a shared write, and must not hold up a move that follows. */
const ASIDE: readonly Request['type'][] = ['hint', 'engine', 'review', 'seen'];

/** A request names no game and no person: the link does, and each use case judges the rest. */
async function carryOut(errand: Errand, request: Request): Promise<Refusal | null> {
  const { app, guest, room } = errand;
  if (request.type === 'add' || request.type === 'prune') return edit(errand, request.type, request.line);
  if (request.type === 'engine') return advise(errand, request.line);
  if (request.type === 'review') return review(errand);

  const stored = room.match;
  if (!stored) return { refused: 'no-such-game' };
  switch (request.type) {
    case 'seen':
      await noteSeen(app, guest.link, stored, request.turn);
      return null;
    case 'play':
      return doDeed(errand, stored, { type: 'play', acts: [request.act], turn: request.turn });
    case 'offer':
    case 'answer':
      return doDeed(errand, stored, request);
    case 'resign':
      return doDeed(errand, stored, { type: 'resign' });
    case 'hint':
      return giveHint(errand, stored, request.turn);
    case 'rematch':
      return askRematch(errand, stored);
    case 'no-rematch':
      return dropRematch(errand, stored);
    case 'next':
      return moveOn(errand, stored);
    default:
      // A socket greets once, so it cannot become someone else or reach another game.
      guest.peer.drop();
      return null;
  }
}

/** Answers a guest's requests. Every error on the way ends here. */
export function serve(app: App, guest: Guest, room: Room): (request: Request) => Promise<void> {
  const { peer, link } = guest;
  async function answer(request: Request): Promise<void> {
    const refuse = (text: string): void => peer.send({ type: 'refused', request: request.type, text });
    const words = wordsIn(guest.language);
    try {
      const { place } = room;
      if (!place || !(await isInForce(app, link))) return peer.turnAway('expired');
      const asker = {
        userId: link.userId,
        place,
        isManager: false,
        roleIds: [],
        origin: { via: 'live-board' },
      } as const;
      const refusal = await carryOut({ app, guest, room, asker }, request);
      if (refusal) refuse(describeRefusal(words, refusal, room.match?.match.terms.variant.size));
    } catch (err) {
      app.log.error({ err, request: request.type }, 'a request from the live board failed');
      refuse(words.trouble[request.type === 'play' ? 'unconfirmed' : 'failed']);
    }
  }
  return async (request) => {
    if (request.type === 'presence') {
      const isChanged = guest.isVisible !== request.visible;
      guest.isVisible = request.visible;
      guest.language = request.language;
      if (isChanged) void room.noteWatchers();
    } else if (ASIDE.includes(request.type)) void answer(request);
    else await answer(request);
  };
}
