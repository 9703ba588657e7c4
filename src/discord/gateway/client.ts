import {
  Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Options,
  type RateLimitData,
} from 'discord.js';
import type { Logger } from 'pino';
import type { App } from '../../app/app.js';
import { threadArchived } from '../../app/display.js';
import type { Heartbeat } from '../../app/matches/heartbeat.js';
import type { Router } from '../interactions/router.js';
import { REST_SETTINGS } from '../interactions/webhook.js';
import { LoginPace } from './login-pace.js';
import { MembershipWatch } from './membership.js';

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

/** Making threads can be limited for minutes, and a game is better played in the channel than not at all. */
function isLongThreadWait({ route, retryAfter }: RateLimitData): boolean {
  return route.endsWith('/threads') && retryAfter > 10_000;
}

export function createClient({ token, apiUrl, shards }: ClientSettings, log: Logger): Client {
  const isSelf = ({ id, client: { user } }: { id: string; client: Client }): boolean => id === user?.id;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...REST_SETTINGS, api: apiUrl, rejectOnRateLimit: isLongThreadWait },
    ws: { buildIdentifyThrottler: () => pace },
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: 'auto' }),
    makeCache: Options.cacheWithLimits({
      ...Object.fromEntries(UNCACHED.map((manager) => [manager, 0])),
      UserManager: { maxSize: 0, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
    }),
    sweepers: { threads: { interval: 3600, lifetime: 3600 } },
  });
  client.rest.setToken(token);

  const pace = new LoginPace(client.rest, log);
  client.on(Events.ShardReady, (shard) => pace.succeeded(shard));
  client.on(Events.Error, (err) => log.error({ err }, 'the Discord client failed'));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, 'the gateway connection failed'));
  return client;
}

/** Hands the gateway's events on. They are taken raw, since discord.js holds its own back until every server has loaded. */
export function listen(client: Client, app: App, router: Router, heartbeat: Heartbeat): void {
  const { log } = app;
  const warn = (err: unknown): void => log.warn({ err }, 'could not handle a gateway event');
  const membership = new MembershipWatch(app, heartbeat);

  client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => {
    membership.receive(packet, shard);
    // A resumed shard replays what it missed before it says so, and any event shows that it is connected.
    if (!membership.isCatchingUp(shard)) heartbeat.connected(shard);
    if (packet.t === Dispatch.ThreadUpdate) {
      const { archived, locked } = packet.d.thread_metadata ?? {};
      if (archived && !locked) threadArchived(app, packet.d.id).catch(warn);
    }
    if (packet.t === Dispatch.InteractionCreate) {
      router.receive(packet.d);
      // Unnamed, it is passed over. discord.js would build objects that nothing reads, and cache each DM for good.
      Object.assign(packet, { t: null });
    }
  });
  const disconnected = (shard: number): void => {
    membership.disconnected(shard);
    heartbeat.disconnected(shard);
  };
  client.on(Events.ShardReconnecting, (shard) => {
    disconnected(shard);
    log.info({ shard }, 'reconnecting');
  });
  client.on(Events.ShardDisconnect, (_, shard) => disconnected(shard));
}
