// Builds a command's interaction data, checking it against the registered definition as Discord's client does.

import { contextOf } from '../discord/acts.js';
import { COMMAND, type Command, type CommandOption, isBranch, OPTION } from '../discord/command-schema.js';
import { MAX_FILE_BYTES } from '../discord/messages.js';
import { botIsPresent, type Channel, type User } from '../discord/model.js';
import { userPermissions } from '../discord/permissions.js';
import type { State } from '../discord/state.js';
import {
  attachmentJson,
  CHANNEL_TYPES,
  channelJson,
  everyoneRole,
  memberJson,
  roleJson,
  userJson,
} from '../discord/wire.js';
import { ClientRefusal } from './refusal.js';

/** A person, a role or a channel is given as anything with its id, and a file by its name and bytes. */
export type OptionValue =
  string | number | boolean | { readonly id: string } | { readonly name: string; readonly data: Buffer | string };
export type OptionValues = Readonly<Record<string, OptionValue | undefined>>;

/** Something that can be run: a command without subcommands, or a subcommand. */
export interface Runnable {
  /** As typed, such as `tournament create`. */
  readonly name: string;
  readonly command: Command;
  /** The group and subcommand that lead to it. */
  readonly branches: readonly CommandOption[];
  readonly options: readonly CommandOption[];
}

type Resolved = Partial<Record<'users' | 'members' | 'channels' | 'roles' | 'attachments', Record<string, object>>>;

function isOffered(command: Command, user: User, channel: Channel): boolean {
  const installed = command.integration_types?.includes(botIsPresent(channel) ? 0 : 1);
  if (!command.guild_id && !(installed && (command.contexts?.includes(contextOf(channel)) ?? true))) return false;
  if (!channel.server || command.default_member_permissions === null) return true;
  const needed = BigInt(command.default_member_permissions);
  return needed !== 0n && (userPermissions(user) & needed) === needed;
}

function leaves(command: Command, branches: CommandOption[]): Runnable[] {
  const options = (branches.at(-1) ?? command).options ?? [];
  if (options.some(isBranch)) return options.flatMap((branch) => leaves(command, [...branches, branch]));
  return [{ name: [command, ...branches].map(({ name }) => name).join(' '), command, branches, options }];
}

function registeredFor(state: State, channel: Channel, kind: number = COMMAND.slash): Command[] {
  const local = channel.server && botIsPresent(channel) ? state.commands.get(channel.server.id) : undefined;
  return [...(local ?? []), ...(state.commands.get('global') ?? [])].filter(({ type }) => type === kind);
}

/** What this person's command picker lists in this channel. */
export function offeredCommands(state: State, user: User, channel: Channel): Runnable[] {
  return registeredFor(state, channel)
    .filter((it) => isOffered(it, user, channel))
    .flatMap((it) => leaves(it, []));
}

/** What this person finds under Apps on someone's menu. */
export function offeredUserCommands(state: State, user: User, channel: Channel): Command[] {
  return registeredFor(state, channel, COMMAND.user).filter((it) => isOffered(it, user, channel));
}

export function userCommandData(state: State, channel: Channel, command: Command, target: User): object {
  const resolved: Resolved = {};
  const target_id = wireValue(state, channel, { type: OPTION.user, name: 'target', description: '' }, target, resolved);
  const { id, name, type, guild_id } = command;
  return { id, name, type, guild_id, target_id, resolved };
}

export function findCommand(state: State, user: User, channel: Channel, name: string): Runnable {
  const [first] = name.split(' ');
  const command = registeredFor(state, channel).find((it) => it.name === first);
  const runnable = command && leaves(command, []).find((it) => it.name === name);
  if (!runnable) throw new ClientRefusal(`There is no command /${name}.`);
  if (!isOffered(command, user, channel)) throw new ClientRefusal(`/${name} is not available to ${user.name} here.`);
  return runnable;
}

