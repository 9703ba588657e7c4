import { type BarKind, type Color, MAX_SIZE, MIN_SIZE, type Rule } from './types.js';

export interface RuleSet {
  /** The colours for which six or more in a row also wins. */
  readonly overlineWins: readonly Color[];
  /** Whether opposing stones at both ends spoil a five. */
  readonly blockable: boolean;
  readonly bars: Readonly<Record<Color, readonly BarKind[]>>;
  readonly passing: boolean;
  readonly sizes: readonly number[];
}

const PLAIN: RuleSet = {
  overlineWins: [],
  blockable: false,
  bars: { black: [], white: [] },
  passing: false,
  sizes: Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, step) => MIN_SIZE + step),
};

export const RULE_SETS: Readonly<Record<Rule, RuleSet>> = {
  freestyle: { ...PLAIN, overlineWins: ['black', 'white'] },
  standard: PLAIN,
  renju: {
    ...PLAIN,
    overlineWins: ['white'],
    bars: { black: ['overline', 'double-four', 'double-three'], white: [] },
    passing: true,
    sizes: [15],
  },
  caro: { ...PLAIN, blockable: true },
  omok: { ...PLAIN, bars: { black: ['double-three'], white: ['double-three'] }, passing: true },
};
