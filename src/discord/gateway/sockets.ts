import {
  CloseCodes,
  type FetchingStrategyOptions,
  managerToFetchingStrategyOptions,
  type SessionInfo,
  SimpleContextFetchingStrategy,
  SimpleShardingStrategy,
  type WebSocketManager,
  WebSocketShard,
  type WebSocketShardDestroyOptions,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { Collection, type GatewaySendPayload } from 'discord.js';

/** A socket's way to its shard's session. One that has been replaced must leave that session alone. */
class SessionAccess extends SimpleContextFetchingStrategy {
  isReplaced = false;

  override async updateSessionInfo(shard: number, session: SessionInfo | null): Promise<void> {
    if (!this.isReplaced) await super.updateSessionInfo(shard, session);
  }
}

/**
 * Each shard's connection, as in discord.js's own strategy, but one can be replaced at once.
 * The library would first wait 30 s for a dead one to close.
 */
export class Sockets extends SimpleShardingStrategy {
  readonly #manager: WebSocketManager;
  readonly #open = new Collection<number, { socket: WebSocketShard; session: SessionAccess }>();

  constructor(manager: WebSocketManager) {
    super(manager);
    this.#manager = manager;
  }

  override async spawn(shards: number[]): Promise<void> {
    const options = await managerToFetchingStrategyOptions(this.#manager);
    for (const shard of shards) this.#add(shard, options);
  }

  override async connect(): Promise<void> {
    await Promise.all(this.#open.map(({ socket }) => socket.connect()));
  }

  override async destroy(options?: Omit<WebSocketShardDestroyOptions, 'recover'>): Promise<void> {
    await Promise.all(this.#open.map(({ socket }) => socket.destroy(options)));
    this.#open.clear();
  }

  override async send(shard: number, payload: GatewaySendPayload): Promise<void> {
    await this.#open.get(shard)?.socket.send(payload);
  }

  override async fetchStatus(): ReturnType<SimpleShardingStrategy['fetchStatus']> {
    const statuses = await super.fetchStatus();
    for (const [shard, { socket }] of this.#open) statuses.set(shard, socket.status);
    return statuses;
  }

  /** Resumes the shard's session on a new connection. */
  replace(shard: number): void {
    const old = this.#open.get(shard);
    if (!old) return;
    old.session.isReplaced = true;
    void old.socket.destroy({ code: CloseCodes.Resuming });
    this.#manager.emit(WebSocketShardEvents.Closed, { code: CloseCodes.Resuming, shardId: shard });
    // A try that fails is told of by an event, and the socket tries again by itself.
    this.#add(shard, old.session.options)
      .connect()
      .catch(() => {});
  }

  #add(shard: number, options: FetchingStrategyOptions): WebSocketShard {
    const session = new SessionAccess(this.#manager, options);
    const socket = new WebSocketShard(session, shard);
    for (const event of Object.values(WebSocketShardEvents)) {
      socket.on(event, (payload?: object) => {
        if (!session.isReplaced) this.#manager.emit(event, { ...payload, shardId: shard });
      });
    }
    this.#open.set(shard, { socket, session });
    return socket;
  }
}
