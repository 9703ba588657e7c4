import { type Act, type Game, isPoint, otherColor, winningLine } from '../rules/index.js';
import { runOfActs } from './choose.js';

/** Legal acts with no search, for when no worker answers in time: a five, a block, or a point by the last stone. */
export function fallbackActs(game: Game): Act[] {
  return runOfActs(game, (acts, { position: { rule, board, moves, toMove } }) => {
    const points = acts.filter(isPoint);
    for (const color of [toMove, otherColor(toMove)]) {
      const five = points.find((point) => winningLine(rule, board, point, color));
      if (five) return five;
    }
    const last = moves.findLast(isPoint) ?? { x: board.size >> 1, y: board.size >> 1 };
    const distances = points.map(({ x, y }) => Math.hypot(x - last.x, y - last.y));
    return points[distances.indexOf(Math.min(...distances))] ?? acts[0];
  });
}
