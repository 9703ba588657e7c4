// What Discord accepts as commands and as their suggestions.
import { z } from 'zod';
import { distinct, text } from './field-schema.js';

export const OPTION = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  number: 10,
  attachment: 11,
} as const;

export const COMMAND = { slash: 1, user: 2, entryPoint: 4 } as const;
/** Who answers an Entry Point command. */
export const HANDLER = { bot: 1, discord: 2 } as const;

const LOCALES =
  'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko'.split(
    ' ',
  );

type Translations = Partial<Record<string, string | null>> | null;

const translations = (value: z.ZodString): z.ZodType<Translations | undefined> =>
  z.partialRecord(z.enum(LOCALES), value.nullable()).nullish();

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'Command name is invalid')
  .refine((it) => it === it.toLowerCase(), 'Command name must be lowercase');

const naming = {
  name,
  name_localizations: translations(name).optional(),
  description: text(1, 100),
  description_localizations: translations(text(1, 100)).optional(),
};

const choice = z.object({
  name: text(1, 100),
  name_localizations: translations(text(1, 100)).optional(),
  value: z.union([text(0, 100), z.number()]),
});
export type Choice = z.output<typeof choice>;

export const suggestionsBody = z.object({ choices: z.array(choice).max(25) });

export function suitsOption({ value }: Choice, type: number): boolean {
  if (type === OPTION.integer) return Number.isInteger(value);
  return type === OPTION.string ? typeof value === 'string' : type === OPTION.number && typeof value === 'number';
}

const optionFields = z.object({
  ...naming,
  type: z.int().min(1).max(11),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z.array(choice).max(25).optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});
export type CommandOption = z.output<typeof optionFields> & { options?: CommandOption[] };

export const isBranch = ({ type }: CommandOption): boolean => type <= OPTION.group;

function nestsProperly({ type, options = [] }: CommandOption): boolean {
  if (type === OPTION.group) return options.every((inner) => inner.type === OPTION.subcommand);
  return type === OPTION.subcommand ? !options.some(isBranch) : options.length === 0;
}

const optionList: z.ZodType<CommandOption[]> = z
  .array(
    optionFields
      .extend({ options: z.lazy(() => optionList).optional() })
      .refine(nestsProperly, 'Only a group holds subcommands, and only a subcommand holds options')
      .refine((it) => !(it.autocomplete && it.choices?.length), 'Autocomplete cannot be set alongside choices')
      .refine((it) => !it.autocomplete || [3, 4, 10].includes(it.type), 'This type of option has no autocomplete')
      .refine((it) => (it.choices ?? []).every((one) => suitsOption(one, it.type)), 'A choice has the wrong type'),
  )
  .max(25)
  .refine((list) => distinct(list.map((it) => it.name)), 'Option names must be unique')
  .refine((list) => list.every(isBranch) || !list.some(isBranch), 'Subcommands cannot stand beside options')
  .refine(
    (list) => list.every((it, index) => !it.required || index === 0 || list[index - 1].required),
    'Required options must be placed before non-required options',
  );

function longest(original: string, translated?: Translations): number {
  return Math.max(original.length, ...Object.values(translated ?? {}).map((it) => it?.length ?? 0));
}

function characterCount(part: Omit<CommandOption, 'type'>): number {
  let count = longest(part.name, part.name_localizations) + longest(part.description, part.description_localizations);
  for (const it of part.choices ?? []) count += longest(it.name, it.name_localizations) + String(it.value).length;
  for (const it of part.options ?? []) count += characterCount(it);
  return count;
}

const anyCommand = z
  .object({
    name: text(1, 32),
    name_localizations: translations(text(1, 32)).optional(),
    description: text(0, 100).default(''),
    description_localizations: naming.description_localizations,
    id: z.string().nullish(),
    type: z.enum(COMMAND, 'The stand-in knows slash, user and Entry Point commands only').default(COMMAND.slash),
    handler: z.enum(HANDLER).nullish(),
    options: optionList.optional(),
    default_member_permissions: z.string().regex(/^\d+$/).nullable().default(null),
    contexts: z
      .array(z.literal([0, 1, 2]))
      .min(1)
      .nullable()
      .default(null),
    integration_types: z
      .array(z.literal([0, 1]))
      .min(1)
      .nullish(),
    nsfw: z.boolean().default(false),
  })
  .refine((it) => characterCount(it) <= 8000, 'Command exceeds maximum size (8000)');

const command = anyCommand.superRefine((it, context) => {
  if (it.type !== COMMAND.user)
    for (const issue of z.object(naming).safeParse(it).error?.issues ?? []) context.addIssue({ ...issue });
  else if (it.description || it.options?.length) context.addIssue('A user command has no description and no options');
});

export const commandsBody = z
  .array(command)
  .max(100)
  .refine((list) => distinct(list.map((it) => `${it.type} ${it.name}`)), 'Application command names must be unique');

export type Command = z.output<typeof command> & {
  id: string;
  application_id: string;
  version: string;
  guild_id?: string;
};
