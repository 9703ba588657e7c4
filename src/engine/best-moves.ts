import { isPoint, isRefusal, type Move, otherColor, type Point, type Position, playMove } from '../rules/index.js';
import { candidates, loadBoard, pointOf } from './board.js';
import { type Budget, shareOf } from './budget.js';
import { kernel, state } from './kernel.js';
import { after, keyAfter } from './positions.js';
import { Score, winChance } from './scores.js';
import { expectedLine, search } from './search.js';
import { Threat } from './shapes.js';
import { LONGEST_WIN, solve } from './solver.js';

export interface BestMove {
  readonly move: Move;
  /** The chance that whoever plays it wins, a draw counting half. It is 0 or 1 only where that is proved. */
  readonly chance: number;
  /** The legal moves that the engine expects, starting with `move`. */
  readonly line: readonly Move[];
  /** The result for whoever plays it, where that is proved against every defence. */
  readonly proved: 'win' | 'loss' | null;
}

/** Beyond this, an unproved line is mostly guesswork. */
const LONGEST_LINE = 10;
const LEAST_DOUBT = 0.01;

/**
 * Up to `count` moves, best first, no two alike under symmetry. There are fewer where only a few meet a threat, and none
 * once the game is over.
 */
export function bestMoves(position: Position, count: number, budget: Budget): BestMove[] {
  if (position.result) return [];
  let among = distinct(position, pointsWorthTrying(position));
  // Every empty point is barred, which happens only as a drawn board fills up.
  if (among.length === 0) return [{ move: 'pass', chance: 0.5, line: ['pass'], proved: null }];
  const share = shareOf(budget, Math.min(count, among.length) * 1.5);
  const found: { move: Point; score: number; line: Move[] }[] = [];
  while (found.length < count && among.length > 0) {
    const { move, score } = search(position, { ...share, among, remember: found.length > 0 });
    if (!move) break;
    found.push({ move, score, line: expectedLine(move) });
    among = among.filter(({ x, y }) => x !== move.x || y !== move.y);
  }
  return found
    .sort((a, b) => b.score - a.score)
    .map(({ move, score, line }): BestMove => {
      const proof = Math.abs(score) >= Score.DECIDED ? prove(position, move, score > 0, shareOf(share, 2)) : null;
      if (proof) return { move, chance: Number(score > 0), line: proof, proved: score > 0 ? 'win' : 'loss' };
      const chance = Math.max(LEAST_DOUBT, Math.min(1 - LEAST_DOUBT, winChance(score, position.rule)));
      return { move, chance, line: line.slice(0, LONGEST_LINE), proved: null };
    })
    .sort((a, b) => b.chance - a.chance);
}

function pointsWorthTrying(position: Position): Point[] {
  const middle = position.board.size >> 1;
  if (!position.moves.some(isPoint))
    return [0, 1, 2].map((at) => ({ x: middle + (at >> 1), y: middle + Math.sign(at) }));
  loadBoard(position);
  const five = kernel.findThreat(state.side, Threat.FIVE);
  return (five ? [five] : candidates()).map(pointOf);
}

function distinct(position: Position, points: readonly Point[]): Point[] {
  const seen = new Set<string>();
  return points.filter((point) => seen.size < seen.add(keyAfter(position, point)).size);
}

/** The line of a result that the search only suspects, since it looked at nearby defences alone. */
function prove(position: Position, move: Point, isWin: boolean, budget: Budget): Move[] | null {
  const next = playMove(position, move);
  if (isRefusal(next)) return null;
  if (next.result) return [move];
  const attacker = isWin ? position.toMove : otherColor(position.toMove);
  const byThreats = { ...shareOf(budget, 3), threats: 'threes', moves: LONGEST_WIN, attacker } as const;
  const proof = solve(next, byThreats);
  if (proof.verdict === 'proven') return [move, ...proof.line];
  const { score } = search(position, { ...shareOf(budget, 2), among: [move], thorough: true });
  if ((isWin ? score : -score) < Score.DECIDED) return null;
  // The search's line stops where the win is plain to it.
  const line = expectedLine(move);
  const end = after(position, ...line);
  const rest = end.result ? null : solve(end, { ...byThreats, ...shareOf(budget, 6) });
  return rest?.verdict === 'proven' ? [...line, ...rest.line] : line;
}
