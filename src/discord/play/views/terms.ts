import { describeVariant } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import {
  DAY,
  HOUR,
  isAgainstComputer,
  MINUTE,
  SECOND,
  type Terms,
  type TimeControl,
  writeSpan,
  writeTimeControl,
} from '../../../match/index.js';
import { dotted } from '../../posting/message.js';

/** With `writeSpan`'s letters as the language's own units. */
const inWords = ({ names: { units } }: Catalogue, spans: string): string =>
  spans.replace(/[dhms]/g, (letter) => units[letter as keyof typeof units]);

export const describeSpan = (words: Catalogue, ms: number): string => inWords(words, ms === 0 ? '0s' : writeSpan(ms));

export function describeTime(words: Catalogue, time: TimeControl): string {
  return time.kind === 'per-move'
    ? words.games.timePerMove(describeSpan(words, time.baseMs))
    : inWords(words, writeTimeControl(time));
}

export function describeTerms(words: Catalogue, terms: Terms): string {
  const { variant, time, rated, dunce, from } = terms;
  return dotted(
    describeVariant(words, variant),
    !isAgainstComputer(terms) && describeTime(words, time),
    rated && words.board.rated,
    dunce && words.board.penalty,
    from && words.board.setPosition(from.split(' ').length),
  );
}

export function explainTime(words: Catalogue, time: TimeControl): string {
  const span = (ms: number): string => describeSpan(words, ms);
  return time.kind === 'per-move'
    ? words.games.perMove(span(time.baseMs))
    : words.games.increment(span(time.baseMs), span(time.incrementMs));
}

/** As a clock shows it: `9:05`, `1:09:05`, `2d 1:09:05`. */
export function clockFace(words: Catalogue, ms: number): string {
  const part = (unit: number, within: number): number => Math.floor((ms % within) / unit);
  const two = (value: number): string => String(value).padStart(2, '0');
  const [minutes, seconds] = [part(MINUTE, HOUR), two(part(SECOND, MINUTE))];
  if (ms < HOUR) return `${minutes}:${seconds}`;
  return `${ms < DAY ? '' : `${Math.floor(ms / DAY)}${words.names.units.d} `}${part(HOUR, DAY)}:${two(minutes)}:${seconds}`;
}
