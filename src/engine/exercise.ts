// Judges a move in a lesson by the rules and the solver, so that no list of right answers is kept.
import {
  allPoints,
  type Color,
  checkMove,
  decides,
  holdsFour,
  isPoint,
  type Move,
  otherColor,
  type Position,
  positionOf,
  type ShapeName,
  shapeAt,
  shapesOfMove,
  threatsOf,
} from '../rules/index.js';
import { after, type PositionRequest } from './positions.js';
import { search } from './search.js';
import { LONGEST_WIN, type Proof, solve } from './solver.js';

export type Goal = 'win' | 'defend' | { readonly make: readonly ShapeName[] };

interface MoveRequest extends PositionRequest {
  readonly goal: Goal;
  /** A legal one. */
  readonly move: Move;
  /** How many more the learner may make after it. A win that needs more is shown, not played out. */
  readonly movesLeft: number;
}

/** `take` is an opening's choice of colour, in a position that one side wins. */
export type ExerciseRequest = MoveRequest | (PositionRequest & { readonly take: Color });

export interface Verdict {
  /**
   * - `done`: the goal is reached. `right`: it is still in reach, after the opponent's reply.
   * - `loses`: the opponent wins by force. `held`: the attack is over. `quiet`: there was no threat.
   * - `other-shape`: it is not the shape that was asked for.
   */
  readonly kind: 'done' | 'right' | 'loses' | 'held' | 'quiet' | 'other-shape' | 'undecided';
  /** The moves that follow, to show on the board. */
  readonly line: readonly Move[];
}

const NODES = 200_000;
/** A longer win for the opponent would not show a beginner why an attack failed. */
const PLAIN_WIN = 3;
const UNDECIDED: Verdict = { kind: 'undecided', line: [] };

const winOf = (position: Position, attacker: Color, moves = LONGEST_WIN): Proof =>
  solve(position, { threats: 'threes', nodes: NODES, moves, attacker });

function judgeAttack(position: Position, move: Move, movesLeft: number): Verdict {
  const next = after(position, move);
  const proof = winOf(next, position.toMove);
  if (proof.verdict === 'out-of-budget') return UNDECIDED;
  if (proof.verdict === 'proven') {
    const { made } = shapesOfMove(position, move);
    const isDone = proof.moves === 1 || proof.moves > movesLeft || (made !== null && decides(made));
    return isDone ? { kind: 'done', line: proof.line } : { kind: 'right', line: proof.line.slice(0, 1) };
  }
  const counter = winOf(next, next.toMove, PLAIN_WIN);
  if (counter.verdict === 'proven') return { kind: 'loses', line: counter.line };
  if (proof.reply) return { kind: 'held', line: [proof.reply] };
  // The opponent takes the point where the win began.
  const missed = winOf(position, position.toMove);
  const taken = missed.verdict === 'proven' ? missed.line.slice(0, 1) : [];
  return { kind: 'quiet', line: taken.filter((point) => !checkMove(next, point)) };
}

function judgeDefence(position: Position, move: Move, movesLeft: number): Verdict {
  const next = after(position, move);
  const proof = winOf(next, next.toMove);
  if (proof.verdict === 'out-of-budget') return UNDECIDED;
  if (proof.verdict === 'proven') return { kind: 'loses', line: proof.line };
  const { made } = shapesOfMove(position, move);
  const four = made && holdsFour(made) ? winOf(next, position.toMove, 1) : null;
  if (four?.verdict !== 'refuted' || !four.reply) return { kind: 'done', line: [] };
  // A four only puts off a threat that it does not block.
  const { rule, board } = after(next, four.reply);
  const goesOn = movesLeft > 0 && threatsOf(rule, board, next.toMove).length > 0;
  return { kind: goesOn ? 'right' : 'done', line: [four.reply] };
}

function judgeShape(position: Position, move: Move, wanted: readonly ShapeName[]): Verdict {
  const { rule, board, toMove } = position;
  const next = after(position, move);
  const makesIt = (point: Move): boolean =>
    isPoint(point) && wanted.some((name) => name === shapeAt(rule, board, point, toMove)?.name);
  if (makesIt(move)) {
    const proof = winOf(next, toMove, 1);
    return { kind: 'done', line: proof.verdict === 'proven' ? proof.line : [] };
  }
  // The opponent blocks what was made instead, or else takes the point that was wanted.
  const block = winOf(next, toMove, 2);
  const reply =
    (block.verdict === 'refuted' && block.reply) ||
    allPoints(board.size).find((point) => !checkMove(next, point) && makesIt(point));
  return { kind: 'other-shape', line: reply ? [reply] : [] };
}

function judgeChoice(position: Position, taken: Color): Verdict {
  const defence = search(position, { nodes: NODES / 10 }).move ?? 'pass';
  const winner = otherColor(position.toMove);
  const proof = winOf(after(position, defence), winner);
  if (proof.verdict !== 'proven') return UNDECIDED;
  return { kind: taken === winner ? 'done' : 'loses', line: [defence, ...proof.line] };
}

export function judgeExercise(request: ExerciseRequest): Verdict {
  const position = positionOf(request.rule, request.size, request.moves);
  if ('take' in request) return judgeChoice(position, request.take);
  const { goal, move, movesLeft } = request;
  const { made } = shapesOfMove(position, move);
  if (made?.name === 'five') return { kind: 'done', line: [] };
  if (goal === 'win') return judgeAttack(position, move, movesLeft);
  if (goal === 'defend') return judgeDefence(position, move, movesLeft);
  return judgeShape(position, move, goal.make);
}
