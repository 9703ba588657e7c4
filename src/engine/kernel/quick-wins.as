// Wins that the search finds without searching widely. Each gives the plies to the five, or 0 where it sees none.
import { play, undo } from './board';
import { Shape, Threat } from './constants';
import { spend } from './state';
import { countOf, findThreat, hasBars, hasFours, isBarred, linesMade, moves, threatAt, writeBlocks, writeFours } from './tactics';

const MOST_FOURS = 16;

// A win that the counts of threats show.
export function winInSight(side: i32): i32 {
  if (countOf(side, Threat.FIVE) > 0) return 1;
  if (countOf(side ^ 1, Threat.FIVE) > 0) return 0;
  if (countOf(side, Threat.UNSTOPPABLE) > 0 && (!hasBars(side) || findThreat(side, Threat.UNSTOPPABLE) != 0)) return 3;
  if ((countOf(side, Threat.FOUR_THREE) | countOf(side, Threat.THREE_THREE)) == 0) return 0;
  return hasBars(side) || hasFours(side ^ 1) ? 0 : 5;
}

@inline function isInLine(a: i32, b: i32): bool {
  const across = abs((a & 31) - (b & 31));
  const up = abs((a >> 5) - (b >> 5));
  return across <= 4 && up <= 4 && (across == 0 || up == 0 || across == up);
}

// A win by fours, each in line with the one before (`last`, or 0). It trades completeness for speed.
export function winByFours(side: i32, last: i32, made: i32, start: i32): i32 {
  const isChecked = countOf(side ^ 1, Threat.FIVE) > 0;
  const end = isChecked ? writeBlocks(side ^ 1, start) : writeFours(side, start);
  for (let at = start; at < end; at++) {
    const cell = moves[at];
    const threat = threatAt(cell, side);
    if (threat < Threat.FOUR) continue;
    if (threat == Threat.FOUR && !isChecked) {
      if (last != 0 && !isInLine(cell, last)) continue;
      // A bare four leads nowhere, unless the block is barred.
      if (!hasBars(side ^ 1) && linesMade(cell, side, Shape.TWO) < 2) continue;
    }
    if (isBarred(cell, side) || spend()) continue;
    play(cell, side);
    const plies = afterFour(side, cell, made + 1, end);
    undo();
    if (plies != 0) return plies + 1;
  }
  return 0;
}

function afterFour(side: i32, four: i32, made: i32, start: i32): i32 {
  const end = writeBlocks(side, start);
  let longest = 1;
  for (let at = start; at < end; at++) {
    if (isBarred(moves[at], side ^ 1)) continue;
    play(moves[at], side ^ 1);
    const plies = winInSight(side) || (made < MOST_FOURS && hasFours(side) ? winByFours(side, four, made, end) : 0);
    undo();
    if (plies == 0) return 0;
    longest = max(longest, plies);
  }
  return longest + 1;
}
