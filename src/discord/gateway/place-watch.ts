import { setImmediate } from 'node:timers/promises';
import {
  type APIChannel,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  type GatewayGuildCreateDispatchData,
  Routes,
} from 'discord.js';
import type { App, Place, StoredMatch } from '../../app/app.js';
import { pauseClock, recheckPaused } from '../../app/matches/pauses.js';
import { Queues } from '../../app/queues.js';
import { isSlow, SECOND } from '../../match/index.js';
import { runningMatchesIn, runningMatchesOnServer } from '../../store/matches.js';
import { shardKeyOf } from '../../store/shards.js';
import type { Requests } from '../posting/requests.js';
import { isPermanent } from '../posting/rest.js';
import type { LineWatch } from './line-watch.js';

/** A login lists every server as unavailable. Those still missing once none has arrived for this long are in an outage. */
const ARRIVAL_GAP_MS = 250;
const PATIENCE_MS = 2 * SECOND;
/** Servers that are looked through at once. Until its pause is stored, a crash would leave a clock running. */
const LANES = 8;

const isLocked = (channel: APIChannel): boolean =>
  'thread_metadata' in channel && channel.thread_metadata?.locked === true;

/** Knows where nobody can move, and pauses the clocks there: a server in an outage, and a locked thread. */
export class PlaceWatch {
  readonly #app: App;
  readonly #requests: Requests;
  readonly #lines: LineWatch;
  /** Those that have the bot. */
  readonly #servers = new Map<string, 'arriving' | 'available' | 'unavailable'>();
  /** Those that Discord is being asked about. One that closes meanwhile is taken out, since its answer may be older. */
  readonly #asking = new Set<Place>();
  readonly #queues = new Queues();
  #looks = 0;

  constructor(app: App, requests: Requests, lines: LineWatch) {
    this.#app = app;
    this.#requests = requests;
    this.#lines = lines;
  }

  async receive(packet: GatewayDispatchPayload): Promise<void> {
    const { clock, database } = this.#app;
    const now = clock.now();
    switch (packet.t) {
      case Dispatch.Ready:
        return this.#awaitServers(
          packet.d.guilds.map(({ id }) => id),
          now,
        );
      case Dispatch.GuildCreate:
        return packet.d.unavailable ? this.#serverLost(packet.d.id, now) : this.#serverArrived(packet.d, now);
      case Dispatch.GuildDelete: {
        const { id, unavailable } = packet.d;
        if (unavailable) return this.#serverLost(id, now);
        this.#servers.delete(id);
        return this.#recheck(() => runningMatchesOnServer(database.sql, id));
      }
      case Dispatch.ThreadUpdate:
      case Dispatch.ThreadDelete: {
        const { id } = packet.d;
        if (packet.t === Dispatch.ThreadUpdate && isLocked(packet.d)) return this.pauseIn(id, now);
        return this.#recheck(() => runningMatchesIn(database.sql, id));
      }
    }
  }

  pauseIn(channelId: string, since: number): Promise<void> {
    for (const place of this.#asking) if (place.channelId === channelId) this.#asking.delete(place);
    return this.#pause(() => runningMatchesIn(this.#app.database.sql, channelId), since);
  }

  async canBePlayed({ place }: StoredMatch): Promise<boolean> {
    this.#asking.add(place);
    const isOpen = await this.#isOpen(place);
    return this.#asking.delete(place) && isOpen;
  }

  /** Discord does not announce every outage, and goes on acknowledging heartbeats, so it is asked for the channel too. */
  async #isOpen({ guildId, channelId }: Place): Promise<boolean> {
    const server = this.#servers.get(guildId ?? '');
    if (server && server !== 'available') return false;
    if (!(await this.#lines.isAlive(shardKeyOf(guildId) % this.#app.shardCount))) return false;
    // Where the bot is no member it may not ask for the channel, and any answer will do.
    const route = server ? Routes.channel(channelId) : Routes.currentApplication();
    const turn = { queue: `look ${channelId}`, lane: 'board', guildId, patienceMs: PATIENCE_MS } as const;
    const ask = (): Promise<boolean> =>
      this.#requests
        .inTurn(turn, () => this.#requests.rest.get(route))
        .then((channel) => !isLocked(channel as APIChannel))
        .catch((error: unknown) => isPermanent(error) || Promise.reject(error));
    // One failure is no outage.
    return ask()
      .catch(ask)
      .catch(() => false);
  }

  async #awaitServers(ids: readonly string[], since: number): Promise<void> {
    for (const id of ids) this.#servers.set(id, 'arriving');
    let missing = ids;
    for (let before = Number.POSITIVE_INFINITY; missing.length > 0 && missing.length < before; ) {
      before = missing.length;
      await this.#app.clock.sleep(ARRIVAL_GAP_MS);
      missing = missing.filter((id) => this.#servers.get(id) === 'arriving');
    }
    await Promise.all(missing.map((id) => this.#serverLost(id, since)));
  }

  /**
   * A thread may have been locked meanwhile. One that is archived too is not listed, so its game has to ask.
   * A private thread is not listed either, so a slow game in a thread that is not its own asks only at its flag.
   */
  #serverArrived({ id, channels, threads }: GatewayGuildCreateDispatchData, now: number): Promise<void> {
    const app = this.#app;
    this.#servers.set(id, 'available');
    const locks = new Map([...channels, ...threads].map((channel) => [channel.id, isLocked(channel)]));
    const mayBeLocked = ({ place, parentId, match }: StoredMatch): boolean =>
      locks.get(place.channelId) ?? (parentId !== null || !isSlow(match.terms.time));
    return this.#afterPauses(async () => {
      const games = await runningMatchesOnServer(app.database.sql, id);
      await Promise.all(games.filter(mayBeLocked).map((game) => pauseClock(app, game.id, now)));
      await recheckPaused(app, games);
    });
  }

  #serverLost(id: string, since: number): Promise<void> {
    this.#servers.set(id, 'unavailable');
    for (const place of this.#asking) if (place.guildId === id) this.#asking.delete(place);
    return this.#pause(() => runningMatchesOnServer(this.#app.database.sql, id), since);
  }

  /** It goes ahead of a login's other servers. */
  #pause(games: () => Promise<StoredMatch[]>, since: number): Promise<void> {
    return this.#inOrder('pauses', async () => {
      await Promise.all((await games()).map(({ id }) => pauseClock(this.#app, id, since)));
    });
  }

  #recheck(games: () => Promise<StoredMatch[]>): Promise<void> {
    return this.#afterPauses(async () => recheckPaused(this.#app, await games()));
  }

  #afterPauses(work: () => Promise<void>): Promise<void> {
    return this.#inOrder(`lane ${this.#looks++ % LANES}`, async () => {
      await this.#queues.drain('pauses');
      await work();
    });
  }

  #inOrder(queue: string, work: () => Promise<void>): Promise<void> {
    // SQLite answers without yielding, and a login brings thousands of servers.
    return this.#queues.run(queue, () => setImmediate().then(work));
  }
}
