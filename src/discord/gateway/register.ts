import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationCommandType,
  InteractionContextType as Context,
  type RESTPostAPIApplicationCommandsJSONBody as Definition,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits as Permission,
  type REST,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Command } from '../interactions/command.js';
import { described, named, runnableNames } from '../interactions/define.js';
import { setCommandIds } from '../posting/command-mentions.js';
import { allowsUserInstalls } from './application.js';

/** Where a global command may be used. */
function reachOf({ needs }: Command, userInstalls: boolean): Pick<Definition, 'contexts' | 'integration_types'> {
  if (needs || !userInstalls) return { integration_types: [Install.GuildInstall], contexts: [Context.Guild] };
  return {
    integration_types: [Install.GuildInstall, Install.UserInstall],
    contexts: [Context.Guild, Context.BotDM, Context.PrivateChannel],
  };
}

function definitionsOf(command: Command): Definition[] {
  const slash: Definition = {
    type: ApplicationCommandType.ChatInput,
    ...described(command.name, command.about),
    options: [...command.options],
    default_member_permissions: command.needs === 'manager' ? String(Permission.ManageGuild) : null,
  };
  return command.onPerson ? [slash, { type: ApplicationCommandType.User, ...named(command.onPerson.name) }] : [slash];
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
  if (typeof value !== 'object' || value === null) return value || value === 0 ? value : undefined;
  const entries = Object.entries(value)
    // `id` is also Indonesian's locale, but no catalogue of ours has it.
    .map(([key, field]) => [key, ignored.includes(key) ? undefined : essence(field, ignored)] as const)
    .filter(([, field]) => field !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b))) : undefined;
}

/** One list of commands at Discord, which is not yet as it should be. */
export interface Registration {
  readonly route: RouteLike;
  readonly body: readonly object[];
}

const isEntryPoint = ({ type }: APIApplicationCommand): boolean => type === ApplicationCommandType.PrimaryEntryPoint;

const routeOf = (applicationId: string, guildId: string | undefined): RouteLike =>
  guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);

async function registrationOf(
  rest: REST,
  applicationId: string,
  guildId: string | undefined,
  wanted: readonly Definition[],
): Promise<Registration[]> {
  const route = routeOf(applicationId, guildId);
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
  if (fingerprint(registered.filter((command) => !isEntryPoint(command))) === fingerprint(wanted)) return [];
  // Discord makes this one when Activities are turned on, and refuses a list that leaves it out.
  const entryPoints = registered.filter(isEntryPoint).map(({ application_id: _, version: __, ...command }) => command);
  return [{ route, body: [...wanted, ...entryPoints] }];
}

/** What is still to be sent for the commands to be listed once: everywhere, or else in one server alone. */
export async function dueRegistrations(
  rest: REST,
  application: APIApplication,
  commands: readonly Command[],
  guildId?: string,
): Promise<Registration[]> {
  const wanted = commands.flatMap((command) =>
    definitionsOf(command).map((definition) => ({
      ...definition,
      ...(!guildId && reachOf(command, allowsUserInstalls(application))),
    })),
  );
  return [
    ...(await registrationOf(rest, application.id, guildId, wanted)),
    ...(guildId ? await registrationOf(rest, application.id, undefined, []) : []),
  ];
}

/** The removal of the commands that a server still has from when DISCORD_GUILD_ID named it. */
export function leftoversIn(rest: REST, applicationId: string, guildId: string): Promise<Registration[]> {
  return registrationOf(rest, applicationId, guildId, []);
}

export async function register(rest: REST, registrations: readonly Registration[]): Promise<void> {
  for (const { route, body } of registrations) await rest.put(route, { body });
}

/** Lets messages mention the commands, once they are registered. */
export async function learnCommandIds(rest: REST, applicationId: string, guildId: string | undefined): Promise<void> {
  const registered = (await rest.get(routeOf(applicationId, guildId))) as APIApplicationCommand[];
  const slashes = registered.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  setCommandIds(new Map(slashes.flatMap((command) => runnableNames(command).map((name) => [name, command.id]))));
}
