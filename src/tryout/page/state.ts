import type { Modal } from '../discord/modal-schema.js';
import type { Directory, MessageView, PersonView, Push } from '../page-server/protocol.js';

/** A tap on a message's control: under way, or else failed. */
export interface Tap {
  readonly customId: string;
  readonly error?: string;
}

interface State {
  readonly directory: Directory;
  readonly messages: readonly MessageView[];
  /** By message. */
  readonly taps: Readonly<Record<string, Tap | undefined>>;
  readonly unreadChats: readonly string[];
  /** The chat in which each person was last pinged, until they look at it. */
  readonly pings: Readonly<Record<string, string | undefined>>;
  /** What stands in the message box. */
  readonly line: string;
  readonly isPicking?: boolean;
  readonly notice?: string;
  readonly modal?: Modal;
  /** The person whose menu is open. */
  readonly menuOf?: PersonView;
  readonly isMenuOpen?: boolean;
  readonly isOffline?: boolean;
}

export let state: State = {
  directory: { me: '', chat: '', locale: 'en-US', people: [], roles: [], chats: [], userCommands: [] },
  messages: [],
  taps: {},
  unreadChats: [],
  pings: {},
  line: '',
};

let draw = (): void => {};

export function drawWith(drawPage: () => void): void {
  draw = drawPage;
  draw();
}

/** The page has been drawn by the time this returns, so the caller can scroll or move the focus. */
export function update(change: Partial<State>): void {
  state = { ...state, ...change };
  draw();
}

export function personOf(id: string): PersonView {
  return state.directory.people.find((it) => it.id === id) ?? { id, name: 'unknown-user', bot: false, manager: false };
}

export const withTap = (message: string, tap: Tap | undefined): Partial<State> => ({
  taps: { ...state.taps, [message]: tap },
});

/** What is in sight counts as read. */
function withUnread({ me, chat }: Directory, chats: State['unreadChats'], pings: State['pings']): Partial<State> {
  return {
    unreadChats: [...new Set(chats)].filter((id) => id !== chat),
    pings: pings[me] === chat ? { ...pings, [me]: undefined } : pings,
  };
}

export function changeBy(push: Exclude<Push, { type: 'result' }>): Partial<State> {
  const { directory, messages, unreadChats, pings, taps } = state;
  switch (push.type) {
    case 'directory':
      return { directory: push.directory, ...withUnread(push.directory, unreadChats, pings) };
    case 'activity': {
      const pinged = Object.fromEntries(push.pinged.map((id) => [id, push.chat]));
      return withUnread(directory, [...unreadChats, push.chat], { ...pings, ...pinged });
    }
    case 'history':
      return { messages: push.messages, taps: {}, notice: undefined };
    case 'message': {
      const { message } = push;
      if (BigInt(message.id) > BigInt(messages.at(-1)?.id ?? 0)) return { messages: [...messages, message] };
      const edited = messages.map((it) => (it.id === message.id ? message : it));
      return { messages: edited, ...(taps[message.id]?.error && withTap(message.id, undefined)) };
    }
    case 'deleted':
      return { messages: messages.filter(({ id }) => id !== push.id) };
    case 'acknowledged':
      return withTap(push.id, undefined);
  }
}
