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

export const LEVEL_CHANGES = ['easier', 'harder'] as const;
export type LevelChange = (typeof LEVEL_CHANGES)[number];

/** The next level down or up. There is none past either end, nor beside what is not a fixed level. */
export function changedLevel(name: string | null, change: LevelChange): Level | undefined {
  const index = (LEVELS as readonly (string | null)[]).indexOf(name);
  return index < 0 ? undefined : LEVELS[index + (change === 'easier' ? -1 : 1)];
}
