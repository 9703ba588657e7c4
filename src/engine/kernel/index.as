// The engine's inner loops, in AssemblyScript. `npm run engine:kernels` compiles them into index.wasm, and writes
// `./constants` for them from the TypeScript's. `kernel.ts` types these exports.
export { COUNTS, loadBoard, passTurn, play, STONES, THREAT_TABLE, undo, ZOBRIST } from './board';
export { evaluate, HEAD, LIKELIHOODS, LOGS, rankMoves, seeBoard, takeHead, UNIT } from './evaluate';
export { MOVE_STACK, NETWORK_BYTES, NETWORKS } from './memory';
export { addPoint, clearPoints } from './network';
export { forgetMoves, TUNING } from './ordering';
export { winInSight } from './quick-wins';
export { spend, STATE } from './state';
export { clearTable, storedMove } from './table';
export { findThreat, isBarred, linesMade, promise, takeBest, threatAt } from './tactics';
export { writeBlocks, writeDefences, writeEmpty, writeFours, writeNear } from './tactics';
export { searchChild, SMALL_LOGS, surpriseLimit } from './tree';
