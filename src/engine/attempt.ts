import { type Move, otherColor, positionOf } from '../rules/index.js';
import type { PositionRequest } from './positions.js';
import { search } from './search.js';
import { solve } from './solver.js';

/** Its moves end with the attacker's try, which is legal and does not end the game. */
export interface AttemptRequest extends PositionRequest {
  /** How many more moves the attacker may make, the five included. */
  readonly left: number;
}

export type Judgement =
  /** `reply` is the longest defence. */
  | { readonly verdict: 'right'; readonly reply: Move }
  /** The attacker still wins, but takes too many moves. */
  | { readonly verdict: 'slow' }
  /**
   * `line` is the defender's answer, and goes on only where the defender wins: the attacker's win is the solution.
   * `loses`: the defender now wins by force. `held`: the answer stops the attack in time.
   * `quiet`: nothing was threatened.
   */
  | { readonly verdict: 'loses' | 'held' | 'quiet'; readonly line: readonly Move[] }
  | { readonly verdict: 'undecided' };

export const JUDGING_NODES = 2_000_000;
/** This only chooses how to explain a move that is already known to be wrong. */
const COUNTER = { threats: 'threes', moves: 15, nodes: 40_000 } as const;
/** A win that is missed here costs the player rating. */
const SLOWER = { ...COUNTER, nodes: 300_000 } as const;
const ANSWER_NODES = 5000;

/** Whether a move in a puzzle still wins by continuous threats within the moves that are left. */
export function judgeAttempt({ rule, size, moves, left }: AttemptRequest, nodes = JUDGING_NODES): Judgement {
  const position = positionOf(rule, size, moves);
  const attacker = otherColor(position.toMove);
  const proof = solve(position, { threats: 'threes', attacker, moves: left, nodes });
  if (proof.verdict === 'out-of-budget') return { verdict: 'undecided' };
  if (proof.verdict === 'proven') return { verdict: 'right', reply: proof.line[0] };

  const counter = solve(position, COUNTER);
  if (counter.verdict === 'proven') return { verdict: 'loses', line: counter.line };
  const longer = solve(position, { ...SLOWER, attacker });
  if (longer.verdict === 'proven') return { verdict: 'slow' };
  const reply = (longer.verdict === 'refuted' && longer.reply) || proof.reply;
  if (reply) return { verdict: 'held', line: [reply] };
  return { verdict: 'quiet', line: [search(position, { nodes: ANSWER_NODES }).move ?? 'pass'] };
}
