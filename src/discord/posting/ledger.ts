// How a posting changes as requests are sent and end. Requests overtake one another and answers get lost, so wherever
// the outcome is not certain the slot's summary becomes unknown, which has it mended.
import type { Posted, Posting, Send, Slot, Summary } from '../../store/chat/postings.js';
import { noticeableFrom } from './deadline.js';

export const EMPTY_SLOT: Slot = { message: null, summary: null, reached: 0, reachedAt: 0, pinged: 0 };

/** A message that Discord made or changed. */
export interface Delivery {
  readonly message: Posted;
  /** `buttons` changed nothing else of the message. */
  readonly as: 'new' | 'edit' | 'buttons';
  /** False where the message may show something else. */
  readonly isSure: boolean;
  readonly editedAt?: number;
  readonly hasPinged?: boolean;
}

export type SendResult =
  | Delivery
  /** It certainly had no effect. */
  | 'unsent'
  /** It may have had its effect. */
  | 'lost'
  /** Asking again will not help. */
  | 'refused'
  /** The message has been deleted. */
  | 'gone'
  /** The message's token no longer works. */
  | 'expired';

export interface Entry {
  readonly posting: Posting;
  readonly discards: readonly Posted[];
}

export const isSameContent = (a: Summary | null | undefined, b: Summary): boolean =>
  a?.version === b.version && a.detail === b.detail;

/** From when the slot has to be mended to show `summary`. Null for never. */
export function mendingDueAt(slot: Slot | undefined, summary: Summary): number | null {
  if (isSameContent(slot?.refused?.summary, summary)) return null;
  return isSameContent(slot?.summary, summary) ? noticeableFrom(slot?.summary?.deadline, summary.deadline) : 0;
}

export function withSlot(posting: Posting, name: string, slot: Slot | undefined): Posting {
  return { ...posting, slots: { ...posting.slots, [name]: slot } };
}

/** Has the slot's message replaced by a new one, even if it is true. */
export function withRepost(posting: Posting, name: string): Posting {
  const slot = posting.slots[name];
  return withSlot(posting, name, slot && { ...slot, summary: null, refused: undefined, needsRepost: true });
}

/** Forgets what was refused, and where the bot `canView`, takes up the sends that it could not look for. */
export function withAnotherTry(posting: Posting, canView: boolean): Posting {
  const { sends, unsought = [] } = posting;
  const slots = Object.entries(posting.slots).map(([name, slot]) => [name, slot && { ...slot, refused: undefined }]);
  const sought = canView && { sends: [...sends, ...unsought], unsought: undefined };
  return { ...posting, slots: Object.fromEntries(slots), ...sought };
}

const isRival = (send: Send, other: Send): boolean =>
  send.target !== null && other.target === send.target && other.key !== send.key;

/** Adds a send, or replaces the one with its key. */
export function withSend(posting: Posting, send: Send): Posting {
  const own = posting.sends.find(({ key }) => key === send.key);
  const others = posting.sends.filter((other) => other !== own);
  const crossed = (each: Send): Send => ({ ...each, rival: each.rival ?? 'crossed' });
  const added = { ...send, rival: own?.rival };
  return {
    ...posting,
    sends: [
      ...others.map((other) => (isRival(send, other) ? crossed(other) : other)),
      others.some((other) => isRival(send, other)) ? crossed(added) : added,
    ],
  };
}

