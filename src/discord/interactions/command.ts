import type { APIApplicationCommandOption } from 'discord.js';
import type { Catalogue } from '../../i18n/index.js';
import type { Answer } from './answer.js';
import type { Call } from './call.js';
import type { CommandOptions } from './options.js';
import type { Refusal } from './refusal.js';

/** The router answers a refusal privately, in the person's language. */
export type Reaction = Answer | Refusal;

export interface Suggestion {
  readonly name: string;
  readonly value: string;
  /** The option's own reader takes the name for the value. Any other name gets the value put before it. */
  readonly readsAsValue?: boolean;
}

/** Handles a button, a select or a modal. The arguments come from its id, and anyone can forge them. */
export type Tap = (call: Call, args: readonly string[]) => Promise<Reaction>;
export type Taps = Readonly<Record<string, Tap>>;

/** For a tap that plays, offers or ends something. Its button is not yet live for the second half of a double tap. */
export const deliberate =
  (tap: Tap): Tap =>
  async (call, args) =>
    call.source?.isSecondTap ? { kind: 'nothing' } : tap(call, args);

export type Suggest = (call: Call, typed: string, options: CommandOptions) => Promise<readonly Suggestion[]>;

export type Phrase = (words: Catalogue) => string;

export interface Command {
  readonly name: string;
  readonly about: Phrase;
  readonly options: readonly APIApplicationCommandOption[];
  /** `server` needs a server install, and `manager` the Manage Server permission as well. */
  readonly needs?: 'server' | 'manager';
  /** If it or one of its taps fails, the board is redrawn once the outcome is known. */
  readonly playsMoves?: boolean;
  run(call: Call, options: CommandOptions): Promise<Reaction>;
  /** Puts it on a person's menu too, where it runs with that person as `option`. */
  readonly onPerson?: { readonly name: Phrase; readonly option: string };
  /** By option name. */
  readonly suggest?: Readonly<Record<string, Suggest>>;
  /** By verb. Verbs are shared by all commands. */
  readonly taps?: Taps;
}

/** A subcommand of `/setup` that a feature brings. */
export interface SetupSubcommand {
  readonly definition: APIApplicationCommandOption;
  run(call: Call, serverId: string, options: CommandOptions): Promise<Reaction>;
}
