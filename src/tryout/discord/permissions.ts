import { ApiError } from './errors.js';
import { botIsPresent, type Channel, type Role, type Server, shutsOutBot, type User } from './model.js';
import { changed, type Permission, toBits, USUAL_PERMISSIONS } from './permission-bits.js';
import { BOT } from './state.js';

const WITHOUT_MEMBERSHIP: ReadonlySet<Permission> = new Set(['EmbedLinks', 'AttachFiles', 'MentionEveryone']);

export function userPermissions(user: User): bigint {
  return toBits(USUAL_PERMISSIONS) | toBits(user.manager ? ['ManageGuild', 'ManageMessages', 'ManageThreads'] : []);
}

const rolesOf = ({ roles }: Server, user: User): Role[] =>
  [...roles.values()].filter(({ members }) => members.has(user));

/** `held` with a channel's overwrites applied: @everyone's, then those of the user's roles together, then their own. */
function overwritten(held: Iterable<Permission>, user: User, server: Server, channel: Channel): Set<Permission> {
  const { overwrites } = channel.parent ?? channel;
  let permissions = new Set(held);
  for (const targets of [[server], rolesOf(server, user), [user]]) {
    const changes = targets.flatMap(({ id }) => overwrites.get(id) ?? []);
    permissions = changed(permissions, { deny: changes.flatMap(({ deny = [] }) => deny) });
    permissions = changed(permissions, { allow: changes.flatMap(({ allow = [] }) => allow) });
  }
  return permissions;
}

export function canView(user: User, channel: Channel): boolean {
  const { server } = channel;
  if (!server) return channel.members.has(user);
  const granted = rolesOf(server, user).flatMap(({ permissions = [] }) => permissions);
  if (server.ownerId === user.id || granted.includes('Administrator')) return true;
  return overwritten(USUAL_PERMISSIONS, user, server, channel).has('ViewChannel');
}

/** An interaction's `app_permissions`. */
export function appPermissions(channel: Channel): ReadonlySet<Permission> {
  if (!channel.server || !botIsPresent(channel)) return WITHOUT_MEMBERSHIP;
  return overwritten(channel.server.permissions, BOT, channel.server, channel);
}

/** The check before every channel call. */
export function requirePermissions(channel: Channel, ...needed: Permission[]): void {
  if (!botIsPresent(channel) || shutsOutBot(channel)) throw new ApiError('missingAccess');
  if (!channel.server) return;
  const held = appPermissions(channel);
  if (!held.has('ViewChannel')) throw new ApiError('missingAccess');
  if (!needed.every((permission) => held.has(permission))) throw new ApiError('missingPermissions');
}
