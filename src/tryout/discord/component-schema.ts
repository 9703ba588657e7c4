// What Discord accepts as a message's components, classic or V2.
import { z } from 'zod';
import { COMPONENT } from './component-types.js';
import { customId, distinct, emoji, link, mediaUrl, text } from './field-schema.js';

const LINK_STYLE = 5;
const button = z
  .object({
    type: z.literal(COMPONENT.button),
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
export const select = z
  .object({
    type: z.literal(COMPONENT.select),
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
  type: z.literal(COMPONENT.row),
  components: z
    .array(z.discriminatedUnion('type', [button, select]))
    .min(1)
    .max(5)
    .refine((row) => row.length === 1 || row.every(({ type }) => type === COMPONENT.button), 'A select fills its row'),
});
export type ActionRow = z.output<typeof actionRow>;

export const textDisplay = z.object({
  type: z.literal(COMPONENT.text),
  content: text(1, 4000).regex(/\S/, 'This field is required'),
});

const source = z.object({ url: mediaUrl, attachment_id: z.string().optional() });
const picture = z.object({ media: source, description: text(1, 1024).nullish(), spoiler: z.boolean().nullish() });
export type Picture = z.output<typeof picture>;

const thumbnail = picture.extend({ type: z.literal(COMPONENT.thumbnail) });

const blocks = [
  actionRow,
  textDisplay,
  z.object({
    type: z.literal(COMPONENT.section),
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({ type: z.literal(COMPONENT.gallery), items: z.array(picture).min(1).max(10) }),
  z.object({ type: z.literal(COMPONENT.file), file: source }),
  z.object({
    type: z.literal(COMPONENT.separator),
    divider: z.boolean().nullish(),
    spacing: z.literal([1, 2]).nullish(),
  }),
] as const;

const container = z.object({
  type: z.literal(COMPONENT.container),
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

const block = z.discriminatedUnion('type', [...blocks, container]);
/** A component that may stand at the top of a message. */
export type Block = z.output<typeof block>;
export type Component = Block | Button | Select | z.output<typeof thumbnail>;

/** Every component, each followed by those inside it. */
export function flatten(components: readonly Component[], all: Component[] = []): Component[] {
  for (const it of components) {
    all.push(it);
    if ('components' in it) flatten(it.components, all);
    if ('accessory' in it) all.push(it.accessory);
  }
  return all;
}

export function displayedTexts(components: readonly Component[]): string[] {
  return flatten(components).flatMap((it) => (it.type === COMPONENT.text ? it.content : []));
}

/** The pictures and files that the components show, in reading order. */
export function displayedMedia(components: readonly Component[]): Picture[] {
  return flatten(components).flatMap((it) => {
    if (it.type === COMPONENT.gallery) return it.items;
    if (it.type === COMPONENT.file) return [{ media: it.file }];
    return it.type === COMPONENT.thumbnail ? [it] : [];
  });
}

export const blockList = z
  .array(block)
  .refine((list) => flatten(list).length <= 40, 'Total number of components cannot exceed 40')
  .refine((list) => displayedTexts(list).join('').length <= 4000, 'Displayable text size exceeds maximum size of 4000')
  .refine(
    (list) => distinct(flatten(list).flatMap((it) => ('custom_id' in it && it.custom_id) || [])),
    'Component custom id cannot be duplicated',
  );
