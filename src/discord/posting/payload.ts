import { type APIMessage, MessageFlags } from 'discord.js';
import type { Message, Row } from './message.js';

export interface Payload {
  readonly body: Readonly<Record<string, unknown>>;
  readonly files?: { name: string; data: Buffer }[];
}

/** A new public message, a new private one, or a change to either. Only the first can notify anyone. */
export type Sending = 'public' | 'private' | 'edit';

const MOST_ALLOWED = 100;

/** A mention that is not allowed often shows as @unknown-user, so all are allowed wherever that pings nobody. */
export function allowedMentions(text: string, ping: readonly string[], sending: Sending): object {
  const users = sending === 'public' ? ping : [...text.matchAll(/<@(\d{17,20})>/g)].map(([, id]) => id);
  return { parse: [], users: [...new Set(users)].slice(0, MOST_ALLOWED) };
}

/** Every field is sent every time, since an edit keeps what it does not name and forgets `allowed_mentions`. */
export function payloadOf(
  { content, embed, rows = [], file, ping = [] }: Message,
  sending: Sending = 'public',
): Payload {
  return {
    body: {
      content,
      embeds: embed ? [embed] : [],
      components: rows,
      attachments: file ? [{ id: 0, filename: file.name, description: file.description }] : [],
      allowed_mentions: allowedMentions(content, ping, sending),
      ...(sending === 'private' && { flags: MessageFlags.Ephemeral }),
    },
    files: file && [{ name: file.name, data: file.data }],
  };
}

/** Changes a message's buttons, and names the rest so that Discord keeps it. */
export function buttonsPayload(rows: readonly Row[], { content, attachments }: APIMessage): Payload {
  return {
    body: {
      components: rows,
      attachments: attachments.map(({ id }) => ({ id })),
      allowed_mentions: allowedMentions(content, [], 'edit'),
    },
  };
}

/** The words of a message, as it was sent or as Discord gives it back. */
export function textOf({ content }: { readonly content?: unknown }): string {
  return String(content ?? '').trim();
}