function checkedScalar(option: CommandOption, value: OptionValue): string | number | boolean {
  const refuse = (needs: string): never => {
    throw new ClientRefusal(`The option ${option.name} needs ${needs}.`);
  };
  if (option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    refuse(`one of: ${option.choices.map((choice) => choice.value).join(', ')}`);
  }
  if (option.type === OPTION.boolean) return typeof value === 'boolean' ? value : refuse('true or false');
  if (option.type === OPTION.string) {
    const { min_length: min = 1, max_length: max = 6000 } = option;
    const typed = typeof value === 'string' ? value.trim() : refuse('text');
    return typed.length >= min && typed.length <= max ? typed : refuse(`${min} to ${max} characters`);
  }
  if (typeof value !== 'number' || !Number.isFinite(value)) return refuse('a number');
  if (option.type === OPTION.integer && !Number.isSafeInteger(value)) refuse('a whole number');
  if (value < (option.min_value ?? value)) refuse(`a number no less than ${option.min_value}`);
  if (value > (option.max_value ?? value)) refuse(`a number no greater than ${option.max_value}`);
  return value;
}

/** Checks a value, and adds whatever it refers to to `resolved`. */
function wireValue(
  state: State,
  channel: Channel,
  option: CommandOption,
  value: OptionValue,
  resolved: Resolved,
): unknown {
  const id = typeof value === 'object' && 'id' in value ? value.id : '';
  const { server } = channel;
  if (option.type === OPTION.role) {
    const role = server && (id === server.id ? everyoneRole(server) : server.roles.get(id));
    if (!role) throw new ClientRefusal(`The option ${option.name} needs a role.`);
    resolved.roles = { ...resolved.roles, [id]: roleJson(state, server, role) };
    return id;
  }
  if (option.type === OPTION.user) {
    const user = state.users.get(id);
    if (!user) throw new ClientRefusal(`The option ${option.name} needs a person.`);
    resolved.users = { ...resolved.users, [id]: userJson(user) };
    if (server && !server.departed.has(user))
      resolved.members = { ...resolved.members, [id]: memberJson(server, user) };
    return id;
  }
  if (option.type === OPTION.channel) {
    const named = state.channels.get(id);
    if (!named) throw new ClientRefusal(`The option ${option.name} needs a channel.`);
    if (option.channel_types && !option.channel_types.includes(CHANNEL_TYPES[named.kind])) {
      throw new ClientRefusal(`The option ${option.name} needs another kind of channel.`);
    }
    resolved.channels = { ...resolved.channels, [id]: channelJson(state, named) };
    return id;
  }
  if (option.type !== OPTION.attachment) return checkedScalar(option, value);
  if (typeof value !== 'object' || !('data' in value))
    throw new ClientRefusal(`The option ${option.name} needs a file.`);
  const data = Buffer.from(value.data);
  if (data.length > MAX_FILE_BYTES) throw new ClientRefusal('A file can be 10 MiB at most.');
  const attachment = state.store(channel, { name: value.name, data });
  resolved.attachments = { ...resolved.attachments, [attachment.id]: attachmentJson(attachment) };
  return attachment.id;
}

export function findOption({ name: command, options }: Runnable, name: string): CommandOption {
  const option = options.find((it) => it.name === name);
  if (!option) throw new ClientRefusal(`/${command} has no option ${name}.`);
  return option;
}

/** With `focus` it is an autocomplete request: options may be missing, and nothing is resolved. */
export function commandData(
  state: State,
  channel: Channel,
  runnable: Runnable,
  values: OptionValues,
  focus?: { readonly option: CommandOption; readonly typed: string },
): object {
  const resolved: Resolved = {};
  let options: object[] = Object.entries(values).flatMap(([name, value]) => {
    if (value === undefined) return [];
    const option = findOption(runnable, name);
    return { name, type: option.type, value: wireValue(state, channel, option, value, resolved) };
  });
  const missing = runnable.options.find(({ name, required }) => required && values[name] === undefined);
  if (focus) options.push({ name: focus.option.name, type: focus.option.type, value: focus.typed, focused: true });
  else if (missing) throw new ClientRefusal(`The option ${missing.name} is required.`);
  for (const { name, type } of runnable.branches.toReversed()) options = [{ name, type, options }];
  const { id, name, type, guild_id } = runnable.command;
  const hasResolved = !focus && Object.keys(resolved).length > 0;
  return {
    id,
    name,
    type,
    guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: hasResolved ? resolved : undefined,
  };
}
