// How a request's body becomes a message, whichever endpoint it came through.
import { ApiError, invalidField } from './errors.js';
import { type AllowedMentions, type Embed, type MessageBody, SILENT } from './message-schema.js';
import type { Attachment, Channel, Message, Upload } from './model.js';
import { appPermissions } from './permissions.js';
import type { State } from './state.js';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

export interface Draft {
  readonly body: MessageBody;
  /** By the `n` of `files[n]`. */
  readonly uploads: ReadonlyMap<string, Upload>;
}

type Contents = Pick<Message, 'content' | 'embeds' | 'rows' | 'attachments'>;

const NOTHING: Contents = { content: '', embeds: [], rows: [], attachments: [] };

/** A new message by the bot, with nothing in it and not yet published. */
export function blankMessage(state: State, channel: Channel): Message {
  return { id: state.newId(), channel, author: state.bot, createdAt: state.now(), pinged: [], ...NOTHING };
}

/** Uploads join the old files, unless `attachments` is sent: then only those that it lists remain. */
function attachmentsAfter(state: State, channel: Channel, old: readonly Attachment[], draft: Draft): Attachment[] {
  const listed = draft.body.attachments;
  for (const { id } of listed ?? []) {
    if (!draft.uploads.has(id) && !old.some((it) => it.id === id)) {
      throw invalidField('attachments', `Attachment data not found for id ${id}`);
    }
  }
  const attachments = old.filter(({ id }) => listed === undefined || listed?.some((it) => it.id === id));
  for (const [id, { name, data }] of draft.uploads) {
    if (data.length > MAX_FILE_BYTES) throw new ApiError('tooLarge');
    const details = listed?.find((it) => it.id === id);
    attachments.push(
      state.store(channel, { name: details?.filename ?? name, data }, details?.description ?? undefined),
    );
  }
  if (attachments.length > 10) throw invalidField('attachments', 'Must be 10 or fewer in length');
  return attachments;
}

function linkPictures(embed: Embed, attachments: readonly Attachment[]): Embed {
  const link = (picture: Embed['image']): Embed['image'] => {
    if (!picture?.url.startsWith('attachment://')) return picture;
    const file = attachments.findLast(({ name }) => picture.url === `attachment://${name}`);
    if (!file?.contentType.startsWith('image/')) throw invalidField('embeds', `${picture.url} is no attached image`);
    return { url: file.url };
  };
  return { ...embed, image: link(embed.image), thumbnail: link(embed.thumbnail) };
}

function withoutPictures(embed: Embed, dropped: readonly Attachment[]): Embed {
  const keep = (picture: Embed['image']): Embed['image'] =>
    dropped.some(({ url }) => url === picture?.url) ? undefined : picture;
  return { ...embed, image: keep(embed.image), thumbnail: keep(embed.thumbnail) };
}

/** A field that is left out keeps its old value, and null clears it. */
function contentsAfter(state: State, channel: Channel, old: Contents, draft: Draft): Contents {
  const { body } = draft;
  const attachments = attachmentsAfter(state, channel, old.attachments, draft);
  const content = body.content === undefined ? old.content : (body.content ?? '').trim();
  const embeds =
    body.embeds === undefined ? old.embeds : (body.embeds ?? []).map((it) => linkPictures(it, attachments));
  const rows = body.components === undefined ? old.rows : (body.components ?? []);
  if (!content && embeds.length + rows.length + attachments.length === 0) throw new ApiError('emptyMessage');

  // An interaction's response needs no permission, but loses its uploads without Attach Files.
  const kept = appPermissions(channel).has('AttachFiles')
    ? attachments
    : attachments.filter((it) => old.attachments.includes(it));
  const dropped = [...old.attachments, ...attachments].filter((it) => !kept.includes(it));
  for (const { id } of dropped) state.files.delete(id);
  return { content, rows, attachments: kept, embeds: embeds.map((it) => withoutPictures(it, dropped)) };
}

function pingedBy(content: string, allowed: AllowedMentions): Set<string> {
  const pinged = new Set<string>();
  for (const [, marker, id] of content.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = marker === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pinged.add(id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pinged.add('everyone');
  return pinged;
}

export function createMessage(
  state: State,
  channel: Channel,
  draft: Draft,
  origin: Pick<Message, 'cause' | 'onlyFor' | 'replyTo'>,
): Message {
  const contents = contentsAfter(state, channel, NOTHING, draft);
  const allowed: AllowedMentions =
    draft.body.allowed_mentions ??
    (origin.cause ? { parse: ['users'] } : { parse: ['users', 'roles', 'everyone'], replied_user: true });
  const pinged = pingedBy(contents.content, allowed);
  const repliedTo = origin.replyTo ? state.messages.get(origin.replyTo)?.author : undefined;
  if (repliedTo && !repliedTo.bot && allowed.replied_user) pinged.add(repliedTo.id);
  if (origin.onlyFor || (draft.body.flags ?? 0) & SILENT) pinged.clear();
  return state.publish({ ...blankMessage(state, channel), ...contents, ...origin, pinged: [...pinged] });
}

/** An edit pings nobody: `pinged` stays what it was when the message was new. */
export function editMessage(state: State, message: Message, draft: Draft): Message {
  if (message.channel.archived) throw new ApiError('threadArchived');
  const contents = contentsAfter(state, message.channel, message, draft);
  return state.publish({
    ...message,
    ...contents,
    loading: false,
    editedAt: message.loading ? undefined : state.now(),
  });
}