/** `send` is as its sender knows it. The stored one knows of its rivals, unless it was given up for lost. */
export function afterSend(before: Posting, send: Send, outcome: SendResult, now: number): Entry {
  const stored = before.sends.find(({ key }) => key === send.key);
  const others = before.sends.filter((other) => other !== stored);
  if (!send.shows || outcome === 'unsent') return { posting: { ...before, sends: others }, discards: [] };
  const { slot: name, summary, isFinal } = send.shows;
  const slot = before.slots[name] ?? EMPTY_SLOT;
  const isOnHeld = slot.message?.id === send.target;
  const isUntimed = typeof outcome === 'object' ? outcome.as !== 'new' && !outcome.editedAt : outcome === 'lost';
  const isUndermined = (other: Send): boolean => {
    if (isUntimed && isRival(send, other)) return true;
    if (send.target === null || isOnHeld) return false;
    // Somebody tapped a message that we have not heard of, which the other may have made.
    const isButtons = typeof outcome === 'object' && outcome.as === 'buttons';
    return outcome === 'lost' || (isButtons && other.shows?.summary.version !== summary.version);
  };
  const posting = {
    ...before,
    sends: others.map((other): Send => (isUndermined(other) ? { ...other, rival: 'lost' } : other)),
  };
  if (typeof outcome === 'object') {
    // A rival may have overwritten it, and a message that has left its slot is never mended.
    if (isFinal && !stored?.rival) {
      const isLeft = !slot.message || slot.message.id === outcome.message.id;
      return { posting: isLeft ? withSlot(posting, name, undefined) : posting, discards: [] };
    }
    const { slot: next, discards } = afterDelivery(slot, summary, outcome, stored ? stored.rival : 'lost', now);
    const delivered = withSlot(posting, name, next);
    // A mending edit is never begun while a fresh post is owed, so this one was already on its way.
    return { posting: send.kind === 'edit' && slot.needsRepost ? withRepost(delivered, name) : delivered, discards };
  }

  const changed = (changes: Partial<Slot>): Entry => ({
    posting: withSlot(posting, name, { ...slot, ...changes }),
    discards: [],
  });
  if (outcome === 'refused') {
    const count = (slot.refused?.summary.version === summary.version ? (slot.refused.count ?? 0) : 0) + 1;
    return changed({ refused: { summary, channelId: send.channelId, at: now, count } });
  }
  if (!slot.message || !isOnHeld) return { posting, discards: [] };
  const changes = {
    // It may have been turned into Components V2, and can in any case be edited as that.
    lost: { summary: null, message: send.mayMakeV2 ? { ...slot.message, isV2: true } : slot.message },
    gone: { message: null, summary: null },
    expired: { message: { ...slot.message, webhook: undefined } },
  };
  return changed(changes[outcome]);
}

function afterDelivery(
  slot: Slot,
  summary: Summary,
  { message, as, isSure, editedAt, hasPinged }: Delivery,
  rival: Send['rival'],
  now: number,
): { slot: Slot; discards: Posted[] } {
  const held = slot.message;
  const isHeld = held?.id === message.id;
  // Of two messages for one slot, the one further down the channel stays.
  if (held && BigInt(message.id) < BigInt(held.id)) return { slot, discards: [message] };
  if (as === 'buttons' && !isHeld) return { slot, discards: [] };

  const delivered =
    as === 'buttons'
      ? slot
      : {
          ...slot,
          needsRepost: undefined,
          reached: Math.max(slot.reached, summary.version),
          reachedAt: summary.version > slot.reached ? now : slot.reachedAt,
          pinged: hasPinged ? Math.max(slot.pinged, summary.version) : slot.pinged,
        };
  if (!isHeld) {
    const isKnown = isSure && (as === 'new' ? rival !== 'lost' : !rival);
    return {
      slot: { ...delivered, message, summary: isKnown ? summary : null, editedAt, refused: undefined },
      discards: held ? [held] : [],
    };
  }
  // Somebody tapped the message before we heard that it was made.
  if (as === 'new') return { slot: delivered, discards: [] };

  // Discord's own times tell in which order two crossed edits took effect.
  const lead = rival === 'crossed' ? (editedAt ?? Number.NaN) - (slot.editedAt ?? 0) : 1;
  const edited = { ...message, isV2: message.isV2 || held.isV2 };
  if (lead < 0) {
    // The later one replaced these buttons, but perhaps no more than that.
    const isOverwritten = as === 'buttons' || isSameContent(slot.summary, summary);
    return { slot: { ...delivered, message: edited, summary: isOverwritten ? slot.summary : null }, discards: [] };
  }
  const isKnown = isSure && rival !== 'lost' && lead > 0;
  const shown = as === 'edit' ? summary : slot.summary?.version === summary.version ? slot.summary : null;
  const refused = as === 'edit' ? undefined : slot.refused;
  return { slot: { ...delivered, message: edited, summary: isKnown ? shown : null, editedAt, refused }, discards: [] };
}
