import type { StoredMatch } from '../../app/app.js';
import { act } from '../../app/matches/turns.js';
import type { OfferKind } from '../../match/index.js';
import { isRefusal } from '../../rules/index.js';
import { inPlace } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { type Command, deliberate, type Reaction, type Tap } from '../interactions/command.js';
import { shared } from '../interactions/define.js';
import { gameTap, suggestOwnGames, withOwnGame } from './pick.js';
import { offerSummary } from './plan.js';
import { sharedScene } from './scene.js';
import { showMatch } from './show.js';
import { subjectOf } from './subject.js';
import { capped, mentionOf } from './views/scene.js';

async function offer(call: Call, stored: StoredMatch, kind: OfferKind, turn?: number): Promise<Reaction> {
  const offered = await act(call.app, call, stored, { type: 'offer', kind, turn });
  if (isRefusal(offered)) return offered;
  // The computer needs no asking, and two draw offers are an agreement.
  return showMatch(call, offered, { slot: offered.match.offer ? 'offer' : 'board' });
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
      [kind]: deliberate(gameTap((call, stored, [turn]) => offer(call, stored, kind, Number(turn)))),
      [`${kind}-yes`]: deliberate(answerTap(kind, true)),
      [`${kind}-no`]: deliberate(answerTap(kind, false)),
    },
  };
}

function answerTap(kind: OfferKind, accept: boolean): Tap {
  return gameTap(async (call, stored, [turn, seat]) => {
    if (seat !== '0' && seat !== '1') return { refused: 'unknown-button' };
    const open = { kind, seat: seat === '0' ? 0 : 1, turn: Number(turn) } as const;
    const answered = await act(call.app, call, stored, { type: 'answer', offer: open, accept });
    if (isRefusal(answered)) return answered;
    if (call.source?.isPrivate) return showMatch(call, answered);
    const scene = await sharedScene(call.chat, answered);
    const { words } = scene;
    const content = words.offers[accept ? 'accepted' : 'declined'][kind](
      capped(mentionOf(words, call.userId), call.userId, scene),
    );
    return inPlace(
      { content },
      { subject: subjectOf(answered), slot: 'offer', summary: offerSummary(open), isFinal: true },
    );
  });
}
