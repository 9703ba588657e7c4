import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { actingPlayer, deadlineOf, gameIn, type Offer } from '../../../match/index.js';
import { otherSeat } from '../../../rules/index.js';
import { button, code, lines, type Message, relativeTime, rowsOf, small } from '../../posting/message.js';
import { linkTo, type MatchScene, mentionOf, nameAt, namesLine } from './scene.js';

export function offerMessage(scene: MatchScene, { kind, seat, turn }: Offer): Message {
  const { stored, words } = scene;
  const { acts, actors } = gameIn(stored.match);
  const [asker, other] = [nameAt(scene, seat), nameAt(scene, otherSeat(seat))];
  const takenBack = words.names.list(acts.slice(actors.lastIndexOf(seat)).map((act) => describeAct(words, act)));
  const offerId = [stored.id, turn, seat];
  return {
    content: lines(
      kind === 'undo' ? words.offers.undo(asker, other, takenBack) : words.offers.draw(asker, other),
      small(words.offers.lapses(code(stored.id))),
      namesLine(scene, seat),
    ),
    rows: rowsOf([
      button(words.buttons.accept, [`${kind}-yes`, ...offerId], 'yes'),
      button(words.buttons.decline, [`${kind}-no`, ...offerId], 'danger'),
    ]),
  };
}

export function reminderMessage(scene: MatchScene, boardId?: string): Message {
  const { stored, words } = scene;
  const player = actingPlayer(stored.match) ?? '';
  const deadline = relativeTime(deadlineOf(stored.match) ?? 0);
  return {
    content: lines(
      words.board.reminder(mentionOf(words, player), code(stored.id), deadline, linkTo(stored.place, boardId)),
      namesLine(scene, gameIn(stored.match).blackSeat),
    ),
  };
}

export function penaltyPrompt(words: Catalogue, matchId: string, dueAt: number): Message {
  return {
    content: words.penalty.started(code(matchId), relativeTime(dueAt)),
    rows: rowsOf([button(words.buttons.concede, ['concede', matchId], 'main')]),
  };
}
