import {
  type APIApplicationCommandInteractionData,
  type APIInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from 'discord.js';
import { readTapId } from '../posting/message.js';
import type { Call } from './call.js';
import type { Command, Reaction, Suggestion, Tap } from './command.js';
import { named } from './define.js';
import { AFTER_VALUE, CommandOptions } from './options.js';

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

export interface Handler {
  /** The command that was run, or that the tap belongs to. */
  readonly command?: Command;
  handle(call: Call): Promise<Reaction>;
}

function optionsOf({ suggest, onPerson }: Command, data: APIApplicationCommandInteractionData): CommandOptions | null {
  if (data.type === ApplicationCommandType.ChatInput) return new CommandOptions(data, Object.keys(suggest ?? {}));
  if (data.type !== ApplicationCommandType.User || !onPerson) return null;
  const person = { type: ApplicationCommandOptionType.User, name: onPerson.option, value: data.target_id } as const;
  return new CommandOptions({ options: [person], resolved: data.resolved });
}

/** Finds each interaction's handler. */
export class Handlers {
  /** By name, and by the name on a person's menu. */
  readonly #commands: Map<string, Command>;
  readonly #taps = new Map<string, { command: Command; tap: Tap }>();

  constructor(commands: readonly Command[]) {
    this.#commands = new Map(commands.map((command) => [command.name, command]));
    for (const command of commands) {
      if (command.onPerson) this.#commands.set(named(command.onPerson.name).name, command);
      for (const [verb, tap] of Object.entries(command.taps ?? {})) {
        if (this.#taps.has(verb)) throw new Error(`Two commands handle the verb ${verb}`);
        this.#taps.set(verb, { command, tap });
      }
    }
  }

  find(interaction: APIInteraction): Handler {
    if (interaction.type === InteractionType.MessageComponent || interaction.type === InteractionType.ModalSubmit) {
      const [verb, ...args] = readTapId(interaction.data.custom_id);
      const { command, tap } = this.#taps.get(verb) ?? {};
      return { command, handle: async (call) => tap?.(call, args) ?? { refused: 'unknown-button' } };
    }
    const data = interaction.type === InteractionType.ApplicationCommand ? interaction.data : undefined;
    const command = data && this.#commands.get(data.name);
    return {
      command,
      handle: async (call) => {
        const options = command && optionsOf(command, data);
        if (!options) return { refused: 'unknown-command' };
        if (command.needs && !call.serverId) return { refused: 'needs-server' };
        if (command.needs === 'manager' && !call.isManager) return { refused: 'needs-manager' };
        return command.run(call, options);
      },
    };
  }

  /** For the option that is being typed, within Discord's limits. */
  async suggest(call: Call, commandName: string, options: CommandOptions): Promise<Suggestion[]> {
    const focused = options.focused ?? '';
    const suggest = this.#commands.get(commandName)?.suggest?.[focused];
    return ((await suggest?.(call, options.string(focused) ?? '', options)) ?? [])
      .filter(({ value }) => value !== '' && value.length <= LONGEST_SUGGESTION)
      .slice(0, MOST_SUGGESTIONS)
      .map((suggestion) => ({ name: clip(nameOf(suggestion)), value: suggestion.value }));
  }
}

/** Discord sometimes submits a suggestion's name in place of its value, so each name must read as its value. */
function nameOf({ name, value, readsAsValue }: Suggestion): string {
  return readsAsValue || name === value || name.startsWith(value + AFTER_VALUE) ? name : value + AFTER_VALUE + name;
}

function clip(text: string): string {
  if (text.length <= LONGEST_SUGGESTION) return text;
  return `${text.slice(0, LONGEST_SUGGESTION - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
