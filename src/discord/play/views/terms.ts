import { describeVariant } from '../../../i18n/describe-rules.js';
import type { Catalogue } from '../../../i18n/index.js';
import {
  DAY,
  HOUR,
  MINUTE,
  SECOND,
  type Terms,
  type TimeControl,
  writeSpan,
  writeTimeControl,
} from '../../../match/index.js';
import { dotted } from '../../posting/message.js';

export function describeTerms(words: Catalogue, { variant, time, level, rated, dunce }: Terms): string {
  return dotted(
    describeVariant(words, variant),
    level === null && writeTimeControl(time),
    rated && words.board.rated,
    dunce && words.board.penalty,
  );
}

export function explainTime({ games }: Catalogue, time: TimeControl): string {
  const base = writeSpan(time.baseMs);
  return time.kind === 'per-move'
    ? games.perMove(base)
    : games.increment(base, time.incrementMs ? writeSpan(time.incrementMs) : '0s');
}

/** As a clock shows it: `9:05`, `1:09:05`, `2d 1:09:05`. */
export function clockFace(ms: number): string {
  const part = (unit: number, within: number): number => Math.floor((ms % within) / unit);
  const two = (value: number): string => String(value).padStart(2, '0');
  const [minutes, seconds] = [part(MINUTE, HOUR), two(part(SECOND, MINUTE))];
  if (ms < HOUR) return `${minutes}:${seconds}`;
  return `${ms < DAY ? '' : `${Math.floor(ms / DAY)}d `}${part(HOUR, DAY)}:${two(minutes)}:${seconds}`;
}
