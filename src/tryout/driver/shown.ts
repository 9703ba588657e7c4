// Messages and replies as a person reads them.
import type { Outcome } from '../discord/interactions.js';
import {
  type ActionRow,
  type Button,
  type Embed,
  embedTexts,
  type Modal,
  type Select,
} from '../discord/message-schema.js';
import type { Attachment, Message } from '../discord/model.js';
import type { State } from '../discord/state.js';

export interface ShownButton {
  readonly label: string;
  readonly customId?: string;
  readonly url?: string;
  readonly disabled: boolean;
}

interface Reading {
  /** The content, then the text of each embed, a line a part. */
  readonly text: string;
  readonly private: boolean;
  /** The buttons' labels, disabled ones included. A button with no label goes by its emoji. */
  readonly buttons: string[];
  /** `data` is absent once a file has been deleted or forgotten. */
  readonly files: (Attachment & { readonly data?: Buffer })[];
  /** The ids of those whom it notified, and `everyone`. */
  readonly pinged: readonly string[];
}

/** A message as it was when it was read. */
export interface Shown extends Reading {
  readonly id: string;
  readonly channelId: string;
  readonly authorId: string;
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly rows: readonly ActionRow[];
  readonly selects: Select[];
  /** Throws if there is no such button. */
  button(label: string | RegExp): ShownButton;
}

export interface Reply extends Reading {
  /** A new message, an edit of the one that was tapped, a modal, or a bare acknowledgement. */
  readonly kind: 'new' | 'edit' | 'modal' | 'nothing';
  /** Throws for the kinds that have none. */
  readonly message: Shown;
  readonly modal?: Modal;
}

const labelOf = ({ label, emoji }: Button): string => label ?? emoji?.name ?? '';

export function show(state: State, message: Message): Shown {
  const { id, content, embeds, rows, pinged } = message;
  const components = rows.flatMap((row) => row.components);
  const buttons = components.filter((it) => it.type === 2);
  const text = [content, ...embeds.flatMap(embedTexts)].filter(Boolean).join('\n');
  return {
    id,
    channelId: message.channel.id,
    authorId: message.author.id,
    text,
    content,
    embeds,
    rows,
    pinged,
    private: message.onlyFor !== undefined,
    buttons: buttons.map(labelOf),
    selects: components.filter((it) => it.type === 3),
    files: message.attachments.map((it) => ({ ...it, data: state.files.peek(it.id)?.data })),
    button(label) {
      const found = buttons.find((it) => (typeof label === 'string' ? labelOf(it) === label : label.test(labelOf(it))));
      if (!found) throw new Error(`No button ${label} among [${buttons.map(labelOf).join(', ')}] under "${text}"`);
      return { label: labelOf(found), customId: found.custom_id, url: found.url, disabled: found.disabled ?? false };
    },
  };
}

export function replyOf(state: State, outcome: Outcome): Reply {
  if ('message' in outcome) {
    const message = show(state, outcome.message);
    const { text, buttons, files } = message;
    const pinged = outcome.kind === 'new' ? message.pinged : [];
    return { kind: outcome.kind, text, private: message.private, buttons, files, pinged, message };
  }
  const modal = outcome.kind === 'modal' ? outcome.modal : undefined;
  const parts = modal?.components.flatMap((it) => (it.type === 10 ? it.content : [it.label, it.description]));
  const text = [modal?.title, ...(parts ?? [])].filter(Boolean).join('\n');
  const kind = modal ? 'modal' : 'nothing';
  const reply = { kind, modal, text, private: true, buttons: [], files: [], pinged: [] };
  // Not enumerable, so that printing or comparing the reply does not throw.
  return Object.defineProperty(reply as Omit<Reply, 'message'> as Reply, 'message', {
    get(): never {
      throw new Error(`The bot answered with ${modal ? 'a modal' : 'nothing'}, not a message`);
    },
  });
}
