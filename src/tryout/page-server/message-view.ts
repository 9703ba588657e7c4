import type { Attachment, Message, User } from '../discord/model.js';
import type { State } from '../discord/state.js';
import { looseAttachments } from '../discord/wire.js';
import type { FileView, MessageView } from './protocol.js';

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

export function messageView(state: State, message: Message, viewer: User): MessageView {
  const { id, content, embeds, components, createdAt, cause, replyTo, pinged } = message;
  return {
    id,
    content,
    embeds,
    components,
    createdAt,
    replyTo,
    author: message.author.id,
    edited: message.editedAt !== undefined,
    private: message.onlyFor !== undefined,
    loading: message.loading ?? false,
    pingsMe: pinged.includes(viewer.id) || pinged.includes('everyone'),
    command: cause?.command ? { by: cause.user.id, name: cause.command } : undefined,
    files: looseAttachments(message).map((it) => fileView(state, it)),
    filesByUrl: Object.fromEntries(message.attachments.map((it) => [it.url, fileView(state, it)])),
  };
}
