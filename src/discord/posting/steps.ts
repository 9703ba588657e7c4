import { randomBytes } from 'node:crypto';
import { RateLimitError } from 'discord.js';
import type { Content, Posted, Posting, Send } from '../../store/chat/postings.js';
import type { Wanted } from './display.js';
import { EMPTY_SLOT, isSameContent, type SendResult } from './ledger.js';
import { needsV2 } from './payload.js';
import { amendSend, type DisplayedRow, recordResult, recordSending, type Tools } from './record.js';
import type { Turn } from './requests.js';
import type { Draw } from './sender.js';
import { ANSWER_GRACE_MS, isLive } from './tokens.js';

/** One request that brings chat closer to the plan. */
export interface Step {
  /** Without one, it is taken at once. */
  readonly turn?: Turn;
  take(): Promise<void>;
}

export interface Drawable extends Wanted {
  readonly draw: Draw;
}

export const contentOf = ({ slot, summary, isFinal }: Content): Content => ({ slot, summary, isFinal });

/** The post or edit that gives a slot what is wanted. */
export function stepTowards(tools: Tools, row: DisplayedRow, { slots, revision }: Posting, wanted: Drawable): Step {
  const { app, requests, sender } = tools;
  const { slot, summary, place, by, draw, lane = 'board' } = wanted;
  const { message, reached, summary: shown, needsRepost } = slots[slot] ?? EMPTY_SLOT;
  const { guildId, channelId } = place;

  const sendTo = (target: Posted | null): Send => ({
    key: randomBytes(10).toString('hex'),
    kind: target ? 'edit' : 'post',
    shows: contentOf(wanted),
    channelId: (target ?? place).channelId,
    target: target?.id ?? null,
    settledAt: app.clock.now() + ANSWER_GRACE_MS,
  });

  /** Stores a send, makes its request and stores the result. It does nothing if the posting is past `ifAt`. */
  async function carryOut(send: Send, request: () => Promise<SendResult>, ifAt?: number): Promise<void> {
    if (!(await recordSending(app, { ...row, guildId }, send, ifAt))) return;
    const result = await request().catch(async (error: unknown) => {
      // Any other failure leaves the send stored, to be looked into by the next try.
      if (error instanceof RateLimitError) await recordResult(tools, row, send, 'unsent');
      else await amendSend(app, row, send, { settledAt: app.clock.now() });
      throw error;
    });
    await recordResult(tools, row, send, result);
    if (wanted.thenEdit && typeof result === 'object') {
      requests
        .inTurn({ queue: `edit ${channelId}`, lane: 'reminder', guildId }, () =>
          sender.edit(result.message, place, draw),
        )
        .catch((err: unknown) => app.log.warn({ err }, 'could not put the names into a post'));
    }
  }

  function post(ifAt?: number): Promise<void> {
    const send = sendTo(null);
    const asFollowUp = (): Promise<void> => amendSend(app, row, send, { isUnrepeatable: true });
    return carryOut(send, () => sender.post(place, draw, send.key, asFollowUp), ifAt);
  }

  const isCorrection = reached >= summary.version && (shown?.detail ?? summary.detail) === summary.detail;
  if (!message || needsRepost || (by === 'post' && !isCorrection))
    return { turn: { queue: `post ${channelId}`, lane, guildId }, take: () => post(revision) };

  const edit = async (): Promise<SendResult> => {
    const result = await sender.edit(message, place, draw);
    // A deadline that cannot be corrected is not worth a new board.
    if (result !== 'refused' || by === 'edit-only' || isSameContent(shown, summary)) return result;
    await post();
    return 'unsent';
  };
  return {
    turn: isLive(message.webhook, app.clock.now()) ? undefined : { queue: `edit ${message.channelId}`, lane, guildId },
    // A board as text is its longest form, and costs no picture.
    take: async () => carryOut({ ...sendTo(message), mayMakeV2: needsV2(await draw(false)) }, edit, revision),
  };
}
