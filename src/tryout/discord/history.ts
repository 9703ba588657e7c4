// The threads and messages as plain JSON, so that a later run can carry on from them.
import type { Attachment, Channel, Message } from './model.js';
import type { Places } from './places.js';
import type { State } from './state.js';

export const MESSAGES_A_CHAT = 200;

type Cause = NonNullable<Message['cause']>;

/** People and channels go by their ids, and addresses lose the origin, whose port may change. */
interface KeptMessage extends Omit<Message, 'channel' | 'author' | 'onlyFor' | 'cause'> {
  readonly channel: string;
  readonly author: string;
  readonly onlyFor?: string;
  readonly cause?: Omit<Cause, 'user'> & { readonly user: string };
}

export interface History {
  readonly threads: readonly (Pick<Channel, 'id' | 'name' | 'archived' | 'locked'> & { readonly parent: string })[];
  readonly messages: readonly KeptMessage[];
  /** Base64, by attachment id. */
  readonly files: Readonly<Record<string, string>>;
}

function withOrigin<T>(value: T, from: string, to: string): T {
  const prefix = `${from}/attachments/`;
  return JSON.parse(JSON.stringify(value), (key, field) =>
    key === 'url' && field.startsWith(prefix) ? to + field.slice(from.length) : field,
  );
}

function newestFiles(state: State, attachments: readonly Attachment[], maxBytes: number): History['files'] {
  const files: Record<string, string> = {};
  let room = maxBytes;
  for (const { id } of attachments.toSorted((a, b) => Number(BigInt(b.id) - BigInt(a.id)))) {
    const data = state.files.peek(id)?.data;
    if (!data || data.length > room) continue;
    room -= data.length;
    files[id] = data.toString('base64');
  }
  return files;
}

export function historyOf(state: State, maxFileBytes: number): History {
  const channels = [...state.channels.values()];
  const messages = channels.flatMap((it) => state.messagesIn(it).slice(-MESSAGES_A_CHAT)).filter((it) => !it.loading);
  const kept = messages.map(
    ({ channel, author, onlyFor, cause, ...rest }): KeptMessage => ({
      ...rest,
      channel: channel.id,
      author: author.id,
      onlyFor: onlyFor?.id,
      cause: cause && { ...cause, user: cause.user.id },
    }),
  );
  return {
    threads: channels.flatMap(({ id, name, archived, locked, parent }) =>
      parent ? { id, name, archived, locked, parent: parent.id } : [],
    ),
    messages: withOrigin(kept, state.origin, ''),
    files: newestFiles(
      state,
      messages.flatMap(({ attachments }) => attachments),
      maxFileBytes,
    ),
  };
}

/** The people and channels must be there already. Whatever belongs to a missing one is left out. */
export function restoreHistory(state: State, places: Places, { threads, messages, files }: History): void {
  for (const thread of threads) {
    const parent = state.channels.get(thread.parent);
    if (parent && !state.channels.has(thread.id))
      places.add({ ...thread, kind: 'thread', parent, server: parent.server });
  }
  for (const kept of withOrigin(messages, '', state.origin)) {
    const channel = state.channels.get(kept.channel);
    const [author, onlyFor, user] = [kept.author, kept.onlyFor, kept.cause?.user].map((id) =>
      state.users.get(id ?? ''),
    );
    if (!channel || !author || (kept.onlyFor && !onlyFor)) continue;
    for (const attachment of kept.attachments) {
      const data = files[attachment.id];
      if (data !== undefined) state.files.set(attachment.id, { attachment, data: Buffer.from(data, 'base64') });
    }
    state.publish({ ...kept, channel, author, onlyFor, cause: kept.cause && user && { ...kept.cause, user } });
  }
}
