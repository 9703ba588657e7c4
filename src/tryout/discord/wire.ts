// The model as Discord's JSON.
import { COMPONENTS_V2, EPHEMERAL, LOADING } from './message-schema.js';
import {
  type Attachment,
  type Channel,
  type Message,
  type Role,
  type Server,
  shutsOutBot,
  type User,
} from './model.js';
import { toBits, USUAL_PERMISSIONS } from './permission-bits.js';
import { userPermissions } from './permissions.js';
import type { State } from './state.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
export const CHANNEL_TYPES = { text: 0, dm: 1, 'bot-dm': 1, group: 3, thread: 11, 'private-thread': 12 } as const;

export function userJson({ id, name, bot }: User): object {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot };
}

export const localeOf = ({ community, locale }: Server): string => (community ? locale : 'en-US');
export const featuresOf = ({ community }: Server): string[] => (community ? ['COMMUNITY'] : []);

/** Without `user`, as in resolved data. */
export function memberJson(server: Server, user: User): object {
  const permissions = String(userPermissions(user));
  const roles = [...server.roles.values()].filter(({ members }) => members.has(user)).map(({ id }) => id);
  return { roles, joined_at: LONG_AGO, nick: null, deaf: false, mute: false, flags: 0, permissions };
}

export const everyoneRole = ({ id }: Server): Role => ({
  id,
  name: '@everyone',
  position: 0,
  managed: false,
  members: new Set(),
});

export function roleJson(state: State, server: Server, role: Role): object {
  const { id, name, position, managed, members, permissions: granted = [] } = role;
  const isBots = managed && members.has(state.bot);
  const common = [...USUAL_PERMISSIONS].filter((it) => server.permissions.has(it));
  const permissions = String(toBits(isBots ? server.permissions : id === server.id ? common : granted));
  const tags = isBots ? { bot_id: state.bot.id } : undefined;
  return { id, name, position, managed, permissions, tags, color: 0, hoist: false, mentionable: false, flags: 0 };
}

export function rolesJson(state: State, server: Server): object[] {
  return [everyoneRole(server), ...server.roles.values()].map((role) => roleJson(state, server, role));
}

export function channelJson(state: State, channel: Channel): object {
  const { id, name, kind, server, parent, archived, locked } = channel;
  const common = { id, type: CHANNEL_TYPES[kind], last_message_id: channel.lastMessageId ?? null, flags: 0 };
  if (!server)
    return { ...common, name: kind === 'group' ? name : undefined, recipients: [...channel.members].map(userJson) };
  const inServer = { ...common, name, guild_id: server.id, parent_id: parent?.id ?? null };
  if (parent) {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...inServer, owner_id: state.bot.id, message_count: channel.messageIds.size, thread_metadata };
  }
  const permission_overwrites = [...channel.overwrites].map(([target, { allow = [], deny = [] }]) => ({
    id: target,
    type: Number(state.users.has(target)),
    allow: String(toBits(allow)),
    deny: String(toBits(deny)),
  }));
  return { ...inServer, position: 0, permission_overwrites };
}

export function channelsJson(state: State, { channels }: Server): object[] {
  return [...channels].filter((it) => !it.parent).map((it) => channelJson(state, it));
}

export function activeThreadsJson(state: State, { channels }: Server): object[] {
  return [...channels]
    .filter((it) => it.parent && !it.archived && !shutsOutBot(it))
    .map((it) => channelJson(state, it));
}

/** As REST gives it. */
export function serverProfileJson(state: State, server: Server): object {
  return {
    id: server.id,
    name: server.name,
    icon: null,
    owner_id: server.ownerId,
    system_channel_id: server.systemChannelId ?? null,
    preferred_locale: localeOf(server),
    features: featuresOf(server),
    emojis: [],
    stickers: [],
    roles: rolesJson(state, server),
  };
}

/** As the gateway gives it. */
export function serverJson(state: State, server: Server): object {
  return {
    ...serverProfileJson(state, server),
    unavailable: false,
    joined_at: new Date(server.joinedAt).toISOString(),
    members: [{ ...memberJson(server, state.bot), user: userJson(state.bot) }],
    channels: channelsJson(state, server),
    threads: activeThreadsJson(state, server),
  };
}

export function attachmentJson({ id, name, size, contentType, url, description }: Attachment): object {
  return { id, filename: name, size, content_type: contentType, url, proxy_url: url, description };
}

/** A message's own list leaves out the files that its embeds show, and every file of a V2 message. */
export function looseAttachments({ attachments, embeds, v2 }: Message): Attachment[] {
  if (v2) return [];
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
    components: message.components,
    attachments: looseAttachments(message).map(attachmentJson),
    flags: (message.onlyFor ? EPHEMERAL : 0) | (message.loading ? LOADING : 0) | (message.v2 ? COMPONENTS_V2 : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: message.mentioned.flatMap((id) => state.users.get(id) ?? []).map(userJson),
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
        original_response_message_id: cause.originalId,
        authorizing_integration_owners: {},
      },
    }),
  };
}
