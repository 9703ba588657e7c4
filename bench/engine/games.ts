import { candidates, loadBoard, pointOf } from '../../src/engine/board.js';
import { prepareNetwork, ranked } from '../../src/engine/evaluate.js';
import { pick, type Random } from '../../src/engine/random.js';
import { Score } from '../../src/engine/scores.js';
import type { SearchResult } from '../../src/engine/search.js';
import { isRefusal, type Point, type Position, playMove, type Rule, writeActs } from '../../src/rules/index.js';

/** One line of a file of games. `best` and `scores` have an entry for each of the last positions of `moves`, in order. */
export interface SelfPlayGame {
  readonly rule: Rule;
  readonly size: number;
  readonly moves: string;
  readonly best: string;
  readonly scores: readonly number[];
}

/** Searches with `share` of its usual budget. `remember` is as in `SearchOptions`. */
export type Thinker = (position: Position, share: number, remember: boolean) => SearchResult;

const LONGEST_GAME = 100;
/** The search meets many positions that follow a poor move, so games for fitting must hold some too. */
const STRAY_CHANCE = 0.04;
const STRAY_AMONG = 12;

/**
 * Plays until both sides see the same forced win. `thinkers` are for the side that moves first and the other. With
 * `straying`, a few moves are poor ones.
 */
export function playGame(opening: Position, thinkers: readonly Thinker[], straying?: Random): SelfPlayGame {
  let position = opening;
  const best: Point[] = [];
  const scores: number[] = [];
  const isOver = (): boolean => (scores.at(-1) ?? 0) >= Score.DECIDED && (scores.at(-2) ?? 0) <= -Score.DECIDED;
  while (!position.result && position.moves.length < LONGEST_GAME && !isOver()) {
    loadBoard(position);
    const cells = candidates();
    const { move, score } = thinkers[best.length % 2](position, cells.length === 1 ? 1 / 8 : 1, best.length >= 2);
    if (!move) break;
    best.push(move);
    scores.push(score);
    const strays = straying && Math.abs(score) < Score.DECIDED && straying() < STRAY_CHANCE;
    const next = playMove(position, strays ? strayMove(position, cells, straying) : move);
    if (isRefusal(next)) throw new Error(`An illegal move after ${writeActs(position.moves)}: ${next.refused}`);
    position = next;
  }
  return {
    rule: opening.rule,
    size: opening.board.size,
    moves: writeActs(position.moves),
    best: writeActs(best),
    scores,
  };
}

function strayMove(position: Position, cells: readonly number[], random: Random): Point {
  loadBoard(position);
  prepareNetwork();
  return pointOf(pick(random, ranked(cells).slice(0, STRAY_AMONG)).cell);
}

/** 1 where the side that moved first won, -1 where it lost, else 0. */
export function outcomeOf({ scores }: SelfPlayGame): number {
  const last = scores.length - 1;
  return Math.abs(scores[last]) < Score.DECIDED ? 0 : Math.sign(scores[last]) * (1 - 2 * (last % 2));
}
