import {
  type APIInteraction,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  InteractionResponseType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Message } from './message.js';
import { type Payload, payloadOf } from './payload.js';
import { isPermanent } from './rest.js';
import { addressOf, TOKEN_LIFE_MS, type Token, type WebhookAddress } from './tokens.js';

export interface Responded {
  /** The message that was sent or changed. */
  readonly message?: APIMessage;
  /** The message was looked up afterwards, and may have been changed since. */
  readonly isLookedUp?: boolean;
}

/** What one interaction's token can do: answer once, then edit and follow up for 15 minutes. */
export class Webhook {
  readonly interactionId: string;
  readonly token: Token;
  readonly #rest: REST;

  constructor(rest: REST, { id, application_id, token }: APIInteraction, now: number) {
    this.#rest = rest;
    this.interactionId = id;
    this.token = { applicationId: application_id, token, until: now + TOKEN_LIFE_MS };
  }

  /** Where its answer can be edited, from any process. */
  get address(): WebhookAddress {
    return addressOf(this.token);
  }

  async respond(type: InteractionResponseType, payload?: Payload): Promise<Responded> {
    const hasMessage =
      type === InteractionResponseType.ChannelMessageWithSource || type === InteractionResponseType.UpdateMessage;
    const post = (): Promise<unknown> =>
      this.#rest.post(Routes.interactionCallback(this.interactionId, this.token.token), {
        auth: false,
        query: hasMessage ? new URLSearchParams({ with_response: 'true' }) : undefined,
        body: { type, data: payload?.body },
        files: payload?.files,
      });
    try {
      // discord.js repeats a request after a reset or a 5xx, but not after a connection that was closed under it.
      const result = (await post().catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'UND_ERR_SOCKET') throw error;
        return post();
      })) as CallbackResult;
      return hasMessage ? { message: result.resource?.message } : {};
    } catch (error) {
      // A request that seemed to fail was repeated, and the first had gone through.
      if (!isPermanent(error) || error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      if (!hasMessage) return {};
      return { message: (await this.#rest.get(this.#original(), { auth: false })) as APIMessage, isLookedUp: true };
    }
  }

  /** Sends one more message, to the caller alone. */
  async whisper(message: Message): Promise<void> {
    const route = Routes.webhook(this.token.applicationId, this.token.token);
    await this.#rest.post(route, { auth: false, ...payloadOf(message, 'private') });
  }

  async edit(payload: Payload): Promise<void> {
    await this.#rest.patch(this.#original(), { auth: false, ...payload });
  }

  async remove(): Promise<void> {
    await this.#rest.delete(this.#original(), { auth: false });
  }

  #original(): `/${string}` {
    return Routes.webhookMessage(this.token.applicationId, this.token.token);
  }
}
