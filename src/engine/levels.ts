/** From weakest to strongest. */
export const LEVELS = ['random', 'beginner', 'casual', 'club', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];
