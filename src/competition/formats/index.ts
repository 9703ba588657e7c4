import type { Field } from '../types.js';
import { arena } from './arena.js';
import { knockout } from './knockout.js';
import { league } from './league.js';
import { roundRobin } from './round-robin.js';
import type { FormatRules } from './rules.js';
import { swiss } from './swiss.js';

export const FORMATS = ['swiss', 'round-robin', 'knockout', 'league', 'arena'] as const;
export type Format = (typeof FORMATS)[number];

export const FORMAT_RULES: Readonly<Record<Format, FormatRules>> = {
  swiss,
  'round-robin': roundRobin,
  knockout,
  league,
  arena,
};

export interface Tournament extends Field {
  readonly format: Format;
}
