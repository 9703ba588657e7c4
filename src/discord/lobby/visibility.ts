// discord.js works permissions out only for a cached member, and the bot caches none but itself.
import { ChannelType, type Guild, type NonThreadGuildBasedChannel, PermissionFlagsBits } from 'discord.js';
import type { Asker } from '../../app/app.js';

const { Administrator, ViewChannel } = PermissionFlagsBits;

type Member = Pick<Asker, 'userId' | 'roleIds'>;

function mayView({ guild, permissionOverwrites }: NonThreadGuildBasedChannel, { userId, roleIds }: Member): boolean {
  const roles = [guild.id, ...roleIds].flatMap((id) => guild.roles.cache.get(id) ?? []);
  if (guild.ownerId === userId || roles.some(({ permissions }) => permissions.has(Administrator))) return true;
  // The person's own overwrite beats their roles', which beat @everyone's. Among roles, allowing beats denying.
  for (const ids of [[userId], roleIds, [guild.id]]) {
    const overwrites = ids.flatMap((id) => permissionOverwrites.cache.get(id) ?? []);
    if (overwrites.some(({ allow }) => allow.has(ViewChannel, false))) return true;
    if (overwrites.some(({ deny }) => deny.has(ViewChannel, false))) return false;
  }
  return roles.some(({ permissions }) => permissions.has(ViewChannel));
}

/** False wherever the bot cannot tell, as with a private thread's members or a person's age, and for a closed thread. */
export function canSeeChannel(server: Guild | undefined, channelId: string, member: Member): boolean {
  const channel = server?.channels.cache.get(channelId);
  if (!channel) return false;
  if (!channel.isThread()) return !('nsfw' in channel && channel.nsfw) && mayView(channel, member);
  const isOpen = channel.type !== ChannelType.PrivateThread && !channel.archived && !channel.locked;
  return isOpen && canSeeChannel(server, channel.parentId ?? '', member);
}
