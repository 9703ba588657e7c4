// The second half of a double tap lands on whatever has come to stand under the finger. That was never meant.
import {
  type APIInteraction,
  type APIMessageTopLevelComponent as Component,
  ComponentType,
  MessageFlags,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import stringWidth from 'string-width';
import { ROW_LENGTH, type Row, readTapId } from '../posting/message.js';

/** A slow double tap takes 0.9 s. */
const DOUBLE_TAP_MS = 1200;

/** Where a button stands. Rows count from the bottom, where a chat is anchored, and widths are in the narrowest button's. */
interface Spot {
  readonly row: number;
  readonly rows: number;
  readonly index: number;
  readonly left: number;
  readonly right: number;
  /** On a phone its row is broken in two, so it may stand anywhere along it. */
  readonly wraps: boolean;
  /** Its own row or one below it is broken, so it may stand a row higher. */
  readonly isLifted: boolean;
}

export interface ButtonTap {
  readonly at: number;
  readonly channelId: string;
  readonly customId: string;
  readonly messageId: string;
  readonly components: readonly Component[];
  readonly isPrivate: boolean;
  readonly isBuried: boolean;
}

/** A label of up to three letters fits the narrowest button. */
const widthOf = (buttons: Row['components']): number =>
  buttons.reduce((sum, each) => sum + Math.max(1, (stringWidth(('label' in each && each.label) || '') + 4) / 7), 0);

function spotOf(components: readonly Component[], customId: string): Spot | null {
  const rows = components.flatMap((part) => (part.type === ComponentType.ActionRow ? [part.components] : [])).reverse();
  const wrapping = rows.map((buttons) => widthOf(buttons) > ROW_LENGTH);
  for (const [row, buttons] of rows.entries()) {
    const index = buttons.findIndex((each) => 'custom_id' in each && each.custom_id === customId);
    if (index < 0) continue;
    const [left, right] = [index, index + 1].map((count) => widthOf(buttons.slice(0, count)));
    const isLifted = wrapping.slice(0, row + 1).includes(true);
    return { row, rows: rows.length, index, left, right, wraps: wrapping[row], isLifted };
  }
  return null;
}

function mayOverlap(a: Spot, b: Spot): boolean {
  const isSameGrid = a.rows === b.rows && [a, b].every(({ left, right }) => right - left === 1);
  if (isSameGrid) return a.row === b.row && a.index === b.index;
  const isInLine = a.index === b.index || (a.left < b.right && b.left < a.right) || a.wraps || b.wraps;
  return isInLine && Math.abs(a.row - b.row) <= Number(a.isLifted || b.isLifted);
}

/** Whether `tap` is on a button that has only just come to stand where the same person's `last` tap fell. */
export function isSecondTap(last: ButtonTap, tap: ButtonTap): boolean {
  if (tap.at - last.at >= DOUBLE_TAP_MS || spotOf(last.components, tap.customId)) return false;
  const isOtherSubject = readTapId(last.customId)[1] !== readTapId(tap.customId)[1];
  const isNewPost = !tap.isPrivate && SnowflakeUtil.timestampFrom(tap.messageId) >= last.at;
  // Nothing tells how the chat has scrolled to a board that is not in the last one's place.
  if (isNewPost && !last.isPrivate && (last.isBuried || isOtherSubject)) return true;
  const [before, now] = [spotOf(last.components, last.customId), spotOf(tap.components, tap.customId)];
  return before !== null && now !== null && mayOverlap(before, now);
}

export const isPrivate = ({ flags = 0 }: { readonly flags?: number }): boolean =>
  (flags & MessageFlags.Ephemeral) !== 0;

/** Whether something has been posted below the tapped message. */
export function isBuried({ channel, message }: APIInteraction): boolean {
  const lastId = channel && 'last_message_id' in channel ? channel.last_message_id : null;
  return BigInt(lastId ?? 0) > BigInt(message?.id ?? 0);
}

/** Each person's last tap. */
export class LastTaps {
  readonly #last = new LRUCache<string, ButtonTap>({ max: 1000 });

  /** Notes an interaction, and tells whether it is a second tap. Its time is Discord's, which no delay on the way changes. */
  note(userId: string, interaction: APIInteraction): boolean {
    const { id, message, data } = interaction;
    const last = this.#last.get(userId);
    // Whoever has typed something since has taken their finger away.
    this.#last.delete(userId);
    if (!message || !data || !('component_type' in data)) return false;
    const tap = {
      at: SnowflakeUtil.timestampFrom(id),
      channelId: message.channel_id,
      customId: data.custom_id,
      messageId: message.id,
      components: message.components ?? [],
      isPrivate: isPrivate(message),
      isBuried: isBuried(interaction),
    };
    this.#last.set(userId, tap);
    return last?.channelId === tap.channelId && isSecondTap(last, tap);
  }
}
