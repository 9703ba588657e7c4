export {
  isProvisional,
  NEW_RATING,
  type RatedGame,
  type Rating,
  REPEAT_WINDOW_MS,
  rateGame,
  ratingAt,
  repeatWeight,
} from './ratings.js';
export { defaultRounds, pairRound } from './rounds.js';
export { standings } from './standings.js';
export * from './types.js';
