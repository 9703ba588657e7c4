// The model as Discord's JSON.
import { EPHEMERAL, LOADING } from './message-schema.js';
import type { Attachment, Channel, Message, Server, User } from './model.js';
import { toBits, USUAL_PERMISSIONS, userPermissions } from './permissions.js';
import type { State } from './state.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
const CHANNEL_TYPES = { text: 0, dm: 1, 'bot-dm': 1, group: 3, thread: 11 } as const;

export function userJson({ id, name, bot }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}

/** Without `user`, as in resolved data. */
export function memberJson(user: User): object {
  const permissions = String(userPermissions(user));
  return { roles: [], joined_at: LONG_AGO, nick: null, deaf: false, mute: false, flags: 0, permissions };
}

export function channelJson(state: State, channel: Channel): object {
  const { id, name, kind, server, parent, archived, locked } = channel;
  const common = { id, type: CHANNEL_TYPES[kind], last_message_id: channel.lastMessageId ?? null, flags: 0 };
  if (!server)
    return { ...common, name: kind === 'group' ? name : undefined, recipients: [...channel.members].map(userJson) };
  const inServer = { ...common, name, guild_id: server.id, parent_id: parent?.id ?? null };
  if (parent) {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...inServer, owner_id: state.bot.id, thread_metadata };
  }
  const [held, usual] = [toBits(channel.permissions), toBits(USUAL_PERMISSIONS)];
  const overwrite = { id: state.bot.id, type: 1, allow: String(held & ~usual), deny: String(usual & ~held) };
  return { ...inServer, position: 0, permission_overwrites: [overwrite] };
}

export function serverJson(state: State, { id, name, locale, channels }: Server): object {
  const all = [...channels];
  return {
    id,
    name,
    unavailable: false,
    preferred_locale: locale,
    joined_at: LONG_AGO,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id, name: '@everyone', permissions: String(toBits(USUAL_PERMISSIONS)), position: 0, flags: 0 }],
    members: [{ ...memberJson(state.bot), user: userJson(state.bot) }],
    channels: all.filter((it) => !it.parent).map((it) => channelJson(state, it)),
    threads: all.filter((it) => it.parent && !it.archived).map((it) => channelJson(state, it)),
  };
}

export function attachmentJson({ id, name, size, contentType, url, description }: Attachment): object {
  return { id, filename: name, size, content_type: contentType, url, proxy_url: url, description };
}

/** A file that an embed shows is left out of the message's own list, by Discord's API and client alike. */
export function looseAttachments({ attachments, embeds }: Message): Attachment[] {
  return attachments.filter(({ url }) => !embeds.some((it) => it.image?.url === url || it.thumbnail?.url === url));
}

export function messageJson(state: State, message: Message): object {
  const { id, channel, cause, replyTo, editedAt } = message;
  return {
    id,
    type: cause?.command ? 20 : replyTo ? 19 : 0,
    channel_id: channel.id,
    author: userJson(message.author),
    content: message.content,
    embeds: message.embeds.map((embed) => ({ type: 'rich', ...embed })),
    components: message.rows,
    attachments: looseAttachments(message).map(attachmentJson),
    flags: (message.onlyFor ? EPHEMERAL : 0) | (message.loading ? LOADING : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: message.pinged.flatMap((pinged) => state.users.get(pinged) ?? []).map(userJson),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    message_reference: replyTo && {
      type: 0,
      message_id: replyTo,
      channel_id: channel.id,
      guild_id: channel.server?.id,
    },
    ...(cause && {
      application_id: state.bot.id,
      webhook_id: state.bot.id,
      interaction_metadata: {
        id: cause.id,
        type: cause.type,
        user: userJson(cause.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
