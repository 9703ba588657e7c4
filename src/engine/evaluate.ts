import { allPoints, RULES } from '../rules/index.js';
import { cellOf } from './board.js';
import { kernel, moves, state } from './kernel.js';
import { EMPTY_RING, emptyLines } from './network/layout.js';
import { useNetwork } from './network/load.js';

export interface Ranked {
  readonly cell: number;
  readonly rank: number;
}

const laid = { size: 0, rule: -1 };

/** Shows the network the board. Call it after loading the board, and before any move. */
export function prepareNetwork(): void {
  const { size, rule } = state;
  const isNew = size !== laid.size || rule !== laid.rule;
  if (isNew) {
    const vectorOf = useNetwork(RULES[rule]);
    kernel.clearPoints();
    for (const [index, point] of allPoints(size).entries()) {
      kernel.addPoint(index, cellOf(point), ...[...emptyLines(size, point), EMPTY_RING].map(vectorOf));
    }
    Object.assign(laid, { size, rule });
  }
  kernel.seeBoard(isNew);
}

/** The cells with how good each looks at a glance, best first. */
export function ranked(cells: readonly number[]): Ranked[] {
  moves.set(cells);
  kernel.rankMoves(0, cells.length, true);
  return Array.from(moves.subarray(0, cells.length).sort().reverse(), (entry) => ({
    cell: entry & 1023,
    rank: entry >> 10,
  }));
}
