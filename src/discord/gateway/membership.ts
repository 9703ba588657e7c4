import { GatewayDispatchEvents as Dispatch, type GatewayDispatchPayload } from 'discord.js';
import { serverJoined, serverLeft, serversListed } from '../../app/people/membership.js';
import { Queues } from '../../app/queues.js';
import type { Chat } from '../chat.js';
import { welcomeIfNew } from '../lobby/welcome.js';
import type { LineWatch } from './line-watch.js';

const RETRY_MS = 2000;

/** Stores which servers have the bot, in the order that the gateway tells of it. */
export class MembershipWatch {
  readonly #chat: Chat;
  readonly #lines: LineWatch;
  readonly #queues = new Queues();
  /** Each shard's login, until its list of servers is stored. */
  readonly #logins = new Map<number, GatewayDispatchPayload>();
  /** Known from the first login, which comes before all else. */
  #applicationId = '';

  constructor(chat: Chat, lines: LineWatch) {
    this.#chat = chat;
    this.#lines = lines;
  }

  /** Until then the shard must run no jobs: one could erase a server that took the bot back while it was offline. */
  isCatchingUp(shard: number): boolean {
    return this.#logins.has(shard);
  }

  disconnected(shard: number): void {
    this.#logins.delete(shard);
  }

  receive(packet: GatewayDispatchPayload, shard: number): void {
    const { app } = this.#chat;
    if (packet.t === Dispatch.GuildCreate) {
      this.#store(() => serverJoined(app, this.#applicationId, packet.d.id));
      this.#store(() => welcomeIfNew(this.#chat, packet.d.id));
    }
    if (packet.t === Dispatch.GuildDelete && !packet.d.unavailable) this.#store(() => serverLeft(app, packet.d.id));
    if (packet.t !== Dispatch.Ready) return;
    const ids = packet.d.guilds.map(({ id }) => id);
    this.#applicationId = packet.d.application.id;
    this.#logins.set(shard, packet);
    this.#store(async () => {
      await serversListed(app, this.#applicationId, { id: shard, count: app.shardCount }, ids);
      if (this.#logins.get(shard) !== packet) return;
      this.#logins.delete(shard);
      this.#lines.received(shard, packet.s);
    });
  }

  /** Discord tells of a change only once, so storing it is tried until it works. */
  #store(work: () => Promise<void>): void {
    const attempt = (): Promise<void> =>
      work().catch((err: unknown) => {
        this.#chat.app.log.warn({ err }, 'could not store a change of servers. Trying again');
        return this.#chat.app.clock.sleep(RETRY_MS).then(attempt);
      });
    void this.#queues.run('servers', attempt);
  }
}
