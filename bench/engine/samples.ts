import { readFileSync } from 'node:fs';
import { cellOf, loadBoard, threatens } from '../../src/engine/board.js';
import { kernel, moves as stack } from '../../src/engine/kernel.js';
import { networkChance } from '../../src/engine/scores.js';
import { Threat } from '../../src/engine/shapes.js';
import { isPoint, positionOf, type Rule, readActs } from '../../src/rules/index.js';
import type { SelfPlayGame } from './games.js';

/** A position to learn from: the first `stones` of a game's `cells`. */
export interface Sample {
  readonly rule: Rule;
  readonly size: number;
  readonly cells: Uint16Array;
  readonly stones: number;
  /** The chance that the side to move wins. */
  readonly chance: number;
  /** The cell that the search chose, or 0 where the choice teaches nothing. */
  readonly best: number;
  /** The only sensible moves, where there is a threat to meet. */
  readonly defences: Uint16Array | null;
}

/** How much of a position's target comes from how the game went on, rather than from its own search. */
const HINDSIGHT = 0.7;

export function readGames(file: string): SelfPlayGame[] {
  // A game that is still being written has no newline yet.
  return readFileSync(file, 'utf8')
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

const cellsIn = (text: string): Uint16Array => Uint16Array.from(readActs(text).filter(isPoint), cellOf);

/** The game's positions that the search would ask the network about. */
export function samplesOf({ rule, size, moves, best, scores }: SelfPlayGame): Sample[] {
  const cells = cellsIn(moves);
  const chosen = cellsIn(best);
  const first = cells.length - scores.length;
  const chances = scores.map(networkChance);
  for (let at = scores.length - 2; at >= 0; at--) {
    const isOpen = chances[at] > 0 && chances[at] < 1;
    if (isOpen && cells[first + at] === chosen[at]) chances[at] += HINDSIGHT * (1 - chances[at + 1] - chances[at]);
  }
  const samples: Sample[] = [];
  loadBoard(positionOf(rule, size));
  cells.forEach((cell, stones) => {
    const side = stones & 1;
    const at = stones - first;
    if (at >= 0 && !threatens(side ^ 1, Threat.FIVE) && kernel.winInSight(side) === 0) {
      const end = kernel.writeDefences(side ^ 1, 0);
      const defences = end < 0 ? null : Uint16Array.from(stack.subarray(0, end));
      const best = chances[at] === 0 ? 0 : chosen[at];
      samples.push({ rule, size, cells, stones, chance: chances[at], best, defences });
    }
    kernel.play(cell, side);
  });
  return samples;
}
