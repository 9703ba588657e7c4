import { type Act, INTERACTION } from '../discord/acts.js';
import { type Choice, COMMAND, HANDLER } from '../discord/command-schema.js';
import type { Discord } from '../discord/index.js';
import { blankMessage } from '../discord/messages.js';
import type { Modal } from '../discord/modal-schema.js';
import { type Channel, canSee, type Message, type User } from '../discord/model.js';
import { canView } from '../discord/permissions.js';
import type { Chat, WaitOptions, Wanted } from './chat.js';
import {
  commandData,
  findCommand,
  findOption,
  type OptionValues,
  offeredUserCommands,
  userCommandData,
} from './commands.js';
import { chosenValues, type FormValues, modalData } from './forms.js';
import { ClientRefusal } from './refusal.js';
import { type Reply, replyOf, type Shown, show } from './shown.js';

/** A message, or the reply that made or edited it. */
type Target = Shown | Reply;

/** The act that opened each modal, since its submission belongs to the same channel and message. */
const openedBy = new WeakMap<Modal, Omit<Act, 'user'>>();

/**
 * Someone using Discord's client. Each act resolves with the bot's response. It rejects with `ClientRefusal` if the
 * client would not send it, and with `InteractionFailed` if the bot does not answer.
 */
export class Person {
  readonly id: string;
  /** How a message names them: `<@id>`. */
  readonly mention: string;
  readonly #discord: Discord;
  readonly #chat?: Chat;

  constructor(
    discord: Discord,
    readonly user: User,
    chat?: Chat,
  ) {
    this.#discord = discord;
    this.#chat = chat;
    this.id = user.id;
    this.mention = `<@${user.id}>`;
  }

