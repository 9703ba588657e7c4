import { ApiError } from './errors.js';
import { botIsPresent, type Channel, shutsOutBot, type User } from './model.js';
import { changed, type Permission, toBits, USUAL_PERMISSIONS } from './permission-bits.js';

const WITHOUT_MEMBERSHIP: ReadonlySet<Permission> = new Set(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);

export function userPermissions(user: User): bigint {
  return toBits(USUAL_PERMISSIONS) | toBits(user.manager ? ['ManageGuild', 'ManageMessages', 'ManageThreads'] : []);
}

/** An interaction's `app_permissions`. */
export function appPermissions(channel: Channel): ReadonlySet<Permission> {
  if (!channel.server || !botIsPresent(channel)) return WITHOUT_MEMBERSHIP;
  return changed(channel.server.permissions, (channel.parent ?? channel).overwrite);
}

/** The check before every channel call. */
export function requirePermissions(channel: Channel, ...needed: Permission[]): void {
  if (!botIsPresent(channel) || shutsOutBot(channel)) throw new ApiError('missingAccess');
  if (!channel.server) return;
  const held = appPermissions(channel);
  if (!held.has('ViewChannel')) throw new ApiError('missingAccess');
  if (!needed.every((permission) => held.has(permission))) throw new ApiError('missingPermissions');
}
