import { channelMention } from 'discord.js';
import type { StoredMatch } from '../../app/app.js';
import { type Answer, aside, inPlace, privately, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Posting } from '../posting/display.js';
import { withSlot } from '../posting/ledger.js';
import { lines, type Message, small } from '../posting/message.js';
import { boardLook, challengeLook, isChallenge, subjectOf } from './display.js';
import { notePicking } from './pickings.js';
import { privateScene, sharedScene, toThoseAway } from './scene.js';
import { type BoardOptions, boardCopy, matchMessage, pingsFor } from './views/board.js';
import { challengeMessage } from './views/challenge.js';

export interface ShowOptions extends BoardOptions {
  /** Changes the tapped message, in place of posting a new one. */
  readonly edit?: boolean;
  /** A tapped private message stays, where it would otherwise go once its work is done. */
  readonly keepsSource?: boolean;
  /** For this answer only. */
  readonly note?: string | undefined;
}

export const isHome = ({ place }: Call, stored: StoredMatch): boolean => stored.place.channelId === place.channelId;

const withNote = (message: Message, note: string | undefined): Message =>
  note ? { ...message, content: lines(message.content, small(note)) } : message;

/** Answers with a match's challenge, as it waits or as it was answered. */
export async function showChallenge(
  call: Call,
  stored: StoredMatch,
  { edit, keepsSource, note }: ShowOptions = {},
): Promise<Answer> {
  if (call.source?.isPrivate) return { kind: 'nothing', dismiss: !keepsSource };
  const shows = { subject: subjectOf(stored), slot: 'challenge', look: challengeLook(stored) };
  const message = withNote(challengeMessage(await sharedScene(call.chat, stored, call.place)), note);
  return edit ? inPlace(message, shows) : publicly(await toThoseAway(call.app, stored, message), shows);
}

/** Answers with a match as it now stands. Where the answer cannot be its board, the board follows by itself. */
export async function showMatch(call: Call, stored: StoredMatch, options: ShowOptions = {}): Promise<Answer> {
  const { match } = stored;
  if (!isHome(call, stored)) {
    const where = call.words.board.elsewhere(channelMention(stored.place.channelId));
    return aside(call, withNote(matchMessage(await privateScene(call, stored), options), where));
  }
  if (isChallenge(match)) return showChallenge(call, stored, options);
  if (call.source?.isPrivate || (stored.wantsThread && match.phase === 'running')) {
    notePicking(stored, undefined);
    await call.answering.ask(subjectOf(stored), (posting) => withBoardOutdated(posting, match.turn));
    if (call.source?.isPrivate) return { kind: 'nothing', dismiss: !options.keepsSource };
    return privately(boardCopy(await privateScene(call, stored)));
  }

  const scene = await sharedScene(call.chat, stored, call.place);
  const shows = { subject: subjectOf(stored), slot: 'board', look: boardLook(stored, scene.now) };
  const message = withNote(matchMessage(scene, options), options.note);
  notePicking(stored, options.picking);
  if (options.edit) return inPlace(message, shows);
  return publicly(await toThoseAway(call.app, stored, { ...message, ping: pingsFor(scene, call.userId) }), shows);
}

/** Has the board of `turn` posted afresh, even if it is there already. */
export function withBoardOutdated(posting: Posting, turn: number): Posting {
  const board = posting.slots.board;
  const outdated = board && { ...board, look: null, reached: Math.min(board.reached, turn - 1), refused: undefined };
  return { ...withSlot(posting, 'board', outdated), notes: { ...posting.notes, redrawnTurn: turn } };
}
