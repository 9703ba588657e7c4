// What became of a request whose outcome was never heard, after a lost answer or a crash.

import { type APIMessage, MessageFlags, SnowflakeUtil } from 'discord.js';
import type { App } from '../../app/app.js';
import { MINUTE } from '../../match/index.js';
import type { Posted, Send } from '../../store/chat/postings.js';
import { afterSend, isSameContent } from './ledger.js';
import type { Message } from './message.js';
import { isV2 } from './payload.js';
import { amendSend, type DisplayedRow, discard, recordResult, revise, type Tools } from './record.js';
import { HISTORY_MARGIN_MS } from './sender.js';
import { contentOf, type Drawable } from './steps.js';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_LIFE_MS = 2 * MINUTE;
/** Stands in for a post that is no longer wanted, but whose message can be found only by sending its nonce again. */
const PLACEHOLDER: Message = { content: '…' };
/** A channel that the bot never sees, such as a DM between two people, would otherwise gather them for good. */
const MOST_UNSOUGHT = 20;

export const canRepeat = ({ kind, isUnrepeatable, settledAt }: Send, now: number): boolean =>
  kind === 'post' && !isUnrepeatable && now - settledAt < NONCE_LIFE_MS;

/** Forgets a post, and deletes what it may have made. */
function disown(app: App, row: DisplayedRow, lost: Send, messages: readonly Posted[]): Promise<void> {
  return revise(app, row, async (sql, before) => {
    const { posting } = afterSend(before, lost, 'unsent', app.clock.now());
    // Somebody may have played on it meanwhile, and so made it the board.
    const isInUse = ({ id }: Posted): boolean => Object.values(posting.slots).some((slot) => slot?.message?.id === id);
    await discard(
      sql,
      messages.filter((message) => !isInUse(message)),
      posting.shardKey,
      app.clock.now(),
    );
    return posting;
  });
}

function seekLater(app: App, row: DisplayedRow, lost: Send): Promise<void> {
  return revise(app, row, async (_, before) => ({
    ...afterSend(before, lost, 'lost', app.clock.now()).posting,
    unsought: [...(before.unsought ?? []), lost].slice(-MOST_UNSOUGHT),
  }));
}

/** A post leaves no mark of its own, so it is known by its time and by its buttons, which name its subject. */
async function seekPost({ app, sender }: Tools, row: DisplayedRow, lost: Send): Promise<void> {
  const { channelId, settledAt, shows } = lost;
  // Its buttons would not tell it from the subject's earlier messages, which are to stay.
  if (shows?.isFinal) return disown(app, row, lost, []);
  const history = await sender.history(channelId, settledAt);
  if (!history) return seekLater(app, row, lost);
  const mayBeIt = ({ id, webhook_id, interaction_metadata, mentions, components = [] }: APIMessage): boolean =>
    !(row.display.isSilent && mentions.length > 0) &&
    (!webhook_id || interaction_metadata?.original_response_message_id !== undefined) &&
    SnowflakeUtil.timestampFrom(id) < settledAt + NONCE_LIFE_MS + HISTORY_MARGIN_MS &&
    JSON.stringify(components).includes(`:${row.id}`);
  const made = history.filter(mayBeIt).map(({ id }) => ({ id, channelId }));
  await disown(app, row, lost, made);
}

/** An answer's message can be asked for, or else looked for, as a post's is. Of an edit, it is enough to doubt it. */
export async function lookInto(tools: Tools, row: DisplayedRow, send: Send): Promise<void> {
  const { app, sender } = tools;
  const { kind, key, channelId, settledAt, webhook } = send;
  if (kind === 'post') return seekPost(tools, row, send);
  let found = kind === 'answer' && send.shows ? await sender.lookUp(webhook) : null;
  if (found === undefined) {
    const history = await sender.history(channelId, settledAt);
    if (!history) return seekLater(app, row, send);
    found = history.find(
      ({ interaction_metadata: cause }) => cause?.id === key && cause.original_response_message_id === undefined,
    );
  }
  if (!found || found.id === send.target || (found.flags ?? 0) & MessageFlags.Ephemeral)
    return recordResult(tools, row, { ...send, mayMakeV2: send.mayMakeV2 || isV2(found ?? undefined) }, 'lost');
  const message = { id: found.id, channelId, webhook, isV2: isV2(found) };
  await recordResult(tools, row, send, { message, as: 'new', isSure: false });
}

/** With the same nonce, Discord gives back the first message if there is one. A refusal tells nothing of that one. */
export async function postAgain(
  tools: Tools,
  row: DisplayedRow,
  lost: Send,
  wanted: Drawable | undefined,
): Promise<void> {
  const { app, sender } = tools;
  const isStillWanted =
    wanted?.place.channelId === lost.channelId &&
    wanted.slot === lost.shows?.slot &&
    isSameContent(lost.shows.summary, wanted.summary);
  if (isStillWanted) {
    const delivery = await sender.postWithNonce(wanted.place, wanted.draw, lost.key);
    if (delivery) return recordResult(tools, row, { ...lost, shows: contentOf(wanted) }, delivery);
  } else {
    const message = await sender.postInChannel(lost.channelId, PLACEHOLDER, lost.key);
    if (message) return disown(app, row, lost, [message]);
  }
  await amendSend(app, row, lost, { isUnrepeatable: true });
}
