import type { PaceRefusal } from '../../app/pace.js';
import type { FairPlayRefusal } from '../../app/study/fair-play.js';
import { describeRulesRefusal, type RulesRefusal } from '../../i18n/describe-rules.js';
import type { Catalogue } from '../../i18n/index.js';
import { describeRecordRefusal } from '../../i18n/record-refusals.js';
import type { TimeRefusal } from '../../match/index.js';
import { isRecordRefusal, type RecordRefusal, type WriteRefusal } from '../../records/types.js';
import { mentionOf } from '../play/views/scene.js';
import { code, lines, relativeTime, verbatim } from '../posting/message.js';

type Plain = { readonly refused: keyof Catalogue['refusals'] };
type OverLimit = { readonly refused: keyof Catalogue['limits']; readonly most: number };
type OutOfTurn = { readonly refused: 'not-your-turn'; readonly actor: string };

/** Every refusal that has its words. A handler that returns any other fails to compile. */
export type Refusal =
  | Plain
  | FairPlayRefusal
  | OverLimit
  | OutOfTurn
  | PaceRefusal
  | TimeRefusal
  | RulesRefusal
  | RecordRefusal
  | WriteRefusal;

/** `size` is the board's, where the refusal is of a move. */
export function describeRefusal(words: Catalogue, refusal: Refusal, size?: number): string {
  const isPlain = (other: Refusal): other is Plain => other.refused in words.refusals;
  const isOverLimit = (other: Refusal): other is OverLimit => other.refused in words.limits;
  if ('ownGame' in refusal && refusal.ownGame) {
    const { id, opponent } = refusal.ownGame;
    return lines(words.refusals[refusal.refused], words.study.ownGame(`${code(id)} (${mentionOf(words, opponent)})`));
  }
  if (isPlain(refusal)) return words.refusals[refusal.refused];
  if (isOverLimit(refusal)) return words.limits[refusal.refused](refusal.most);
  if (isRecordRefusal(refusal)) {
    // An illegal move's text is our own name for it. Any other is the file's.
    const isQuoting = 'text' in refusal && refusal.refused !== 'illegal-move';
    return describeRecordRefusal(words.records, isQuoting ? { ...refusal, text: verbatim(refusal.text) } : refusal);
  }
  switch (refusal.refused) {
    case 'not-your-turn':
      return words.trouble.notYourTurn(mentionOf(words, refusal.actor));
    case 'ambiguous-clock':
      return words.trouble.ambiguousClock(refusal.each, refusal.perMove);
    case 'too-fast':
      return words.study.tooFast[refusal.task](refusal.most, relativeTime(refusal.retryAt));
    default:
      return describeRulesRefusal(words, refusal, size);
  }
}
