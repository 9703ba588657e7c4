// What the command picker shows for a line typed so far.
import { type Choice, type CommandOption, OPTION } from '../discord/command-schema.js';
import type { Runnable } from '../driver/commands.js';
import type { Person } from '../driver/person.js';
import { candidatesFor, type Named } from './named.js';
import type { Picker, Suggestion } from './protocol.js';
import { type Entry, parseLine, readValue, type TypedCommand } from './typed-line.js';

export interface Typist {
  readonly me: Person;
  readonly commands: readonly Runnable[];
  readonly named: readonly Named[];
}

function describe(part: Pick<CommandOption, 'description' | 'description_localizations'>, { me }: Typist): string {
  return part.description_localizations?.[me.user.locale] ?? part.description;
}

function commandPicker(line: string, typist: Typist): Picker {
  const typed = line.trim().slice(1).replace(/\s+/g, ' ').toLowerCase();
  const items = typist.commands
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => a.name.indexOf(typed) - b.name.indexOf(typed))
    .map(({ name, command, branches }) => ({
      label: `/${name}`,
      detail: describe(branches.at(-1) ?? command, typist),
      line: `/${name} `,
    }));
  return { title: items.length > 0 ? 'Commands' : 'No such command', items, options: [], unfinished: true };
}

async function choicesFor(
  option: CommandOption,
  typed: string,
  command: TypedCommand,
  typist: Typist,
): Promise<Choice[]> {
  const { me, named } = typist;
  if (option.autocomplete) {
    const others = command.entries.flatMap((it) =>
      it.option && it.option !== option ? [[it.option.name, readValue(it.option, it.text, named)]] : [],
    );
    return me.autocomplete(command.runnable.name, option.name, typed, Object.fromEntries(others));
  }
  const words = option.type === OPTION.boolean ? ['True', 'False'] : candidatesFor(option, named).map((it) => it.typed);
  const all: Choice[] = option.choices ?? words.map((word) => ({ name: word, value: word }));
  return all.filter((it) =>
    `${it.name_localizations?.[me.user.locale] ?? it.name} ${it.value}`.toLowerCase().includes(typed.toLowerCase()),
  );
}

/** The option whose value is being typed at the end of the line, if any. */
function focusOf(line: string, { runnable, entries }: TypedCommand, { named }: Typist): Required<Entry> | undefined {
  const last = entries.at(-1);
  if (!last) {
    const required = runnable.options.find((option) => option.required);
    return required && { option: required, text: '', start: line.length };
  }
  if (last.text.startsWith('@') && !/\s$/.test(last.text) && /\s/.test(line[last.start - 1])) {
    const option = runnable.options.find(
      (it) => it.type === OPTION.user && entries.every((entry) => entry === last || entry.option !== it),
    );
    if (option) return { ...last, option };
  }
  if (!last.option) return undefined;
  const isFinished = /\s$/.test(last.text) && readValue(last.option, last.text, named) !== undefined;
  return isFinished ? undefined : { ...last, option: last.option };
}

export async function pickerFor(line: string, typist: Typist): Promise<Picker> {
  const command = parseLine(line, typist.commands, typist.named);
  if (!command) return commandPicker(line, typist);
  const { runnable, entries } = command;
  if (entries.length === 0 && !/\s$/.test(line)) return { ...commandPicker(line, typist), unfinished: false };

  const offer = (option: CommandOption, before: string): Suggestion => {
    const file = option.type === OPTION.attachment;
    return {
      label: option.name,
      detail: describe(option, typist),
      file,
      line: `${before.trimEnd()} ${file ? '' : `${option.name}:`}`,
    };
  };
  const unused = (used: readonly Entry[]): CommandOption[] =>
    runnable.options.filter((option) => !used.some((it) => it.option === option));

  // A last word that begins an option's name, as in `/challenge si`. One letter may well be a move.
  const word = /\s([^\s:]{2,})$/.exec(line);
  if (word) {
    const before = line.slice(0, word.index);
    const earlier = parseLine(before, [runnable], typist.named)?.entries ?? [];
    const begun = unused(earlier).filter(({ name }) => name.startsWith(word[1].toLowerCase()));
    if (begun.length > 0) return { title: 'Options', items: begun.map((it) => offer(it, before)), options: [] };
  }

  const focus = focusOf(line, command, typist);
  const others = unused(focus ? [...entries, focus] : entries).map((option) => offer(option, line));
  if (!focus)
    return {
      title: `/${runnable.name}`,
      detail: others.length > 0 ? 'Add options, or send it' : 'Ready to send',
      items: others,
      options: [],
    };

  const { option, text, start } = focus;
  const picker = { title: option.name, detail: describe(option, typist), options: others };
  if (option.type === OPTION.attachment) {
    return {
      ...picker,
      items: [{ label: 'Choose a file…', file: true, line: line.slice(0, start).replace(/\S+$/, '') }],
    };
  }
  const choices = await choicesFor(option, text.trim(), command, typist);
  const items = choices.map(({ name, name_localizations, value }) => ({
    label: name_localizations?.[typist.me.user.locale] ?? name,
    line: `${line.slice(0, start)}${value} `,
  }));
  return { ...picker, items };
}
