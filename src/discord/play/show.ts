import { channelMention } from 'discord.js';
import type { StoredMatch } from '../../app/app.js';
import { recordShown, runNow } from '../../app/display.js';
import { type After, type Answer, type Delivered, inPlace, privately, publicly } from '../interactions/answer.js';
import type { Call } from '../interactions/call.js';
import { lines, type Message, small } from '../posting/message.js';
import { matchMessage } from './views/board.js';
import { privateScene, sharedScene } from './views/scene.js';

export const isHome = ({ place }: Call, stored: StoredMatch): boolean => stored.place.channelId === place.channelId;

/** Answers a tap on a private message by changing it, and anything else with a new private message. */
export function aside(call: Call, message: Message, after?: After): Answer {
  return call.source?.isPrivate ? inPlace(message, after) : privately(message, after);
}

/** The match's message for its channel. The caller needs no telling that it is their turn. */
async function homeMessage(call: Call, stored: StoredMatch, numbers = false): Promise<Message> {
  const message = matchMessage(await sharedScene(call.app, stored, call.place), numbers);
  return stored.match.phase === 'over'
    ? message
    : { ...message, ping: message.ping?.filter((id) => id !== call.userId) };
}

function noteShown({ app, place }: Call, stored: StoredMatch, messageId: string, edited: boolean): Promise<void> {
  return recordShown(
    app,
    stored,
    { messageId, edited },
    place.guildId ? place : { ...place, language: stored.place.language },
  );
}

/** Shows a match after an answer that said something else. */
export async function followWithMatch(call: Call, stored: StoredMatch, { followUp }: Delivered): Promise<void> {
  const needsThread = stored.wantsThread && stored.match.phase === 'running';
  if (needsThread || !isHome(call, stored)) return runNow(call.app, 'show', [stored]);
  await noteShown(call, stored, await followUp(await homeMessage(call, stored)), false);
}

/**
 * Answers with a match as it now stands. From another channel the caller gets a private copy,
 * and the match's own channel is told separately.
 */
export async function showMatch(
  call: Call,
  stored: StoredMatch,
  { edit = false, numbers = false } = {},
): Promise<Answer> {
  const follow: After = (delivered) => followWithMatch(call, stored, delivered);
  if (!isHome(call, stored)) {
    const scene = await privateScene(call, stored);
    const { content, ...copy } = matchMessage(scene, numbers);
    const where = scene.canAttach && small(call.words.board.elsewhere(channelMention(stored.place.channelId)));
    return aside(call, { ...copy, content: lines(content, where), ping: [] }, follow);
  }
  if (call.source?.isPrivate) return inPlace({ content: call.words.board.done }, follow);
  const message = await homeMessage(call, stored, numbers);
  const note: After = ({ messageId }) => noteShown(call, stored, messageId, edit);
  return edit ? inPlace(message, note) : publicly(message, note);
}
