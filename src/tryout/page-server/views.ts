import { type Button, COMPONENT, type Component, displayedMedia, type Select } from '../discord/component-schema.js';
import type { Embed } from '../discord/message-schema.js';
import type { Modal, ModalField } from '../discord/modal-schema.js';
import type { Attachment, Message, User } from '../discord/model.js';
import type { State } from '../discord/state.js';
import { looseAttachments } from '../discord/wire.js';
import type {
  BlockView,
  ButtonView,
  EmbedView,
  FileView,
  InputView,
  MessageView,
  ModalView,
  SelectView,
} from './protocol.js';

/** Lets the page keep a picture's room before it loads, so that buttons do not move under a finger. */
function dimensions(data: Buffer | undefined): Pick<FileView, 'width' | 'height'> {
  if (!data || data.length < 24) return {};
  if (data.toString('latin1', 1, 4) === 'PNG') return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  if (data.toString('latin1', 0, 3) === 'GIF') return { width: data.readUInt16LE(6), height: data.readUInt16LE(8) };
  return {};
}

function fileView(state: State, { id, name, url, size, description, contentType }: Attachment): FileView {
  const isImage = contentType.startsWith('image/');
  const data = state.files.peek(id)?.data;
  // A path, since the page may have been opened as localhost.
  return { name, url: data && new URL(url).pathname, size, description, isImage, ...dimensions(data) };
}

/** Only attached pictures are shown: the page loads nothing from outside. */
function embedView(state: State, embed: Embed, attachments: readonly Attachment[]): EmbedView {
  const pictures = [embed.thumbnail, embed.image].flatMap((it) => attachments.find(({ url }) => url === it?.url) ?? []);
  return {
    color: embed.color ?? undefined,
    author: embed.author?.name,
    title: embed.title ?? undefined,
    description: embed.description ?? undefined,
    fields: (embed.fields ?? []).map(({ name, value, inline }) => ({ name, value, inline: inline ?? false })),
    images: pictures.map((it) => fileView(state, it)),
    footer: embed.footer?.text,
  };
}

function labelled({ emoji, label }: Pick<Button, 'emoji' | 'label'>): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function buttonView(button: Button): ButtonView {
  const { style, url, disabled = false } = button;
  return { kind: 'button', label: labelled(button), style, disabled, url, customId: button.custom_id };
}

function selectView(select: Select): SelectView {
  return {
    kind: 'select',
    customId: select.custom_id,
    placeholder: select.placeholder ?? undefined,
    disabled: select.disabled ?? false,
    multiple: select.max_values > 1,
    options: select.options.map((option) => ({
      label: [labelled(option), option.description].filter(Boolean).join(' · '),
      value: option.value,
      selected: option.default ?? false,
    })),
  };
}

function blockView(state: State, block: Component, attachments: readonly Attachment[]): BlockView {
  const inner = (it: Component): BlockView => blockView(state, it, attachments);
  switch (block.type) {
    case COMPONENT.row:
      return {
        kind: 'row',
        controls: block.components.map((it) => (it.type === COMPONENT.button ? buttonView(it) : selectView(it))),
      };
    case COMPONENT.button:
    case COMPONENT.select:
      return inner({ type: COMPONENT.row, components: [block] });
    case COMPONENT.text:
      return { kind: 'text', text: block.content };
    case COMPONENT.separator:
      return { kind: 'separator', line: block.divider ?? true, large: block.spacing === 2 };
    case COMPONENT.section:
      return { kind: 'section', blocks: block.components.map(inner), accessory: inner(block.accessory) };
    case COMPONENT.container:
      return { kind: 'container', blocks: block.components.map(inner), color: block.accent_color ?? undefined };
    default: {
      const files = displayedMedia([block]).flatMap(({ media, description }) => {
        const file = attachments.find(({ url }) => url === media.url);
        return file ? fileView(state, { ...file, description: description ?? file.description }) : [];
      });
      return { kind: 'gallery', files };
    }
  }
}

export function messageView(state: State, message: Message, viewer: User): MessageView {
  const { id, content, createdAt, cause, replyTo, pinged } = message;
  return {
    id,
    content,
    createdAt,
    replyTo,
    author: message.author.id,
    edited: message.editedAt !== undefined,
    private: message.onlyFor !== undefined,
    loading: message.loading ?? false,
    pingsMe: pinged.includes(viewer.id) || pinged.includes('everyone'),
    command: cause?.command ? { by: cause.user.id, name: cause.command } : undefined,
    embeds: message.embeds.map((embed) => embedView(state, embed, message.attachments)),
    files: looseAttachments(message).map((it) => fileView(state, it)),
    blocks: message.components.map((it) => blockView(state, it, message.attachments)),
  };
}

function controlView({ component }: ModalField): InputView | SelectView {
  if (component.type === 3) return selectView(component);
  return {
    kind: 'input',
    customId: component.custom_id,
    long: component.style === 2,
    required: component.required,
    maxLength: component.max_length,
    value: component.value ?? '',
    placeholder: component.placeholder ?? '',
  };
}

export function modalView({ title, components }: Modal): ModalView {
  const parts = components.map((part) =>
    part.type === 10
      ? part.content
      : { label: part.label, description: part.description ?? undefined, control: controlView(part) },
  );
  return { title, parts };
}
