export { bracketOf, type Tie } from './bracket.js';
export { type Period, readPeriod, USUAL_SEASON_MS } from './calendar/period.js';
export { nextStart, REPEATS, type Recurrence, type Repeat } from './calendar/repeat.js';
export { readStart, type StartRefusal } from './calendar/start.js';
export { localDate, readZone, writeZone, type Zone, zonesLike } from './calendar/zones.js';
export { pointsIn, wasScored } from './cards.js';
export { crosstableOf } from './crosstable.js';
export { writeCsv } from './csv.js';
export * from './director/index.js';
export { FORMAT_RULES, FORMATS, type Format, type Tournament } from './formats/index.js';
export type { FormatRules } from './formats/rules.js';
export { defaultRounds, type EarlyEnd, nextStep, pairRound } from './progress.js';
export {
  isProvisional,
  NEW_RATING,
  type RatedGame,
  type Rating,
  REPEAT_WINDOW_MS,
  rateGame,
  ratingAt,
  repeatWeight,
  startingRating,
  wasGiven,
} from './ratings.js';
export { PLACE_POINTS, type SeasonRow, seasonTable } from './season.js';
export { isWinner, type StandingsRow, standings } from './standings.js';
export * from './types.js';
