import { deadlineOf } from '../../../match/index.js';
import { otherSeat } from '../../../rules/index.js';
import { button, dotted, lines, type Message, relativeTime, rowsOf, small } from '../../posting/message.js';
import { type MatchScene, nameAt } from './scene.js';
import { describeTerms } from './terms.js';

/** A challenge as it waits, or how it was answered. */
export function challengeMessage(scene: MatchScene): Message {
  const { id, match, place } = scene.stored;
  const { challenge: say, buttons } = scene.words;
  const invitedSeat = otherSeat(match.challenger);
  const invited = match.players[invitedSeat];
  const [challenger, opponent] = [nameAt(scene, match.challenger), nameAt(scene, invitedSeat)];
  const terms = describeTerms(scene.words, match.terms);

  if (match.phase !== 'challenge') {
    const by = match.outcome?.by;
    const closed =
      by === 'declined'
        ? say.declined(opponent, challenger)
        : by === 'lapsed'
          ? say.lapsed(challenger)
          : say.cancelled(challenger);
    return { content: lines(match.phase === 'closed' ? closed : say.accepted(opponent, challenger), small(terms)) };
  }

  const call = invited
    ? (match.rematchOf ? say.rematch : say.toPerson)(challenger, opponent)
    : say.toAnyone(challenger);
  const opener = match.players[0] ? say.opens(nameAt(scene, 0)) : say.takerOpens;
  const controls = [
    button(buttons.accept, ['accept', id], 'yes'),
    invited !== null && button(buttons.decline, ['decline', id], 'danger'),
    button(buttons.cancel, ['cancel', id]),
    invited === null && button(buttons.computerInstead, ['instead', id]),
  ];
  return {
    content: lines(
      call,
      dotted(terms, match.seatsDrawn ? say.seatsDrawn : opener),
      match.terms.dunce && say.dunce,
      !place.canPost && small(say.noReminders),
      small(say.lapses(relativeTime(deadlineOf(match) ?? 0))),
    ),
    rows: rowsOf(controls.filter((control) => control !== false)),
    ping: invited ? [invited] : [],
  };
}
