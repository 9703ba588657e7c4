import { type APIMessage, MessageFlags, InteractionResponseType as ResponseType } from 'discord.js';
import { isRefusal } from '../../rules/index.js';
import type { Message } from '../posting/message.js';
import { buttonsPayload, isV2, needsV2, payloadOf } from '../posting/payload.js';
import type { Answering } from '../posting/poster.js';
import { isMalformed, isPermanent, withFallback } from '../posting/rest.js';
import type { Answer } from './answer.js';
import type { Refusal } from './refusal.js';

/** Words what the delivery itself may have to say, in the caller's language. */
export interface Wording {
  refusal(refusal: Refusal): Message;
  /** Logs the error as well. */
  failure(error: unknown): Message;
  hidden(): Message;
}

export async function deliver(
  answering: Answering,
  tapped: APIMessage | undefined,
  answer: Answer,
  wording: Wording,
): Promise<void> {
  const { webhook } = answering;
  // Another answer has since replaced the message's picture, or turned it into Components V2. The mender has the last word.
  const unlessOvertaken = (error: unknown): Promise<unknown> => {
    if (!isMalformed(error)) throw error;
    return webhook.respond(ResponseType.DeferredMessageUpdate);
  };

  switch (answer.kind) {
    case 'modal':
      await webhook.respond(ResponseType.Modal, { body: { ...answer.modal } });
      return;
    case 'activity':
      await webhook.respond(ResponseType.LaunchActivity).catch((error: unknown) => {
        if (!isPermanent(error)) throw error;
        return answering.send('new', payloadOf(answer.otherwise, 'private'));
      });
      return;
    case 'nothing':
      await webhook.respond(ResponseType.DeferredMessageUpdate);
      if (answer.dismiss) await webhook.remove();
      return;
    case 'buttons':
      if (tapped)
        await answering.send('buttons', buttonsPayload(answer.rows, tapped), answer.shows).catch(unlessOvertaken);
      return;
    case 'update': {
      const updating = withFallback(answer.message, (form) =>
        answering.send('edit', payloadOf(form, 'edit', isV2(tapped)), answer.shows),
      );
      await (answer.shows ? updating.catch(unlessOvertaken) : updating);
      return;
    }
    case 'later': {
      const flags = answer.as === 'private' ? MessageFlags.Ephemeral : undefined;
      if (answer.as === 'update') await webhook.respond(ResponseType.DeferredMessageUpdate);
      else await webhook.respond(ResponseType.DeferredChannelMessageWithSource, { body: { flags } });
      let wasV2 = answer.as === 'update' && isV2(tapped);
      const show = (message: Message): Promise<void> => {
        wasV2 ||= needsV2(message);
        return webhook.edit(payloadOf(message, 'edit', wasV2));
      };
      const result = await answer.work(show, webhook.address).catch(wording.failure);
      if (result) await show(isRefusal(result) ? wording.refusal(result) : result);
      return;
    }
    case 'reply': {
      const { message, isPrivate, shows } = answer;
      const sent = await withFallback(message, (form) =>
        answering.send('new', payloadOf(form, isPrivate ? 'private' : 'public'), shows, Boolean(form.ping?.length)),
      );
      // Discord makes a user-installed app's replies private where the person may not use such apps.
      if (!isPrivate && (sent.message?.flags ?? 0) & MessageFlags.Ephemeral) await webhook.whisper(wording.hidden());
    }
  }
}
