// What Discord accepts as a classic message, a modal and a list of suggestions.
import { z } from 'zod';

export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;
export const SILENT = 1 << 12;
const SUPPRESS_EMBEDS = 1 << 2;

export const text = (min: number, max: number): z.ZodString => z.string().min(min).max(max);
export const distinct = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

const snowflake = z.string().regex(/^\d{1,20}$/, 'Value is not snowflake');
const customId = text(1, 100);
const link = text(1, 2048).regex(/^https?:\/\/\S+$/, 'Not a well formed URL');
const mediaUrl = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL');
const ONE_EMOJI =
  /^(?:\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?\u200d?)+$|^[\d#*]\ufe0f?\u20e3$|^\p{RI}{2}$/u;
const emoji = z
  .object({ id: snowflake.nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => id || ONE_EMOJI.test(name ?? ''), {
    error: 'Invalid emoji',
  });

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(1, 256), url: link.nullish(), icon_url: mediaUrl.nullish() }).nullish(),
  footer: z.object({ text: text(1, 2048), icon_url: mediaUrl.nullish() }).nullish(),
  image: z.object({ url: mediaUrl }).nullish(),
  thumbnail: z.object({ url: mediaUrl }).nullish(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.output<typeof embed>;

/** The parts of an embed that count towards the 6000, in reading order. */
export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const fieldTexts = fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return [author?.name, title, description, ...fieldTexts, footer?.text].filter((part): part is string => !!part);
}

const LINK_STYLE = 5;
const button = z
  .object({
    type: z.literal(2),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).nullish(),
    emoji: emoji.nullish(),
    custom_id: customId.optional(),
    url: link.max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label?.trim() || it.emoji, 'A label or an emoji is required')
  .refine(
    (it) => (it.style === LINK_STYLE ? it.url && !it.custom_id : it.custom_id && !it.url),
    'A link button takes a url, and any other a custom_id',
  );
export type Button = z.output<typeof button>;

const selectOption = z.object({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).nullish(),
  emoji: emoji.nullish(),
  default: z.boolean().optional(),
});
const select = z
  .object({
    type: z.literal(3),
    custom_id: customId,
    options: z.array(selectOption).min(1).max(25),
    placeholder: text(0, 150).nullish(),
    min_values: z.int().min(0).max(25).default(1),
    max_values: z.int().min(1).max(25).default(1),
    required: z.boolean().optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => distinct(it.options.map(({ value }) => value)), 'The specified option value is already used')
  .refine((it) => it.min_values <= it.max_values && it.max_values <= it.options.length, 'Too few options to choose')
  .refine((it) => it.options.filter((option) => option.default).length <= it.max_values, 'Too many default options');
export type Select = z.output<typeof select>;

const actionRow = z.object({
  type: z.literal(1),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine((row) => row.length === 1 || row.every(({ type }) => type === 2), 'A select fills its row'),
});
export type ActionRow = z.output<typeof actionRow>;

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).nullish(),
    users: z.array(snowflake).max(100).refine(distinct, 'Duplicate ids').nullish(),
    roles: z.array(snowflake).max(100).refine(distinct, 'Duplicate ids').nullish(),
    replied_user: z.boolean().nullish(),
  })
  .refine(
    (it) => !(['users', 'roles'] as const).some((kind) => it.parse?.includes(kind) && it[kind]?.length),
    'parse is mutually exclusive with a list of the same kind',
  );
export type AllowedMentions = z.output<typeof allowedMentions>;

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z
    .array(embed.refine((it) => embedTexts(it).length > 0 || it.image || it.thumbnail, 'An embed cannot be empty'))
    .max(10)
    .refine((embeds) => embeds.flatMap(embedTexts).join('').length <= 6000, 'Embed size exceeds maximum size of 6000')
    .nullish(),
  components: z
    .array(actionRow)
    .max(5)
    .refine(
      (rows) => distinct(rows.flatMap((row) => row.components.flatMap((it) => it.custom_id ?? []))),
      'Component custom id cannot be duplicated',
    )
    .nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), filename: text(1, 1024).nullish(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine(
      (flags) => (flags & ~(EPHEMERAL | SILENT | SUPPRESS_EMBEDS)) === 0,
      'The stand-in knows classic messages only, with the ephemeral, silent and suppress-embeds flags',
    )
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.output<typeof messageBody>;

const textInput = z.object({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  min_length: z.int().min(0).max(4000).default(0),
  max_length: z.int().min(1).max(4000).default(4000),
  required: z.boolean().default(true),
  value: text(0, 4000).nullish(),
  placeholder: text(0, 100).nullish(),
  label: z.null('The label belongs on the label component').optional(),
});
const labelled = z.object({
  type: z.literal(18),
  label: text(1, 45),
  description: text(0, 100).nullish(),
  component: z.discriminatedUnion('type', [textInput, select.refine((it) => !it.disabled, 'Cannot be disabled')]),
});
export type ModalField = z.output<typeof labelled>;

export const modalBody = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: z
    .array(
      z.discriminatedUnion('type', [labelled, z.object({ type: z.literal(10), content: text(1, 4000) })], {
        error: 'The stand-in takes labels and text displays; inputs in action rows are deprecated',
      }),
    )
    .min(1)
    .max(5)
    .refine(
      (parts) => distinct(parts.flatMap((part) => (part.type === 18 ? part.component.custom_id : []))),
      'Component custom id cannot be duplicated',
    ),
});
export type Modal = z.output<typeof modalBody>;
