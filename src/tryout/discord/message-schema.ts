// What Discord accepts as a message.
import { z } from 'zod';
import { blockList } from './component-schema.js';
import { distinct, link, mediaUrl, snowflake, text } from './field-schema.js';

export const EPHEMERAL = 1 << 6;
export const LOADING = 1 << 7;
export const SILENT = 1 << 12;
export const COMPONENTS_V2 = 1 << 15;
const SUPPRESS_EMBEDS = 1 << 2;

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
  components: blockList.nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), filename: text(1, 1024).nullish(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine(
      (flags) => (flags & ~(EPHEMERAL | SILENT | COMPONENTS_V2 | SUPPRESS_EMBEDS)) === 0,
      'The stand-in knows only the ephemeral, silent, V2 and suppress-embeds flags',
    )
    .nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.output<typeof messageBody>;
