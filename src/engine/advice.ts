import { type Act, type Game, isPoint, type Move, otherColor, type Position, winningLine } from '../rules/index.js';
import { type Budget, shareOf } from './budget.js';
import { chooseActs } from './choose.js';
import { after } from './positions.js';
import { Score, winChance } from './scores.js';
import { search } from './search.js';
import { LONGEST_WIN, type Proof, solve } from './solver.js';

export interface Hint {
  readonly acts: Act[];
  /** `forced-win` is said only where a win is proved against every defence. */
  readonly why: 'five' | 'block-five' | 'forced-win' | 'stop-threat' | 'build' | 'opening';
}

export interface Analysis {
  /** The chance that the side to move wins, from 0 to 1, a draw counting half. */
  readonly score: number;
  /** Null once the game is over. */
  readonly best: Move | null;
  /** Whether the side to move wins by fours and threes. */
  readonly proof: Proof;
}

const THREAT_NODES = 20_000;

/** Half of the budget goes to the solver, and half to the search. */
export function analyse(position: Position, budget: Budget): Analysis {
  if (position.result) {
    return {
      score: position.result.winner ? 0 : 0.5,
      best: null,
      proof: { verdict: 'refuted', reply: null, nodes: 0 },
    };
  }
  const half = shareOf(budget, 2);
  const proof = solve(position, { ...half, threats: 'threes', moves: LONGEST_WIN });
  if (proof.verdict === 'proven') return { score: 1, best: proof.line[0], proof };
  const { move, score } = search(position, half);
  return { score: winChance(score, position.rule), best: move ?? 'pass', proof };
}

export function hint(game: Game, ms: number): Hint {
  const { stage, position } = game;
  if (stage?.kind !== 'play' || position.moves.length === 0) return explain(game, chooseActs(game, 'master', { ms }));
  // The solver knows the shortest win where it finds one. The search sees further, and sees wins with quiet moves.
  const proof = solve(position, { threats: 'threes', moves: LONGEST_WIN, nodes: Infinity, ms: ms / 6 });
  const { move, score } =
    proof.verdict === 'proven'
      ? { move: proof.line[0], score: Score.WIN }
      : search(position, { ms: ms * 0.75, thorough: true });
  const plain = explain(game, [move ?? 'pass']);
  if (plain.why !== 'build') return plain;
  if (score >= Score.DECIDED) return { ...plain, why: 'forced-win' };
  return stopsThreat(position, move ?? 'pass') ? { ...plain, why: 'stop-threat' } : plain;
}

/** The reason for `acts` that shows without a search. */
export function explain({ stage, position }: Game, acts: Act[]): Hint {
  const { rule, board, toMove } = position;
  const [point] = acts;
  if (stage?.kind !== 'play') return { acts, why: 'opening' };
  if (isPoint(point) && winningLine(rule, board, point, toMove)) return { acts, why: 'five' };
  if (isPoint(point) && winningLine(rule, board, point, otherColor(toMove))) return { acts, why: 'block-five' };
  return { acts, why: 'build' };
}

/** Whether the opponent, given a free move, had a win by threats that `move` takes away or at least delays. */
function stopsThreat(position: Position, move: Move): boolean {
  const limits = { threats: 'threes', nodes: THREAT_NODES } as const;
  const threat = solve({ ...position, toMove: otherColor(position.toMove) }, { ...limits, moves: 5 });
  if (threat.verdict !== 'proven') return false;
  return solve(after(position, move), { ...limits, moves: threat.moves }).verdict === 'refuted';
}
