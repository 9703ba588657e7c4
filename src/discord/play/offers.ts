import type { StoredMatch } from '../../app/app.js';
import { recordOfferShown, runNow } from '../../app/display.js';
import { commit } from '../../app/matches/commit.js';
import type { OfferKind } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { inPlace, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Command, Reaction, Tap } from '../interactions/command.js';
import { shared } from '../interactions/define.js';
import { gameTap, suggestOwnGames, withOwnGame } from './pick.js';
import { aside, followWithMatch, isHome, showMatch } from './show.js';
import { offerMessage } from './views/notices.js';
import { mentionOf, sharedScene } from './views/scene.js';

async function offer(call: Call, stored: StoredMatch, kind: OfferKind, turn?: number): Promise<Reaction> {
  const { app } = call;
  const offered = await commit(app, stored, { type: 'offer', player: call.userId, kind, turn }, 'answer');
  if (isRefusal(offered)) return offered;
  // The computer needs no asking, and two draw offers are an agreement.
  if (!offered.match.offer)
    return showMatch(call, offered, { edit: offered.match.phase === 'running' && call.source?.isBuried === false });

  const sent = { content: call.words.offers.sent };
  if (!isHome(call, offered)) return aside(call, sent, () => runNow(app, 'offer', [offered]));
  const message = offerMessage(await sharedScene(app, offered, call.place), offered.match.offer);
  if (!call.source?.isPrivate) return publicly(message, () => recordOfferShown(app, offered));
  return inPlace(sent, ({ followUp }) => followUp(message).then(() => recordOfferShown(app, offered)));
}

/** `/undo` and `/draw` differ only in what they offer. */
export function offerCommand(kind: OfferKind): Command {
  return {
    name: kind,
    about: (words) => words.commands[kind].about,
    options: [shared.game],
    suggest: { game: suggestOwnGames },
    run: (call, options) =>
      withOwnGame(
        call,
        { id: options.string('game') },
        ({ id, match }) => [kind, id, match.turn],
        (stored) => offer(call, stored, kind),
      ),
    taps: {
      [kind]: gameTap((call, stored, [turn]) => offer(call, stored, kind, Number(turn))),
      [`${kind}-yes`]: answerTap(kind, true),
      [`${kind}-no`]: answerTap(kind, false),
    },
  };
}

function answerTap(kind: OfferKind, accept: boolean): Tap {
  return gameTap(async (call, stored, [turn, seat]) => {
    if (seat !== '0' && seat !== '1') return { refused: 'unknown-button' };
    const open = { kind, seat: seat === '0' ? 0 : 1, turn: Number(turn) } as const;
    const answered = await commit(
      call.app,
      stored,
      { type: 'answer', player: call.userId, offer: open, accept },
      'answer',
    );
    if (isRefusal(answered)) return answered;
    const { words, profiles } = await sharedScene(call.app, answered, call.place);
    const content = words.offers[accept ? 'accepted' : 'declined'][kind](mentionOf(words, call.userId, profiles));
    return inPlace({ content }, accept ? (delivered) => followWithMatch(call, answered, delivered) : undefined);
  });
}
