import { channelMention } from 'discord.js';
import type { StoredMatch } from '../../app/app.js';
import { isPresent } from '../../app/presence.js';
import type { Answer } from '../interactions/answer.js';
import { aside, inPlace, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import type { Posting } from '../posting/display.js';
import { withSlot } from '../posting/ledger.js';
import { lines, small } from '../posting/message.js';
import { boardLook, challengeLook, isChallenge, subjectOf } from './display.js';
import { privateScene, sharedScene } from './scene.js';
import { matchMessage, pingsFor } from './views/board.js';

export const isHome = ({ place }: Call, stored: StoredMatch): boolean => stored.place.channelId === place.channelId;

/**
 * Answers with a match as it now stands. Where the answer cannot be its board, the caller gets a private word,
 * and the board follows once they have it.
 */
export async function showMatch(
  call: Call,
  stored: StoredMatch,
  { edit = false, numbers = false } = {},
): Promise<Answer> {
  const { match } = stored;
  if (!isHome(call, stored)) {
    const { content, ...copy } = matchMessage(await privateScene(call, stored), numbers);
    const where = small(call.words.board.elsewhere(channelMention(stored.place.channelId)));
    return aside(call, { ...copy, content: lines(content, where) });
  }
  if (call.source?.isPrivate || (stored.wantsRoom && match.phase === 'running')) {
    await call.answering.ask(subjectOf(stored), (posting) => withBoardOutdated(posting, match.turn));
    return aside(call, { content: call.words.board.done });
  }

  const scene = await sharedScene(call.chat, stored, call.place);
  const subject = subjectOf(stored);
  const shows = isChallenge(match)
    ? { subject, slot: 'challenge', look: challengeLook(match) }
    : { subject, slot: 'board', look: boardLook(stored, scene.now) };
  const message = matchMessage(scene, numbers);
  if (edit) return inPlace(message, shows);
  if (isChallenge(match)) return publicly(message, shows);
  const ping: string[] = [];
  for (const player of pingsFor(scene, call.userId))
    if (!(await isPresent(call.app, stored.id, player))) ping.push(player);
  return publicly({ ...message, ping }, shows);
}

/** Has the board of `turn` posted afresh, even if it is there already. */
export function withBoardOutdated(posting: Posting, turn: number): Posting {
  const board = posting.slots.board;
  const outdated = board && { ...board, look: null, reached: Math.min(board.reached, turn - 1), refused: undefined };
  return { ...withSlot(posting, 'board', outdated), notes: { ...posting.notes, redrawnTurn: turn } };
}
