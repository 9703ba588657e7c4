export { type Analysis, analyse, type Hint } from './advice.js';
export { type BestMove, bestMoves } from './best-moves.js';
export type { Budget } from './budget.js';
export { type ChooseOptions, chooseActs } from './choose.js';
export { runGomocup } from './gomocup.js';
export { LEVELS, type Level, STEP_OF, type Strength } from './levels.js';
export { EnginePool, type PoolOptions } from './pool.js';
export { type Proof, type SolveOptions, solve } from './solver.js';
export type { ActRequest, AnalyseRequest, BestMovesRequest, HintRequest } from './tasks.js';
