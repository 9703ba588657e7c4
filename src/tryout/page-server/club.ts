import type { Role, Server } from '../discord/model.js';
import type { Chat } from '../driver/chat.js';
import type { Driver } from '../driver/driver.js';
import type { Person } from '../driver/person.js';
import { ClientRefusal } from '../driver/refusal.js';
import type { Named } from './named.js';
import type { ChatView } from './protocol.js';

const NAMES = 'Alice Bob Carol Dave Erin Frank Grace Hana Ivan Jun Kim Linh Mei Noor Omar Pia'.split(' ');
const FIRST_PEOPLE = 3;

/** The server that the page shows. Ids come from names, so the bot's data file fits the next run too. */
export class Club {
  readonly people: Person[] = [];
  readonly server: Server;
  readonly roles: readonly Role[];
  private readonly channels: Chat[];
  private readonly dms: Chat[] = [];

  constructor(private readonly driver: Driver) {
    this.server = driver.addServer('Try-out club', {
      key: 'server',
      community: true,
      permissions: { allow: ['ManageRoles'] },
    });
    this.channels = ['general', 'tournaments'].map((name) => driver.addChannel(this.server, name, { key: `#${name}` }));
    driver.addThread(this.channels[0], 'side table', { key: 'thread' });
    while (this.people.length < FIRST_PEOPLE) this.addPerson();
    this.dms.push(driver.addDm(this.people.slice(0, 2), { key: 'dm' }));
    this.roles = [
      driver.addRole(this.server, 'Organiser', { key: 'role Organiser', members: [this.people[1]] }),
      driver.addRole(this.server, 'Champion', { key: 'role Champion' }),
    ];
  }

  /** Has the bot post its welcome in the first channel, as it does in a server that has just added it. */
  inviteWelcome(): void {
    this.server.systemChannelId = this.channels[0].id;
  }

  addPerson(): void {
    const name = NAMES[this.people.length];
    if (!name) throw new ClientRefusal(`The try-out has room for ${NAMES.length} people.`);
    const person = this.driver.addUser(name, {
      key: `@${name}`,
      manager: name === NAMES[0],
      locale: this.server.locale,
    });
    this.people.push(person);
    this.dms.push(this.driver.addDm([person], { key: `dm ${name}` }));
  }

  /** The people and the bot. */
  everyone(): Person[] {
    return [...this.people, this.driver.bot];
  }

  /** All that a command can name. */
  named(): Named[] {
    return [...this.everyone(), ...this.roles, ...this.channels];
  }

  /** Switches the server and everyone in it, so that shared and private messages both follow. */
  setLocale(locale: string): void {
    this.server.locale = locale;
    for (const { user } of this.people) user.locale = locale;
  }

  /** The bot's data file may link to a thread that it started in an earlier run. Following the link brings it back. */
  restoreThread(id: string): void {
    this.driver.addThread(this.channels[0], 'earlier thread', { id });
  }

  chatsOf({ user }: Person): Chat[] {
    const dms = this.dms.filter(({ channel }) => channel.members.has(user));
    return [...this.channels.flatMap((chat) => [chat, ...chat.threads()]), ...dms];
  }

  describe({ id, channel }: Chat, viewer: Person): ChatView {
    if (channel.server) return { id, name: channel.name, kind: channel.parent ? 'thread' : 'channel' };
    const other = [...channel.members].find((user) => user !== viewer.user) ?? this.driver.bot.user;
    return { id, name: other.name, kind: 'dm' };
  }
}
