import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, DiscordjsErrorCodes, Events } from 'discord.js';
import { COMMANDS } from '../../commands/index.js';
import { type Cancel, SYSTEM_CLOCK, type WallClock } from '../app/clock.js';
import { createApp, type HostedApp } from '../app/create.js';
import { clientMaker } from '../discord/gateway/client.js';
import { removeLeftovers } from '../discord/gateway/leftovers.js';
import { attachChat } from '../discord/index.js';
import { Router } from '../discord/interactions/router.js';
import { EnginePool } from '../engine/pool.js';
import { renderPng } from '../render/index.js';
import { DEFAULT_SIZE } from '../rules/index.js';
import { holdDatabase } from '../store/database.js';
import { isNew, locationOf } from './data-words.js';
import { greetingOf } from './greeting.js';
import { checkHealth, type Health } from './health.js';
import { introduce, turnedAway, untilReachable } from './introduce.js';
import { createLog } from './log.js';
import { NO_TOKEN, REJECTED_TOKEN, type Settings } from './settings.js';
import { UserError } from './user-error.js';
import { tuneForServing } from './v8-flags.js';

/** What is cut off after this is a job in the database, and is taken up after the restart. */
const STOP_GRACE_MS = 4000;
const LEFTOVERS_GRACE_MS = 1000;

/** What the program that runs the bot gives it. */
export interface Host {
  /** Gets the lines that are meant for a person. */
  say(line: string): void;
  /** `drain` resolves once the interactions under way are answered, and the boards that they replace are deleted. */
  ready?(app: HostedApp, drain: () => Promise<void>): void;
  readonly clock?: WallClock;
  /** Gets the log, in place of standard output. */
  readonly logFile?: string;
}

const whenAborted = (signal: AbortSignal): Promise<unknown> =>
  signal.aborted ? Promise.resolve() : once(signal, 'abort');

/** Serves until `stop` is aborted. Throws if it cannot start, or must not go on. */
export async function runBot(settings: Settings, stop: AbortSignal, host: Host): Promise<void> {
  const { say, ready, clock = SYSTEM_CLOCK } = host;
  const { token, apiUrl, shards, guildId, databaseUrl, backups, backupCopy, heartbeatUrl } = settings;
  if (!token) throw new UserError(NO_TOKEN);
  const log = await createLog(settings, host.logFile);
  process.on('unhandledRejection', (err) => log.error({ err }, 'a promise failed unheard'));

  const failure = new AbortController();
  const holding = await holdDatabase(databaseUrl, {
    shards: shards ?? { ids: [0], count: 1 },
    backups,
    backupCopy,
    clock,
    log,
    stop,
    onUnfit: (error) => failure.abort(error),
  }).catch((error: unknown) => {
    if (!stop.aborted) throw error;
  });
  if (!holding) return;
  const { database, contents } = holding;
  const opened = { data: locationOf(databaseUrl), games: contents.games };
  log.info(opened, isNew(contents) ? 'opened a new, empty database' : 'opened the database');
  const engine = new EnginePool({
    threads: settings.engineThreads,
    onTrouble: (err) => log.warn({ err }, 'the engine had trouble'),
  });
  const app = createApp({ clock, database, engine, log }, (): number => client.options.shardCount ?? 1);
  const { heartbeat, jobs } = app;
  const chat = attachChat(app, { token, apiUrl });
  const router = new Router(chat, COMMANDS);
  const drain = (): Promise<void> => router.drain().then(() => chat.poster.tidied());
  const makeClient = clientMaker({ token, apiUrl, shards }, app, chat, router);
  const newClient = (): Client =>
    makeClient().on(Events.ShardDisconnect, ({ code }) => failure.abort(turnedAway(code)));
  let client = newClient();
  const health = (): Promise<Health> =>
    checkHealth(database, client.ws.shards.size > 0 && heartbeat.connections === client.ws.shards.size);
  if (settings.port !== undefined) {
    const { startMonitor } = await import('./monitor.js');
    const { server, observe } = await startMonitor(settings.host, settings.port, {
      health,
      gauges: {
        connected_shards: { help: "This process's shards that are connected", read: () => heartbeat.connections },
        servers: { help: "Servers on this process's shards", read: () => client.guilds.cache.size },
        outbox_length: { help: 'Posts and deletions waiting to be sent', read: () => chat.requests.waiting },
        running_jobs: { help: 'Timeouts, posts and computer turns under way', read: () => jobs.running },
      },
    });
    router.observe = observe;
    log.info({ address: server.address() }, 'serving /healthz and /metrics');
  }
  // The first picture takes far longer than the rest, so nobody is made to wait for it.
  renderPng({ size: DEFAULT_SIZE, stones: [] });

  const ended = Promise.race([
    whenAborted(stop),
    whenAborted(failure.signal).then(() => failure.signal.throwIfAborted()),
  ]);
  async function logIn(): Promise<void> {
    const connected = new Promise((resolve) => client.once(Events.ClientReady, resolve));
    await client.login(token).catch((error: NodeJS.ErrnoException) => {
      failure.signal.throwIfAborted();
      if (error.code === DiscordjsErrorCodes.TokenInvalid) throw new UserError(REJECTED_TOKEN);
      // discord.js has destroyed this one.
      client = newClient();
      throw error;
    });
    await connected;
  }
  let liveBoard: { close(): Promise<void> } | undefined;
  let stopRequesting: Cancel | undefined;
  async function start(): Promise<void> {
    const application = await untilReachable(app, () => introduce(client.rest, guildId, log));
    tuneForServing();
    if (settings.web) {
      const { startLiveBoard } = await import('./live-board.js');
      liveBoard = await startLiveBoard(chat, settings.host, settings.web, application);
    }
    await untilReachable(app, logIn);
    for (const line of greetingOf(settings, contents, client, application)) say(line);
    await Promise.race([removeLeftovers(client, application.id, guildId, log), sleep(LEFTOVERS_GRACE_MS)]);
    if (heartbeatUrl) stopRequesting = (await import('./heartbeat-url.js')).keepRequesting(heartbeatUrl, app, health);
    log.info({ shards: client.options.shards, servers: client.guilds.cache.size }, 'ready');
    ready?.(app, drain);
  }

  try {
    await Promise.race([start().then(() => ended), ended]);
  } finally {
    stopRequesting?.();
    const stopping = async (): Promise<void> => {
      await liveBoard?.close();
      await heartbeat.stop();
      await Promise.all([client.destroy(), router.drain(), jobs.stop()]);
      await drain();
    };
    await Promise.race([stopping(), sleep(STOP_GRACE_MS)]);
    await Promise.race([Promise.all([app.engine.close(), holding.close()]), sleep(STOP_GRACE_MS)]);
  }
  log.info('stopped');
}
