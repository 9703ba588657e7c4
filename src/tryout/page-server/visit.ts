import type { WebSocket } from 'ws';
import { z } from 'zod';
import { OPTION } from '../discord/command-schema.js';
import { MESSAGES_A_CHAT } from '../discord/history.js';
import { InteractionFailed } from '../discord/interactions.js';
import { canSee, type Message, type User } from '../discord/model.js';
import { record, type State } from '../discord/state.js';
import type { Chat } from '../driver/chat.js';
import { offeredCommands, offeredUserCommands } from '../driver/commands.js';
import type { Person } from '../driver/person.js';
import { ClientRefusal } from '../driver/refusal.js';
import { type Reply, type Shown, show } from '../driver/shown.js';
import type { Club } from './club.js';
import { messageView } from './message-view.js';
import { pickerFor, type Typist } from './picker.js';
import type { Push, Request, Result } from './protocol.js';
import { requestSchema } from './requests.js';
import { parseLine, valuesOf } from './typed-line.js';

const envelope = z.object({ id: z.int(), request: z.unknown() });

/** One open page: who it is, where it looks, and what it asks for. Others' private messages never reach it. */
export class Visit {
  private me: Person;
  private chat: Chat;
  private form?: Reply;

  constructor(
    private readonly socket: WebSocket,
    private readonly state: State,
    private readonly club: Club,
    private readonly clubChanged: () => void,
  ) {
    [this.chat] = club.chatsOf(club.people[0]);
    this.me = club.people[0].in(this.chat);
    socket.on('message', (data) => this.receive(String(data)).catch(() => socket.close(1003, 'Unreadable request')));
  }

  sendDirectory(): void {
    const { club, me } = this;
    const directory = {
      me: me.id,
      chat: this.chat.id,
      locale: me.user.locale,
      people: club.everyone().map(({ user: { id, name, bot, manager } }) => ({ id, name, bot, manager })),
      roles: club.roles.map(({ id, name }) => ({ id, name })),
      chats: club.chatsOf(me).map((chat) => club.describe(chat, me)),
      userCommands: offeredUserCommands(this.state, me.user, this.chat.channel).map(({ name, name_localizations }) => ({
        name,
        label: name_localizations?.[me.user.locale] ?? name,
      })),
    };
    this.push({ type: 'directory', directory });
  }

  showMessage(message: Message): void {
    if (this.sees(message)) this.push({ type: 'message', message: messageView(this.state, message, this.me.user) });
    if (!message.onlyFor && !message.editedAt)
      this.push({ type: 'activity', chat: message.channel.id, pinged: message.pinged });
  }

  removeMessage(message: Message): void {
    if (this.sees(message)) this.push({ type: 'deleted', id: message.id });
  }

  releaseMessage({ id }: Message, by: User): void {
    if (by === this.me.user) this.push({ type: 'acknowledged', id });
  }

  private sees(message: Message): boolean {
    return message.channel === this.chat.channel && canSee(this.me.user, message);
  }

  private typist(): Typist {
    return {
      me: this.me,
      named: this.club.named(),
      commands: offeredCommands(this.state, this.me.user, this.chat.channel),
    };
  }

  private push(push: Push): void {
    this.socket.send(JSON.stringify(push));
  }

  private async receive(text: string): Promise<void> {
    const { id, request } = envelope.parse(JSON.parse(text));
    const parsed = requestSchema.safeParse(request);
    const result = parsed.success
      ? await this.handle(parsed.data).catch((error) => this.explain(error))
      : { error: parsed.error.issues[0].message };
    this.push({ type: 'result', id, result });
  }

  private explain(error: Error): Result {
    if (error instanceof ClientRefusal) return { error: error.message };
    if (!(error instanceof InteractionFailed))
      record(this.state.violations, `The page's server failed: ${error.stack}`);
    return { error: 'This interaction failed.' };
  }

  private async handle(request: Request): Promise<Result> {
    switch (request.type) {
      case 'view':
        this.view(request.me, request.chat);
        return {};
      case 'addPerson':
        this.club.addPerson();
        this.clubChanged();
        return {};
      case 'language':
        this.club.setLocale(request.locale);
        this.clubChanged();
        return {};
      case 'suggest':
        return { picker: await pickerFor(request.line, this.typist()) };
      case 'send':
        return this.send(request);
      case 'runOn': {
        const target = this.club.everyone().find(({ id }) => id === request.person);
        if (!target) throw new ClientRefusal('There is no such person.');
        return this.resultOf(await this.me.runOn(target, request.command));
      }
      case 'press':
        return this.resultOf(await this.me.press(this.visible(request.message), request));
      case 'choose':
        return this.resultOf(await this.me.choose(this.visible(request.message), request.values, request));
      case 'submit':
        return this.resultOf(await this.me.submit(this.form ?? {}, request.values));
      case 'dismiss':
        if (this.visible(request.message).private) this.state.deleteMessage(request.message);
        return {};
    }
  }

  /** An unknown person, or a DM that is not theirs, gives way to the first. */
  private view(personId = this.me.id, chatId = this.chat.id): void {
    const person = this.club.people.find(({ id }) => id === personId) ?? this.club.people[0];
    if (!this.state.channels.has(chatId)) this.club.restoreThread(chatId);
    const chats = this.club.chatsOf(person);
    this.chat = chats.find(({ id }) => id === chatId) ?? chats[0];
    this.me = person.in(this.chat);
    this.form = undefined;
    this.sendDirectory();
    const messages = this.state.messagesIn(this.chat.channel).filter((it) => this.sees(it));
    this.push({
      type: 'history',
      messages: messages.slice(-MESSAGES_A_CHAT).map((it) => messageView(this.state, it, person.user)),
    });
  }

  private async send({ line, file }: Extract<Request, { type: 'send' }>): Promise<Result> {
    const { commands, named } = this.typist();
    const people = this.club.everyone();
    const command = parseLine(line, commands, named);
    if (!command && line.trimStart().startsWith('/')) throw new ClientRefusal(this.whyNoCommand(line));
    const fileOption = command?.runnable.options.find(({ type }) => type === OPTION.attachment);
    if (file && !fileOption) throw new ClientRefusal('A file can only go with a command that takes one.');
    if (!command) {
      const mention = (typed: string, name: string): string =>
        people.find(({ user }) => user.name.toLowerCase() === name.toLowerCase())?.mention ?? typed;
      this.me.say(line.replace(/(?<![\w<])@(\w+)/g, mention));
      return { posted: true };
    }
    const values = valuesOf(command, named);
    if (file && fileOption) values[fileOption.name] = { name: file.name, data: Buffer.from(file.base64, 'base64') };
    return this.resultOf(await this.me.run(command.runnable.name, values));
  }

  private whyNoCommand(line: string): string {
    const [name] = line.trim().slice(1).toLowerCase().split(/\s/);
    const branches = this.typist().commands.filter(({ command }) => command.name === name);
    if (branches.length > 0) return `Choose one: ${branches.map((it) => `/${it.name}`).join(', ')}.`;
    if (this.state.commands.size === 0) return 'The bot is still starting. Try again in a moment.';
    return `${this.me.user.name} has no command /${name} here. Type / to see them all.`;
  }

  private visible(id: string): Shown {
    const message = this.state.messages.get(id);
    if (!message || !this.sees(message)) throw new ClientRefusal('That message is gone.');
    return show(this.state, message);
  }

  private resultOf(reply: Reply): Result {
    if (reply.modal) this.form = reply;
    return { modal: reply.modal, posted: reply.kind === 'new' };
  }
}
