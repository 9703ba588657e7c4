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
export { bracketOf, type Side, type Tie } from './bracket.js';
export { POINTS, wasPlayed } from './cards.js';
export { FORMAT_RULES, FORMATS, type Format, type Tournament } from './formats/index.js';
export type { FormatRules } from './formats/rules.js';
export { defaultRounds, type EarlyEnd, nextStep, pairRound, type Step } from './progress.js';
export { PLACE_POINTS, type SeasonRow, seasonTable } from './season.js';
export { isWinner, type Standing, standings } from './standings.js';
export * from './types.js';
