import { describeAct } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import { actingPlayer, deadlineOf, gameIn, type Offer } from '../../../match/index.js';
import { otherSeat } from '../../../rules/index.js';
import { type Button, button, code, lines, type Message, relativeTime, rowsOf, small } from '../../posting/message.js';
import { linkTo, type MatchScene, mentionOf, nameAt, namesLine } from './scene.js';

export function offerText(scene: MatchScene, { kind, seat }: Offer): string {
  const { stored, words } = scene;
  const { acts, actors } = gameIn(stored.match);
  const [asker, other] = [nameAt(scene, seat), nameAt(scene, otherSeat(seat))];
  const takenBack = words.names.list(acts.slice(actors.lastIndexOf(seat)).map((act) => describeAct(words, act)));
  return kind === 'undo' ? words.offers.undo(asker, other, takenBack) : words.offers.draw(asker, other);
}

export const answerButtons = ({ stored: { id }, words }: MatchScene, { kind, seat, turn }: Offer): Button[] => [
  button(words.buttons.accept, [`${kind}-yes`, id, turn, seat], 'yes'),
  button(words.buttons.decline, [`${kind}-no`, id, turn, seat], 'danger'),
];

export function offerMessage(scene: MatchScene, offer: Offer): Message {
  const { stored, words } = scene;
  return {
    content: lines(offerText(scene, offer), small(words.offers.lapses(code(stored.id))), namesLine(scene, offer.seat)),
    rows: rowsOf(answerButtons(scene, offer)),
  };
}

export const myTurnsButton = (words: Catalogue, count = 0): Button =>
  button(count > 0 ? `${words.turns.open} (${count})` : words.turns.open, ['turns'], 'main');

export function reminderMessage(scene: MatchScene, boardId?: string): Message {
  const { stored, words } = scene;
  const player = actingPlayer(stored.match) ?? '';
  const deadline = relativeTime(deadlineOf(stored.match) ?? 0);
  return {
    content: lines(
      words.board.reminder(mentionOf(words, player), code(stored.id), deadline, linkTo(stored.place, boardId)),
      namesLine(scene, gameIn(stored.match).blackSeat),
    ),
    rows: rowsOf([myTurnsButton(words)]),
  };
}

export function penaltyPrompt(words: Catalogue, matchId: string, dueAt: number): Message {
  return {
    content: words.penalty.started(code(matchId), relativeTime(dueAt)),
    rows: rowsOf([button(words.buttons.concede, ['concede', matchId], 'main')]),
  };
}
