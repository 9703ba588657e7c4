import {
  allPoints,
  isRefusal,
  type Move,
  otherColor,
  type Point,
  type Position,
  playMove,
  positionOf,
} from '../rules/index.js';
import { JUDGING_NODES } from './attempt.js';
import type { Setup } from './board.js';
import type { PositionRequest } from './positions.js';
import { LONGEST_WIN, type Proof, solve } from './solver.js';

export type DefenceJudgement =
  | { readonly verdict: 'stops' }
  /** A four, whose block is `reply`. The attacker's win is still there after it. */
  | { readonly verdict: 'delays'; readonly reply: Move }
  /** `line` is the attacker's win. */
  | { readonly verdict: 'loses'; readonly line: readonly Move[] }
  | { readonly verdict: 'undecided' };

/** A move that leaves a win of up to so many moves has not stopped the attack. Longer ones by threes are slow to rule out. */
const MOST_MOVES = { fours: LONGEST_WIN, threes: 7 } as const;

/** Most wrong moves leave a run of fours, which is found far sooner. */
function anyWin(position: Setup, nodes: number): Proof {
  const byFours = solve(position, { threats: 'fours', moves: MOST_MOVES.fours, nodes });
  return byFours.verdict === 'proven'
    ? byFours
    : solve(position, { threats: 'threes', moves: MOST_MOVES.threes, nodes });
}

/** Whether the move that led to `position`, which did not end the game, leaves the side to move without a win. */
export function judgeDefenceIn(position: Position, nodes = JUDGING_NODES): DefenceJudgement {
  const proof = anyWin(position, nodes);
  if (proof.verdict === 'out-of-budget') return { verdict: 'undecided' };
  if (proof.verdict === 'proven') return { verdict: 'loses', line: proof.line };
  const five = solve({ ...position, toMove: otherColor(position.toMove) }, { threats: 'fours', moves: 1, nodes });
  if (five.verdict !== 'proven') return { verdict: 'stops' };
  const [reply] = five.line;
  const blocked = playMove(position, reply);
  if (isRefusal(blocked)) return { verdict: 'stops' };
  const again = anyWin({ ...blocked, toMove: position.toMove }, nodes);
  if (again.verdict === 'out-of-budget') return { verdict: 'undecided' };
  return again.verdict === 'proven' ? { verdict: 'delays', reply } : { verdict: 'stops' };
}

/** `moves` end with the defender's try. */
export const judgeDefence = ({ rule, size, moves }: PositionRequest): DefenceJudgement =>
  judgeDefenceIn(positionOf(rule, size, moves));

/** Every move that stops the attack. `moves` end with the attacker's. */
export function defencesOf({ rule, size, moves }: PositionRequest): Point[] {
  const position = positionOf(rule, size, moves);
  return allPoints(size).filter((point) => {
    const after = playMove(position, point);
    return !isRefusal(after) && judgeDefenceIn(after).verdict === 'stops';
  });
}
