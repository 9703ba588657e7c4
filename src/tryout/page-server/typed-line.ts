// Reads a typed command: `/challenge opponent:@Bob size:9`, or without the names, `/challenge @Bob 9`.
import { type CommandOption, OPTION } from '../discord/command-schema.js';
import type { OptionValue, Runnable } from '../driver/commands.js';
import { ClientRefusal } from '../driver/refusal.js';
import { candidatesFor, type Named, NOUNS } from './named.js';

/** An option's text as typed, which begins at `start` in the line. */
export interface Entry {
  /** Absent where no option takes a word that was typed without a name. */
  readonly option?: CommandOption;
  readonly text: string;
  readonly start: number;
}

export interface TypedCommand {
  readonly runnable: Runnable;
  readonly entries: readonly Entry[];
}

const BOOLEANS: Partial<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

function isFreeText({ type, choices }: CommandOption): boolean {
  return type === OPTION.string && !choices?.length;
}

/** Undefined if the option cannot take that text. */
export function readValue(option: CommandOption, typed: string, named: readonly Named[]): OptionValue | undefined {
  const text = typed.trim();
  const folded = text.normalize('NFKC').toLowerCase();
  if (!text) return undefined;
  if (isFreeText(option)) return text;
  if (option.choices?.length) {
    return option.choices.find(({ value, name, name_localizations }) =>
      [value, name, ...Object.values(name_localizations ?? {})].some(
        (it) => String(it).normalize('NFKC').toLowerCase() === folded,
      ),
    )?.value;
  }
  if (NOUNS[option.type]) {
    const name = folded.replace(/^[@#]/, '');
    return candidatesFor(option, named).find(({ typed }) => typed.slice(1).toLowerCase() === name)?.value;
  }
  if (option.type === OPTION.boolean) return Object.hasOwn(BOOLEANS, folded) ? BOOLEANS[folded] : undefined;
  const isNumeric = option.type === OPTION.integer || option.type === OPTION.number;
  return isNumeric && /^-?\d+(\.\d+)?$/.test(folded) ? Number(folded) : undefined;
}

/** A value runs up to the next option's name, so it may hold spaces and colons. */
function namedEntries(line: string, options: readonly CommandOption[]): { entries: Entry[]; firstAt: number } {
  const marks: { option: CommandOption; at: number; start: number }[] = [];
  for (const match of line.matchAll(/\s([^\s:：]+)[:：]/g)) {
    const option = options.find(({ name }) => name === match[1].toLowerCase());
    if (option && !marks.some((mark) => mark.option === option)) {
      marks.push({ option, at: match.index, start: match.index + match[0].length });
    }
  }
  const entries = marks.map(({ option, start }, index) => ({
    option,
    start,
    text: line.slice(start, marks[index + 1]?.at),
  }));
  return { entries, firstAt: marks[0]?.at ?? line.length };
}

/** If the first option takes free text it takes it all. Otherwise each word goes to the option that it fits. */
function unnamedEntries(text: string, offset: number, options: CommandOption[], named: readonly Named[]): Entry[] {
  if (!text.trim()) return [];
  if (options[0] && isFreeText(options[0]))
    return [{ option: options[0], text: text.trimStart(), start: offset + text.search(/\S/) }];
  const open = new Set([...options.filter((it) => !isFreeText(it)), ...options.filter(isFreeText)]);
  return [...text.matchAll(/\S+\s*/g)].map((word) => {
    // A name that nobody has is still a name, and no clock or title.
    const isName = /^[@＠]/.test(word[0]);
    const option = [...open].find((it) =>
      isName ? it.type === OPTION.user || it.type === OPTION.role : readValue(it, word[0], named) !== undefined,
    );
    if (option) open.delete(option);
    return { option, text: word[0], start: offset + word.index };
  });
}

export function parseLine(
  line: string,
  commands: readonly Runnable[],
  named: readonly Named[],
): TypedCommand | undefined {
  for (const runnable of commands) {
    // A command's name holds no character that a pattern reads specially.
    const head = new RegExp(`^\\s*/${runnable.name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(line)?.[0];
    if (!head) continue;
    const { entries, firstAt } = namedEntries(line, runnable.options);
    const open = runnable.options.filter((option) => !entries.some((entry) => entry.option === option));
    return {
      runnable,
      entries: [...unnamedEntries(line.slice(head.length, firstAt), head.length, open, named), ...entries],
    };
  }
  return undefined;
}

/** Text that an option cannot take is passed on as it is, for the driver to refuse with what the option needs. */
export function valuesOf({ runnable, entries }: TypedCommand, named: readonly Named[]): Record<string, OptionValue> {
  const values: Record<string, OptionValue> = {};
  for (const { option, text } of entries) {
    if (!option) {
      const names = runnable.options.map(({ name }) => name).join(', ') || 'none';
      throw new ClientRefusal(`“${text.trim()}” fits no option of /${runnable.name}. Its options: ${names}.`);
    }
    if (!text.trim()) continue;
    const value = readValue(option, text, named);
    if (value === undefined && NOUNS[option.type]) {
      const known = candidatesFor(option, named).map(({ typed }) => typed);
      throw new ClientRefusal(
        `There is no ${NOUNS[option.type]} called ${text.trim()} here. Choose from ${known.join(', ')}.`,
      );
    }
    values[option.name] = value ?? text.trim();
  }
  return values;
}
