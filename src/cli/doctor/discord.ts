import {
  type APIApplication,
  DiscordAPIError,
  REST,
  Routes,
  type RESTAPIPartialCurrentUserGuild as Server,
} from 'discord.js';
import { COMMANDS } from '../../../commands/index.js';
import {
  describeUserInstalls,
  inviteLink,
  missingPermissions,
  obstaclesIn,
} from '../../discord/gateway/application.js';
import { SERVERS_ASKED } from '../../discord/gateway/leftovers.js';
import { dueRegistrations, leftoversIn } from '../../discord/gateway/register.js';
import { counted } from '../data-words.js';
import { notInServer } from '../introduce.js';
import { NO_TOKEN, REJECTED_TOKEN, type Settings } from '../settings.js';
import { type Finding, fix, ok, skip } from './finding.js';

const SERVERS_A_PAGE = 200;

function failed(topic: string, error: unknown): Finding {
  if (error instanceof DiscordAPIError && error.status === 401) return fix(topic, REJECTED_TOKEN);
  const { message, code } = error as NodeJS.ErrnoException;
  return fix(topic, `Could not ask Discord (${message || code}). Check the network, and DISCORD_API_URL if it is set.`);
}

async function allServers(rest: REST): Promise<Server[]> {
  const servers: Server[] = [];
  for (;;) {
    const query = new URLSearchParams({ limit: String(SERVERS_A_PAGE), after: servers.at(-1)?.id ?? '0' });
    const page = (await rest.get(Routes.userGuilds(), { query })) as Server[];
    servers.push(...page);
    if (page.length < SERVERS_A_PAGE) return servers;
  }
}

/** Anyone can name a server, and the name must not steer the host's terminal. */
const nameOf = ({ name, id }: Server): string => `"${name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ')}" (${id})`;

function checkServers(application: APIApplication, servers: readonly Server[]): Finding[] {
  const invite = inviteLink(application.id);
  if (servers.length === 0) return [ok('Servers', `The bot is in none yet. To add it to one, open ${invite}`)];
  const lacking = servers.flatMap((server) => {
    const missing = missingPermissions(BigInt(server.permissions)).join(', ');
    const remedy = `A manager there can allow that for its role under Server Settings, Roles, or add it again: ${invite}`;
    return missing ? fix('Servers', `In ${nameOf(server)} the bot lacks ${missing}. ${remedy}`) : [];
  });
  const whole = servers.length - lacking.length;
  const passed = `The bot's roles have every permission in ${counted(whole, 'server')}. A channel can still deny one.`;
  return whole > 0 ? [...lacking, ok('Servers', passed)] : lacking;
}

async function checkCommands(
  rest: REST,
  application: APIApplication,
  servers: readonly Server[],
  home?: string,
): Promise<Finding> {
  if (home && !servers.some(({ id }) => id === home)) return fix('Commands', notInServer(application));
  if ((await dueRegistrations(rest, application, COMMANDS, home)).length > 0) {
    return fix('Commands', "Discord's list is missing or out of date. Start the bot, or restart it, to register them.");
  }
  for (const server of servers.filter(({ id }) => id !== home).slice(0, SERVERS_ASKED)) {
    if ((await leftoversIn(rest, application.id, server.id)).length > 0) {
      return fix('Commands', `${nameOf(server)} has an old copy of them. Restart the bot to remove it.`);
    }
  }
  return ok('Commands', `All ${COMMANDS.length} are registered ${home ? `in server ${home} alone` : 'everywhere'}.`);
}

/** It only reads, and never logs in to the gateway, so a running bot is not disturbed. */
export async function* checkDiscord({ token, apiUrl, guildId }: Settings): AsyncGenerator<Finding> {
  const skipped = skip('Application, servers and commands', 'They need an answer from Discord.');
  if (!token) return yield* [fix('Token', NO_TOKEN), skipped];
  const rest = new REST({ api: apiUrl, timeout: 8000, retries: 1 }).setToken(token);
  let application: APIApplication;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
  } catch (error) {
    return yield* [failed('Token', error), skipped];
  }
  yield ok('Token', `Discord accepts it, for ${application.name} (${application.id}).`);
  const obstacles = obstaclesIn(application);
  yield* obstacles.map((obstacle) => fix('Application', obstacle));
  if (obstacles.length === 0) yield ok('Application', 'None of its settings is in the way.');
  yield ok('Application', describeUserInstalls(application, guildId));
  try {
    const servers = await allServers(rest);
    yield* checkServers(application, servers);
    yield await checkCommands(rest, application, servers, guildId);
  } catch (error) {
    yield failed('Servers and commands', error);
  }
}
