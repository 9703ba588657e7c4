/* Wins that the search finds without searching widely. Each gives the plies to the five, or 0 where it sees none. */
import { board } from './board.js';
import { meter } from './budget.js';
import { Threat } from './shapes.js';
import { tactics } from './tactics.js';

const { state, counts, play, undo } = board;
const { moves, threatAt, isBarred, findThreat, hasFours, writeFours, writeBlocks } = tactics;
const { spend } = meter;
const { THREE_THREE, FOUR_PLUS, FOUR_THREE, UNSTOPPABLE, FIVE } = Threat;

const MOST_FOURS = 16;

/** A win that the counts of threats show. */
function winInSight(side: number): number {
  if (counts[side * 16 + FIVE] > 0) return 1;
  if (counts[(side ^ 1) * 16 + FIVE] > 0) return 0;
  if (findThreat(side, UNSTOPPABLE) !== 0) return 3;
  if ((counts[side * 16 + FOUR_THREE] | counts[side * 16 + THREE_THREE]) === 0) return 0;
  return ((state.barred >> side) & 1) === 1 || hasFours(side ^ 1) ? 0 : 5;
}

function isInLine(a: number, b: number): boolean {
  const across = Math.abs((a & 31) - (b & 31));
  const up = Math.abs((a >> 5) - (b >> 5));
  return across <= 4 && up <= 4 && (across === 0 || up === 0 || across === up);
}

/** A win by fours, each in line with the one before (`last`, or 0). It trades completeness for speed. */
function winByFours(side: number, last: number, made: number, start: number): number {
  const isChecked = counts[(side ^ 1) * 16 + FIVE] > 0;
  const end = isChecked ? writeBlocks(side ^ 1, start) : writeFours(side, start);
  for (let at = start; at < end; at++) {
    const cell = moves[at];
    const threat = threatAt(cell, side);
    // A bare four leads nowhere, unless the block is barred.
    if (threat < (isChecked || ((state.barred >> (side ^ 1)) & 1) === 1 ? Threat.FOUR : FOUR_PLUS)) continue;
    if (last !== 0 && !isChecked && threat < FOUR_THREE && !isInLine(cell, last)) continue;
    if (isBarred(cell, side) || spend()) continue;
    play(cell, side);
    const plies = afterFour(side, cell, made + 1, end);
    undo();
    if (plies !== 0) return plies + 1;
  }
  return 0;
}

function afterFour(side: number, four: number, made: number, start: number): number {
  const end = writeBlocks(side, start);
  let longest = 1;
  for (let at = start; at < end; at++) {
    if (isBarred(moves[at], side ^ 1)) continue;
    play(moves[at], side ^ 1);
    const plies = winInSight(side) || (made < MOST_FOURS && hasFours(side) ? winByFours(side, four, made, end) : 0);
    undo();
    if (plies === 0) return 0;
    longest = Math.max(longest, plies);
  }
  return longest + 1;
}

export const quickWins = { winInSight, winByFours };
