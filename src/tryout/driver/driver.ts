import type { Command } from '../discord/command-schema.js';
import { type History, historyOf, restoreHistory } from '../discord/history.js';
import type { Discord } from '../discord/index.js';
import { type Channel, NEW_ROLE_POSITION, type Role, type Server } from '../discord/model.js';
import type { Conditions, FaultHook, Hold, Leg } from '../discord/network.js';
import { changed, type PermissionChanges, USUAL_PERMISSIONS } from '../discord/permission-bits.js';
import { type LoggedRequest, type SeenRequest, stableId } from '../discord/state.js';
import { Chat } from './chat.js';
import { Person } from './person.js';
import { type Shown, show } from './shown.js';

interface Identity {
  /** Gives the same id on every run. Without it, the id is fresh. */
  readonly key?: string;
  /** Or the id itself. */
  readonly id?: string;
}

/** Sets the scene on the stand-in, reads what the bot did, and makes things go wrong. */
export class Driver {
  readonly bot: Person;
  /** The latest REST requests, oldest first. */
  readonly requests: LoggedRequest[];
  /** What the bot did that is a bug: a late, missing or second acknowledgement, or an invalid request. */
  readonly violations: string[];
  readonly #discord: Discord;

  constructor(discord: Discord) {
    this.#discord = discord;
    this.bot = new Person(discord, discord.state.bot);
    this.requests = discord.state.requests;
    this.violations = discord.state.violations;
  }

