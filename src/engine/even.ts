/* How the level `even` follows a person along the dial: up after a win and down after a loss, which holds the score at half. */
import { STEP_OF } from './levels.js';

export interface EvenProgress {
  /** The step that the next game is played at. */
  readonly step: number;
  /** How far the last result moved it, had there been room. */
  readonly stride: number;
  /** The wins in a row, or the losses as a negative number. */
  readonly run: number;
}

export const FIRST_PROGRESS: EvenProgress = { step: STEP_OF.beginner, stride: 4, run: 0 };

/** A run of this length is more likely a change in the player than luck. */
const TELLING_RUN = 4;

/** Strides are long until the results turn, which brackets a newcomer within a few games. `score` is the person's. */
export function progressAfter(progress: EvenProgress, score: 0 | 0.5 | 1): EvenProgress {
  const way = Math.sign(score - 0.5);
  if (way === 0) return progress;
  const hasTurned = progress.run * way < 0;
  const run = hasTurned ? way : progress.run + way;
  const least = Math.abs(run) >= TELLING_RUN ? 2 : 1;
  const stride = Math.max(least, hasTurned ? progress.stride >> 1 : progress.stride);
  return { step: Math.max(1, Math.min(STEP_OF.master, progress.step + way * stride)), stride, run };
}
