import { MessageFlags, InteractionResponseType as ResponseType } from 'discord.js';
import { isRefusal } from '../../rules/index.js';
import type { Message } from '../posting/message.js';
import type { RecentTokens } from '../posting/tokens.js';
import type { Answer, Delivered } from './answer.js';
import type { Refusal } from './refusal.js';
import { payloadOf, type Webhook } from './webhook.js';

/** Words what the delivery itself may have to say, in the caller's language. */
export interface Wording {
  refusal(refusal: Refusal): Message;
  /** Logs the error as well. */
  failure(error: unknown): Message;
  hidden(): Message;
}

/** Sends an answer. Resolves with what follows it, if anything. */
export async function deliver(
  webhook: Webhook,
  tokens: RecentTokens,
  answer: Answer,
  wording: Wording,
): Promise<(() => Promise<unknown>) | undefined> {
  switch (answer.kind) {
    case 'modal':
      await webhook.respond(ResponseType.Modal, { body: { ...answer.modal } });
      return;
    case 'buttons':
      await webhook.respond(ResponseType.UpdateMessage, {
        body: { components: answer.rows, allowed_mentions: { parse: [] } },
      });
      return;
    case 'later': {
      const flags = answer.as === 'private' ? MessageFlags.Ephemeral : undefined;
      if (answer.as === 'update') await webhook.respond(ResponseType.DeferredMessageUpdate);
      else await webhook.respond(ResponseType.DeferredChannelMessageWithSource, { body: { flags } });
      const show = (message: Message): Promise<void> => webhook.edit('@original', message);
      const result = await answer.work(show).catch(wording.failure);
      await show(isRefusal(result) ? wording.refusal(result) : result);
      return;
    }
    default: {
      const isPrivate = answer.kind === 'reply' && answer.isPrivate;
      const type = answer.kind === 'reply' ? ResponseType.ChannelMessageWithSource : ResponseType.UpdateMessage;
      const sent = await webhook.respond(type, payloadOf(answer.message, isPrivate));
      const messageId = sent?.id ?? '';
      if (!isPrivate) tokens.byMessage.set(messageId, { webhook, target: '@original' });
      const delivered: Delivered = { messageId, followUp: (...post) => tokens.followUp(webhook, ...post) };
      // Discord makes a user-installed app's replies private where the person may not use such apps.
      const isHidden = answer.kind === 'reply' && !isPrivate && ((sent?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
      return async () => {
        await answer.after?.(delivered);
        if (isHidden) await webhook.followUp(wording.hidden(), true);
      };
    }
  }
}
