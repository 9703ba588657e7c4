import { judgeDefenceIn } from '../../src/engine/defence.js';
import { solve } from '../../src/engine/index.js';
import { PUZZLE_SIZE, type Puzzle } from '../../src/puzzles/puzzle.js';
import { allPoints, isRefusal, type Position, playMove, positionOf } from '../../src/rules/index.js';

/** A puzzle with many answers is no puzzle. */
const MOST_ANSWERS = 2;
const MOST_DEFENCES = 5;
const MOST_POSITIONS = 150;
/** A look past what a defence is judged by. Its nodes are fixed, so that a puzzle that passed once passes again. */
const DEEPER = { threats: 'threes', moves: 15, nodes: 20_000 } as const;

export type Flaw =
  'illegal' | 'wrong-length' | 'undecided' | 'too-many-answers' | 'too-many-lines' | 'no-answer' | 'loses-later';

/** Proves a puzzle as it is played, with `nodes` for each move. Gives what is wrong with it, or null. */
export function flawOf({ kind, rule, length, moves }: Puzzle, nodes: number): Flaw | null {
  let start = positionOf(rule, PUZZLE_SIZE);
  for (const move of moves) {
    const next = playMove(start, move);
    if (isRefusal(next)) return 'illegal';
    start = next;
  }
  if (start.result || start.toMove !== 'black') return 'illegal';
  return (kind === 'attack' ? flawOfAttack : flawOfDefence)(start, length, nodes);
}

/** White has the win, each legal move is decided, and few stop it. */
function flawOfDefence(start: Position, length: number, nodes: number): Flaw | null {
  // Against a win that needs a three, any three of Black's would put the question off.
  const threat = solve({ ...start, toMove: 'white' }, { threats: 'fours', moves: length, nodes });
  if (threat.verdict !== 'proven' || threat.moves !== length) return 'wrong-length';
  let answers = 0;
  for (const point of allPoints(PUZZLE_SIZE)) {
    const after = playMove(start, point);
    if (isRefusal(after)) continue;
    if (after.result) return 'illegal';
    const { verdict } = judgeDefenceIn(after, nodes);
    if (verdict === 'undecided') return verdict;
    if (verdict !== 'stops') continue;
    if (++answers > MOST_DEFENCES) return 'too-many-answers';
    if (solve(after, DEEPER).verdict === 'proven') return 'loses-later';
  }
  return answers === 0 ? 'no-answer' : null;
}

/** In every position that accepted moves and the computer's defence can reach, each legal move is decided, and one wins. */
function flawOfAttack(start: Position, length: number, nodes: number): Flaw | null {
  const shortest = solve(start, { threats: 'threes', moves: length, nodes });
  if (shortest.verdict === 'out-of-budget') return 'undecided';
  if (shortest.verdict === 'refuted' || shortest.moves !== length) return 'wrong-length';

  const reached = new Map([['', { position: start, left: length }]]);
  for (const { position, left } of reached.values()) {
    const answers = answersIn(position, left, nodes);
    if (typeof answers === 'string') return answers;
    if (answers.length === 0) return 'wrong-length';
    if (position === start && answers.length > MOST_ANSWERS) return 'too-many-answers';
    for (const next of answers) {
      if (!next.result) reached.set(next.board.cells.join(''), { position: next, left: left - 1 });
    }
    if (reached.size > MOST_POSITIONS) return 'too-many-lines';
  }
  return null;
}

/** The position after each winning move and the defence to it. The referee, not the solver, says what is legal. */
function answersIn(position: Position, left: number, nodes: number): Position[] | Flaw {
  const answers: Position[] = [];
  for (const point of allPoints(PUZZLE_SIZE)) {
    const after = playMove(position, point);
    if (isRefusal(after)) continue;
    if (after.result) {
      answers.push(after);
      continue;
    }
    const proof = solve(after, { threats: 'threes', attacker: 'black', moves: left - 1, nodes });
    if (proof.verdict === 'out-of-budget') return 'undecided';
    if (proof.verdict === 'refuted') continue;
    const defended = playMove(after, proof.line[0]);
    if (isRefusal(defended) || defended.result) return 'illegal';
    answers.push(defended);
  }
  return answers;
}
