import { LEVELS, STEP_OF, type Strength } from './levels.js';

/**
 * How the engine plays at one point of the dial. Each move is aimless, a glance at the shapes on the board, or a search.
 * The faults come in a person's order: fours are all seen before threes are, and threes before anything far off.
 */
export interface Style {
  /** The chance of playing just anywhere near the stones. */
  readonly aimless: number;
  /** At a glance: the chance of noticing that threat. */
  readonly seesFour: number;
  readonly seesThree: number;
  /** At a glance: how much the opponent's shapes weigh against its own. */
  readonly caution: number;
  /** At a glance: by how much it may misjudge a point, as a share of the point's worth. */
  readonly whim: number;
  /** The chance of searching rather than glancing. */
  readonly searches: number;
  readonly nodes: number;
  readonly depth: number;
  /** Blurs the search's judgement, which also varies its play. */
  readonly noise: number;
}

const BEGINNER: Style = {
  aimless: 0,
  seesFour: 0.9,
  seesThree: 0.6,
  caution: 0.4,
  whim: 1,
  searches: 0,
  nodes: 400,
  depth: 2,
  noise: 250,
};
const CASUAL: Style = { ...BEGINNER, seesFour: 1, seesThree: 0.95, caution: 0.8, whim: 0.4 };
const CLUB: Style = { ...CASUAL, seesThree: 1, searches: 1 };
const EXPERT: Style = { ...CLUB, nodes: 8000, depth: 20, noise: 60 };

/** Styles by their step. Those between the levels are placed so that all steps are about equally far apart. */
const MARKS: readonly (readonly [number, Style])[] = [
  [STEP_OF.random, { ...BEGINNER, aimless: 1 }],
  [1, { ...BEGINNER, aimless: 0.985 }],
  [3, { ...BEGINNER, aimless: 0.922 }],
  [8, { ...BEGINNER, aimless: 0.62 }],
  [STEP_OF.beginner, BEGINNER],
  [15, { ...BEGINNER, seesFour: 1, seesThree: 0.86, caution: 0.7, whim: 0.55 }],
  [STEP_OF.casual, CASUAL],
  [STEP_OF.club, CLUB],
  [27, { ...CLUB, nodes: 2200, depth: 7, noise: 112 }],
  [STEP_OF.expert, EXPERT],
  [STEP_OF.master, { ...EXPERT, nodes: 3_000_000, depth: 60, noise: 6 }],
];

/** These matter by their ratio, so they grow by one between marks. */
const GEOMETRIC: readonly (keyof Style)[] = ['nodes', 'depth', 'noise'];

export function stepOf(strength: Strength): number {
  const step = typeof strength === 'number' ? strength : STEP_OF[strength];
  if (step >= 0 && step <= STEP_OF.master) return step;
  throw new RangeError(
    `The level must be one of ${LEVELS.join(', ')}, or from 0 to ${STEP_OF.master}, not ${strength}.`,
  );
}

export function styleAt(step: number): Style {
  const below = MARKS.findLastIndex(([mark]) => mark <= step);
  const [from, weaker] = MARKS[below];
  // Only time holds the top of the dial back.
  if (below === MARKS.length - 1) return { ...weaker, nodes: Infinity };
  const [to, stronger] = MARKS[below + 1];
  const share = (step - from) / (to - from);
  const style = { ...weaker };
  for (const name of Object.keys(style) as (keyof Style)[]) {
    if (GEOMETRIC.includes(name)) style[name] *= (stronger[name] / weaker[name]) ** share;
    else style[name] += (stronger[name] - weaker[name]) * share;
  }
  return style;
}
