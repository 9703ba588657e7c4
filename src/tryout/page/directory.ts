// Who is here, which chats there are, and the controls that switch between them.
import type { ChatView, Directory, PersonView } from '../page-server/protocol.js';
import { ask } from './connection.js';
import { button, byId, elementOf, h } from './dom.js';

const AVATAR_COLORS = ['#c2457e', '#2a7fc1', '#2d8655', '#b5621b', '#7b5cd6', '#1f8484', '#c04444'];

export let directory: Directory = { me: '', chat: '', locale: 'en-US', people: [], roles: [], chats: [], commands: [] };

const unreadChats = new Set<string>();
/** The chat in which each person was last pinged, until they look at it. */
const pings = new Map<string, string>();

export function personOf(id: string): PersonView {
  return directory.people.find((it) => it.id === id) ?? { id, name: 'unknown-user', bot: false, manager: false };
}

export function avatar(person: PersonView): HTMLElement {
  if (person.bot) return h('img', { className: 'avatar', src: 'icon.svg', alt: '' });
  const element = h('span', { className: 'avatar', ariaHidden: 'true' }, person.name[0]);
  element.style.background = AVATAR_COLORS[directory.people.indexOf(person) % AVATAR_COLORS.length];
  return element;
}

export function setMenuOpen(open: boolean): void {
  document.body.classList.toggle('menu-open', open);
  byId('menu').ariaExpanded = String(open);
}

/** Opens a chat, and scrolls to a message in it if that is still there. */
export async function goTo(chat: string, message?: string): Promise<void> {
  setMenuOpen(false);
  if (chat !== directory.chat) await ask({ type: 'view', chat });
  const target = elementOf(message ?? '');
  target?.scrollIntoView({ block: 'center' });
  target?.animate({ background: ['#5865f255', 'transparent'] }, 1500);
}

function chatLabel({ kind, name }: ChatView): HTMLElement[] {
  return [
    h('span', { className: 'sigil', ariaHidden: 'true' }, { channel: '#', thread: '↳', dm: '@' }[kind]),
    h('span', {}, name),
  ];
}

function chatButton(chat: ChatView): HTMLElement {
  const element = button(chat.kind, () => goTo(chat.id), ...chatLabel(chat));
  element.ariaCurrent = String(chat.id === directory.chat);
  element.classList.toggle('unread', unreadChats.has(chat.id));
  return element;
}

function personButton(person: PersonView): HTMLElement {
  const element = button('person', () => ask({ type: 'view', me: person.id }), avatar(person), person.name);
  element.ariaPressed = String(person.id === directory.me);
  element.title = [person.manager && 'Manages the server', pings.has(person.id) && 'Was pinged']
    .filter(Boolean)
    .join('. ');
  element.classList.toggle('unread', pings.has(person.id));
  return element;
}

/** Keeps the elements that did not change, so that a tap or the focus on one is not lost. */
function patch(parent: HTMLElement, children: HTMLElement[]): void {
  if (parent.children.length !== children.length) parent.replaceChildren(...children);
  for (const [index, child] of children.entries()) {
    const old = parent.children[index] as HTMLElement;
    if (old.textContent !== child.textContent) old.replaceWith(child);
    else {
      for (const { name, value } of child.attributes) old.setAttribute(name, value);
      old.onclick = child.onclick;
    }
  }
}

function draw(): void {
  const { chats, people, me, chat: chatId } = directory;
  unreadChats.delete(chatId);
  if (pings.get(me) === chatId) pings.delete(me);
  patch(byId('people'), people.filter(({ bot }) => !bot).map(personButton));
  patch(byId('chats'), [
    h('h3', {}, 'Channels'),
    ...chats.filter(({ kind }) => kind !== 'dm').map(chatButton),
    h('h3', {}, 'Direct messages'),
    ...chats.filter(({ kind }) => kind === 'dm').map(chatButton),
  ]);
  byId('menu').classList.toggle(
    'unread',
    chats.some(({ id }) => unreadChats.has(id)),
  );
  const chat = chats.find(({ id }) => id === chatId);
  byId('title').replaceChildren(...(chat ? chatLabel(chat) : []));
  byId<HTMLSelectElement>('language').value = directory.locale;
  byId<HTMLInputElement>('line').placeholder = `Type / or chat as ${personOf(me).name}`;
}

export function showDirectory(next: Directory): void {
  directory = next;
  draw();
}

export function showActivity(chat: string, pinged: readonly string[]): void {
  unreadChats.add(chat);
  for (const id of pinged) pings.set(id, chat);
  draw();
}
