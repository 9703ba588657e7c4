import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIEmbed,
  ButtonStyle,
  ComponentType,
} from 'discord.js';

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  /** Without it, discord.js tells the type from the bytes. */
  readonly contentType?: string;
  /** Alt text. */
  readonly description?: string;
}

/** All that a message holds. As an edit, it replaces all that the message held. */
export interface Message {
  readonly content: string;
  /** Only in answers to interactions: elsewhere an embed needs a permission that the bot does not ask for. */
  readonly embed?: APIEmbed;
  readonly rows?: readonly Row[];
  readonly file?: Upload;
  /** After `file`. Not in Components V2. */
  readonly moreFiles?: readonly Upload[];
  /** Between the picture and the buttons in Components V2, and otherwise the end of the content. */
  readonly caption?: string;
  /** Stands beside all the text, under the picture. It needs Components V2. */
  readonly sideButton?: Button;
  /** Asks for Components V2, as more than five rows or 2,000 characters do. Its file must be a picture. */
  readonly isV2?: boolean;
  /** The only people whom it notifies. */
  readonly ping?: readonly string[];
  /** A plainer form, for where Discord refuses this one as invalid. */
  readonly fallback?: () => Message;
}

export const ROW_LENGTH = 5;
export const LONGEST_CONTENT = 2000;
const SEPARATOR = ':';

/** A verb, which picks the handler, and its arguments. Old messages keep their ids, so neither may change meaning. */
export type TapId = readonly [verb: string, ...args: (string | number)[]];

export const writeTapId = (id: TapId): string => id.join(SEPARATOR);
export const readTapId = (customId: string): string[] => customId.split(SEPARATOR);

const STYLES = {
  plain: ButtonStyle.Secondary,
  main: ButtonStyle.Primary,
  yes: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export function button(label: string, id: TapId, style: keyof typeof STYLES = 'plain', enabled = true): Button {
  return {
    type: ComponentType.Button,
    label,
    custom_id: writeTapId(id),
    style: STYLES[style],
    ...(!enabled && { disabled: true }),
  };
}

/** Like `lines` and `dotted`, it leaves out what is not there. */
export function rowsOf(wanted: readonly (Button | false | null | undefined)[]): Row[] {
  const buttons = wanted.filter((each): each is Button => Boolean(each));
  return Array.from({ length: Math.ceil(buttons.length / ROW_LENGTH) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: buttons.slice(row * ROW_LENGTH, (row + 1) * ROW_LENGTH),
  }));
}

export const lines = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join('\n');
export const dotted = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' · ');
export const small = (text: string): string => `-# ${text}`;
export const code = (text: string): string => `\`${text}\``;
export const dateAndTime = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:f>`;
export const relativeTime = (ms: number): string => `<t:${Math.ceil(ms / 1000)}:R>`;

/**
 * Text that a person wrote, in a code span, where nothing formats, links or mentions.
 * It must not go inside other markup: a `**` in the text would close a bold that was opened before it.
 */
export function verbatim(text: string): string {
  const flat = text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
  // A span that starts with a slash would be sent as a mention of that command.
  return code(flat.replaceAll('`', 'ˋ').replace(/^\//, ' /') || ' ');
}
