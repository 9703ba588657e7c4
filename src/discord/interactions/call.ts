import {
  type APIInteraction,
  type APIUser,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  GuildFeature,
  InteractionContextType,
  Locale,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import type { App, Asker, Place, Profile } from '../../app/app.js';
import { profilesOf, serverLanguage } from '../../app/people/settings.js';
import { type Catalogue, languageOf, wordsIn } from '../../i18n/index.js';
import type { Chat } from '../chat.js';
import { readTapId } from '../posting/message.js';
import { isV2 } from '../posting/payload.js';
import { isBuried, isPrivate } from './second-taps.js';

export interface Source {
  readonly id: string;
  readonly isPrivate: boolean;
  /** Something has been posted below it. */
  readonly isBuried: boolean;
  readonly isV2: boolean;
  /** The arguments in the tapped button's id. */
  readonly args: readonly string[];
  /** The ids of the buttons in its rows. */
  readonly tapIds: readonly (readonly string[])[];
  /** That button has only just come to stand where the person last tapped. */
  readonly isSecondTap: boolean;
}

/** One interaction: who acted, where, and what may be done there. */
export interface Call extends Asker {
  readonly app: App;
  readonly chat: Chat;
  readonly profile: Profile;
  /** For private replies. Shared messages use `place.language`. */
  readonly words: Catalogue;
  /** The language of the person's Discord. */
  readonly locale: string | undefined;
  readonly botId: string;
  /** The server, where it has added the bot. A user install has none. */
  readonly serverId: string | null;
  readonly canMakeThread: boolean;
  /** Who can see this DM or group, where Discord says. */
  readonly audience: readonly string[] | null;
  /** The message that was tapped. */
  readonly source: Source | null;
  /** What was picked in a select or typed in a modal. */
  readonly values: readonly string[];
  /** For plain-text labels, which cannot hold a mention. Known only for people seen lately, and never stored. */
  nameOf(userId: string): string | undefined;
}

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

function holds(permissions: string | undefined, wanted: bigint): boolean {
  const held = BigInt(permissions ?? 0);
  return (held & wanted) === wanted || (held & Permission.Administrator) !== 0n;
}

export const userOf = (interaction: APIInteraction): APIUser =>
  (interaction.member?.user ?? interaction.user) as APIUser;

function serverOf({ guild_id, authorizing_integration_owners: owners }: APIInteraction): string | null {
  return guild_id && (!owners || ApplicationIntegrationType.GuildInstall in owners) ? guild_id : null;
}

/** Outside a Community, `guild_locale` is always en-US and means nothing. */
function communityLocale({ guild, guild_locale }: APIInteraction): string | undefined {
  return guild?.features?.includes(GuildFeature.Community) || guild_locale !== Locale.EnglishUS
    ? guild_locale
    : undefined;
}

/** Its language is the one that a manager set, or else a Community's, or else the person's own. */
export function placeOf(interaction: APIInteraction, setLanguage?: string, ownLanguage?: string | null): Place {
  const { guild_id, channel, app_permissions } = interaction;
  const send = channel && THREADS.includes(channel.type) ? Permission.SendMessagesInThreads : Permission.SendMessages;
  const isMember = serverOf(interaction) !== null;
  return {
    guildId: guild_id ?? null,
    channelId: channel?.id ?? interaction.channel_id ?? '',
    language: languageOf(setLanguage ?? communityLocale(interaction) ?? ownLanguage ?? localeOf(interaction)),
    canPost:
      interaction.context === InteractionContextType.BotDM ||
      (isMember && holds(app_permissions, Permission.ViewChannel | send)),
    canAttach: holds(app_permissions, Permission.AttachFiles),
  };
}

export function canView(interaction: APIInteraction): boolean {
  if (interaction.context === InteractionContextType.BotDM) return true;
  return serverOf(interaction) !== null && holds(interaction.app_permissions, Permission.ViewChannel);
}

export const localeOf = (interaction: APIInteraction): string | undefined =>
  'locale' in interaction ? interaction.locale : undefined;

function sourceOf(interaction: APIInteraction, isSecondTap: boolean): Source | null {
  const { message, data } = interaction;
  if (!message) return null;
  return {
    id: message.id,
    isPrivate: isPrivate(message),
    isBuried: isBuried(interaction),
    isV2: isV2(message),
    args: readTapId(data && 'custom_id' in data ? data.custom_id : '').slice(1),
    tapIds: (message.components ?? [])
      .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
      .map((each) => readTapId('custom_id' in each ? each.custom_id : '')),
    isSecondTap,
  };
}

function audienceOf(interaction: APIInteraction): Call['audience'] {
  const { channel, context } = interaction;
  const { id } = userOf(interaction);
  if (context === InteractionContextType.BotDM) return [id];
  const others = channel && 'recipients' in channel ? channel.recipients : undefined;
  return others ? [id, ...others.map((other) => other.id)] : null;
}

function valuesOf({ data }: APIInteraction): string[] {
  if (data && 'values' in data) return data.values;
  if (!data || !('components' in data)) return [];
  return data.components.flatMap((part) => {
    if (!('component' in part)) return [];
    return 'values' in part.component ? part.component.values : String(part.component.value);
  });
}

export async function callOf(chat: Chat, interaction: APIInteraction, isSecondTap = false): Promise<Call> {
  const { app, names } = chat;
  const user = userOf(interaction);
  const named = interaction.data && 'resolved' in interaction.data ? interaction.data.resolved : undefined;
  for (const seen of [user, ...Object.values(named && 'users' in named ? (named.users ?? {}) : {})])
    names.note(seen as APIUser);
  const [profile] = await profilesOf(app, [user.id]);
  const serverId = serverOf(interaction);
  const place = placeOf(interaction, await serverLanguage(app, serverId), profile.settings.language);
  const threading = Permission.CreatePublicThreads | Permission.SendMessagesInThreads;
  return {
    app,
    chat,
    profile,
    userId: profile.id,
    place,
    origin: { via: 'chat', requestId: interaction.id, place },
    words: wordsIn(profile.settings.language ?? localeOf(interaction)),
    locale: localeOf(interaction),
    botId: interaction.application_id,
    serverId,
    isManager: holds(interaction.member?.permissions, Permission.ManageGuild),
    canMakeThread:
      serverId !== null &&
      interaction.channel?.type === ChannelType.GuildText &&
      holds(interaction.app_permissions, threading),
    audience: audienceOf(interaction),
    source: sourceOf(interaction, isSecondTap),
    values: valuesOf(interaction),
    roleIds: interaction.member?.roles ?? [],
    nameOf: (id) => names.of(id),
  };
}
