import { type Client, Events, GatewayDispatchEvents, type GatewayDispatchPayload, InteractionType } from 'discord.js';
import type { Logger } from 'pino';
import { leftoversIn, register } from './register.js';

/** Asking costs a request a server. A bot that was confined to one had few, so its first ones are those to ask. */
export const SERVERS_ASKED = 50;

/**
 * Removes the commands that were registered in a server other than `home`, where they would be listed twice.
 * Resolves once the first servers have been asked. Any other is mended when such a command is used in it.
 */
export async function removeLeftovers(
  client: Client,
  applicationId: string,
  home: string | undefined,
  log: Logger,
): Promise<void> {
  const seen = new Set([home]);
  async function removeFrom(server: string): Promise<void> {
    if (seen.has(server)) return;
    seen.add(server);
    try {
      const leftovers = await leftoversIn(client.rest, applicationId, server);
      await register(client.rest, leftovers);
      if (leftovers.length > 0) log.info({ server }, "removed a server's own copy of the commands");
    } catch (err) {
      log.debug({ err, server }, "could not look for a server's own copy of the commands");
      seen.delete(server);
    }
  }

  client.on(Events.Raw, ({ t, d }: GatewayDispatchPayload) => {
    const isCommand = t === GatewayDispatchEvents.InteractionCreate && d.type === InteractionType.ApplicationCommand;
    if (isCommand && d.data.guild_id) void removeFrom(d.data.guild_id);
  });
  const servers = [...client.guilds.cache.values()].sort((a, b) => a.joinedTimestamp - b.joinedTimestamp);
  for (const { id } of servers.slice(0, SERVERS_ASKED)) await removeFrom(id);
}
