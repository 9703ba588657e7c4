// What the application's settings in Discord's Developer Portal mean for the bot.
import {
  type APIApplication,
  ApplicationIntegrationType as Install,
  PermissionFlagsBits as Permission,
} from 'discord.js';

/**
 * To post a timeout or a reminder with its board, to find a post whose answer was lost, and to give a game a thread.
 * Answers need none of them.
 */
const PERMISSIONS = {
  'View Channels': Permission.ViewChannel,
  'Send Messages': Permission.SendMessages,
  'Attach Files': Permission.AttachFiles,
  'Read Message History': Permission.ReadMessageHistory,
  'Create Public Threads': Permission.CreatePublicThreads,
  'Send Messages in Threads': Permission.SendMessagesInThreads,
};

/** By the names that Discord's settings give them. */
export function missingPermissions(held: bigint): string[] {
  if (held & Permission.Administrator) return [];
  return Object.entries(PERMISSIONS).flatMap(([name, bit]) => (held & bit ? [] : name));
}

export function inviteLink(applicationId: string): string {
  const permissions = Object.values(PERMISSIONS).reduce((all, bit) => all | bit);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

const portalPage = ({ id }: APIApplication, page: string): string =>
  `https://discord.com/developers/applications/${id}/${page}`;

export function allowsUserInstalls(application: APIApplication): boolean {
  return Install.UserInstall in (application.integration_types_config ?? {});
}

export function describeUserInstalls(application: APIApplication, onlyServer: string | undefined): string {
  if (onlyServer)
    return 'DMs are off, since DISCORD_GUILD_ID keeps the commands to one server. Remove it to turn them on.';
  return allowsUserInstalls(application)
    ? `DMs are on. To play in DMs and groups, open https://discord.com/oauth2/authorize?client_id=${application.id}&integration_type=${Install.UserInstall}&scope=applications.commands`
    : `DMs are off. To turn them on, tick User Install at ${portalPage(application, 'installation')} and start the bot again.`;
}

/** Settings with which the bot looks healthy and does nothing, each with where to turn it off. */
export function obstaclesIn(application: APIApplication): string[] {
  const obstacles: string[] = [];
  if (application.interactions_endpoint_url) {
    obstacles.push(
      `An Interactions Endpoint URL is set, so Discord sends every command there and none to this bot. Clear it under General Information at ${portalPage(application, 'information')}`,
    );
  }
  if (application.bot_require_code_grant) {
    obstacles.push(
      `"Requires OAuth2 Code Grant" is on, so the invite link cannot add the bot to a server. Turn it off under Bot at ${portalPage(application, 'bot')}`,
    );
  }
  return obstacles;
}
