// What the page and its server say to each other over the WebSocket. Types only, and free of Node and the DOM.
import type { Block } from '../discord/component-schema.js';
import type { Embed } from '../discord/message-schema.js';
import type { Modal } from '../discord/modal-schema.js';

export type { Request } from './requests.js';

export interface PersonView {
  readonly id: string;
  readonly name: string;
  readonly bot: boolean;
  readonly manager: boolean;
}

export interface ChatView {
  readonly id: string;
  readonly name: string;
  readonly kind: 'channel' | 'thread' | 'dm';
}

/** Everything around the messages, as the chosen person sees it. */
export interface Directory {
  readonly me: string;
  readonly chat: string;
  readonly locale: string;
  readonly people: readonly PersonView[];
  readonly roles: readonly { readonly id: string; readonly name: string }[];
  /** Each thread follows its channel. */
  readonly chats: readonly ChatView[];
  /** Those on a person's menu. */
  readonly userCommands: readonly { readonly name: string; readonly label: string }[];
}

export interface FileView {
  readonly name: string;
  /** Absent once the file has been forgotten. */
  readonly url?: string;
  readonly size: number;
  readonly description?: string;
  readonly isImage: boolean;
  readonly width?: number;
  readonly height?: number;
}

export interface MessageView {
  readonly id: string;
  readonly author: string;
  readonly createdAt: number;
  readonly edited: boolean;
  readonly private: boolean;
  readonly loading: boolean;
  readonly pingsMe: boolean;
  readonly command?: { readonly by: string; readonly name: string };
  readonly replyTo?: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Block[];
  /** Those that stand by themselves. */
  readonly files: readonly FileView[];
  /** Every file, by the address that an embed or a component gives for it. */
  readonly filesByUrl: Readonly<Record<string, FileView | undefined>>;
}

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line once this is picked. */
  readonly line: string;
  /** Picking it opens the file chooser. */
  readonly file?: boolean;
}

export interface Picker {
  readonly title: string;
  readonly detail?: string;
  readonly items: readonly Suggestion[];
  /** The command's other options. */
  readonly options: readonly Suggestion[];
  /** The line names no command yet, so Enter picks rather than sends. */
  readonly unfinished?: boolean;
}

export interface Result {
  readonly error?: string;
  readonly picker?: Picker;
  readonly modal?: Modal;
  /** The act brought a new message. */
  readonly posted?: boolean;
}

export type Push =
  | { type: 'result'; id: number; result: Result }
  | { type: 'directory'; directory: Directory }
  | { type: 'history'; messages: MessageView[] }
  | { type: 'message'; message: MessageView }
  | { type: 'deleted'; id: string }
  /** The bot has taken a tap on this message. */
  | { type: 'acknowledged'; id: string }
  /** A new public message, in any chat. */
  | { type: 'activity'; chat: string; pinged: readonly string[] };
