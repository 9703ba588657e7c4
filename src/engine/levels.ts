/** From weakest to strongest. */
export const LEVELS = ['random', 'beginner', 'casual', 'club', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** Where each level lies on the dial of strength. Each whole step scores about two in three against the one below. */
export const STEP_OF: Readonly<Record<Level, number>> = {
  random: 0,
  beginner: 13,
  casual: 16,
  club: 21,
  expert: 29,
  master: 36,
};

/** A level, or any point on the dial from 0 to `STEP_OF.master`. */
export type Strength = Level | number;
