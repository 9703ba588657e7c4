import type { Point } from '../rules/index.js';
import { candidates, cellOf, loadBoard, pointOf, type Setup } from './board.js';
import { type Budget, beginBudget } from './budget.js';
import { prepareNetwork, type Ranked, ranked } from './evaluate.js';
import { intsAt, kernel, state } from './kernel.js';
import { Score, SURE } from './scores.js';
import { Threat } from './shapes.js';
import { FIRST_MOVE, PLY, TUNING } from './tuning.js';

const { play, undo, threatAt, findThreat, surpriseLimit, searchChild } = kernel;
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

const MOST_DEPTH = 60;
const NODES_PER_MS = 2000;
const SLOT_BYTES = 16;
const LEAST_SLOTS = 1 << 10;
const MOST_SLOTS = 1 << 20;
const WINDOW = 40;
/** A decided game is searched this much deeper, for a shorter win or a longer defence. */
const DEPTH_AFTER_DECIDED = 4;

const tuning = intsAt('TUNING', Object.keys(TUNING).length);

/** No more of the table is used than the budget can fill, since emptying it takes time. */
function slotsFor({ nodes = Infinity, ms = Infinity, tableBytes = Infinity }: SearchOptions): number {
  const wanted = 2 ** Math.ceil(Math.log2(Math.min(nodes, ms * NODES_PER_MS) * 2 + LEAST_SLOTS));
  const allowed = 2 ** Math.floor(Math.log2(Math.max(LEAST_SLOTS, tableBytes / SLOT_BYTES)));
  return Math.min(MOST_SLOTS, wanted, allowed);
}

/** Iterative deepening from an unfinished position. */
export function search(position: Setup, options: SearchOptions): SearchResult {
  beginBudget(options);
  loadBoard(position);
  prepareNetwork();
  if (!options.remember) kernel.clearTable(slotsFor(options));
  kernel.forgetMoves();
  tuning.set(Object.values(TUNING));
  Object.assign(state, { noise: options.noise ?? 0, seed: options.seed ?? 0, isThorough: options.thorough ? 1 : 0 });

  const five = options.among ? 0 : findThreat(state.side, Threat.FIVE);
  if (five) return { move: pointOf(five), score: WIN - 1, depth: 0, nodes: 0 };
  const cells = ranked(options.among?.map(cellOf) ?? candidates());
  if (cells.length === 0) return { move: null, score: 0, depth: 0, nodes: 0 };

  let score = kernel.evaluate();
  let depth = 0;
  let decidedFor = 0;
  while (depth < (options.depth ?? MOST_DEPTH) && decidedFor <= DEPTH_AFTER_DECIDED && !state.isOut) {
    score = searchAround(score, cells, ++depth);
    decidedFor = Math.abs(score) >= DECIDED ? decidedFor + 1 : 0;
  }
  return { move: pointOf(cells[0].cell), score, depth, nodes: state.nodes };
}

/** How the last search expects play to go on from its position, after `first`. */
export function expectedLine(first: Point): Point[] {
  const line: Point[] = [];
  for (let cell = cellOf(first); cell !== 0; cell = expectedMove()) {
    line.push(pointOf(cell));
    const isFive = threatAt(cell, state.side) === Threat.FIVE;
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
  if (cells.includes(kernel.storedMove())) return kernel.storedMove();
  return cells.length === 1 ? cells[0] : 0;
}

/** Searches in a window around `guess`, widening it until the score falls inside. */
function searchAround(guess: number, cells: Ranked[], depth: number): number {
  const isSteady = depth > 3 && Math.abs(guess) < DECIDED;
  let alpha = isSteady ? guess - WINDOW : -WIN;
  let beta = isSteady ? guess + WINDOW : WIN;
  let known = guess;
  for (let width = WINDOW * 2; ; width *= 2) {
    const score = searchRoot(alpha, beta, cells, depth * PLY);
    if (state.isOut) return score > alpha ? score : known;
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
    const surprise = SURE - rank;
    if (best > -DECIDED && surprise > surpriseLimit(depth) + TUNING.surpriseAtRoot) continue;
    const floor = Math.max(alpha, best);
    const reduction =
      at === 0 ? FIRST_MOVE : Math.round((surprise * TUNING.rootReduction * Math.log(depth / PLY)) / 256);
    const makesFive = threatAt(cell, side) === Threat.FIVE;
    play(cell, side);
    const score = makesFive ? WIN - 1 : searchChild(floor, beta, depth - PLY, reduction, 1, 0);
    undo();
    if (state.isOut) break;
    // Should time run out now, anything is better than a move known to lose.
    if (score > floor || (best <= -DECIDED && score > -DECIDED)) cells.unshift(...cells.splice(at, 1));
    best = Math.max(best, score);
  }
  return best;
}
