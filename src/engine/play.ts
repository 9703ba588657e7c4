import type { Point } from '../rules/index.js';
import { candidates, cellOf, legalUpTo, loadBoard, pointOf, type Setup } from './board.js';
import { counts, kernel, state } from './kernel.js';
import type { Level } from './levels.js';
import { newSeed, pick, type Random } from './random.js';
import { search } from './search.js';
import { Threat } from './shapes.js';

const { findThreat, promise } = kernel;

/** A level that looks no further than the shapes on the board. Each `sees…` is the chance of noticing that threat. */
interface Glance {
  readonly seesFour: number;
  readonly seesThree: number;
  /** How much the opponent's shapes weigh against its own. */
  readonly caution: number;
  /** By how much it may misjudge a point, as a share of the point's worth. */
  readonly whim: number;
}

/** A level that searches. `noise` blurs its judgement, which also varies its play. */
interface Thought {
  readonly nodes: number;
  readonly depth?: number;
  readonly noise: number;
}

export type ThinkingLevel = Exclude<Level, 'random'>;

const STYLES: Readonly<Record<ThinkingLevel, Glance | Thought>> = {
  beginner: { seesFour: 0.9, seesThree: 0.6, caution: 0.4, whim: 1 },
  casual: { seesFour: 1, seesThree: 0.95, caution: 0.8, whim: 0.4 },
  club: { nodes: 400, depth: 2, noise: 250 },
  expert: { nodes: 8000, noise: 60 },
  master: { nodes: Infinity, noise: 6 },
};

/** What one turn has to work with. */
export interface Turn {
  readonly level: ThinkingLevel;
  readonly ms: number;
  readonly random: Random;
}

/** How many nodes a level spends on weighing an opening's choices. */
export function nodesFor(level: ThinkingLevel): number {
  const style = STYLES[level];
  return 'nodes' in style ? style.nodes * 4 : 200;
}

/** The point that a level plays, from `among` where given. Null where no point is legal. */
export function choosePoint(position: Setup, { level, ms, random }: Turn, among?: readonly Point[]): Point | null {
  const style = STYLES[level];
  loadBoard(position);
  if (!among && state.empty === state.size ** 2) return { x: state.size >> 1, y: state.size >> 1 };
  if (!('nodes' in style)) return glance(style, random, among);
  const isForced = (among ?? candidates()).length === 1;
  return search(position, { ...style, ms, among, seed: newSeed(random), ...(isForced && { depth: 1 }) }).move;
}

function glance(
  { seesFour, seesThree, caution, whim }: Glance,
  random: Random,
  among?: readonly Point[],
): Point | null {
  const side = state.side;
  const five = among ? 0 : findThreat(side, Threat.FIVE);
  if (five) return pointOf(five);
  const isChecked = counts[(side ^ 1) * 16 + Threat.FIVE] > 0;
  const isThreatened = isChecked || counts[(side ^ 1) * 16 + Threat.UNSTOPPABLE] > 0;
  const overlooks = isThreatened && random() >= (isChecked ? seesFour : seesThree);
  const near = overlooks ? legalUpTo(kernel.writeNear(0)) : [];
  const cells = among?.map(cellOf) ?? (near.length > 0 ? near : candidates());
  // Someone who overlooks a threat is busy with their own plans.
  const worths = cells.map(
    (cell) => (promise(cell, side) + (overlooks ? 0 : caution) * promise(cell, side ^ 1)) * (1 + whim * random()),
  );
  const best = Math.max(...worths);
  const favourites = cells.filter((_, at) => worths[at] === best);
  return favourites.length > 0 ? pointOf(pick(random, favourites)) : null;
}
