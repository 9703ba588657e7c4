import type { MessageView } from '../page-server/protocol.js';
import { blockOf, embedOf, fileOf } from './blocks.js';
import { ask } from './connection.js';
import { avatar, directory, goTo, personOf } from './directory.js';
import { button, byId, type Child, elementOf, h } from './dom.js';
import { keepingFocus, offerFocus } from './focus.js';
import { markdown } from './markdown.js';
import { timestamp } from './times.js';

function contextOf({ command, replyTo }: MessageView): Child {
  if (replyTo) return button('context', () => goTo(directory.chat, replyTo), 'In reply to an earlier message');
  if (!command) return undefined;
  const person = personOf(command.by);
  return h(
    'div',
    { className: 'context' },
    avatar(person),
    `${person.name} used `,
    h('span', { className: 'mention' }, `/${command.name}`),
  );
}

function messageOf(message: MessageView): HTMLElement {
  const { id } = message;
  const author = personOf(message.author);
  const heading = h(
    'div',
    { className: 'byline' },
    h('strong', {}, author.name),
    author.bot && h('span', { className: 'tag' }, 'APP'),
    timestamp(message.createdAt, 't'),
    message.edited && h('span', {}, '(edited)'),
  );
  const dismiss = button('link', () => ask({ type: 'dismiss', message: id }), 'Dismiss message');
  const body = h(
    'div',
    { className: 'body' },
    heading,
    message.loading && h('div', { className: 'thinking' }, `${author.name} is thinking…`),
    message.content && markdown(message.content),
    ...message.files.map(fileOf),
    ...message.embeds.map(embedOf),
    ...message.blocks.map((block) => blockOf(id, block)),
    message.private && h('div', { className: 'subtext' }, 'Only you can see this · ', dismiss),
  );
  const className = message.private ? 'private' : message.pingsMe ? 'pinged' : '';
  return h('article', { id: `message-${id}`, className, tabIndex: -1 }, contextOf(message), avatar(author), body);
}

export function showHistory(messages: readonly MessageView[]): void {
  byId('messages').replaceChildren(...messages.map(messageOf));
  byId('scroller').scrollTop = 0;
}

export function showMessage(message: MessageView): void {
  const [old, element] = [elementOf(message.id), messageOf(message)];
  const isNewest = BigInt(message.id) > BigInt(byId('messages').lastElementChild?.id.replace('message-', '') ?? 0);
  if (old) keepingFocus(old, () => old.replaceWith(element), element);
  // An edit to a message older than the history shown stays out of sight.
  else if (isNewest) {
    byId('messages').append(element);
    offerFocus(element);
  }
}

export function removeMessage(id: string): void {
  const old = elementOf(id);
  if (old) keepingFocus(old, () => old.remove());
}
