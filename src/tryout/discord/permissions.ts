import { ApiError } from './errors.js';
import { botIsPresent, type Channel, type User } from './model.js';

const BITS = {
  ManageGuild: 5n,
  ViewChannel: 10n,
  SendMessages: 11n,
  ManageMessages: 13n,
  EmbedLinks: 14n,
  AttachFiles: 15n,
  ReadMessageHistory: 16n,
  MentionEveryone: 17n,
  UseApplicationCommands: 31n,
  ManageThreads: 34n,
  CreatePublicThreads: 35n,
  CreatePrivateThreads: 36n,
  SendMessagesInThreads: 38n,
} as const;

export type Permission = keyof typeof BITS;

/** What everyone, the bot included, may do in a new channel. */
export const USUAL_PERMISSIONS: ReadonlySet<Permission> = new Set([
  'ViewChannel',
  'SendMessages',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'UseApplicationCommands',
  'CreatePublicThreads',
  'SendMessagesInThreads',
]);

const WITHOUT_MEMBERSHIP: ReadonlySet<Permission> = new Set(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);

export function toBits(permissions: Iterable<Permission>): bigint {
  let bits = 0n;
  for (const permission of permissions) bits |= 1n << BITS[permission];
  return bits;
}

export function userPermissions(user: User): bigint {
  return toBits(USUAL_PERMISSIONS) | toBits(user.manager ? ['ManageGuild', 'ManageMessages', 'ManageThreads'] : []);
}

/** An interaction's `app_permissions`. */
export function appPermissions(channel: Channel): ReadonlySet<Permission> {
  return channel.server && botIsPresent(channel) ? (channel.parent ?? channel).permissions : WITHOUT_MEMBERSHIP;
}

/** The check before every channel call. */
export function requirePermissions(channel: Channel, ...needed: Permission[]): void {
  if (!botIsPresent(channel)) throw new ApiError('missingAccess');
  if (!channel.server) return;
  const held = appPermissions(channel);
  if (!held.has('ViewChannel')) throw new ApiError('missingAccess');
  if (!needed.every((permission) => held.has(permission))) throw new ApiError('missingPermissions');
}
