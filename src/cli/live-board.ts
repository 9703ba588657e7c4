// Loaded only where PUBLIC_URL is set.
import { type APIApplication, ApplicationFlags } from 'discord.js';
import type { Chat } from '../discord/chat.js';
import { identifyThrough } from '../discord/live/identify.js';
import type { WebServer } from '../web/server/http.js';
import { serveLiveBoard } from '../web/server/index.js';
import type { WebSettings } from './settings.js';
import { UserError } from './user-error.js';

/** Serves the page, and gives chat its `Open board` button. */
export async function startLiveBoard(
  chat: Chat,
  host: string,
  { publicUrl, port, clientSecret }: WebSettings,
  { id, flags }: APIApplication,
): Promise<WebServer> {
  const { app } = chat;
  const isEmbedded = (flags & ApplicationFlags.Embedded) !== 0;
  if (clientSecret && !isEmbedded)
    app.log.warn('DISCORD_CLIENT_SECRET is set, but Activities are off in the Developer Portal');
  const activity =
    clientSecret && isEmbedded ? { applicationId: id, identify: identifyThrough(chat, id, clientSecret) } : null;
  const server = await serveLiveBoard(app, { host, port, publicUrl, activity }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
      throw new UserError(
        `Cannot serve the live board on ${host}, port ${port} (${error.code}). Change HOST or WEB_PORT.`,
      );
    },
  );
  chat.liveBoard = { publicUrl, hasActivity: activity !== null };
  app.log.info({ publicUrl, port, isActivity: activity !== null }, 'serving the live board');
  return server;
}
