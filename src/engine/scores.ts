import type { Rule } from '../rules/index.js';

/** Scores are for the side to move. A win in `n` plies is `WIN - n`; anything short of `DECIDED` is an estimate. */
export const Score = { WIN: 30_000, DECIDED: 29_000, PER_LOGIT: 200 } as const;

/** A move's rank is this, less 32 for each factor of e by which it is unlikely to be best. */
export const SURE = 1023;

const logistic = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** On the network's own scale, which the fitter works in. It is surer than games bear out. */
export function networkChance(score: number): number {
  if (Math.abs(score) >= Score.DECIDED) return score > 0 ? 1 : 0;
  return logistic(score / Score.PER_LOGIT);
}

/** Fitted to self-play. `drawn` is the lead at which a win becomes as likely as not. */
const CALIBRATION: Readonly<Record<Rule, { readonly perLogit: number; readonly drawn: number }>> = {
  freestyle: { perLogit: 330, drawn: 75 },
  standard: { perLogit: 310, drawn: 75 },
  renju: { perLogit: 290, drawn: 0 },
  caro: { perLogit: 230, drawn: 625 },
  omok: { perLogit: 310, drawn: 150 },
};

/** The share of the points that the side with this score goes on to take. */
export function winChance(score: number, rule: Rule): number {
  if (Math.abs(score) >= Score.DECIDED) return networkChance(score);
  const { perLogit, drawn } = CALIBRATION[rule];
  return (logistic((score - drawn) / perLogit) + logistic((score + drawn) / perLogit)) / 2;
}
