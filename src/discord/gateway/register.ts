import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  InteractionContextType as Context,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as Definition,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits as Permission,
  type REST,
  Routes,
} from 'discord.js';
import type { Command } from '../interactions/command.js';
import { described } from '../interactions/define.js';

/** To post a timeout or a reminder with its board, and to give a game a thread. Answers need none of them. */
const PERMISSIONS =
  Permission.ViewChannel |
  Permission.SendMessages |
  Permission.AttachFiles |
  Permission.CreatePublicThreads |
  Permission.SendMessagesInThreads;

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

export function userInstallLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&integration_type=${Install.UserInstall}&scope=applications.commands`;
}

export function allowsUserInstalls(application: APIApplication): boolean {
  return Install.UserInstall in (application.integration_types_config ?? {});
}

/** Where a global command may be used. */
function reachOf({ needs }: Command, userInstalls: boolean): Pick<Definition, 'contexts' | 'integration_types'> {
  if (needs || !userInstalls) return { integration_types: [Install.GuildInstall], contexts: [Context.Guild] };
  return {
    integration_types: [Install.GuildInstall, Install.UserInstall],
    contexts: [Context.Guild, Context.BotDM, Context.PrivateChannel],
  };
}

function definitionOf(command: Command): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    ...described(command.name, command.about),
    options: [...command.options],
    default_member_permissions: command.needs === 'manager' ? String(Permission.ManageGuild) : null,
  };
}

/** The fields that Discord adds to a command, or fills in for a server's. */
const ADDED = [
  'id',
  'application_id',
  'guild_id',
  'version',
  'default_permission',
  'dm_permission',
  'nsfw',
  'name_localized',
  'description_localized',
];

/** Sorted, and without the empty values that Discord drops or adds, so that equal definitions compare equal. */
function essence(value: unknown, ignored: readonly string[]): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value.map((item) => essence(item, ignored)) : undefined;
  if (typeof value !== 'object' || value === null) return value === null || value === false ? undefined : value;
  const entries = Object.entries(value)
    // `id` is also Indonesian's locale, but no catalogue of ours has it.
    .map(([key, field]) => [key, ignored.includes(key) ? undefined : essence(field, ignored)] as const)
    .filter(([, field]) => field !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b))) : undefined;
}

/** Registers the commands, everywhere or in one server. Returns false if they were registered already. */
export async function registerCommands(
  rest: REST,
  application: APIApplication,
  commands: readonly Command[],
  guildId?: string,
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(application.id, guildId)
    : Routes.applicationCommands(application.id);
  const wanted = commands.map((command) => ({
    ...definitionOf(command),
    ...(!guildId && reachOf(command, allowsUserInstalls(application))),
  }));
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(route, { query })) as APIApplicationCommand[];

  const ignored = guildId ? [...ADDED, 'contexts', 'integration_types'] : ADDED;
  const fingerprint = (list: readonly { name: string }[]): string | undefined =>
    JSON.stringify(
      essence(
        list.toSorted((a, b) => a.name.localeCompare(b.name)),
        ignored,
      ),
    );
  if (fingerprint(registered) === fingerprint(wanted)) return false;
  await rest.put(route, { body: wanted });
  return true;
}
