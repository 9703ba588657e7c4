import type { Chat, Permission, PermissionChanges, Person, Server, StandIn } from '../../src/tryout/index.js';

type Name = 'alice' | 'bob' | 'carol' | 'manager';

export interface SceneOptions {
  /** A `dm` is between Alice and Bob, a `bot-dm` between Alice and the bot, and a `group` holds all four. */
  readonly kind?: 'channel' | 'thread' | 'private-thread' | 'dm' | 'bot-dm' | 'group';
  /** An earlier scene's server, in place of a new one. */
  readonly server?: Server;
  /** A server that the bot has not joined. */
  readonly userInstall?: boolean;
  /** False makes a user-installed app's replies private. */
  readonly externalApps?: boolean;
  readonly shard?: readonly [index: number, count: number];
  /** Changes to the bot's usual permissions. */
  readonly deny?: readonly Permission[];
  readonly allow?: readonly Permission[];
  /** The same, in the whole server, as for Manage Roles. */
  readonly permissions?: PermissionChanges;
  /** A server that is given a locale is a Community, unless this is false. */
  readonly community?: boolean;
  readonly locales?: Partial<Record<Name | 'server', string>>;
}

export interface Scene extends Record<Name, Person> {
  readonly channel: Chat;
  readonly server?: Server;
  /** One more person in this channel. */
  join(name: string, options?: { locale?: string; manager?: boolean; bot?: boolean }): Person;
}

/** Fresh people in a fresh channel, so that many tests can share one bot. */
export function newScene(driver: StandIn['driver'], options: SceneOptions = {}): Scene {
  const { kind = 'channel', locales = {} } = options;
  const people = [
    driver.addUser('Alice', { locale: locales.alice }),
    driver.addUser('Bob', { locale: locales.bob }),
    driver.addUser('Carol', { locale: locales.carol }),
    driver.addUser('Manager', { locale: locales.manager, manager: true }),
  ];

  function newChat(): Chat {
    if (kind === 'dm' || kind === 'bot-dm' || kind === 'group')
      return driver.addDm(people.slice(0, { 'bot-dm': 1, dm: 2, group: 4 }[kind]));
    const server = options.server ?? driver.addServer('Club', { ...options, locale: locales.server });
    const parent = driver.addChannel(server, 'games');
    if (options.deny || options.allow) parent.setPermissions(options);
    return kind === 'channel' ? parent : driver.addThread(parent, 'a thread', { isPrivate: kind === 'private-thread' });
  }

  const channel = newChat();
  const [alice, bob, carol, manager] = people.map((person) => person.in(channel));
  const join: Scene['join'] = (name, details) => driver.addUser(name, details).in(channel);
  return { alice, bob, carol, manager, channel, server: channel.server, join };
}
