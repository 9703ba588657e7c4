/** Scores are for the side to move. A win in `n` plies is `WIN - n`; anything short of `DECIDED` is an estimate. */
export const Score = { WIN: 30_000, DECIDED: 29_000, PER_LOGIT: 200 } as const;

/** A move's rank is this, less 32 for each factor of e by which it is unlikely to be best. */
export const SURE = 1023;

export function winChance(score: number): number {
  if (Math.abs(score) >= Score.DECIDED) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / Score.PER_LOGIT));
}
