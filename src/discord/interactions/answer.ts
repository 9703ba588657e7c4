import type { APIModalInteractionResponseCallbackData } from 'discord.js';
import type { Shows } from '../posting/display.js';
import type { Message, Row } from '../posting/message.js';
import type { WebhookAddress } from '../posting/poster.js';
import type { Call } from './call.js';
import type { Refusal } from './refusal.js';

/**
 * A handler returns its answer rather than sending it, so every interaction is acknowledged exactly once.
 * A public answer that shows a row says so in `shows`, and is from then on kept true to it.
 */
export type Answer = {
  /** Names a private message that a person has only one of. A new one deletes the one before. */
  readonly onlyOne?: string;
  /** One more message, to the caller alone. */
  readonly followUp?: Message;
  /** The same, for what is known only once chat has followed the change. */
  afterwards?(): Promise<Message | null>;
} & (
  | { readonly kind: 'reply'; readonly message: Message; readonly isPrivate: boolean; readonly shows?: Shows }
  /** Replaces the tapped message. */
  | { readonly kind: 'update'; readonly message: Message; readonly shows?: Shows }
  /** Replaces only the tapped message's buttons. One in Components V2 needs a whole `update`. */
  | { readonly kind: 'buttons'; readonly rows: readonly Row[]; readonly shows?: Shows }
  /** Acknowledges a tap. With `dismiss`, it deletes the tapped message too, which must be a private one. */
  | { readonly kind: 'nothing'; readonly dismiss?: boolean }
  | { readonly kind: 'modal'; readonly modal: APIModalInteractionResponseCallbackData }
  /** Opens the application's Activity. Where Discord refuses, `otherwise` is the private answer. */
  | { readonly kind: 'activity'; readonly otherwise: Message }
  /** For slow work: acknowledged at once, and answered when `work` is done. With null it leaves that to a job. */
  | {
      readonly kind: 'later';
      readonly as: 'private' | 'public' | 'update';
      work(
        showProgress: (message: Message) => Promise<void>,
        address: WebhookAddress,
      ): Promise<Message | Refusal | null>;
    }
);

export const publicly = (message: Message, shows?: Shows): Answer => ({
  kind: 'reply',
  message,
  isPrivate: false,
  shows,
});
export const privately = (message: Message): Answer => ({ kind: 'reply', message, isPrivate: true });
export const inPlace = (message: Message, shows?: Shows): Answer => ({ kind: 'update', message, shows });

/** Answers a tap on a private message by changing it, and anything else with a new private message. */
export function aside({ source }: Pick<Call, 'source'>, message: Message): Answer {
  return source?.isPrivate ? inPlace(message) : privately(message);
}
