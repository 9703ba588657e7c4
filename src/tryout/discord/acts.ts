// What a person does in Discord's client, and how the bot is told of it.
import { MAX_FILE_BYTES } from './messages.js';
import { botIsPresent, type Channel, type Message, type User } from './model.js';
import { toBits } from './permission-bits.js';
import { appPermissions } from './permissions.js';
import type { State } from './state.js';
import { channelJson, featuresOf, localeOf, memberJson, messageJson, userJson } from './wire.js';

export const INTERACTION = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 } as const;

/** What a person did. */
export interface Act {
  readonly type: (typeof INTERACTION)[keyof typeof INTERACTION];
  readonly user: User;
  readonly channel: Channel;
  readonly data: object;
  /** The command's full name. */
  readonly command?: string;
  /** The message whose component was used. */
  readonly message?: Message;
  /** The type of the option being completed. */
  readonly focusedType?: number;
}

export function contextOf(channel: Channel): 0 | 1 | 2 {
  return channel.server ? 0 : channel.kind === 'bot-dm' ? 1 : 2;
}

export function interactionJson(
  state: State,
  { type, user, channel, data, message }: Act,
  id: string,
  token: string,
): object {
  const { server } = channel;
  return {
    id,
    type,
    token,
    data,
    version: 1,
    application_id: state.bot.id,
    channel_id: channel.id,
    channel: channelJson(state, channel),
    message: message && messageJson(state, message),
    app_permissions: String(toBits(appPermissions(channel))),
    locale: user.locale,
    context: contextOf(channel),
    authorizing_integration_owners: botIsPresent(channel) ? { 0: server?.id ?? '0' } : { 1: user.id },
    entitlements: [],
    attachment_size_limit: MAX_FILE_BYTES,
    ...(server
      ? {
          guild_id: server.id,
          guild: { id: server.id, locale: localeOf(server), features: featuresOf(server) },
          guild_locale: localeOf(server),
          member: { ...memberJson(server, user), user: userJson(user) },
        }
      : { user: userJson(user) }),
  };
}
