import {
  type APIMessage,
  type APITextDisplayComponent,
  type APIMessageTopLevelComponent as Component,
  ComponentType,
  MessageFlags,
  type RawFile,
} from 'discord.js';
import { withCommandMentions } from './command-mentions.js';
import { LONGEST_CONTENT, lines, type Message, type Row } from './message.js';

export interface Payload {
  readonly body: Readonly<Record<string, unknown>> & Worded & { readonly flags?: number };
  readonly files?: RawFile[];
}

/** A new public message, a new private one, or a change to either. Only the first can notify anyone. */
export type Sending = 'public' | 'private' | 'edit';

/** The words of a message, as it is sent or as Discord gives it back. */
interface Worded {
  readonly content?: unknown;
  readonly components?: unknown;
}

const MOST_ALLOWED = 100;
const LONGEST_V2_TEXT = 4000;
export const MOST_LEGACY_ROWS = 5;

export const isV2 = (message?: { readonly flags?: number }): boolean =>
  ((message?.flags ?? 0) & MessageFlags.IsComponentsV2) !== 0;

export const needsV2 = ({ content, caption, rows = [], isV2: isAsked = false }: Message): boolean =>
  isAsked || rows.length > MOST_LEGACY_ROWS || lines(content, caption).length > LONGEST_CONTENT;

export function textOf({ content, components = [] }: Worded): string {
  const displayed = (components as Component[])
    .flatMap((part): Component[] => (part.type === ComponentType.Section ? part.components : [part]))
    .map((part) => part.type === ComponentType.TextDisplay && part.content.trim());
  return lines(String(content ?? '').trim(), ...displayed);
}

/** A mention that is not allowed often shows as @unknown-user, so all are allowed wherever that pings nobody. */
function allowedMentions(text: string, ping: readonly string[], sending: Sending): object {
  const users = sending === 'public' ? ping : [...text.matchAll(/<@(\d{17,20})>/g)].map(([, id]) => id);
  return { parse: [], users: [...new Set(users)].slice(0, MOST_ALLOWED) };
}

function componentsV2({ content, embed, caption, sideButton, file, rows = [] }: Message): Component[] {
  const text = (words?: string): APITextDisplayComponent[] =>
    words ? [{ type: ComponentType.TextDisplay, content: words }] : [];
  const heading = lines(content, embed?.description);
  const items = file ? [{ media: { url: `attachment://${file.name}` }, description: file.description }] : [];
  const gallery: Component[] = file ? [{ type: ComponentType.MediaGallery, items }] : [];
  if (!sideButton) return [...text(heading), ...gallery, ...text(caption), ...rows];
  // Without a picture the heading holds the board as text, which needs the whole width.
  const [above, beside] = file ? [gallery, lines(heading, caption)] : [text(heading), caption];
  return [...above, { type: ComponentType.Section, components: text(beside), accessory: sideButton }, ...rows];
}

/** Mentions are longer than the names that they replace, and a message that they would not fit in does without. */
function withTappableCommands(message: Message, asV2: boolean): Message {
  const [content, caption] = [message.content, message.caption ?? ''].map(withCommandMentions);
  const fits =
    lines(content, caption, asV2 && message.embed?.description).length <= (asV2 ? LONGEST_V2_TEXT : LONGEST_CONTENT);
  return fits ? { ...message, content, caption } : message;
}

/**
 * Every field is sent every time, since an edit keeps what it does not name and forgets `allowed_mentions`.
 * A message that `wasV2` cannot go back.
 */
export function payloadOf(written: Message, sending: Sending = 'public', wasV2 = false): Payload {
  const asV2 = wasV2 || needsV2(written);
  const message = withTappableCommands(written, asV2);
  const { content, caption, embed, rows = [], file, moreFiles = [], ping = [] } = message;
  const uploads = file ? [file, ...moreFiles] : [];
  const flags = (asV2 ? MessageFlags.IsComponentsV2 : 0) | (sending === 'private' ? MessageFlags.Ephemeral : 0);
  return {
    body: {
      ...(asV2
        ? { ...(sending === 'edit' && { content: null, embeds: [] }), components: componentsV2(message) }
        : { content: lines(content, caption), embeds: embed ? [embed] : [], components: rows }),
      attachments: uploads.map(({ name, description }, id) => ({ id, filename: name, description })),
      allowed_mentions: allowedMentions(lines(content, caption), ping, sending),
      ...(flags !== 0 && { flags }),
    },
    files: file && uploads.map(({ name, data, contentType }) => ({ name, data, contentType })),
  };
}

/** Changes the buttons of a message that is not V2, and names the rest so that Discord keeps it. */
export function buttonsPayload(rows: readonly Row[], { content, attachments }: APIMessage): Payload {
  return {
    body: {
      components: rows,
      attachments: attachments.map(({ id }) => ({ id })),
      allowed_mentions: allowedMentions(content, [], 'edit'),
    },
  };
}
