import { MessageFlags, InteractionResponseType as ResponseType } from 'discord.js';
import type { Answer, Delivered } from './answer.js';
import type { Message } from './message.js';
import type { RecentTokens } from './tokens.js';
import { payloadOf, type Webhook } from './wire.js';

/** Sends an answer. `onFailure` words the message for slow work that throws. Resolves with what follows it, if anything. */
export async function deliver(
  webhook: Webhook,
  tokens: RecentTokens,
  answer: Answer,
  onFailure: (error: unknown) => Message,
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
      await show(await answer.work(show).catch(onFailure));
      return;
    }
    default: {
      const isPrivate = answer.kind === 'reply' && answer.isPrivate;
      const type = answer.kind === 'reply' ? ResponseType.ChannelMessageWithSource : ResponseType.UpdateMessage;
      const messageId = await webhook.respond(type, payloadOf(answer.message, isPrivate));
      if (!isPrivate) tokens.byMessage.set(messageId, { webhook, target: '@original' });
      const delivered: Delivered = { messageId, followUp: (...sent) => tokens.followUp(webhook, ...sent) };
      return answer.after?.bind(null, delivered);
    }
  }
}
