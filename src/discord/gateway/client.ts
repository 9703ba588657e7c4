import {
  type APIInteraction,
  Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Options,
} from 'discord.js';
import type { HostedApp } from '../../app/create.js';
import type { Chat } from '../chat.js';
import type { Router } from '../interactions/router.js';
import { threadClosed } from '../play/threads.js';
import { REST_SETTINGS } from '../posting/rest.js';
import { LateInteractions } from './late.js';
import { LineWatch } from './line-watch.js';
import { LoginPace } from './login-pace.js';
import { MembershipWatch } from './membership.js';
import { PlaceWatch } from './place-watch.js';
import { PrivateThreads } from './private-threads.js';

export interface ClientSettings {
  readonly token: string;
  readonly apiUrl: string;
  /** Without them, as many shards as Discord recommends, all in this process. */
  readonly shards?: { readonly ids: readonly number[]; readonly count: number };
}

/** Interactions carry all that we need, so nothing is cached that discord.js can do without. */
const UNCACHED = [
  'AutoModerationRuleManager',
  'GuildEmojiManager',
  'GuildInviteManager',
  'GuildScheduledEventManager',
  'GuildStickerManager',
  'MessageManager',
  'PresenceManager',
  'ReactionManager',
  'StageInstanceManager',
  'ThreadMemberManager',
  'VoiceStateManager',
  'EntitlementManager',
];

function createClient({ token, apiUrl, shards }: ClientSettings, app: HostedApp, lines: LineWatch): Client {
  const { log } = app;
  const isSelf = ({ id, client: { user } }: { id: string; client: Client }): boolean => id === user?.id;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...REST_SETTINGS, api: apiUrl },
    ws: { buildIdentifyThrottler: () => pace, buildStrategy: (manager) => lines.socketsFor(manager) },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    // Since the last server arrived. One that is in an outage would otherwise hold up the start for 15 s.
    waitGuildTimeout: 1000,
    makeCache: Options.cacheWithLimits({
      ...Object.fromEntries(UNCACHED.map((manager) => [manager, 0])),
      UserManager: { maxSize: 0, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
    }),
    sweepers: { threads: { interval: 3600, lifetime: 3600 } },
  });
  client.rest.setToken(token);

  const pace = new LoginPace(client.rest, app);
  client.on(Events.ShardReady, (shard) => pace.succeeded(shard));
  client.on(Events.Error, (err) => log.error({ err }, 'the Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'the gateway connection failed'));
  return client;
}

/** Gives the way to make a client that hands the gateway's events on. One whose login fails cannot be used again. */
export function clientMaker(settings: ClientSettings, app: HostedApp, chat: Chat, router: Router): () => Client {
  const { log } = app;
  const lines = new LineWatch(app);
  const membership = new MembershipWatch(chat, lines);
  const places = new PlaceWatch(app, chat.requests, lines);
  const late = new LateInteractions(app, chat.requests);
  const privateThreads = new PrivateThreads(app.clock, chat.requests);
  app.parts.push({ canBePlayed: (stored) => places.canBePlayed(stored) });
  const warn = (err: unknown): void => log.warn({ err }, 'could not handle a gateway event');

  async function interact(interaction: APIInteraction): Promise<void> {
    const sentAt = await late.sentAtIfLate(interaction);
    if (sentAt === null) return router.receive(await privateThreads.withTruePermissions(interaction));
    log.info({ lateMs: app.clock.now() - sentAt }, 'dropped an interaction that came too late to be answered');
    // It may have been a move, which its player must now make again.
    if (interaction.channel) await places.pauseIn(interaction.channel.id, sentAt);
  }
  function receive(packet: GatewayDispatchPayload, shard: number): void {
    membership.receive(packet, shard);
    privateThreads.receive(packet);
    places.receive(packet).catch(warn);
    // A resumed shard replays what it missed before it says so, and any event shows that it is connected.
    if (!membership.isCatchingUp(shard)) lines.received(shard, packet.s);
    if (packet.t === Dispatch.ThreadUpdate) {
      const { archived, locked } = packet.d.thread_metadata ?? {};
      if (archived && !locked) threadClosed(app, packet.d.id).catch(warn);
    }
    if (packet.t === Dispatch.ThreadDelete) threadClosed(app, packet.d.id).catch(warn);
    if (packet.t === Dispatch.InteractionCreate) interact(packet.d).catch(warn);
  }
  function disconnected(shard: number): void {
    membership.disconnected(shard);
    lines.disconnected(shard);
  }

  return () => {
    const client = createClient(settings, app, lines);
    chat.servers = client.guilds.cache;
    // Events are taken raw, since discord.js holds its own back until every server has loaded.
    client.on(Events.Raw, receive);
    // discord.js would otherwise keep every DM that it has seen.
    client.on(Events.InteractionCreate, ({ channelId, guildId }) => {
      if (channelId && !guildId) client.channels.cache.delete(channelId);
    });
    client.on(Events.ShardReconnecting, (shard) => {
      disconnected(shard);
      log.info({ shard }, 'reconnecting');
    });
    return client.on(Events.ShardDisconnect, (_, shard) => disconnected(shard));
  };
}
