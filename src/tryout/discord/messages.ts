// How a request's body becomes a message, whichever endpoint it came through.
import { type Block, displayedMedia, displayedTexts } from './component-schema.js';
import { COMPONENT } from './component-types.js';
import { ApiError, invalidField } from './errors.js';
import { type AllowedMentions, COMPONENTS_V2, type Embed, type MessageBody, SILENT } from './message-schema.js';
import type { Attachment, Channel, Message, Upload } from './model.js';
import type { State } from './state.js';

export const MAX_FILE_BYTES = 10 * 2 ** 20;

export interface Draft {
  readonly body: MessageBody;
  /** By the `n` of `files[n]`. */
  readonly uploads: ReadonlyMap<string, Upload>;
}

type Contents = Pick<Message, 'content' | 'embeds' | 'components' | 'v2' | 'attachments'>;

const NOTHING: Contents = { content: '', embeds: [], components: [], v2: false, attachments: [] };

/** A new message by the bot, with nothing in it and not yet published. */
export function blankMessage(state: State, channel: Channel): Message {
  return {
    id: state.newId(),
    channel,
    author: state.bot,
    createdAt: state.now(),
    pinged: [],
    mentioned: [],
    ...NOTHING,
  };
}

/** Uploads join the old files, unless `attachments` is sent: then only those that it lists remain. */
function attachmentsAfter(state: State, channel: Channel, old: readonly Attachment[], draft: Draft): Attachment[] {
  const listed = draft.body.attachments;
  for (const { id } of listed ?? []) {
    if (!draft.uploads.has(id) && !old.some((it) => it.id === id)) {
      const field = { path: ['attachments'], message: `Attachment data not found for id ${id}` };
      throw new ApiError(state.retiredFiles.has(id) ? 'overtaken' : 'invalidBody', field);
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

/** Gives `attachment://` names the addresses of their files, in blocks that were just parsed from a request. */
function linkMedia(blocks: Block[], attachments: readonly Attachment[]): Block[] {
  for (const { media } of displayedMedia(blocks)) {
    const file = attachments.findLast(({ name, url }) => media.url === `attachment://${name}` || media.url === url);
    if (file) Object.assign(media, { url: file.url, attachment_id: file.id });
    else if (media.url.startsWith('attachment://')) throw invalidField('components', `${media.url} was not attached`);
  }
  return blocks;
}

function checkLayout({ v2, content, embeds, components, attachments }: Contents): void {
  if (v2 && (content || embeds.length > 0)) {
    throw invalidField(content ? 'content' : 'embeds', 'This field cannot be used with IS_COMPONENTS_V2');
  }
  if (!v2 && (components.length > 5 || components.some(({ type }) => type !== COMPONENT.row))) {
    throw invalidField('components', 'Without IS_COMPONENTS_V2 a message holds at most 5 action rows');
  }
  if (!content && embeds.length + components.length + (v2 ? 0 : attachments.length) === 0)
    throw new ApiError('emptyMessage');
}

function isV2After(old: Contents, { flags }: MessageBody): boolean {
  if (flags === undefined || flags === null) return old.v2;
  const v2 = (flags & COMPONENTS_V2) !== 0;
  if (old.v2 && !v2) throw invalidField('flags', 'IS_COMPONENTS_V2 cannot be removed from a message');
  return v2;
}

/** A field that is left out keeps its old value, and null clears it. */
function contentsAfter(state: State, channel: Channel, old: Contents, draft: Draft): Contents {
  const { body } = draft;
  const attachments = attachmentsAfter(state, channel, old.attachments, draft);
  const dropped = old.attachments.filter((it) => !attachments.includes(it));
  const embeds =
    body.embeds === undefined ? old.embeds : (body.embeds ?? []).map((it) => linkPictures(it, attachments));
  const contents = {
    v2: isV2After(old, body),
    content: body.content === undefined ? old.content : (body.content ?? '').trim(),
    embeds: embeds.map((it) => withoutPictures(it, dropped)),
    components: body.components === undefined ? old.components : linkMedia(body.components ?? [], attachments),
    attachments,
  };
  checkLayout(contents);
  for (const { id } of dropped) state.retire(id);
  return contents;
}

/** The users and roles that the text mentions and may mention, and `everyone`. Embeds mention nobody. */
function mentionsIn({ content, components }: Contents, allowed: AllowedMentions): Set<string> {
  const text = [content, ...displayedTexts(components)].join('\n');
  const mentions = new Set<string>();
  for (const [, marker, id] of text.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = marker === '&' ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) mentions.add(id);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(text)) mentions.add('everyone');
  return mentions;
}

function allowedBy({ body }: Draft, { cause }: Pick<Message, 'cause'>): AllowedMentions {
  return (
    body.allowed_mentions ??
    (cause ? { parse: ['users'] } : { parse: ['users', 'roles', 'everyone'], replied_user: true })
  );
}

export function createMessage(
  state: State,
  channel: Channel,
  draft: Draft,
  origin: Pick<Message, 'cause' | 'onlyFor' | 'replyTo'>,
): Message {
  const contents = contentsAfter(state, channel, NOTHING, draft);
  const allowed = allowedBy(draft, origin);
  const mentions = mentionsIn(contents, allowed);
  const repliedTo = origin.replyTo ? state.messages.get(origin.replyTo)?.author : undefined;
  if (repliedTo && !repliedTo.bot && allowed.replied_user) mentions.add(repliedTo.id);
  const mentioned = [...mentions];
  const pinged = origin.onlyFor || (draft.body.flags ?? 0) & SILENT ? [] : mentioned;
  return state.publish({ ...blankMessage(state, channel), ...contents, ...origin, mentioned, pinged });
}

/** An edit pings nobody: `pinged` stays what it was when the message was new. */
export function editMessage(state: State, message: Message, draft: Draft): Message {
  if (message.channel.archived) throw new ApiError('threadArchived');
  const contents = contentsAfter(state, message.channel, message, draft);
  const keepsText = contents.v2 ? draft.body.components === undefined : draft.body.content === undefined;
  return state.publish({
    ...message,
    ...contents,
    mentioned: keepsText ? message.mentioned : [...mentionsIn(contents, allowedBy(draft, message))],
    loading: false,
    // Discord's timestamps are finer than ours, so no two edits of a message share one.
    editedAt: message.loading ? undefined : Math.max(state.now(), (message.editedAt ?? 0) + 1),
  });
}
