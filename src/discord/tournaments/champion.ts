import {
  type APIGuildMember,
  type APIRole,
  RESTJSONErrorCodes as Code,
  PermissionFlagsBits as Permission,
  type RouteLike,
  Routes,
} from 'discord.js';
import { latestWinners } from '../../app/tournaments/club.js';
import { giveNotice } from '../../app/tournaments/news.js';
import { type Champion, championsBy, deleteChampions, insertChampion, loadClubSettings } from '../../store/clubs.js';
import { scheduleJobs } from '../../store/jobs.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Sql } from '../../store/tables.js';
import type { Chat } from '../chat.js';
import type { Turn } from '../posting/requests.js';
import { isPermanent } from '../posting/rest.js';

/** Winning a tournament of three friends must not make anyone a moderator. */
const POWERS =
  Permission.Administrator |
  Permission.ManageGuild |
  Permission.ManageRoles |
  Permission.ManageChannels |
  Permission.ManageWebhooks |
  Permission.ManageMessages |
  Permission.ManageThreads |
  Permission.KickMembers |
  Permission.BanMembers |
  Permission.ModerateMembers;

export const hasPowers = ({ permissions }: APIRole): boolean => (BigInt(permissions) & POWERS) !== 0n;

export function scheduleCrowning(sql: Sql, guildId: string, now: number): Promise<void> {
  return scheduleJobs(sql, [{ kind: 'champion', subject: guildId, shardKey: shardKeyOf(guildId), dueAt: now }]);
}

const rolesTurn = (guildId: string): Turn => ({ queue: `roles ${guildId}`, lane: 'reminder', guildId });

/** New roles often share a position, and then the older is the higher. */
const isAbove = (one: APIRole, other: APIRole): boolean =>
  one.position === other.position ? BigInt(one.id) < BigInt(other.id) : one.position > other.position;

/** What would keep the bot from giving the role. Null if nothing would, or Discord does not say. */
export async function obstacleTo(
  { requests }: Chat,
  guildId: string,
  botId: string,
  role: APIRole,
): Promise<'lacks' | 'outranks' | null> {
  const get = (route: RouteLike): Promise<unknown> =>
    requests.unlessRefused(requests.inTurn(rolesTurn(guildId), () => requests.rest.get(route)));
  const roles = (await get(Routes.guildRoles(guildId))) as APIRole[] | null;
  const bot = (await get(Routes.guildMember(guildId, botId))) as APIGuildMember | null;
  if (!roles || !bot) return null;
  const held = roles.filter(({ id }) => id === guildId || bot.roles.includes(id));
  const mayManage = held.some(
    ({ permissions }) => BigInt(permissions) & (Permission.ManageRoles | Permission.Administrator),
  );
  if (!mayManage) return 'lacks';
  return held.some((own) => isAbove(own, role)) ? null : 'outranks';
}

/** False where Discord says that the bot may not. Someone who has left the server needs nothing done. */
async function changeRole(
  { requests }: Chat,
  method: 'put' | 'delete',
  { guild_id, player_id, role_id }: Champion,
): Promise<boolean> {
  const route = Routes.guildMemberRole(guild_id, player_id, role_id);
  try {
    await requests.inTurn(rolesTurn(guild_id), () => requests.rest[method](route));
    return true;
  } catch (error) {
    if (!isPermanent(error)) throw error;
    return error.code === Code.UnknownMember || (method === 'delete' && error.code === Code.UnknownRole);
  }
}

/** Moves the champion's role to the latest winners, and says so in their tournament's channel where it may not. */
export async function crownChampion(chat: Chat, guildId: string): Promise<void> {
  const { app } = chat;
  const { database } = app;
  const { championRole } = await loadClubSettings(database.sql, guildId);
  const latest = championRole ? await latestWinners(app, guildId) : null;
  let isDone = true;
  for (const held of await championsBy(database.sql, 'guild_id', guildId)) {
    if (held.role_id === championRole && latest?.players.includes(held.player_id)) continue;
    if (await changeRole(chat, 'delete', held)) await database.write((sql) => deleteChampions(sql, held));
    else if (held.role_id === championRole) isDone = false;
  }
  if (!championRole || !latest) return;
  for (const player_id of latest.players) {
    const champion = { guild_id: guildId, role_id: championRole, player_id };
    // Noted first, so that a role whose giving was cut off can still be taken back.
    await database.write((sql) => insertChampion(sql, champion));
    isDone = (await changeRole(chat, 'put', champion)) && isDone;
  }
  if (!isDone) await giveNotice(app, latest.tournament.id, 'role-refused');
}
