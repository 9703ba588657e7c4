import type { Rule } from '../rules/index.js';

/** Scores are for the side to move. A win in `n` plies is `WIN - n`; anything short of `DECIDED` is an estimate. */
export const Score = { WIN: 30_000, DECIDED: 29_000, PER_LOGIT: 200 } as const;

/** A move's rank is this, less 32 for each factor of e by which it is unlikely to be best. */
export const SURE = 1023;

/** The network's own scale, which the fitter works in. */
export function networkChance(score: number): number {
  if (Math.abs(score) >= Score.DECIDED) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / Score.PER_LOGIT));
}

/** How much surer the scores are than self-play bears out, by `bench/engine/calibration.ts`. Caro has the most draws. */
const OVERCONFIDENCE: Readonly<Record<Rule, number>> = {
  freestyle: 1.6,
  standard: 1.6,
  renju: 1.35,
  caro: 2,
  omok: 1.6,
};

/** The share of the points that the side with this score goes on to take. */
export const winChance = (score: number, rule: Rule): number =>
  networkChance(Math.abs(score) >= Score.DECIDED ? score : score / OVERCONFIDENCE[rule]);
