// The start's dealings with Discord, before the gateway.

import { type APIApplication, GatewayCloseCodes, type REST, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { inviteLink } from '../discord/gateway/application.js';
import { pauseAfter } from '../discord/gateway/login-pace.js';
import { dueRegistrations, learnCommandIds, register } from '../discord/gateway/register.js';
import { isPermanent } from '../discord/posting/rest.js';
import { REJECTED_TOKEN } from './settings.js';
import { UserError } from './user-error.js';

export const notInServer = ({ id }: APIApplication): string =>
  `The bot is not in the server that DISCORD_GUILD_ID names. Remove that setting, or add the bot there: ${inviteLink(id)}`;

export function turnedAway(closeCode: number): UserError {
  if (closeCode === GatewayCloseCodes.AuthenticationFailed) return new UserError(REJECTED_TOKEN);
  const isSharding = closeCode === GatewayCloseCodes.InvalidShard || closeCode === GatewayCloseCodes.ShardingRequired;
  return new UserError(
    `Discord closed the connection for good (code ${closeCode}). ${isSharding ? 'Check SHARDS and SHARD_COUNT.' : 'Upgrade Gomoku and start it again.'}`,
  );
}

/** Checks the token and registers the commands. */
export async function introduce(rest: REST, guildId: string | undefined, log: Logger): Promise<APIApplication> {
  let application: APIApplication | undefined;
  try {
    application = (await rest.get(Routes.currentApplication())) as APIApplication;
    const due = await dueRegistrations(rest, application, COMMANDS, guildId);
    await register(rest, due);
    if (due.length > 0) log.info('registered the commands');
    await learnCommandIds(rest, application.id, guildId);
    return application;
  } catch (error) {
    if (!isPermanent(error)) throw error;
    if (error.status === 401) throw new UserError(REJECTED_TOKEN);
    if (application && guildId && [403, 404].includes(error.status)) throw new UserError(notInServer(application));
    throw new UserError(`Discord refused to set the bot up: ${error.message.replaceAll('\n', ' ')}`);
  }
}

/** A host often starts before its network does. */
export async function untilReachable<T>({ clock, log }: App, request: () => Promise<T>): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (err) {
      if (err instanceof UserError) throw err;
      const pauseMs = Math.min(60_000, pauseAfter(failures));
      log.warn({ err, pauseMs }, 'cannot reach Discord: check the network. Trying again');
      await clock.sleep(pauseMs);
    }
  }
}
