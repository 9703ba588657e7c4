import type { ButtonView, EmbedView, FileView, MessageView, Request, SelectView } from '../page-server/protocol.js';
import { ask } from './connection.js';
import { avatar, goTo, personOf } from './directory.js';
import { button, byId, type Child, h } from './dom.js';
import { follow, selectOf } from './forms.js';
import { link, markdown } from './markdown.js';
import { timestamp } from './times.js';

const elementOf = (id: string): HTMLElement | null => document.getElementById(`message-${id}`);

function fileOf({ name, url, size, description, isImage, width, height }: FileView): HTMLElement {
  if (isImage) {
    const image = h('img', { src: url, alt: description ?? name, decoding: 'sync', ...(width && { width, height }) });
    return h('a', { className: 'picture', href: url, target: '_blank' }, image);
  }
  const sizeText = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(1)} KB`;
  return h(
    'a',
    { className: 'file', href: url, download: name },
    h('span', {}, name),
    h('small', {}, `${sizeText} · Download`),
  );
}

function embedOf({ color, author, title, description, fields, images, footer }: EmbedView): HTMLElement {
  const cells = fields.map(({ name, value, inline }) =>
    h('div', { className: inline ? 'field inline' : 'field' }, markdown(name, 'name'), markdown(value)),
  );
  const element = h(
    'div',
    { className: 'embed' },
    author && h('div', { className: 'name' }, author),
    title && markdown(title, 'title'),
    description && markdown(description),
    cells.length > 0 && h('div', { className: 'fields' }, ...cells),
    ...images.map(fileOf),
    footer && h('div', { className: 'subtext' }, footer),
  );
  if (color !== undefined) element.style.borderLeftColor = `#${color.toString(16).padStart(6, '0')}`;
  return element;
}

async function interact(control: HTMLElement, request: Request & { message: string }): Promise<void> {
  if (control.ariaBusy === 'true') return;
  control.ariaBusy = 'true';
  elementOf(request.message)?.querySelector('.error')?.remove();
  const result = await ask(request);
  control.ariaBusy = 'false';
  if (result.error)
    elementOf(request.message)
      ?.querySelector('.body')
      ?.append(h('p', { className: 'error', role: 'alert' }, result.error));
  follow(result);
}

function controlOf(message: string, view: ButtonView | SelectView): Child {
  const { customId = '' } = view;
  if (view.kind === 'select') {
    const select = selectOf(view);
    const choose = (): Promise<void> =>
      interact(select, {
        type: 'choose',
        message,
        customId,
        values: [...select.selectedOptions].map(({ value }) => value),
      });
    if (view.multiple) return h('div', { className: 'row' }, select, button('button style-2', choose, 'Choose'));
    select.onchange = choose;
    return select;
  }
  const className = `button style-${view.style}`;
  if (view.url && !view.disabled) return link(view.url, className, view.label);
  const element = button(className, () => interact(element, { type: 'press', message, customId }), view.label);
  element.disabled = view.disabled;
  return element;
}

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
    ...message.rows.map((row) => h('div', { className: 'row' }, ...row.map((view) => controlOf(id, view)))),
    message.private && h('div', { className: 'subtext' }, 'Only you can see this · ', dismiss),
  );
  const className = message.private ? 'private' : message.pingsMe ? 'pinged' : '';
  return h('article', { id: `message-${id}`, className }, contextOf(message), avatar(author), body);
}

export function showHistory(messages: readonly MessageView[]): void {
  byId('messages').replaceChildren(...messages.map(messageOf));
  byId('scroller').scrollTop = 0;
}

export function showMessage(message: MessageView): void {
  const [old, element] = [elementOf(message.id), messageOf(message)];
  const hadKeyboardFocus = old?.querySelector(':focus-visible');
  if (old) old.replaceWith(element);
  // An edit to a message older than the history shown stays out of sight.
  else if (BigInt(message.id) > BigInt(byId('messages').lastElementChild?.id.replace('message-', '') ?? 0))
    byId('messages').append(element);
  if (hadKeyboardFocus) element.querySelector<HTMLElement>('.row :enabled')?.focus();
}

export function removeMessage(id: string): void {
  elementOf(id)?.remove();
}
