import type { Point } from '../rules/index.js';
import { board, cellOf, pointOf, type Setup } from './board.js';
import { type Budget, meter } from './budget.js';
import { evaluation } from './evaluate.js';
import { ordering } from './ordering.js';
import { Score } from './scores.js';
import { Threat } from './shapes.js';
import { table } from './table.js';
import { tactics } from './tactics.js';
import { tree } from './tree.js';
import { TUNING } from './tuning.js';

const { state, counts, play, undo } = board;
const { moves, isBarred, findThreat } = tactics;
const { PLY, FIRST_MOVE, surpriseLimit, searchChild } = tree;
const { spent } = meter;
const { WIN, DECIDED } = Score;

export interface SearchOptions extends Budget {
  /** The most plies of iterative deepening. */
  readonly depth?: number;
  /** Blurs each estimate by up to this score, differently for each `seed`. */
  readonly noise?: number;
  readonly seed?: number;
  /** The only points to consider. They must be legal. */
  readonly among?: readonly Point[];
  /** Keeps what the last search learned, which must have had the same rule and size. */
  readonly remember?: boolean;
  /** Tries every defence however far away, so that a winning score is a proof. Slower to find a win. */
  readonly thorough?: boolean;
  /** The most memory that the table may use. */
  readonly tableBytes?: number;
}

export interface SearchResult {
  /** Null where no point is legal. */
  readonly move: Point | null;
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
}

interface Ranked {
  readonly cell: number;
  readonly rank: number;
}

const MOST_DEPTH = 60;
const NODES_PER_MS = 1000;
const WINDOW = 40;
/** A decided game is searched this much deeper, for a shorter win or a longer defence. */
const DEPTH_AFTER_DECIDED = 4;

/** Iterative deepening from an unfinished position. */
export function search(position: Setup, options: SearchOptions): SearchResult {
  meter.begin(options);
  board.load(position);
  evaluation.prepare();
  if (!options.remember)
    table.clear(
      Math.min(options.nodes ?? Infinity, (options.ms ?? Infinity) * NODES_PER_MS),
      options.tableBytes ?? Infinity,
    );
  ordering.forget();
  Object.assign(tree.manner, {
    noise: options.noise ?? 0,
    seed: options.seed ?? 0,
    isThorough: options.thorough ?? false,
  });

  const five = options.among ? 0 : findThreat(state.side, Threat.FIVE);
  if (five) return { move: pointOf(five), score: WIN - 1, depth: 0, nodes: 0 };
  const cells = ranked(options.among?.map(cellOf) ?? candidates());
  if (cells.length === 0) return { move: null, score: 0, depth: 0, nodes: 0 };

  let score = evaluation.evaluate();
  let depth = 0;
  let decidedFor = 0;
  while (depth < (options.depth ?? MOST_DEPTH) && decidedFor <= DEPTH_AFTER_DECIDED && !spent.isOut) {
    score = searchAround(score, cells, ++depth);
    decidedFor = Math.abs(score) >= DECIDED ? decidedFor + 1 : 0;
  }
  return { move: pointOf(cells[0].cell), score, depth, nodes: spent.nodes };
}

/** How the last search expects play to go on from its position, after `first`. */
export function expectedLine(first: Point): Point[] {
  const line: Point[] = [];
  for (let cell = cellOf(first); cell !== 0; cell = expectedMove()) {
    line.push(pointOf(cell));
    const isFive = tactics.threatAt(cell, state.side) === Threat.FIVE;
    play(cell, state.side);
    if (isFive) break;
  }
  for (const _ of line) undo();
  return line;
}

function expectedMove(): number {
  const five = findThreat(state.side, Threat.FIVE);
  if (five) return five;
  const cells = candidates();
  const slot = table.find();
  if (slot >= 0 && cells.includes(table.moveIn(slot))) return table.moveIn(slot);
  return cells.length === 1 ? cells[0] : 0;
}

/** The legal cells worth a look: those that meet the opponent's threat, else those near stones, else any. */
export function candidates(): number[] {
  const other = state.side ^ 1;
  const isChecked = counts[other * 16 + Threat.FIVE] > 0;
  const isWinning = findThreat(state.side, Threat.UNSTOPPABLE) !== 0;
  const writers = [
    (): number => (isChecked ? tactics.writeBlocks(other, 0) : isWinning ? 0 : tactics.writeDefences(other, 0)),
    (): number => tactics.writeNear(0),
    (): number => tactics.writeEmpty(0),
  ];
  for (const write of writers) {
    const cells = [...moves.subarray(0, Math.max(0, write()))].filter((cell) => !isBarred(cell, state.side));
    if (cells.length > 0) return cells;
  }
  return [];
}

/** The cells with how good each looks at a glance, best first. */
export function ranked(cells: readonly number[]): Ranked[] {
  moves.set(cells);
  evaluation.rankMoves(0, cells.length);
  return Array.from(moves.subarray(0, cells.length).sort().reverse(), (entry) => ({
    cell: entry & 1023,
    rank: entry >> 10,
  }));
}

/** Searches in a window around `guess`, widening it until the score falls inside. */
function searchAround(guess: number, cells: Ranked[], depth: number): number {
  const isSteady = depth > 3 && Math.abs(guess) < DECIDED;
  let alpha = isSteady ? guess - WINDOW : -WIN;
  let beta = isSteady ? guess + WINDOW : WIN;
  let known = guess;
  for (let width = WINDOW * 2; ; width *= 2) {
    const score = searchRoot(alpha, beta, cells, depth * PLY);
    if (spent.isOut) return score > alpha ? score : known;
    if (score > alpha && score < beta) return score;
    known = score;
    if (score <= alpha) alpha = score <= -DECIDED ? -WIN : Math.max(-WIN, score - width);
    else beta = score >= DECIDED ? WIN : Math.min(WIN, score + width);
  }
}

/** Moves each cell that proves best to the front. */
function searchRoot(alpha: number, beta: number, cells: Ranked[], depth: number): number {
  const side = state.side;
  let best = -WIN;
  for (let at = 0; at < cells.length && best < beta; at++) {
    const { cell, rank } = cells[at];
    const surprise = evaluation.SURE - rank;
    if (best > -DECIDED && surprise > surpriseLimit(depth) + TUNING.surpriseAtRoot) continue;
    const floor = Math.max(alpha, best);
    const reduction =
      at === 0 ? FIRST_MOVE : Math.round((surprise * TUNING.rootReduction * Math.log(depth / PLY)) / 256);
    const makesFive = tactics.threatAt(cell, side) === Threat.FIVE;
    play(cell, side);
    const score = makesFive ? WIN - 1 : searchChild(floor, beta, depth - PLY, reduction, 1, 0);
    undo();
    if (spent.isOut) break;
    // Should time run out now, anything is better than a move known to lose.
    if (score > floor || (best <= -DECIDED && score > -DECIDED)) cells.unshift(...cells.splice(at, 1));
    best = Math.max(best, score);
  }
  return best;
}
