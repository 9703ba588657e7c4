export { bracketOf, type Side, type Tie } from './bracket.js';
export { type Period, readPeriod, USUAL_SEASON_MS } from './calendar/period.js';
export { nextStart, REPEATS, type Recurrence, type Repeat } from './calendar/repeat.js';
export { readStart, type Start, type StartRefusal } from './calendar/start.js';
export { readZone, writeZone, type Zone, zonesLike } from './calendar/zones.js';
export { POINTS, wasPlayed } from './cards.js';
export { crosstableOf } from './crosstable.js';
export { type CsvRow, writeCsv } from './csv.js';
export { FORMAT_RULES, FORMATS, type Format, type Tournament } from './formats/index.js';
export type { FormatRules } from './formats/rules.js';
export { defaultRounds, type EarlyEnd, nextStep, pairRound, type Step } from './progress.js';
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
export { PLACE_POINTS, type SeasonRow, seasonTable } from './season.js';
export { isWinner, type Standing, standings } from './standings.js';
export * from './types.js';