  addUser(name: string, options: Identity & { locale?: string; manager?: boolean; bot?: boolean } = {}): Person {
    const { locale = 'en-US', manager = false, bot = false } = options;
    const user = { id: this.idFor(options), name, locale, manager, bot };
    this.#discord.state.users.set(user.id, user);
    return new Person(this.#discord, user);
  }

  /** With `userInstall` the bot is no member, and people bring the app along themselves. */
  addServer(
    name: string,
    options: Identity & {
      locale?: string;
      /** Only a Community tells its locale. A server that is given one is a Community by default. */
      community?: boolean;
      /** Changes to the bot's usual rights in the whole server. */
      permissions?: PermissionChanges;
      owner?: Person;
      userInstall?: boolean;
      externalApps?: boolean;
      shard?: readonly [index: number, count: number];
    } = {},
  ): Server {
    const { locale = 'en-US', externalApps = true, shard: [index, count] = [0, 1] } = options;
    const fresh = BigInt(this.idFor(options));
    // Discord routes by the id's timestamp, so move that back to the nearest one on the wanted shard.
    const back = ((fresh >> 22n) - BigInt(index)) % BigInt(count);
    // A worker bit keeps it apart from the ids that were made at that time.
    const id = String(back === 0n ? fresh : (fresh - (back << 22n)) | (1n << 21n));
    if (this.#discord.state.servers.has(id)) return this.addServer(name, { ...options, key: undefined, id: undefined });
    const server: Server = {
      id,
      name,
      locale,
      externalApps,
      community: options.community ?? options.locale !== undefined,
      permissions: changed(USUAL_PERMISSIONS, options.permissions ?? {}),
      channels: new Set(),
      roles: new Map(),
      departed: new Set(),
      bot: 'absent',
      joinedAt: 0,
      ownerId: options.owner?.id,
    };
    const { user } = this.bot;
    const own = {
      // Older than any role that is added later, even one whose id comes from a key.
      id: String(BigInt(stableId(`role ${id}`)) >> 1n),
      name: user.name,
      position: NEW_ROLE_POSITION,
      managed: true,
      members: new Set([user]),
    };
    this.#discord.places.addRole(server, own);
    this.#discord.state.servers.set(id, server);
    if (!options.userInstall) this.setPresence(server, 'member');
    return server;
  }

  /** The bot can give it only if it is neither managed nor above the bot's own, and the bot has Manage Roles. */
  addRole(
    server: Server,
    name: string,
    options: Identity &
      Pick<Role, 'permissions'> & { members?: readonly Person[]; aboveBot?: boolean; managed?: boolean } = {},
  ): Role {
    const { members = [], aboveBot = false, managed = false } = options;
    const position = NEW_ROLE_POSITION + Number(aboveBot);
    const role = {
      id: this.idFor(options),
      name,
      position,
      managed,
      permissions: options.permissions,
      members: new Set(members.map(({ user }) => user)),
    };
    this.#discord.places.addRole(server, role);
    return role;
  }

  addChannel(server: Server, name: string, identity: Identity = {}): Chat {
    return this.add({ kind: 'text', name, server }, identity);
  }

  /** The bot is not in a private one until `addBot`. */
  addThread(parent: Chat, name: string, options: Identity & { isPrivate?: boolean } = {}): Chat {
    const kind = options.isPrivate ? 'private-thread' : 'thread';
    return this.add({ kind, name, server: parent.server, parent: parent.channel }, options);
  }

  /** One person has a DM with the bot, two have one with each other, and more have a group DM. */
  addDm(people: readonly Person[], identity: Identity = {}): Chat {
    const kind = people.length === 1 ? 'bot-dm' : people.length === 2 ? 'dm' : 'group';
    const members = people.map(({ user }) => user);
    return this.add({ kind, name: members.map(({ name }) => name).join(', '), members: new Set(members) }, identity);
  }

  /** Any chat by its id, such as a thread that the bot made and linked. */
  chat(id: string): Chat {
    const channel = this.#discord.state.channels.get(id);
    if (!channel) throw new Error(`There is no channel ${id}`);
    return new Chat(this.#discord, channel);
  }

  /** The commands registered for a server, or else the global ones. */
  commands(server?: Server): Command[] {
    return this.#discord.state.commands.get(server?.id ?? 'global') ?? [];
  }

  /** How many times a bot has logged in to the gateway. Resuming does not count. */
  get logins(): number {
    return this.#discord.gateway.identifies;
  }

  get resumes(): number {
    return this.#discord.gateway.resumes;
  }

  get heartbeats(): number {
    return this.#discord.gateway.heartbeats;
  }

  /** The shards that have logged in or resumed and are still connected, in order. */
  get connectedShards(): number[] {
    return this.#discord.gateway.connectedShards();
  }

  /** The threads and each chat's latest messages, with as many of the newest files as fit. */
  history(maxFileBytes: number): History {
    return historyOf(this.#discord.state, maxFileBytes);
  }

  restore(history: History): void {
    restoreHistory(this.#discord.state, this.#discord.places, history);
  }

  now(): number {
    return this.#discord.state.now();
  }

  /** Moves Discord's clock forward: tokens age and new ids are later. The 3 s to respond stay real. */
  skip(ms: number): void {
    this.#discord.state.skippedMs += ms;
  }

  /** Removes the bot from a server (`absent`), begins an outage with its 503s, or brings it back (`member`). */
  setPresence(server: Server, presence: Server['bot']): void {
    this.#discord.places.setPresence(server, presence);
  }

  /** The hook is asked before every REST request, until it is replaced or cleared. */
  setFaults(hook?: FaultHook): void {
    this.#discord.network.faultHook = hook;
  }

  /** Replaces the delays, losses and limits. With none, every request is answered at once. */
  setNetwork(conditions: Conditions = {}): void {
    this.#discord.network.set(conditions);
  }

  /** Holds the next request that matches until it is released: before it takes effect, or only its answer. */
  hold(matches: (request: SeenRequest) => unknown, leg: Leg = 'request'): Hold {
    return this.#discord.network.hold(matches, leg);
  }

  /** Hears of every request, however long the log grows. */
  onRequest(listener: (request: LoggedRequest) => void): void {
    this.#discord.state.on('request', listener);
  }

  /** Hears of every message as it is posted or edited. */
  onMessage(listener: (message: Shown) => void): void {
    const { state } = this.#discord;
    state.on('message', (message) => listener(show(state, message)));
  }

  /** Cuts the bot's connections. With `refuse` it cannot connect again until `restoreGateway`. */
  dropGateway({ resumable = true, refuse = false } = {}): void {
    this.#discord.gateway.refusing = refuse;
    this.#discord.gateway.drop({ resumable });
  }

  /** The bot's connections die with no sign of it, and with `refuse` it can make no new one until `restoreGateway`. */
  silenceGateway({ refuse = true } = {}): void {
    this.#discord.gateway.refusing = refuse;
    this.#discord.gateway.silence();
  }

  /** Resolves once the bot has read every event so far. */
  eventsDelivered(): Promise<void> {
    return this.#discord.gateway.delivered();
  }

  restoreGateway(): void {
    this.#discord.gateway.restore();
  }

  /** Asked for each heartbeat that comes out of turn: how late its acknowledgement is, or null for never. */
  setAcknowledgements(delayMs: () => number | null = () => 0): void {
    this.#discord.gateway.extraHeartbeatDelay = delayMs;
  }

  /** Ends every interaction token issued so far, as 15 minutes would. */
  expireTokens(): void {
    this.#discord.interactions.expireTokens();
  }

  /** Ends every wait for an answer now: a bare acknowledgement is all that came, and any other interaction fails. */
  endWaits(): void {
    this.#discord.interactions.endWaits();
  }

  private idFor({ id, key }: Identity): string {
    return id ?? (key ? stableId(key) : this.#discord.state.newId());
  }

  private add(details: Pick<Channel, 'kind' | 'name'> & Partial<Channel>, identity: Identity): Chat {
    return new Chat(this.#discord, this.#discord.places.add({ id: this.idFor(identity), ...details }));
  }
}
