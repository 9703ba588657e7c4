// A game played on a private message: one that `/board` shows away from the game's channel, or My turns.
import type { StoredMatch } from '../../app/app.js';
import { jobEnds } from '../../app/jobs/steps.js';
import { waitingGamesOf } from '../../app/matches/lookup.js';
import { actingPlayer, COMPUTER, seatOf, waitsOn } from '../../match/index.js';
import { loadMatch } from '../../store/matches.js';
import { type Answer, aside } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { type Button, button, dotted, lines, type Message, type Row, rowsOf, small } from '../posting/message.js';
import { privateScene } from './scene.js';
import { backButton, type Form, type OwnBoard, ownBoardMessage } from './views/own-board.js';
import { mentionOf, placeText } from './views/scene.js';

/** What a private board is there for. */
export type Purpose = Form | 'turns';

export interface OwnBoardOptions extends Pick<OwnBoard, 'picking' | 'isMore'> {
  /** By default that of the tapped message. */
  readonly purpose?: Purpose;
  /** How many games wait for the caller, where that has just been counted. */
  readonly waiting?: number;
  readonly note?: string | undefined;
}

export const formOf = (word: string | undefined): Form => (word === 'text' || word === 'numbers' ? word : 'plain');

/** Null unless a private board was tapped. It is told by the button that leads on, so it needs no memory. */
export function purposeOf({ source }: Call): Purpose | null {
  for (const [verb, , form] of source?.isPrivate ? source.tapIds : []) {
    if (verb === 'turns-next' || verb === 'turns-skip') return 'turns';
    if (verb === 'refresh') return formOf(form);
  }
  return null;
}

function onwardButton({ words, userId }: Call, { id, match }: StoredMatch, purpose: Purpose): Button | false {
  if (purpose !== 'turns') return match.phase === 'running' && button(words.buttons.refresh, ['refresh', id, purpose]);
  return waitsOn(match, userId)
    ? button(words.turns.skip, ['turns-skip', id, match.turn])
    : button(words.turns.next, ['turns-next', id, match.turn], 'main');
}

/** For a question that is asked in a private board's place. None where something else was tapped. */
export function wayBack(call: Call, stored: StoredMatch, back = backButton(call.words, stored.id)): Row[] {
  const purpose = purposeOf(call);
  const onward = purpose && onwardButton(call, stored, purpose);
  return onward ? rowsOf([back, onward]) : [];
}

export async function ownBoard(call: Call, stored: StoredMatch, options: OwnBoardOptions): Promise<Message> {
  const { app, words, userId } = call;
  const { purpose = purposeOf(call) ?? 'plain', picking, isMore, note } = options;
  const where = placeText(words, stored.place);
  const opponent = mentionOf(words, stored.match.players.find((player) => player !== userId) ?? null);
  const which =
    purpose === 'turns'
      ? dotted(words.turns.waiting(options.waiting ?? (await waitingGamesOf(app, userId)).length), opponent, where)
      : stored.place.channelId !== call.place.channelId && words.board.elsewhere(where);
  // On a phone only the caption is in view together with the buttons.
  const captioned = ({ fallback, ...message }: Message): Message => ({
    ...message,
    caption: lines(which && small(which), message.caption, note),
    fallback: fallback && (() => captioned(fallback())),
  });
  const own = { seat: seatOf(stored.match, userId), form: formOf(purpose), picking, isMore };
  return captioned(
    ownBoardMessage(await privateScene(call, stored), { ...own, onward: onwardButton(call, stored, purpose) }),
  );
}

export async function showOwnBoard(call: Call, stored: StoredMatch, options: OwnBoardOptions = {}): Promise<Answer> {
  const message = await ownBoard(call, stored, options);
  if (actingPlayer(stored.match) !== COMPUTER) return aside(call, message);
  // Nothing else keeps a private message true, and the computer's reply is a moment away.
  return {
    kind: 'later',
    as: call.source?.isPrivate ? 'update' : 'private',
    async work(show) {
      await show(message);
      await jobEnds(call.app, { kind: 'computer', subject: stored.id });
      const replied = await loadMatch(call.app.database.sql, stored.id);
      return replied && ownBoard(call, replied, options);
    },
  };
}
