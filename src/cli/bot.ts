import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type APIApplication, type Client, DiscordjsErrorCodes, Events, GatewayCloseCodes, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { COMMANDS } from '../../commands/index.js';
import { createApp } from '../app/create.js';
import { createClient, listen } from '../discord/gateway/client.js';
import { pauseAfter } from '../discord/gateway/login-pace.js';
import { allowsUserInstalls, inviteLink, registerCommands, userInstallLink } from '../discord/gateway/register.js';
import { attachChat } from '../discord/index.js';
import { Router } from '../discord/interactions/router.js';
import { isPermanent } from '../discord/posting/rest.js';

import { EnginePool } from '../engine/pool.js';
import { renderPng } from '../render/index.js';
import { DEFAULT_SIZE } from '../rules/index.js';
import { openDatabase } from '../store/database.js';
import { lastHeartbeat } from '../store/shards.js';
import { createLog } from './log.js';
import { type Settings, TOKEN_ADVICE } from './settings.js';
import { UserError } from './user-error.js';

/** What is cut off after this is a job in the database, and is taken up after the restart. */
const STOP_GRACE_MS = 4000;

const REJECTED = `Discord rejected the token. ${TOKEN_ADVICE}`;

export interface Hooks {
  /** Gets the lines that are meant for a person. */
  say(line: string): void;
  ready?(): void;
}

/** Serves until `stop` is aborted. Throws if it cannot start, or if Discord turns it away for good. */
export async function runBot(settings: Settings, stop: AbortSignal, { say, ready }: Hooks): Promise<void> {
  const { token, apiUrl, shards } = settings;
  if (!token) throw new UserError(`No token is set. ${TOKEN_ADVICE}`);
  // Left alone, a busy process keeps up to three times its live heap as garbage.
  setFlagsFromString('--heap-growing-percent=50');
  const log = createLog(settings.logLevel ?? 'info', token);
  process.on('unhandledRejection', (err) => log.error({ err }, 'a promise failed unheard'));

  const database = await openDatabase(settings.databaseUrl);
  const client = createClient({ token, apiUrl, shards }, log);
  const engine = new EnginePool({
    threads: settings.engineThreads,
    onTrouble: (err) => log.warn({ err }, 'the engine had trouble'),
  });
  const app = createApp({ database, engine, log }, () => client.options.shardCount ?? 1);
  const { heartbeat, jobs } = app;
  const chat = attachChat(app, { token, apiUrl });
  const router = new Router(chat, COMMANDS);
  listen(client, app, router);
  if (settings.port !== undefined) {
    const { startMonitor } = await import('./monitor.js');
    const { server, observe } = await startMonitor(settings.host, settings.port, {
      probeDatabase: () => lastHeartbeat(database.sql, { id: 0, count: app.shardCount }),
      isConnected: () => client.ws.shards.size > 0 && heartbeat.connections === client.ws.shards.size,
      gauges: {
        connected_shards: { help: "This process's shards that are connected", read: () => heartbeat.connections },
        servers: { help: "Servers on this process's shards", read: () => client.guilds.cache.size },
        outbox_length: { help: 'Posts and deletions waiting to be sent', read: () => chat.sender.outbox.length },
        running_jobs: { help: 'Timeouts, posts and computer turns under way', read: () => jobs.running },
      },
    });
    router.observe = observe;
    log.info({ address: server.address() }, 'serving /healthz and /metrics');
  }
  // The first picture takes far longer than the rest, so nobody is made to wait for it.
  renderPng({ size: DEFAULT_SIZE, stones: [] });

  const ended = new Promise<void>((resolve, reject) => {
    if (stop.aborted) resolve();
    stop.addEventListener('abort', () => resolve());
    client.on(Events.ShardDisconnect, ({ code }) => reject(turnedAway(code)));
  });
  async function start(): Promise<void> {
    const application = await untilReachable(log, () => introduce(client, settings, log));
    const connected = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token).catch((error: NodeJS.ErrnoException) => {
      throw error.code === DiscordjsErrorCodes.TokenInvalid ? new UserError(REJECTED) : error;
    });
    await connected;
    say(`Gomoku is running. To add it to a server, open ${inviteLink(application.id)}`);
    if (allowsUserInstalls(application)) say(`To play in DMs and groups, open ${userInstallLink(application.id)}`);
    log.info({ shards: client.options.shards, servers: client.guilds.cache.size }, 'ready');
    ready?.();
  }

  try {
    await Promise.race([start().then(() => ended), ended]);
  } finally {
    const stopping = async (): Promise<void> => {
      await heartbeat.stop();
      await Promise.all([client.destroy(), router.drain(), jobs.stop()]);
      await router.drain();
    };
    await Promise.race([stopping(), sleep(STOP_GRACE_MS)]);
    await Promise.race([Promise.all([app.engine.close(), database.close()]), sleep(STOP_GRACE_MS)]);
  }
  log.info('stopped');
}

function turnedAway(closeCode: number): UserError {
  if (closeCode === GatewayCloseCodes.AuthenticationFailed) return new UserError(REJECTED);
  const isSharding = closeCode === GatewayCloseCodes.InvalidShard || closeCode === GatewayCloseCodes.ShardingRequired;
  return new UserError(
    `Discord closed the connection for good (code ${closeCode}). ${isSharding ? 'Check SHARDS and SHARD_COUNT.' : 'Upgrade Gomoku and start it again.'}`,
  );
}

/** Checks the token and registers the commands. */
async function introduce({ rest }: Client, { guildId }: Settings, log: Logger): Promise<APIApplication> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    await registerCommands(rest, application, COMMANDS, guildId).then(
      (changed) => changed && log.info('registered the commands'),
      (error: unknown) => {
        if (!guildId || !isPermanent(error) || (error.status !== 403 && error.status !== 404)) throw error;
        throw new UserError(
          `The bot is not in the server that DISCORD_GUILD_ID names. Remove that setting, or add the bot there: ${inviteLink(application.id)}`,
        );
      },
    );
    return application;
  } catch (error) {
    if (!isPermanent(error)) throw error;
    throw new UserError(
      error.status === 401 ? REJECTED : `Discord refused to set the bot up: ${error.message.replaceAll('\n', ' ')}`,
    );
  }
}

/** A host often starts before its network does. */
async function untilReachable<T>(log: Logger, request: () => Promise<T>): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await request();
    } catch (err) {
      if (err instanceof UserError) throw err;
      const pauseMs = Math.min(60_000, pauseAfter(failures));
      log.warn({ err, pauseMs }, 'cannot reach Discord: check the network. Trying again');
      await sleep(pauseMs);
    }
  }
}
