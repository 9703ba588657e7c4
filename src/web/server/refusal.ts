import type { FairPlayRefusal } from '../../app/study/fair-play.js';
import { describeRulesRefusal, type RulesRefusal } from '../../i18n/describe-rules.js';
import type { Catalogue } from '../../i18n/index.js';

type Plain = { readonly refused: keyof Catalogue['refusals'] };
type OverLimit = { readonly refused: keyof Catalogue['limits']; readonly most: number };

/** Every refusal that the page can be told. A handler that returns any other fails to compile. */
export type Refusal =
  | Plain
  | FairPlayRefusal
  | OverLimit
  | RulesRefusal
  | { readonly refused: 'not-your-turn' }
  | { readonly refused: 'too-fast' };

const withoutMarkdown = (text: string): string => text.replace(/`|\*\*/g, '');

/** In chat's own words, but for those that speak of chat's buttons, mentions and timestamps. */
export function describeRefusal(words: Catalogue, refusal: Refusal, size?: number): string {
  const { live } = words;
  if (refusal.refused === 'stale') return live.movedOn;
  if (refusal.refused === 'not-your-turn') return live.notYourTurn;
  if (refusal.refused === 'too-fast') return live.tooFast;
  if (refusal.refused === 'not-a-player') return live.onlyWatching;
  if ('ownGame' in refusal && refusal.ownGame)
    return `${words.refusals[refusal.refused]} ${words.study.ownGame(refusal.ownGame.id)}`;
  const isPlain = (other: Refusal): other is Plain => other.refused in words.refusals;
  const isOverLimit = (other: Refusal): other is OverLimit => other.refused in words.limits;
  if (isPlain(refusal)) return withoutMarkdown(words.refusals[refusal.refused]);
  if (isOverLimit(refusal)) return withoutMarkdown(words.limits[refusal.refused](refusal.most));
  return describeRulesRefusal(words, refusal, size);
}
