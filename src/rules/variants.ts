import { RULE_SETS } from './rule-sets.js';
import { DEFAULT_SIZE, OPENINGS, type Opening, RULES, type Rule, type Variant } from './types.js';

export const DEFAULT_VARIANT: Variant = { rule: 'freestyle', opening: 'free', size: DEFAULT_SIZE };

const SIZES = RULE_SETS.freestyle.sizes;
const CENTRED = { rules: RULES, sizes: SIZES.filter((size) => size >= 9 && size % 2 === 1) };
const ANY = { rules: RULES, sizes: SIZES };
const RENJU = { rules: ['renju'], sizes: RULE_SETS.renju.sizes } as const;

const OPENING_NEEDS: Readonly<Record<Opening, { rules: readonly Rule[]; sizes: readonly number[] }>> = {
  free: ANY,
  pro: CENTRED,
  'long-pro': CENTRED,
  swap: ANY,
  swap2: ANY,
  'soosyrv-8': RENJU,
  'taraguchi-10': RENJU,
};

/** Every combination that exists. */
export const VARIANTS: readonly Variant[] = OPENINGS.flatMap((opening) => {
  const { rules, sizes } = OPENING_NEEDS[opening];
  return rules.flatMap((rule) =>
    sizes.filter((size) => RULE_SETS[rule].sizes.includes(size)).map((size) => ({ rule, opening, size })),
  );
});

export type VariantRefusal =
  | {
      readonly refused: 'no-such-rule';
      readonly opening: Opening;
      readonly rules: readonly Rule[];
      /** The openings that the wanted rule does have. */
      readonly openings: readonly Opening[];
      readonly rule: Rule;
    }
  | {
      readonly refused: 'no-such-size';
      readonly rule: Rule;
      readonly opening: Opening;
      readonly sizes: readonly number[];
    };

function matching(wanted: Partial<Variant>): Variant[] {
  return VARIANTS.filter(
    ({ rule, opening, size }) =>
      rule === (wanted.rule ?? rule) && opening === (wanted.opening ?? opening) && size === (wanted.size ?? size),
  );
}

/** Fills in what was not given. A default yields wherever it would not go with what was given. */
export function resolveVariant(given: Partial<Variant>, defaults: Partial<Variant> = {}): Variant | VariantRefusal {
  let candidates = matching(given);
  if (candidates.length === 0) return explain(given);
  for (const preferred of [defaults, DEFAULT_VARIANT]) {
    for (const key of ['rule', 'opening', 'size'] as const) {
      const narrowed = candidates.filter((candidate) => candidate[key] === preferred[key]);
      if (narrowed.length > 0) candidates = narrowed;
    }
  }
  return candidates[0];
}

function explain({ rule, opening = 'free' }: Partial<Variant>): VariantRefusal {
  const { rules } = OPENING_NEEDS[opening];
  if (rule && !rules.includes(rule)) {
    const openings = OPENINGS.filter((other) => OPENING_NEEDS[other].rules.includes(rule));
    return { refused: 'no-such-rule', opening, rules, openings, rule };
  }
  const settled = rule ?? rules[0];
  const sizes = matching({ rule: settled, opening }).map(({ size }) => size);
  return { refused: 'no-such-size', rule: settled, opening, sizes };
}
