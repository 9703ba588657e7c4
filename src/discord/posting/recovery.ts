// What became of a request whose outcome was never heard, after a lost answer or a crash.

import { type APIMessage, MessageFlags } from 'discord.js';
import type { App } from '../../app/app.js';
import { MINUTE } from '../../match/index.js';
import type { Send } from '../../store/chat/postings.js';
import type { Chat } from '../chat.js';
import type { Posted, ShownRow, Wanted } from './display.js';
import { afterSend, isSameContent } from './ledger.js';
import type { Message } from './message.js';
import { isV2 } from './payload.js';
import { discard, recordOutcome, revise } from './record.js';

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

/** An answer's message can be asked for, or else looked for, as an old post's is. Of an edit, it is enough to doubt it. */
export async function lookInto({ app, sender }: Chat, row: ShownRow, send: Send): Promise<void> {
  const { kind, key, channelId, settledAt, webhook } = send;
  if (kind === 'post') {
    const isOurs = ({ webhook_id, components = [] }: APIMessage): boolean =>
      !webhook_id && JSON.stringify(components).includes(`:${row.id}`);
    const made = (await sender.history(channelId, settledAt)).filter(isOurs);
    return disown(
      app,
      row,
      send,
      made.map(({ id }) => ({ id, channelId })),
    );
  }
  let found = kind === 'answer' && send.shows ? await sender.lookUp(webhook) : null;
  if (found === undefined)
    found = (await sender.history(channelId, settledAt)).find(
      ({ interaction_metadata }) => interaction_metadata?.id === key,
    );
  if (!found || found.id === send.target || (found.flags ?? 0) & MessageFlags.Ephemeral)
    return recordOutcome(app, row, { ...send, mayMakeV2: send.mayMakeV2 || isV2(found ?? undefined) }, 'lost');
  const message = { id: found.id, channelId, webhook, isV2: isV2(found) };
  await recordOutcome(app, row, send, { message, as: 'new', isSure: false });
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
