/* The kernel holds one board, which every entry point loads before use. */
import { type BarKind, COLORS, type Point, type Position, RULE_SETS, RULES } from '../rules/index.js';
import { bytesAt, counts, kernel, moves, state } from './kernel.js';
import { Threat } from './shapes.js';

/** The part of a position that the engine needs. */
export type Setup = Pick<Position, 'rule' | 'board' | 'toMove'>;

/** A cell is `row * 32 + column`, with five points of wall before the first of each. Cell 0 stands for no move. */
export const cellOf = ({ x, y }: Point): number => (y + 5) * 32 + x + 5;
export const pointOf = (cell: number): Point => ({ x: (cell & 31) - 5, y: (cell >> 5) - 5 });

const stones = bytesAt('STONES', 400);

export function loadBoard({ rule, board: { size, cells }, toMove }: Setup): void {
  const { bars, blockable } = RULE_SETS[rule];
  const sidesWhere = (holds: (kinds: readonly BarKind[]) => boolean): number =>
    Number(holds(bars.black)) | (Number(holds(bars.white)) << 1);
  Object.assign(state, {
    size,
    side: COLORS.indexOf(toMove),
    rule: RULES.indexOf(rule),
    barred: sidesWhere((kinds) => kinds.length > 0),
    barredFours: sidesWhere((kinds) => kinds.includes('double-four')),
    blockable: Number(blockable),
  });
  stones.set(cells);
  kernel.loadBoard();
}

/** Whether `side` has a point that makes `threat`, barred or not. */
export const threatens = (side: number, threat: number): boolean => counts[side * 16 + threat] > 0;

/** The legal cells among the first `end` of the move stack. */
export const legalUpTo = (end: number): number[] =>
  [...moves.subarray(0, Math.max(0, end))].filter((cell) => !kernel.isBarred(cell, state.side));

/** The legal cells worth a look: those that meet the opponent's threat, else those near stones, else any. */
export function candidates(): number[] {
  const other = state.side ^ 1;
  const isWinning = kernel.findThreat(state.side, Threat.UNSTOPPABLE) !== 0;
  const writeAnswers = (): number =>
    threatens(other, Threat.FIVE) ? kernel.writeBlocks(other, 0) : isWinning ? 0 : kernel.writeDefences(other, 0);
  for (const write of [writeAnswers, kernel.writeNear, kernel.writeEmpty]) {
    const cells = legalUpTo(write(0));
    if (cells.length > 0) return cells;
  }
  return [];
}
