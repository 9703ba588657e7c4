import { type Act, gameOf, positionOf, type Variant } from '../rules/index.js';
import { type Analysis, analyse, type Hint, hint } from './advice.js';
import { type AttemptRequest, type Judgement, judgeAttempt } from './attempt.js';
import { type BestMove, bestMoves } from './best-moves.js';
import type { Budget } from './budget.js';
import { chooseActs } from './choose.js';
import { defencesOf, judgeDefence } from './defence.js';
import { judgeExercise } from './exercise.js';
import type { Strength } from './levels.js';
import type { PositionRequest } from './positions.js';
import { appraise } from './review.js';

export interface HintRequest extends Pick<PositionRequest, 'owner'> {
  readonly variant: Variant;
  readonly acts: readonly Act[];
}

export interface ActRequest extends HintRequest {
  readonly level: Strength;
  readonly seed?: number;
}

export interface AnalyseRequest extends PositionRequest {
  /** Give `nodes`, `ms` or both. */
  readonly budget: Budget;
}

export interface BestMovesRequest extends PositionRequest {
  /** Three, unless given. */
  readonly count?: number;
  /** By default about a second, and less while others wait. */
  readonly budget?: Budget;
}

const bestMovesBudget = (shareMs: number): Budget => ({ nodes: 900_000, ms: Math.min(1500, Math.max(300, shareMs)) });
const HINT_MS = 1500;
const DEFAULT_ANALYSIS: Budget = { nodes: 200_000 };

/**
 * What a worker can do. A task is a pure function of its request and of the time that it may take, since one that is
 * interrupted runs again. A new one needs a line here, and is run by `pool.background(name, request)`.
 */
export const TASKS = {
  act: ({ variant, acts, level, seed }: ActRequest, ms: number): Act[] =>
    chooseActs(gameOf(variant, acts), level, { seed, ms }),
  hint: ({ variant, acts }: HintRequest, ms: number): Hint => hint(gameOf(variant, acts), Math.min(ms, HINT_MS)),
  analyse: ({ rule, size, moves, budget }: AnalyseRequest): Analysis =>
    analyse(positionOf(rule, size, moves), (budget.nodes ?? budget.ms) === undefined ? DEFAULT_ANALYSIS : budget),
  bestMoves: ({ rule, size, moves, count = 3, budget }: BestMovesRequest, ms: number): BestMove[] =>
    bestMoves(positionOf(rule, size, moves), count, budget ?? bestMovesBudget(ms)),
  defence: judgeDefence,
  defences: defencesOf,
  appraise,
  exercise: judgeExercise,
  attempt: (request: AttemptRequest): Judgement => judgeAttempt(request),
};

export type TaskName = keyof typeof TASKS;
export type RequestOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type ResultOf<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export interface Order {
  readonly name: TaskName;
  readonly request: unknown;
  readonly ms: number;
}

/** `wasCut` says that the pool's limit ended a search early. */
export type Reply = { readonly result: unknown; readonly wasCut: boolean } | { readonly error: unknown };
