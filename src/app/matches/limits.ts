import { MINUTE } from '../../match/index.js';

/** Per person, and well above what people really do. Moves are never limited. */
export const LIMITS = {
  runningGames: 100,
  openChallenges: 20,
  /** Challenges to one person that were not accepted, within `repeatWindowMs`. */
  repeatChallenges: 5,
  repeatWindowMs: 10 * MINUTE,
} as const;

export interface LimitRefusal {
  readonly refused: 'too-many-running' | 'too-many-challenges' | 'challenge-repeated';
  readonly most: number;
}
