// What the page and its server say to each other over the WebSocket. Types only, and free of Node and the DOM.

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
  readonly commands: readonly string[];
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

export interface EmbedView {
  readonly color?: number;
  readonly author?: string;
  readonly title?: string;
  readonly description?: string;
  readonly fields: readonly { readonly name: string; readonly value: string; readonly inline: boolean }[];
  readonly images: readonly FileView[];
  readonly footer?: string;
}

export interface ButtonView {
  readonly kind: 'button';
  readonly label: string;
  readonly style: number;
  readonly disabled: boolean;
  readonly customId?: string;
  readonly url?: string;
}

export interface SelectView {
  readonly kind: 'select';
  readonly customId: string;
  readonly placeholder?: string;
  readonly disabled: boolean;
  readonly multiple: boolean;
  readonly options: readonly { readonly label: string; readonly value: string; readonly selected: boolean }[];
}

export interface InputView {
  readonly kind: 'input';
  readonly customId: string;
  readonly long: boolean;
  readonly required: boolean;
  readonly maxLength: number;
  readonly value: string;
  readonly placeholder: string;
}

export type BlockView =
  | { readonly kind: 'row'; readonly controls: readonly (ButtonView | SelectView)[] }
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'gallery'; readonly files: readonly FileView[] }
  | { readonly kind: 'separator'; readonly line: boolean; readonly large: boolean }
  | { readonly kind: 'section'; readonly blocks: readonly BlockView[]; readonly accessory: BlockView }
  | { readonly kind: 'container'; readonly blocks: readonly BlockView[]; readonly color?: number };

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
  readonly embeds: readonly EmbedView[];
  readonly files: readonly FileView[];
  readonly blocks: readonly BlockView[];
}

export interface ModalView {
  readonly title: string;
  /** A string is a text display. */
  readonly parts: readonly (
    | string
    | { readonly label: string; readonly description?: string; readonly control: InputView | SelectView }
  )[];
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

export type Request =
  | { type: 'view'; me?: string; chat?: string }
  | { type: 'addPerson' }
  | { type: 'language'; locale: string }
  | { type: 'suggest'; line: string }
  | { type: 'send'; line: string; file?: { name: string; base64: string } }
  | { type: 'runOn'; command: string; person: string }
  | { type: 'press'; message: string; customId: string }
  | { type: 'choose'; message: string; customId: string; values: string[] }
  | { type: 'submit'; values: Record<string, string[]> }
  | { type: 'dismiss'; message: string };

export interface Result {
  readonly error?: string;
  readonly picker?: Picker;
  readonly modal?: ModalView;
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
