export { writeGomocalcLink, writeMoveList } from './move-list.js';
export { writePsq } from './psq.js';
export { eachRecord, readRecords } from './read.js';
export { type SgfScore, writeSgf } from './sgf.js';
export {
  type GameRecord,
  MAX_RECORD_BYTES,
  type Players,
  type ReadOptions,
  type RecordRefusal,
  type RecordResult,
  type Score,
  type WriteRefusal,
} from './types.js';
