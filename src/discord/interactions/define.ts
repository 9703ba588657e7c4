import {
  type APIApplicationCommandOption,
  type APIApplicationCommandBasicOption as BasicOption,
  ChannelType,
  type LocalizationMap,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { type Catalogue, TRANSLATIONS } from '../../i18n/index.js';
import { MAX_SIZE, MIN_SIZE, OPENINGS, RULES } from '../../rules/index.js';
import type { Phrase } from './command.js';

const english = TRANSLATIONS.en.words;

function translated(phrase: Phrase): LocalizationMap {
  const others = Object.values(TRANSLATIONS).filter(({ words }) => words !== english);
  return Object.fromEntries(others.flatMap(({ locales, words }) => locales.map((locale) => [locale, phrase(words)])));
}

export function named(name: Phrase): { name: string; name_localizations: LocalizationMap } {
  return { name: name(english), name_localizations: translated(name) };
}

export function described(
  name: string,
  about: Phrase,
): { name: string; description: string; description_localizations: LocalizationMap } {
  return { name, description: about(english), description_localizations: translated(about) };
}

/** A command's name, or its subcommands' whole names, since it cannot then be run alone. */
export function runnableNames({
  name,
  options = [],
}: {
  name: string;
  options?: readonly APIApplicationCommandOption[];
}): string[] {
  const subcommands = options.filter(({ type }) => type === OptionType.Subcommand);
  return subcommands.length > 0 ? subcommands.map((subcommand) => `${name} ${subcommand.name}`) : [name];
}

interface TextSettings {
  readonly required?: boolean;
  readonly autocomplete?: true;
  readonly max_length?: number;
}

/** Options, with their descriptions in every language. */
export const option = {
  text: (name: string, about: Phrase, settings: TextSettings = {}): BasicOption =>
    ({ type: OptionType.String, ...described(name, about), ...settings }) as BasicOption,
  integer: (name: string, about: Phrase, least: number, most: number): BasicOption => ({
    type: OptionType.Integer,
    ...described(name, about),
    min_value: least,
    max_value: most,
  }),
  boolean: (name: string, about: Phrase): BasicOption => ({ type: OptionType.Boolean, ...described(name, about) }),
  user: (name: string, about: Phrase): BasicOption => ({ type: OptionType.User, ...described(name, about) }),
  role: (name: string, about: Phrase): BasicOption => ({ type: OptionType.Role, ...described(name, about) }),
  channel: (name: string, about: Phrase): BasicOption => ({
    type: OptionType.Channel,
    ...described(name, about),
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  }),
  file: (name: string, about: Phrase): BasicOption => ({ type: OptionType.Attachment, ...described(name, about) }),
  choice: <T extends string>(
    name: string,
    about: Phrase,
    values: readonly T[],
    label: (words: Catalogue, value: T) => string,
  ): BasicOption => ({
    type: OptionType.String,
    ...described(name, about),
    choices: values.map((value) => ({
      value,
      name: label(english, value),
      name_localizations: translated((words) => label(words, value)),
    })),
  }),
  subcommand: (name: string, about: Phrase, options: BasicOption[] = []): APIApplicationCommandOption => ({
    type: OptionType.Subcommand,
    ...described(name, about),
    options,
  }),
};

export const COLOR_CHOICES = ['black', 'white', 'random'] as const;

/** The options that several commands share. */
export const shared = {
  game: option.text('game', (words) => words.commands.options.game, { autocomplete: true }),
  rule: option.choice(
    'rule',
    (words) => words.commands.options.rule,
    RULES,
    (words, rule) => words.names.rules[rule],
  ),
  opening: option.choice(
    'opening',
    (words) => words.commands.options.opening,
    OPENINGS,
    (words, opening) => words.names.openings[opening],
  ),
  size: option.integer('size', (words) => words.commands.options.size, MIN_SIZE, MAX_SIZE),
  clock: option.text('clock', (words) => words.commands.options.clock, { autocomplete: true }),
  dunce: option.boolean('dunce', (words) => words.commands.options.dunce),
  color: (about: Phrase): BasicOption =>
    option.choice('color', about, COLOR_CHOICES, (words, color) => words.names.colors[color]),
};
