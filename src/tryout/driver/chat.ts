import type { Discord } from '../discord/index.js';
import { type Channel, canSee, type Message, type Server, type User } from '../discord/model.js';
import type { PermissionChanges } from '../discord/permission-bits.js';
import { type Shown, show } from './shown.js';

export type Wanted = string | RegExp | ((message: Shown) => unknown);

export interface WaitOptions {
  /** Only messages newer than this one count. */
  readonly after?: { readonly id: string };
  readonly timeoutMs?: number;
}

function matches(wanted: Wanted, message: Shown): boolean {
  if (typeof wanted === 'function') return Boolean(wanted(message));
  return typeof wanted === 'string' ? message.text.includes(wanted) : wanted.test(message.text);
}

/** A channel, thread or DM: what can be read there, and what a moderator can do to it. */
export class Chat {
  readonly id: string;
  readonly server?: Server;
  readonly #discord: Discord;

  constructor(
    discord: Discord,
    readonly channel: Channel,
  ) {
    this.#discord = discord;
    this.id = channel.id;
    this.server = channel.server;
  }

  /** Oldest first. A viewer also sees their own private messages. */
  messages(viewer?: User): Shown[] {
    const { state } = this.#discord;
    return state
      .messagesIn(this.channel)
      .filter((it) => canSee(viewer, it))
      .map((it) => show(state, it));
  }

  /** The newest message that matches, or else the first to be posted or edited so that it does. */
  waitFor(wanted: Wanted, { after, timeoutMs = 20_000 }: WaitOptions = {}, viewer?: User): Promise<Shown> {
    const { state } = this.#discord;
    const counts = (message: Shown): boolean => BigInt(message.id) > BigInt(after?.id ?? 0) && matches(wanted, message);
    return new Promise((resolve, reject) => {
      const existing = this.messages(viewer).findLast(counts);
      if (existing) return resolve(existing);
      const timer = setTimeout(() => {
        state.off('message', check);
        const latest = this.messages(viewer)
          .slice(-5)
          .map(({ text }) => text);
        reject(new Error(`No message matched ${wanted}. The latest were:\n${latest.join('\n---\n')}`));
      }, timeoutMs);
      const check = (message: Message): void => {
        if (message.channel !== this.channel || !canSee(viewer, message)) return;
        const shown = show(state, message);
        if (!counts(shown)) return;
        clearTimeout(timer);
        state.off('message', check);
        resolve(shown);
      };
      state.on('message', check);
    });
  }

  /** Oldest first. */
  threads(): Chat[] {
    return [...(this.server?.channels ?? [])]
      .filter((it) => it.parent === this.channel)
      .map((it) => new Chat(this.#discord, it));
  }

  /** Gives the bot the server's permissions, changed as stated. On a thread it changes the parent's. */
  setPermissions(changes: PermissionChanges): void {
    this.setOverwrite(this.#discord.state.bot, changes);
  }

  /** The same for a person or a role. The server itself stands for @everyone. */
  setOverwrite({ id }: { readonly id: string }, { allow, deny }: PermissionChanges): void {
    const channel = this.channel.parent ?? this.channel;
    this.#discord.places.update(channel, { overwrites: new Map(channel.overwrites).set(id, { allow, deny }) });
  }

  archive({ locked = false } = {}): void {
    if (!this.channel.parent) throw new Error('Only a thread can be archived');
    this.#discord.places.update(this.channel, { archived: true, locked });
  }

  unlock(): void {
    this.#discord.places.update(this.channel, { archived: false, locked: false });
  }

  addBot(): void {
    this.#discord.places.addBot(this.channel);
  }

  removeBot(): void {
    this.#discord.places.removeBot(this.channel);
  }

  deleteMessage(message: { readonly id: string }): void {
    this.#discord.state.deleteMessage(message.id);
  }

  delete(): void {
    this.#discord.places.delete(this.channel);
  }
}
