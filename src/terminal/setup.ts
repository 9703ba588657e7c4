import { LEVELS, type Level } from '../engine/levels.js';
import { describeRulesRefusal } from '../i18n/describe-rules.js';
import type { Catalogue } from '../i18n/index.js';
import {
  COLORS,
  type Color,
  isRefusal,
  normalizeTyped,
  OPENINGS,
  RULE_SETS,
  RULES,
  resolveVariant,
  type Variant,
} from '../rules/index.js';
import { charactersOf } from './text.js';

export const MOST_NAME_CHARACTERS = 20;
/** Room for the longest emoji in every place, but not for endless combining marks. */
const MOST_NAME_UNITS = MOST_NAME_CHARACTERS * 16;

export interface Setup {
  readonly variant: Variant;
  /** The computer's, which takes Player 2's place. */
  readonly level: Level | null;
  /** Player 1's, at the start. */
  readonly color: Color | 'random';
  /** Empty where none was given. */
  readonly names: readonly [string, string];
}

export const SETTINGS = ['rule', 'opening', 'size', 'opponent', 'color', 'name1', 'name2'] as const;
export type Setting = (typeof SETTINGS)[number];
type NameSetting = 'name1' | 'name2';
export const isName = (setting: Setting): setting is NameSetting => setting === 'name1' || setting === 'name2';

export const VALUES = {
  rule: RULES,
  opening: OPENINGS,
  size: RULE_SETS.freestyle.sizes,
  opponent: ['person', ...LEVELS],
  color: [...COLORS, 'random'],
} as const;

/** The reason is already in the player's language. */
interface Problem {
  readonly refused: string;
}

/** The letters and digits of what was typed, for matching it to a known word. */
export const wordOf = (text: string): string => normalizeTyped(text).replace(/[^\p{L}\p{N}]/gu, '');

export function settingOf({ variant, level, color, names }: Setup, setting: Setting): string | number {
  return { ...variant, opponent: level ?? 'person', color, name1: names[0], name2: names[1] }[setting];
}

const personName = (words: Catalogue, { names }: Setup, player: number): string =>
  names[player] || words.terminal.player(player + 1);

/** `player` is 0 or 1. */
export function playerName(words: Catalogue, setup: Setup, player: number): string {
  if (player === 1 && setup.level) return words.names.computerAt(words.names.levels[setup.level]);
  return personName(words, setup, player);
}

export function describeSetting(words: Catalogue, setup: Setup, setting: Setting): string {
  const { rule, opening, size } = setup.variant;
  return {
    rule: words.names.rules[rule],
    opening: words.names.openings[opening],
    size: `${size}×${size}`,
    opponent: setup.level ? playerName(words, setup, 1) : words.terminal.person,
    color: words.names.colors[setup.color],
    name1: personName(words, setup, 0),
    name2: personName(words, setup, 1),
  }[setting];
}

/** The setup with one setting changed. Of rule, opening and size, the other two yield where they must. */
export function withSetting(words: Catalogue, setup: Setup, setting: Setting, typed: string): Setup | Problem {
  if (isName(setting)) return withName(words, setup, setting, typed);
  const word = wordOf(normalizeTyped(typed).replace(/(\d+)\s*[x×]\s*\1/, '$1'));
  const value = VALUES[setting].find((known) => wordOf(String(known)) === word);
  if (value === undefined) return { refused: words.terminal.notAValue(words.names.list(VALUES[setting].map(String))) };
  if (setting === 'opponent') return { ...setup, level: LEVELS.find((level) => level === value) ?? null };
  if (setting === 'color') return { ...setup, color: COLORS.find((color) => color === value) ?? 'random' };
  const variant = resolveVariant({ [setting]: value }, setup.variant);
  return isRefusal(variant) ? { refused: describeRulesRefusal(words, variant) } : { ...setup, variant };
}

function withName(words: Catalogue, setup: Setup, setting: NameSetting, typed: string): Setup | Problem {
  const { badName } = words.terminal;
  if (/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/u.test(typed.trim())) return { refused: badName.control };
  const asSeen = (text: string): string => normalizeTyped(text).replace(/\s+/g, ' ').trim();
  const name = asSeen(typed) === '' ? '' : typed.normalize().replace(/\s+/g, ' ').trim();
  if (name.length > MOST_NAME_UNITS || charactersOf(name).length > MOST_NAME_CHARACTERS) {
    return { refused: badName.long(MOST_NAME_CHARACTERS) };
  }
  const next: Setup = { ...setup, names: setting === 'name1' ? [name, setup.names[1]] : [setup.names[0], name] };
  const isSame = asSeen(personName(words, next, 0)) === asSeen(personName(words, next, 1));
  return isSame ? { refused: badName.same } : next;
}

export function describePlayers(words: Catalogue, setup: Setup): string {
  return words.games.versus(playerName(words, setup, 0), playerName(words, setup, 1));
}
