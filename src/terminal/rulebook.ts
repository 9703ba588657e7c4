import type { Catalogue } from '../i18n/index.js';
import { OPENINGS, RULES, type Variant } from '../rules/index.js';
import type { Style } from './style.js';
import { wrap } from './text.js';

/** Every rule set and opening, those of `variant` first. */
export function rulebook(words: Catalogue, variant: Variant, width: number, style: Style): string[] {
  const { help, names, terminal } = words;
  const rules = RULES.map((rule) => ({
    title: help.ruleTopic(names.rules[rule]),
    text: help.rules[rule].text,
    applies: rule === variant.rule,
  }));
  const openings = OPENINGS.map((opening) => ({
    title: help.openingTopic(names.openings[opening]),
    text: help.openings[opening].text,
    applies: opening === variant.opening,
  }));
  return [{ title: help.play.title, text: terminal.howToPlay, applies: true }, ...rules, ...openings]
    .sort((a, b) => Number(b.applies) - Number(a.applies))
    .flatMap(({ title, text }) => ['', style.paint(title, 'strong'), ...wrap(text, width)])
    .slice(1);
}
