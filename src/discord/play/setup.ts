import type { WantedSetup } from '../../app/people/settings.js';
import { parseTimeControl, writeTimeControl } from '../../match/index.js';
import { isRefusal, OPENINGS, RULES } from '../../rules/index.js';
import type { Suggest } from '../interactions/command.js';
import type { CommandOptions } from '../interactions/options.js';
import { explainTime } from './views/terms.js';

const COMMON_CLOCKS = [
  '3+2',
  '5+3',
  '10+5',
  '20+10',
  '30s/move',
  '2m/move',
  '12h/move',
  '1d/move',
  '3d/move',
  '7d/move',
];

export function wantedSetup(options: CommandOptions): WantedSetup {
  return {
    rule: options.choice('rule', RULES),
    opening: options.choice('opening', OPENINGS),
    size: options.integer('size'),
    clock: options.string('clock'),
  };
}

/** What was typed, or each of its readings, and then the common clocks that start so. */
export const suggestClocks: Suggest = async ({ words }, typed) => {
  const parsed = parseTimeControl(typed);
  const readings = 'each' in parsed ? [parsed.each, parsed.perMove] : [typed];
  const common = COMMON_CLOCKS.filter((clock) => clock.startsWith(typed.trim()));
  const times = [...readings, ...common].map(parseTimeControl).flatMap((time) => (isRefusal(time) ? [] : time));
  const byValue = new Map(times.map((time) => [writeTimeControl(time), time]));
  return [...byValue].map(([value, time]) => ({ name: explainTime(words, time), value }));
};
