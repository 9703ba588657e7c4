import { describeRulesRefusal, type RulesRefusal } from '../../i18n/describe-rules.js';
import type { Catalogue } from '../../i18n/index.js';
import type { TimeRefusal } from '../../match/index.js';
import { mentionOf } from './scene.js';

type Plain = { readonly refused: keyof Catalogue['refusals'] };
type OfClub = { readonly refused: keyof Catalogue['clubRefusals'] };
type OverLimit = { readonly refused: keyof Catalogue['limits']; readonly most: number };

/** Every refusal that has its words. A handler that returns any other fails to compile. */
export type Refusal =
  | Plain
  | OfClub
  | OverLimit
  | RulesRefusal
  | TimeRefusal
  | { readonly refused: 'not-your-turn'; readonly actor: string };

/** `size` is the board's, where the refusal is of a move. */
export function describeRefusal(words: Catalogue, refusal: Refusal, size?: number): string {
  const isPlain = (other: Refusal): other is Plain => other.refused in words.refusals;
  const isOverLimit = (other: Refusal): other is OverLimit => other.refused in words.limits;
  const isOfClub = (other: Refusal): other is OfClub => other.refused in words.clubRefusals;
  if (isOfClub(refusal)) return words.clubRefusals[refusal.refused];
  if (isPlain(refusal)) return words.refusals[refusal.refused];
  if (isOverLimit(refusal)) return words.limits[refusal.refused](refusal.most);
  if (refusal.refused === 'not-your-turn') return words.trouble.notYourTurn(mentionOf(words, refusal.actor));
  if (refusal.refused === 'ambiguous-clock') return words.trouble.ambiguousClock(refusal.each, refusal.perMove);
  return describeRulesRefusal(words, refusal, size);
}
