import type { APIApplication, Client } from 'discord.js';
import { describeUserInstalls, inviteLink, obstaclesIn } from '../discord/gateway/application.js';
import type { Contents } from '../store/contents.js';
import { counted, holdingsOf, isNew, newDatabaseNotice, whyNoCopies } from './data-words.js';
import type { Settings } from './settings.js';
import { VERSION } from './version.js';

/** What a host reads once the bot is up. Warnings come last, where the eye is. */
export function greetingOf(
  settings: Settings,
  contents: Contents,
  client: Client,
  application: APIApplication,
): string[] {
  const { databaseUrl, guildId, web } = settings;
  const warnings = [
    ...(isNew(contents) ? newDatabaseNotice(settings) : []),
    ...whyNoCopies(settings),
    ...obstaclesIn(application),
  ];
  return [
    `Gomoku ${VERSION} is running, logged in as ${client.user?.username}, in ${counted(client.guilds.cache.size, 'server')}.`,
    `Its data is in ${holdingsOf(databaseUrl, contents)}.`,
    `To add it to a server, open ${inviteLink(application.id)}`,
    describeUserInstalls(application, guildId),
    ...(web ? [`The live board is at ${web.publicUrl}`] : []),
    ...warnings.map((warning) => `!! ${warning}`),
  ];
}
