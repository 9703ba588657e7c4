// What became of a request whose outcome was never heard, after a lost answer or a crash.

import type { App } from '../../app/app.js';
import { MINUTE } from '../../match/index.js';
import type { Send } from '../../store/chat/postings.js';
import type { Chat } from '../chat.js';
import type { Posted, ShownRow, Wanted } from './display.js';
import { afterSend, isSameContent } from './ledger.js';
import type { Message } from './message.js';
import { discard, recordOutcome, revise } from './record.js';
import { isLive } from './tokens.js';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_LIFE_MS = 2 * MINUTE;
/** Stands in for a post that is no longer wanted, but whose message can be found only by sending its nonce again. */
const PLACEHOLDER: Message = { content: '…' };

export const canRepeat = ({ kind, settledAt }: Send, now: number): boolean =>
  kind === 'post' && now - settledAt < NONCE_LIFE_MS;

/** Forgets a post, and deletes what it may have made. */
function disown(app: App, row: ShownRow, lost: Send, messages: readonly Posted[]): Promise<void> {
  return revise(app, row, async (sql, before) => {
    const { posting } = afterSend(before, lost, 'unsent', Date.now());
    // Somebody may have played on it meanwhile, and so made it the board.
    const isInUse = ({ id }: Posted): boolean => Object.values(posting.slots).some((slot) => slot?.message?.id === id);
    await discard(
      sql,
      messages.filter((message) => !isInUse(message)),
      posting.shardKey,
    );
    return posting;
  });
}

/** An answer's message can be asked for, and an old post's looked for. Of an edit, it is enough to doubt it. */
export async function lookInto({ app, sender }: Chat, row: ShownRow, send: Send): Promise<void> {
  if (send.kind === 'post')
    return disown(app, row, send, await sender.postsAbout(row.id, send.channelId, send.settledAt));
  const message = send.shows && isLive(send.webhook) ? await sender.lookUp(send.webhook, send.channelId) : null;
  if (message && message.id !== send.target) await recordOutcome(app, row, send, { message, as: 'new', isSure: false });
  else await recordOutcome(app, row, { ...send, mayMakeV2: send.mayMakeV2 || message?.isV2 }, 'lost');
}

/** With the same nonce, Discord gives back the first message if there is one. */
export async function postAgain(
  { app, sender }: Chat,
  row: ShownRow,
  lost: Send,
  wanted: Wanted | undefined,
): Promise<void> {
  const isStillWanted =
    wanted?.place.channelId === lost.channelId &&
    wanted.slot === lost.shows?.slot &&
    isSameContent(lost.shows.look, wanted.look);
  if (isStillWanted) {
    const send = { ...lost, shows: { slot: wanted.slot, look: wanted.look } };
    return recordOutcome(app, row, send, await sender.post(wanted.place, wanted.draw, lost.key));
  }
  const message = await sender.postInChannel(lost.channelId, PLACEHOLDER, lost.key);
  await disown(app, row, lost, message ? [message] : []);
}
