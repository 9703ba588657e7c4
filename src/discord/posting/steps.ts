import { randomBytes } from 'node:crypto';
import { RateLimitError } from 'discord.js';
import type { Send } from '../../store/chat/postings.js';
import type { Chat } from '../chat.js';
import { ANSWER_GRACE_MS } from '../interactions/webhook.js';
import type { Posted, Posting, ShownRow, Subject, Wanted } from './display.js';
import { EMPTY_SLOT, isSameContent, type Outcome } from './ledger.js';
import type { Lane } from './outbox.js';
import { amendSend, recordOutcome, recordSending } from './record.js';
import { isLive } from './tokens.js';

/** One request that brings chat closer to the row. */
export interface Step {
  /** Requests with the same queue share one of Discord's limits. Null for none. */
  readonly queue: string | null;
  readonly lane: Lane;
  take(): Promise<void>;
}

/** Stores a send, makes its request and stores the outcome. It does nothing if the posting is past `revision`. */
async function carryOut(
  chat: Chat,
  subject: Subject,
  send: Send,
  request: () => Promise<Outcome>,
  revision?: number,
): Promise<void> {
  if (!(await recordSending(chat.app, subject, send, revision))) return;
  const outcome = await request().catch(async (error: unknown) => {
    // Any other failure leaves the send stored, to be looked into by the next try.
    if (error instanceof RateLimitError) await recordOutcome(chat, subject, send, 'unsent');
    else await amendSend(chat.app, subject, send, { settledAt: chat.app.clock.now() });
    throw error;
  });
  await recordOutcome(chat, subject, send, outcome);
}

/** The post or edit that gives a slot what is wanted. */
export function stepTowards(chat: Chat, row: ShownRow, { slots, revision }: Posting, wanted: Wanted): Step {
  const { sender } = chat;
  const { slot, look, place, by, draw, lane = 'board' } = wanted;
  const { message, reached, look: shown } = slots[slot] ?? EMPTY_SLOT;
  const subject = { ...row, guildId: place.guildId };
  const sendTo = (target: Posted | null): Send => ({
    key: randomBytes(10).toString('hex'),
    kind: target ? 'edit' : 'post',
    shows: { slot, look },
    channelId: (target ?? place).channelId,
    target: target?.id ?? null,
    mayMakeV2: wanted.mayBeV2,
    settledAt: chat.app.clock.now() + ANSWER_GRACE_MS,
  });
  const post = (ifAt?: number): Promise<void> => {
    const send = sendTo(null);
    const asFollowUp = (): Promise<void> => amendSend(chat.app, subject, send, { isUnrepeatable: true });
    return carryOut(chat, subject, send, () => sender.post(place, draw, send.key, asFollowUp), ifAt);
  };

  const isCorrection = reached >= look.version && (shown?.detail ?? look.detail) === look.detail;
  if (!message || (by === 'post' && !isCorrection))
    return { queue: `post ${place.channelId}`, lane, take: () => post(revision) };

  const isDeadlineOnly = isSameContent(shown, look);
  const edit = async (): Promise<Outcome> => {
    const outcome = await sender.edit(message, place, draw);
    // A deadline that cannot be corrected is not worth a new board.
    if (outcome !== 'refused' || by === 'edit-only' || isDeadlineOnly) return outcome;
    await post();
    return 'unsent';
  };
  return {
    queue: isLive(message.webhook) ? null : `edit ${message.channelId}`,
    lane,
    take: () => carryOut(chat, subject, sendTo(message), edit, revision),
  };
}
