import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Message, Row } from '../posting/message.js';
import type { Refusal } from './refusal.js';

/** What can be done once an answer has been delivered. */
export interface Delivered {
  readonly messageId: string;
  /** Sends another message, and returns its id. */
  followUp(message: Message, isPrivate?: boolean): Promise<string>;
}

export type After = (delivered: Delivered) => Promise<unknown>;

/** A handler returns its answer rather than sending it, so every interaction is acknowledged exactly once. */
export type Answer =
  | { readonly kind: 'reply'; readonly message: Message; readonly isPrivate: boolean; readonly after?: After }
  /** Replaces the tapped message. */
  | { readonly kind: 'update'; readonly message: Message; readonly after?: After }
  /** Replaces only the tapped message's buttons. */
  | { readonly kind: 'buttons'; readonly rows: readonly Row[] }
  | { readonly kind: 'modal'; readonly modal: APIModalInteractionResponseCallbackData }
  /** For slow work: acknowledged at once, and answered when `work` is done. */
  | {
      readonly kind: 'later';
      readonly as: 'private' | 'public' | 'update';
      work(showProgress: (message: Message) => Promise<void>): Promise<Message | Refusal>;
    };

export const publicly = (message: Message, after?: After): Answer => ({
  kind: 'reply',
  message,
  isPrivate: false,
  after,
});
export const privately = (message: Message, after?: After): Answer => ({
  kind: 'reply',
  message,
  isPrivate: true,
  after,
});
export const inPlace = (message: Message, after?: After): Answer => ({ kind: 'update', message, after });
