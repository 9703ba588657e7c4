export { unnamedColors } from './fields.js';
export { writeGomocalcLink, writeListTerms, writeMoveList } from './move-list.js';
export { writePsq } from './psq.js';
export { eachRecord, readRecords } from './read.js';
export { type SgfScore, writeSgf } from './sgf-write.js';
export {
  type Declared,
  type GameRecord,
  isRecordRefusal,
  type LeftOut,
  MAX_RECORD_BYTES,
  MAX_TREE_MOVES,
  type Players,
  type ReadOptions,
  type RecordRefusal,
  type RecordResult,
  type Score,
  type WriteRefusal,
} from './types.js';
export { treeOf } from './variations.js';
