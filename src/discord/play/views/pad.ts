// Where the pad lies on the board. A pad is known by its centre.
import { centreOf } from '../../../i18n/describe-rules.js';
import { allPoints, checkAct, type Game, isPoint, type Point } from '../../../rules/index.js';

/** From the centre to an edge of the 5x5. */
const REACH = 2;
/** One line stays in view after a step, so that the eye keeps its place. */
const STEP = 2 * REACH;
const CELLS = allPoints(2 * REACH + 1);

export const ARROWS = { '←': [-1, 0], '↑': [0, 1], '↓': [0, -1], '→': [1, 0] } as const;
type Arrow = keyof typeof ARROWS;
export const ARROW_NAMES = Object.keys(ARROWS) as Arrow[];

const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

/** The pad nearest to `point` that lies wholly on the board. */
export function padAround(size: number, { x, y }: Point): Point {
  return { x: clamp(x, REACH, size - 1 - REACH), y: clamp(y, REACH, size - 1 - REACH) };
}

export function shifted(size: number, { x, y }: Point, arrow: Arrow): Point {
  const [dx, dy] = ARROWS[arrow];
  return padAround(size, { x: x + dx * STEP, y: y + dy * STEP });
}

export function frameOf({ x, y }: Point): { from: Point; to: Point } {
  return { from: { x: x - REACH, y: y - REACH }, to: { x: x + REACH, y: y + REACH } };
}

/** In reading order, from the top left. */
export function padPoints({ x, y }: Point): Point[] {
  return CELLS.map((cell) => ({ x: x - REACH + cell.x, y: y + REACH - cell.y }));
}

/** The pad nearest to `centre` that holds `point`. */
function holding(centre: Point, { x, y }: Point): Point {
  return { x: clamp(centre.x, x - REACH, x + REACH), y: clamp(centre.y, y - REACH, y + REACH) };
}

/**
 * Between the last two stones, always holding the last one, and moved on if it would have no legal point.
 * It looks at no threat, since in a rated game the pad must not hint at the move.
 */
export function padFor(game: Game): Point {
  const { stage, position, variant } = game;
  const middle = centreOf(variant.size);
  const [last = middle, before = last] = position.moves.filter(isPoint).reverse();
  const between = (key: keyof Point): number => last[key] + Math.trunc((before[key] - last[key]) / 2);
  const isConfined = stage?.kind === 'place' && stage.area?.where === 'inside';
  const centre = padAround(variant.size, isConfined ? middle : holding({ x: between('x'), y: between('y') }, last));

  const isLegal = (point: Point): boolean => !checkAct(game, point);
  if (padPoints(centre).some(isLegal)) return centre;
  const distance = ({ x, y }: Point): number => Math.hypot(x - last.x, y - last.y);
  const [nearest = centre] = allPoints(variant.size)
    .filter(isLegal)
    .sort((a, b) => distance(a) - distance(b));
  return padAround(variant.size, nearest);
}
