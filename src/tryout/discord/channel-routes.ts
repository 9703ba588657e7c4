import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { ApiRequest, Endpoints } from './endpoints.js';
import { ApiError, invalidField, parseBody } from './errors.js';
import { text } from './field-schema.js';
import { EPHEMERAL, type MessageBody, messageBody } from './message-schema.js';
import { createMessage, editMessage } from './messages.js';
import type { Channel, Message } from './model.js';
import { appPermissions, requirePermissions } from './permissions.js';
import type { Places } from './places.js';
import type { State } from './state.js';
import { channelJson, messageJson } from './wire.js';

/** Discord says only that nonces are checked for "the past few minutes". */
const NONCE_MS = 3 * 60_000;

const archiveMinutes = z.literal([60, 1440, 4320, 10080]).nullish();
const newThread = z.object({
  name: text(1, 100),
  auto_archive_duration: archiveMinutes,
  type: z.literal([11, 12]).default(12),
});
const threadChanges = z
  .object({ name: text(1, 100), archived: z.boolean(), locked: z.boolean(), auto_archive_duration: archiveMinutes })
  .partial();

/** The endpoints that need the bot to be in the channel, with the right permissions. */
export function channelRoutes(state: State, places: Places): Endpoints {
  const byNonce = new LRUCache<string, Message>({ max: 20_000 });

  function channelOf({ params: [id] }: ApiRequest): Channel {
    const channel = state.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    requirePermissions(channel);
    return channel;
  }

  function threadOf(request: ApiRequest): Channel {
    const channel = channelOf(request);
    if (!channel.parent) throw new ApiError('wrongChannelType');
    return channel;
  }

  function publicMessage(channel: Channel, id: string): Message | undefined {
    const message = state.messages.get(id);
    return message?.channel === channel && !message.onlyFor ? message : undefined;
  }

  function messageOf(request: ApiRequest): Message {
    const message = publicMessage(channelOf(request), request.params[1]);
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  function requireUnlocked(channel: Channel): void {
    if (channel.locked && !appPermissions(channel).has('ManageThreads')) throw new ApiError('threadLocked');
  }

  function bodyOf(channel: Channel, { json, uploads }: ApiRequest): MessageBody {
    const body = parseBody(messageBody, json);
    if ((body.flags ?? 0) & EPHEMERAL) throw invalidField('flags', 'Only an interaction response can be ephemeral');
    if (uploads.size > 0) requirePermissions(channel, 'AttachFiles');
    if (body.embeds?.length) requirePermissions(channel, 'EmbedLinks');
    return body;
  }

  function repliedTo(channel: Channel, { message_reference: reference }: MessageBody): string | undefined {
    if (!reference) return undefined;
    requirePermissions(channel, 'ReadMessageHistory');
    const message = publicMessage(channel, reference.message_id);
    if (!message && reference.fail_if_not_exists !== false) throw invalidField('message_reference', 'Unknown message');
    return message?.id;
  }

  function post(request: ApiRequest): Message {
    const channel = channelOf(request);
    requirePermissions(channel, channel.parent ? 'SendMessagesInThreads' : 'SendMessages');
    requireUnlocked(channel);
    const body = bodyOf(channel, request);
    const nonce = body.nonce?.toString();
    const earlier = nonce && body.enforce_nonce ? byNonce.get(nonce) : undefined;
    if (earlier && state.now() - earlier.createdAt < NONCE_MS) return state.messages.get(earlier.id) ?? earlier;
    const message = createMessage(
      state,
      channel,
      { body, uploads: request.uploads },
      { replyTo: repliedTo(channel, body) },
    );
    if (channel.archived) places.update(channel, { archived: false });
    if (nonce) byNonce.set(nonce, message);
    return message;
  }

  function startThread(request: ApiRequest, from?: Message): object {
    const parent = channelOf(request);
    if (parent.kind !== 'text') throw new ApiError('wrongChannelType');
    const { name, type } = parseBody(newThread, request.json);
    const kind = from || type === 11 ? 'thread' : 'private-thread';
    requirePermissions(parent, kind === 'thread' ? 'CreatePublicThreads' : 'CreatePrivateThreads');
    if (from && state.channels.has(from.id)) throw new ApiError('threadExists');
    const id = from?.id ?? state.newId();
    const members = new Set(kind === 'thread' ? [] : [state.bot]);
    return channelJson(state, places.add({ id, kind, name, parent, members, server: parent.server }));
  }

  return {
    'POST /channels/*/messages': (request) => messageJson(state, post(request)),
    'GET /channels/*/messages': (request) => {
      const channel = channelOf(request);
      if (channel.server && !appPermissions(channel).has('ReadMessageHistory')) return [];
      const [after, before] = ['after', 'before'].map((name) => request.query.get(name));
      const limit = Number(request.query.get('limit') ?? 50);
      const found = state
        .messagesIn(channel)
        .filter(
          ({ id, onlyFor }) => !onlyFor && BigInt(id) > BigInt(after ?? 0) && (!before || BigInt(id) < BigInt(before)),
        );
      return (after ? found.slice(0, limit) : found.slice(-limit)).reverse().map((it) => messageJson(state, it));
    },
    'GET /channels/*/messages/*': (request) => {
      requirePermissions(channelOf(request), 'ReadMessageHistory');
      return messageJson(state, messageOf(request));
    },
    'PATCH /channels/*/messages/*': (request) => {
      const message = messageOf(request);
      if (message.author !== state.bot) throw new ApiError('notAuthor');
      const draft = { body: bodyOf(message.channel, request), uploads: request.uploads };
      return messageJson(state, editMessage(state, message, draft));
    },
    'DELETE /channels/*/messages/*': (request) => {
      const message = messageOf(request);
      if (message.author !== state.bot) requirePermissions(message.channel, 'ManageMessages');
      state.deleteMessage(message.id);
    },
    'POST /channels/*/messages/*/threads': (request) => startThread(request, messageOf(request)),
    'POST /channels/*/threads': (request) => startThread(request),
    'GET /channels/*': (request) => channelJson(state, channelOf(request)),
    'PATCH /channels/*': (request) => {
      const thread = threadOf(request);
      const { auto_archive_duration: _, ...changes } = parseBody(threadChanges, request.json);
      requireUnlocked(thread);
      if (changes.locked !== undefined) requirePermissions(thread, 'ManageThreads');
      if (thread.archived && changes.archived !== false) throw new ApiError('threadArchived');
      places.update(thread, changes);
      return channelJson(state, thread);
    },
    'DELETE /channels/*': (request) => {
      const thread = threadOf(request);
      requirePermissions(thread, 'ManageThreads');
      places.delete(thread);
      return channelJson(state, thread);
    },
    'PUT /channels/*/thread-members/*': (request) => {
      const thread = threadOf(request);
      const user = request.params[1] === '@me' ? state.bot : state.users.get(request.params[1]);
      requirePermissions(thread, 'SendMessagesInThreads');
      if (thread.archived) throw new ApiError('threadArchived');
      if (!user) throw new ApiError('unknownMember');
      thread.members.add(user);
    },
  };
}
