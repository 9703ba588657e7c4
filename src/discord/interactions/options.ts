import {
  type APIApplicationCommandInteractionDataOption,
  type APIAttachment,
  type APIInteractionDataResolved,
  type APIRole,
  type APIUser,
  ApplicationCommandOptionType,
} from 'discord.js';

/** In a suggestion's name, between its value and what explains it. */
export const AFTER_VALUE = ' · ';

/** The options of a slash command, complete or still being typed. */
export class CommandOptions {
  readonly subcommand: string | null = null;
  /** The option that is being typed. */
  readonly focused: string | null = null;
  readonly #values = new Map<string, string | number | boolean>();
  readonly #resolved: APIInteractionDataResolved | undefined;

  /** `suggested` are the options that may hold a suggestion's name. */
  constructor(
    data: { options?: APIApplicationCommandInteractionDataOption[]; resolved?: APIInteractionDataResolved },
    suggested: readonly string[] = [],
  ) {
    let given = data.options ?? [];
    if (given[0]?.type === ApplicationCommandOptionType.Subcommand) {
      this.subcommand = given[0].name;
      given = given[0].options ?? [];
    }
    for (const option of given) {
      if ('value' in option) {
        const { name, value } = option;
        this.#values.set(
          name,
          suggested.includes(name) && typeof value === 'string' ? value.split(AFTER_VALUE)[0] : value,
        );
      }
      if ('focused' in option && option.focused) this.focused = option.name;
    }
    this.#resolved = data.resolved;
  }

  string(name: string): string | undefined {
    return this.#values.get(name)?.toString();
  }

  integer(name: string): number | undefined {
    const value = this.#values.get(name);
    return typeof value === 'number' ? value : undefined;
  }

  boolean(name: string): boolean | undefined {
    const value = this.#values.get(name);
    return typeof value === 'boolean' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.#values.get(name));
  }

  user(name: string): Pick<APIUser, 'id' | 'bot'> | undefined {
    const id = this.string(name);
    return id === undefined ? undefined : (this.#resolved?.users?.[id] ?? { id });
  }

  isMember(name: string): boolean {
    return Boolean(this.#resolved?.members?.[this.string(name) ?? '']);
  }

  role(name: string): APIRole | undefined {
    return this.#resolved?.roles?.[this.string(name) ?? ''];
  }

  attachment(name: string): APIAttachment | undefined {
    return this.#resolved?.attachments?.[this.string(name) ?? ''];
  }
}
