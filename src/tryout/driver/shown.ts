// Messages and replies as a person reads them.

import {
  type ActionRow,
  type Block,
  type Button,
  displayedMedia,
  displayedTexts,
  flatten,
  type Select,
} from '../discord/component-schema.js';
import { COMPONENT } from '../discord/component-types.js';
import type { Outcome } from '../discord/interactions.js';
import { type Embed, embedTexts } from '../discord/message-schema.js';
import type { Modal } from '../discord/modal-schema.js';
import type { Attachment, Message } from '../discord/model.js';
import type { State } from '../discord/state.js';

export interface ShownButton {
  readonly label: string;
  readonly customId?: string;
  readonly url?: string;
  readonly disabled: boolean;
}

interface Reading {
  /** The content, then the text of each embed or text display, a line a part. */
  readonly text: string;
  /** The text to a stranger: a mention is `@Name` where it was allowed, and `@unknown-user` where it was not. */
  readonly read: string;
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
  readonly content: string;
  readonly embeds: readonly Embed[];
  readonly components: readonly Block[];
  readonly v2: boolean;
  /** The action rows, wherever they stand. */
  readonly rows: readonly ActionRow[];
  readonly selects: Select[];
  /** Throws if there is no such button. */
  button(label: string | RegExp): ShownButton;
}

export interface Reply extends Reading {
  /** A new message, an edit of the one that was tapped, a modal, an Activity's launch, or a bare acknowledgement. */
  readonly kind: 'new' | 'edit' | 'modal' | 'activity' | 'nothing';
  /** Throws for the kinds that have none. */
  readonly message: Shown;
  readonly modal?: Modal;
  /** The Activity's instance. */
  readonly instanceId?: string;
}

const labelOf = ({ label, emoji }: Button): string => label ?? emoji?.name ?? '';

/** A V2 message shows only the files that a component names, under that component's alt text. */
function visibleFiles({ v2, attachments, components }: Message): readonly Attachment[] {
  if (!v2) return attachments;
  return displayedMedia(components).flatMap(({ media, description }) => {
    const file = attachments.find(({ url }) => url === media.url);
    return file ? { ...file, description: description ?? file.description } : [];
  });
}

export function show(state: State, message: Message): Shown {
  const { id, content, embeds, components, v2, pinged, mentioned } = message;
  const all = flatten(components);
  const buttons = all.filter((it) => it.type === COMPONENT.button);
  const text = [content, ...embeds.flatMap(embedTexts), ...displayedTexts(components)].filter(Boolean).join('\n');
  const nameOf = (userId: string): string =>
    (mentioned.includes(userId) && state.users.get(userId)?.name) || 'unknown-user';
  return {
    id,
    channelId: message.channel.id,
    text,
    content,
    embeds,
    components,
    v2,
    rows: all.filter((it) => it.type === COMPONENT.row),
    read: text.replace(/<@!?(\d+)>/g, (_, userId) => `@${nameOf(userId)}`),
    pinged,
    private: message.onlyFor !== undefined,
    buttons: buttons.map(labelOf),
    selects: all.filter((it) => it.type === COMPONENT.select),
    files: visibleFiles(message).map((it) => ({ ...it, data: state.files.peek(it.id)?.data })),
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
    const { text, read, buttons, files } = message;
    const pinged = outcome.kind === 'new' ? message.pinged : [];
    return { kind: outcome.kind, text, read, private: message.private, buttons, files, pinged, message };
  }
  const modal = outcome.kind === 'modal' ? outcome.modal : undefined;
  const parts = modal?.components.flatMap((it) =>
    it.type === COMPONENT.text ? it.content : [it.label, it.description],
  );
  const text = [modal?.title, ...(parts ?? [])].filter(Boolean).join('\n');
  const kind = outcome.kind === 'suggestions' ? 'nothing' : outcome.kind;
  const instanceId = outcome.kind === 'activity' ? outcome.instanceId : undefined;
  const reply = { kind, modal, instanceId, text, read: text, private: true, buttons: [], files: [], pinged: [] };
  // Not enumerable, so that printing or comparing the reply does not throw.
  return Object.defineProperty(reply as Omit<Reply, 'message'> as Reply, 'message', {
    get(): never {
      throw new Error(`The bot answered with no message, but: ${kind}`);
    },
  });
}
