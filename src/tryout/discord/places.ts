// Servers and channels come, change and go here, so that the bot and the page both hear of it.
import type { Gateway } from './gateway.js';
import { type Channel, type Role, type Server, shutsOutBot } from './model.js';
import type { State } from './state.js';
import { channelJson, roleJson, serverJson } from './wire.js';

export class Places {
  constructor(
    private readonly state: State,
    private readonly gateway: Gateway,
  ) {}

  setPresence(server: Server, presence: Server['bot']): void {
    if (server.bot === 'absent') server.joinedAt = this.state.now();
    server.bot = presence;
    if (presence === 'member') this.gateway.dispatch(server, 'GUILD_CREATE', serverJson(this.state, server));
    else
      this.gateway.dispatch(server, 'GUILD_DELETE', { id: server.id, unavailable: presence === 'outage' || undefined });
  }

  addRole(server: Server, role: Role): void {
    server.roles.set(role.id, role);
    if (server.bot === 'member')
      this.gateway.dispatch(server, 'GUILD_ROLE_CREATE', {
        guild_id: server.id,
        role: roleJson(this.state, server, role),
      });
  }

  add(details: Pick<Channel, 'id' | 'kind' | 'name'> & Partial<Channel>): Channel {
    const channel: Channel = {
      members: new Set(),
      messageIds: new Set(),
      overwrites: new Map(),
      archived: false,
      locked: false,
      ...details,
    };
    this.state.channels.set(channel.id, channel);
    channel.server?.channels.add(channel);
    this.announce(channel, 'CREATE');
    return channel;
  }

  update(channel: Channel, changes: Partial<Pick<Channel, 'name' | 'overwrites' | 'archived' | 'locked'>>): void {
    Object.assign(channel, changes);
    this.announce(channel, 'UPDATE');
  }

  /** As a mention of the bot does. */
  addBot(thread: Channel): void {
    thread.members.add(this.state.bot);
    this.announce(thread, 'CREATE');
  }

  /** The bot is not told. */
  removeBot(thread: Channel): void {
    thread.members.delete(this.state.bot);
  }

  delete(channel: Channel): void {
    for (const other of channel.server?.channels ?? []) if (other.parent === channel) this.delete(other);
    for (const id of channel.messageIds) this.state.deleteMessage(id);
    this.state.channels.delete(channel.id);
    channel.server?.channels.delete(channel);
    this.announce(channel, 'DELETE');
  }

  private announce(channel: Channel, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    if (channel.server?.bot === 'member' && !shutsOutBot(channel)) {
      const event = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
      this.gateway.dispatch(channel.server, event, channelJson(this.state, channel));
    }
    this.state.emit('channel', channel);
  }
}
