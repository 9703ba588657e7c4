import { randomBytes } from 'node:crypto';
import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  MessageType,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Message } from '../../../discord/posting/message.js';
import { isV2, payloadOf } from '../../../discord/posting/payload.js';
import { isPermanent } from '../../../discord/posting/rest.js';
import { SAMPLE_ID } from './samples.js';

/** For our clock's difference from Discord's. */
const HISTORY_MARGIN_MS = 20_000;

export const newNonce = (): string => randomBytes(10).toString('hex');

/** Makes the requests that the bot makes, in one channel, and remembers what they leave behind. */
export class TrialChannel {
  readonly id: string;
  readonly #rest: REST;
  readonly #startedAt: number;
  /** Their channels, by message id. */
  readonly #messages = new Map<string, string>();
  #threadId: string | null = null;

  constructor(rest: REST, id: string, now: number) {
    this.id = id;
    this.#rest = rest;
    this.#startedAt = now;
  }

  async post(message: Message, nonce = newNonce(), channelId = this.id): Promise<APIMessage> {
    const { body, files } = payloadOf(message);
    const request = { body: { ...body, nonce, enforce_nonce: true }, files };
    const made = (await this.#rest.post(Routes.channelMessages(channelId), request)) as APIMessage;
    this.#messages.set(made.id, channelId);
    return made;
  }

  async edit(posted: APIMessage, message: Message): Promise<APIMessage> {
    const route = Routes.channelMessage(this.id, posted.id);
    return (await this.#rest.patch(route, payloadOf(message, 'edit', isV2(posted)))) as APIMessage;
  }

  async history(): Promise<APIMessage[]> {
    const after = String(SnowflakeUtil.generate({ timestamp: this.#startedAt - HISTORY_MARGIN_MS }));
    const query = new URLSearchParams({ after, limit: '100' });
    return (await this.#rest.get(Routes.channelMessages(this.id), { query })) as APIMessage[];
  }

  async delete(id: string): Promise<void> {
    await this.#rest.delete(Routes.channelMessage(this.#messages.get(id) ?? this.id, id)).catch((error: unknown) => {
      if (!isPermanent(error) || error.code !== RESTJSONErrorCodes.UnknownMessage) throw error;
    });
    this.#messages.delete(id);
  }

  async openThread(): Promise<string> {
    const body = {
      name: 'Gomoku doctor',
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    this.#threadId = ((await this.#rest.post(Routes.threads(this.id), { body })) as APIChannel).id;
    return this.#threadId;
  }

  async setArchived(threadId: string, archived: boolean): Promise<void> {
    await this.#rest.patch(Routes.channel(threadId), { body: { archived } });
  }

  /** Removes what it may, and gives what is left. */
  async cleanUp(): Promise<{ readonly messages: number; readonly threadId: string | null }> {
    const threadId = this.#threadId;
    // A post whose answer was lost, and Discord's own note of the thread, are found only in the history.
    for (const message of await this.history().catch(() => [])) {
      const { id, type, components, attachments, message_reference: reference } = message;
      const isSample =
        JSON.stringify(components ?? []).includes(`:${SAMPLE_ID}`) ||
        (message.author.bot && attachments.some(({ filename }) => filename.startsWith(`gomoku-${SAMPLE_ID}.`)));
      if (isSample || (type === MessageType.ThreadCreated && reference?.channel_id === threadId))
        this.#messages.set(id, this.id);
    }
    for (const id of [...this.#messages.keys()]) await this.delete(id).catch(() => {});
    if (!threadId) return { messages: this.#messages.size, threadId };

    // Deleting a thread takes Manage Threads, which the bot does not ask for.
    const isGone = await this.#rest.delete(Routes.channel(threadId)).then(Boolean, () => false);
    if (!isGone) await this.setArchived(threadId, true).catch(() => {});
    return { messages: this.#messages.size, threadId: isGone ? null : threadId };
  }
}
