import {
  Client,
  GatewayDispatchEvents as Dispatch,
  Events,
  type GatewayDispatchPayload,
  GatewayIntentBits,
  Options,
} from 'discord.js';
import type { Logger } from 'pino';
import type { HostedApp } from '../../app/create.js';
import type { Router } from '../interactions/router.js';
import { threadClosed } from '../play/threads.js';
import { REST_SETTINGS } from '../posting/rest.js';
import { LoginPace } from './login-pace.js';
import { MembershipWatch } from './membership.js';
import { Pulse } from './pulse.js';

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

export function createClient({ token, apiUrl, shards }: ClientSettings, log: Logger): Client {
  const isSelf = ({ id, client: { user } }: { id: string; client: Client }): boolean => id === user?.id;
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { ...REST_SETTINGS, api: apiUrl },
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
export function listen(client: Client, app: HostedApp, router: Router): void {
  const { log } = app;
  const pulse = new Pulse(client, app.heartbeat);
  const warn = (err: unknown): void => log.warn({ err }, 'could not handle a gateway event');
  const membership = new MembershipWatch(app, pulse);

  client.on(Events.Raw, (packet: GatewayDispatchPayload, shard: number) => {
    membership.receive(packet, shard);
    // A resumed shard replays what it missed before it says so, and any event shows that it is connected.
    if (!membership.isCatchingUp(shard)) pulse.received(shard, packet.s);
    if (packet.t === Dispatch.ThreadUpdate) {
      const { archived, locked } = packet.d.thread_metadata ?? {};
      if (archived && !locked) threadClosed(app, packet.d.id).catch(warn);
    }
    if (packet.t === Dispatch.ThreadDelete) threadClosed(app, packet.d.id).catch(warn);
    if (packet.t === Dispatch.InteractionCreate) router.receive(packet.d);
  });
  // discord.js would otherwise keep every DM that it has seen.
  client.on(Events.InteractionCreate, ({ channelId, guildId }) => {
    if (channelId && !guildId) client.channels.cache.delete(channelId);
  });
  const disconnected = (shard: number): void => {
    membership.disconnected(shard);
    pulse.disconnected(shard);
  };
  client.on(Events.ShardReconnecting, (shard) => {
    disconnected(shard);
    log.info({ shard }, 'reconnecting');
  });
  client.on(Events.ShardDisconnect, (_, shard) => disconnected(shard));
}
