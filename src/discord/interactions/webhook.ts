import { randomUUID } from 'node:crypto';
import {
  type APIInteraction,
  type APIMessage,
  type RESTPostAPIInteractionCallbackWithResponseResult as CallbackResult,
  DiscordAPIError,
  InteractionResponseType,
  MessageFlags,
  REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
} from 'discord.js';
import type { Message } from '../posting/message.js';
import { sendDirectly } from '../transport.js';

export interface Payload {
  readonly body: Readonly<Record<string, unknown>>;
  readonly files?: { name: string; data: Buffer }[];
}

/** Every field is sent every time, since an edit keeps what it does not name and forgets `allowed_mentions`. */
export function payloadOf({ content, embed, rows = [], file, ping = [] }: Message, isPrivate = false): Payload {
  return {
    body: {
      content,
      embeds: embed ? [embed] : [],
      components: rows,
      attachments: file ? [{ id: 0, filename: file.name, description: file.description }] : [],
      allowed_mentions: { parse: [], users: ping },
      ...(isPrivate && { flags: MessageFlags.Ephemeral }),
    },
    files: file && [{ name: file.name, data: file.data }],
  };
}

/** discord.js would stream a file through FormData and Blob, which takes about as long as drawing the board. */
function encoded({ body, files = [] }: Payload): RequestData {
  if (files.length === 0) return { body };
  const boundary = randomUUID();
  const head = (names: string, type: string): Buffer =>
    Buffer.from(`--${boundary}\r\nContent-Disposition: form-data; ${names}\r\nContent-Type: ${type}\r\n\r\n`);
  const parts = [
    head('name="payload_json"', 'application/json'),
    Buffer.from(`${JSON.stringify(body)}\r\n`),
    ...files.flatMap(({ name, data }, index) => [
      head(
        `name="files[${index}]"; filename="${encodeURIComponent(name)}"`,
        name.endsWith('.png') ? 'image/png' : 'application/octet-stream',
      ),
      data,
      Buffer.from('\r\n'),
    ]),
    Buffer.from(`--${boundary}--\r\n`),
  ];
  return {
    body: Buffer.concat(parts),
    passThroughBody: true,
    headers: { 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}

/** Discord said no, and would say so again. discord.js waits out a 429 and reports a 5xx differently. */
export const isPermanent = (error: unknown): error is DiscordAPIError => error instanceof DiscordAPIError;

/** discord.js would keep a queue for each interaction's token for an hour. */
export const REST_SETTINGS = { handlerSweepInterval: 10_000, timeout: 8000 } as const;

/** Interactions are exempt from Discord's global limit, so they get a client that does not wait for it. */
export function interactionRest(api: string): REST {
  return new REST({
    ...REST_SETTINGS,
    api,
    makeRequest: sendDirectly,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
  });
}

/** What one interaction's token can do: answer once, then edit and follow up for 15 minutes. */
export class Webhook {
  readonly #rest: REST;
  readonly #interactionId: string;
  readonly #applicationId: string;
  readonly #token: string;

  constructor(rest: REST, { id, application_id, token }: APIInteraction) {
    this.#rest = rest;
    this.#interactionId = id;
    this.#applicationId = application_id;
    this.#token = token;
  }

  /** Returns the message that it sent or changed, if there is one. */
  async respond(type: InteractionResponseType, payload?: Payload): Promise<APIMessage | undefined> {
    const hasMessage =
      type === InteractionResponseType.ChannelMessageWithSource || type === InteractionResponseType.UpdateMessage;
    try {
      const result = (await this.#rest.post(Routes.interactionCallback(this.#interactionId, this.#token), {
        auth: false,
        query: hasMessage ? new URLSearchParams({ with_response: 'true' }) : undefined,
        ...encoded({ body: { type, data: payload?.body }, files: payload?.files }),
      })) as CallbackResult;
      return hasMessage ? result.resource?.message : undefined;
    } catch (error) {
      // discord.js repeats a request that seemed to fail, and the first may have gone through.
      if (!isPermanent(error) || error.code !== RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) throw error;
      return hasMessage ? ((await this.#rest.get(this.#route('@original'), { auth: false })) as APIMessage) : undefined;
    }
  }

  async followUp(message: Message, isPrivate = false): Promise<string> {
    const route = Routes.webhook(this.#applicationId, this.#token);
    return ((await this.#rest.post(route, { auth: false, ...encoded(payloadOf(message, isPrivate)) })) as APIMessage)
      .id;
  }

  async edit(target: string, message: Message): Promise<void> {
    await this.#rest.patch(this.#route(target), { auth: false, ...encoded(payloadOf(message)) });
  }

  async remove(target: string): Promise<void> {
    await this.#rest.delete(this.#route(target), { auth: false });
  }

  #route(target: string): `/${string}` {
    return Routes.webhookMessage(this.#applicationId, this.#token, target);
  }
}