  /** The same person, typing in that chat. */
  in(chat: Chat): Person {
    return new Person(this.#discord, this.user, chat);
  }

  /** `name` includes any subcommand, as in `tournament create`. */
  async run(name: string, values: OptionValues = {}): Promise<Reply> {
    const { state } = this.#discord;
    const { channel } = this.chat();
    const data = commandData(state, channel, findCommand(state, this.user, channel, name), values);
    return this.send({ type: INTERACTION.command, channel, data, command: name });
  }

  /** Picks a user command from the target's menu. */
  async runOn(target: Person, name: string): Promise<Reply> {
    const { state } = this.#discord;
    const { channel } = this.chat();
    const command = offeredUserCommands(state, this.user, channel).find((it) => it.name === name);
    if (!command) throw new ClientRefusal(`${target.user.name}'s menu has no ${name}.`);
    const data = userCommandData(state, channel, command, target.user);
    return this.send({ type: INTERACTION.command, channel, data, command: name });
  }

  async autocomplete(name: string, optionName: string, typed = '', others: OptionValues = {}): Promise<Choice[]> {
    const { state, interactions } = this.#discord;
    const { channel } = this.chat();
    const runnable = findCommand(state, this.user, channel, name);
    const option = findOption(runnable, optionName);
    if (!option.autocomplete) throw new ClientRefusal(`The option ${optionName} has no autocomplete.`);
    const data = commandData(state, channel, runnable, others, { option, typed });
    const act = { user: this.user, channel, data, command: name, focusedType: option.type };
    const outcome = await interactions.send({ ...act, type: INTERACTION.autocomplete });
    return outcome.kind === 'suggestions' ? outcome.choices : [];
  }

  /** Runs a command with a suggestion's name in place of its value, as Discord's client sometimes does. */
  runWithName(name: string, optionName: string, choice: Choice, others: OptionValues = {}): Promise<Reply> {
    return this.run(name, { ...others, [optionName]: choice.name_localizations?.[this.user.locale] ?? choice.name });
  }

  /** Starts the Activity from the app launcher, by its Entry Point command. */
  async launch(): Promise<Reply> {
    const { state, activities } = this.#discord;
    const { channel } = this.chat();
    const command = state.commands.get('global')?.find(({ type }) => type === COMMAND.entryPoint);
    if (!command) throw new ClientRefusal('This app has no Activity.');
    const { id, name, type, handler } = command;
    if (handler === HANDLER.bot)
      return this.send({ type: INTERACTION.command, channel, data: { id, name, type }, command: name });
    return replyOf(state, { kind: 'activity', instanceId: activities.join(this.user, channel) });
  }

  /** The code that an Activity's `authorize` would get. */
  authorize(): string {
    return this.#discord.activities.authorize(this.user);
  }

  leaveActivity(): void {
    this.#discord.activities.leave(this.user, this.chat().channel);
  }

  /**
   * A label is looked up on the message as it is now. A `customId` is sent unchecked: a forged one, or a stale one
   * kept from `message.button(label)`.
   */
  async press(target: Target, button: string | RegExp | { readonly customId?: string }): Promise<Reply> {
    const message = this.current(target);
    const byLabel = typeof button === 'string' || button instanceof RegExp;
    const found = byLabel ? show(this.#discord.state, message).button(button) : undefined;
    if (found?.disabled) throw new ClientRefusal(`The button ${found.label} is disabled.`);
    const customId = byLabel ? found?.customId : button.customId;
    if (customId === undefined) throw new ClientRefusal('A link button sends nothing to the bot.');
    const data = { component_type: 2, custom_id: customId };
    return this.send({ type: INTERACTION.component, channel: message.channel, message, data });
  }

  /** Picks by value or label, in the select with that custom id or else the first. With `forged`, any value is sent. */
  async choose(
    target: Target,
    picks: string | readonly string[],
    { customId, forged }: { readonly customId?: string; readonly forged?: boolean } = {},
  ): Promise<Reply> {
    const message = this.current(target);
    const select = show(this.#discord.state, message).selects.find((it) => it.custom_id === (customId ?? it.custom_id));
    if (!select || select.disabled) throw new ClientRefusal('The message has no such menu, or it is disabled.');
    const values = forged ? [picks].flat() : chosenValues(select, [picks].flat());
    const data = { component_type: 3, custom_id: select.custom_id, values };
    return this.send({ type: INTERACTION.component, channel: message.channel, message, data });
  }

  async submit({ modal }: Pick<Reply, 'modal'>, values: FormValues | string): Promise<Reply> {
    const opener = modal && openedBy.get(modal);
    if (!opener) throw new ClientRefusal('That reply opened no form.');
    const message = opener.message && (this.#discord.state.messages.get(opener.message.id) ?? opener.message);
    return this.send({
      type: INTERACTION.modalSubmit,
      channel: opener.channel,
      message,
      data: modalData(modal, values),
    });
  }

  /** Plain chat, which the bot never sees. It reopens an archived thread. */
  say(content: string): Shown {
    const { state, places } = this.#discord;
    const { channel } = this.chat();
    if (!content.trim() || content.length > 2000) throw new ClientRefusal('A message needs 1 to 2000 characters.');
    if (channel.locked && !this.user.manager) throw new ClientRefusal('This thread is locked.');
    if (channel.archived) places.update(channel, { archived: false });
    const pinged = [...content.matchAll(/<@(\d+)>/g)].map(([, id]) => id);
    return show(
      state,
      state.publish({ ...blankMessage(state, channel), author: this.user, content, pinged, mentioned: pinged }),
    );
  }

  /** The chat as this person sees it, their private messages included. */
  messages(): Shown[] {
    return this.chat().messages(this.user);
  }

  waitFor(wanted: Wanted, options?: WaitOptions): Promise<Shown> {
    return this.chat().waitFor(wanted, options, this.user);
  }

  private chat(): Chat {
    if (!this.#chat) throw new Error(`${this.user.name} is in no chat: use .in(chat)`);
    return this.#chat;
  }

  /** A deleted message is taken as it was last read, like a tap that raced its deletion. */
  private current(target: Target): Message {
    const { state } = this.#discord;
    const shown = 'kind' in target ? target.message : target;
    const channel = state.channels.get(shown.channelId);
    if (!channel) throw new ClientRefusal('That channel is gone.');
    const { id, content, embeds, components } = shown;
    const onlyFor = shown.private ? this.user : undefined;
    const message = state.messages.get(id) ?? {
      ...blankMessage(state, channel),
      id,
      content,
      embeds,
      components,
      onlyFor,
    };
    if (!canSee(this.user, message)) throw new ClientRefusal(`${this.user.name} cannot see that private message.`);
    return message;
  }

  private requireOpen(channel: Channel): void {
    if (!this.#discord.state.channels.has(channel.id)) throw new ClientRefusal('That channel is gone.');
    if (channel.archived) throw new ClientRefusal('This thread is archived. Send a message to reopen it.');
    if (channel.server?.bot === 'outage') throw new ClientRefusal('This server is unavailable.');
    if (!canView(this.user, channel))
      throw new ClientRefusal(`${this.user.name} ${channel.server ? 'cannot see this channel' : 'is not in this DM'}.`);
  }

  private async send(act: Omit<Act, 'user'>): Promise<Reply> {
    this.requireOpen(act.channel);
    const outcome = await this.#discord.interactions.send({ ...act, user: this.user });
    if (outcome.kind === 'modal') openedBy.set(outcome.modal, act);
    return replyOf(this.#discord.state, outcome);
  }
}
