import type { Block } from './component-schema.js';
import type { Embed } from './message-schema.js';
import type { Permission, PermissionChanges } from './permission-bits.js';

export interface User {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  /** Has Manage Server in every server. */
  readonly manager: boolean;
  locale: string;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  /** The bot may give only roles below its own. */
  readonly position: number;
  /** An integration's role, which nobody can give. */
  readonly managed: boolean;
  readonly members: Set<User>;
  /** What it grants in the whole server. */
  readonly permissions?: readonly Permission[];
}

/** Where a new role stands, the bot's own included. Their ids order those that share it. */
export const NEW_ROLE_POSITION = 1;

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly channels: Set<Channel>;
  /** Without Use External Apps, the replies of an app that is only user-installed are private. */
  readonly externalApps: boolean;
  /** Only a Community has a language of its own. */
  readonly community: boolean;
  /** By id, without @everyone, whose id is the server's. */
  readonly roles: Map<string, Role>;
  /** Everyone else is a member. */
  readonly departed: Set<User>;
  /** The bot's rights, before a channel changes them. */
  permissions: ReadonlySet<Permission>;
  locale: string;
  bot: 'member' | 'absent' | 'outage';
  /** When the bot was last added. */
  joinedAt: number;
  systemChannelId?: string;
  ownerId?: string;
}

export interface Channel {
  readonly id: string;
  readonly kind: 'text' | 'thread' | 'private-thread' | 'dm' | 'group' | 'bot-dm';
  readonly server?: Server;
  readonly parent?: Channel;
  /** The people in a DM, or those who joined a thread. */
  readonly members: Set<User>;
  /** Oldest first. */
  readonly messageIds: Set<string>;
  name: string;
  /** How rights here differ from the server's, by the id of a role or a user. A thread follows its parent. */
  overwrites: ReadonlyMap<string, PermissionChanges>;
  archived: boolean;
  locked: boolean;
  lastMessageId?: string;
}

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
}

export interface Attachment {
  readonly id: string;
  readonly name: string;
  readonly size: number;
  readonly contentType: string;
  readonly url: string;
  readonly description?: string;
}

/** One version of a message. An edit makes a new object with the same id. */
export interface Message {
  readonly id: string;
  readonly channel: Channel;
  readonly author: User;
  readonly createdAt: number;
  readonly editedAt?: number;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Block[];
  /** Components V2: all that it shows is in `components`, for good. */
  readonly v2: boolean;
  readonly attachments: readonly Attachment[];
  /** The ids of the users and roles that were notified, and `everyone`. */
  readonly pinged: readonly string[];
  /** The users whom its latest version was allowed to mention. A client may know no other by name. */
  readonly mentioned: readonly string[];
  /** The one person who sees an ephemeral message. */
  readonly onlyFor?: User;
  /** The "thinking" placeholder of a deferred reply. */
  readonly loading?: boolean;
  readonly replyTo?: string;
  /** The interaction that this message answers. */
  readonly cause?: {
    readonly id: string;
    readonly type: number;
    readonly user: User;
    readonly command?: string;
    /** Only a follow-up has one. */
    readonly originalId?: string;
  };
}

/** Whether the bot can use the channel endpoints here, as against being only installed by a user. */
export function botIsPresent(channel: Channel): boolean {
  return channel.server ? channel.server.bot !== 'absent' : channel.kind === 'bot-dm';
}

/** A private thread is closed to a bot that has not been added to it, whatever its permissions say. */
export function shutsOutBot({ kind, members }: Channel): boolean {
  return kind === 'private-thread' && ![...members].some(({ bot }) => bot);
}

export function canSee(user: User | undefined, message: Message): boolean {
  return !message.onlyFor || message.onlyFor === user;
}
