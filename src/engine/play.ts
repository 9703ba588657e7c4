import type { Point } from '../rules/index.js';
import { candidates, cellOf, legalUpTo, loadBoard, pointOf, type Setup, threatens } from './board.js';
import type { Style } from './dial.js';
import { kernel, state } from './kernel.js';
import { newSeed, pick, type Random } from './random.js';
import { search } from './search.js';
import { Threat } from './shapes.js';

const { findThreat, promise } = kernel;

/** What one turn has to work with. */
export interface Turn {
  readonly style: Style;
  readonly ms: number;
  readonly random: Random;
}

/** How many nodes a style spends on weighing an opening's choices. */
export const nodesFor = ({ nodes, searches }: Style): number => Math.max(200, nodes * 4 * searches);

/** The point that a style plays, from `among` where given. Null where no point is legal. */
export function choosePoint(position: Setup, { style, ms, random }: Turn, among?: readonly Point[]): Point | null {
  loadBoard(position);
  if (!among && state.empty === state.size ** 2) return { x: state.size >> 1, y: state.size >> 1 };
  const near = random() < style.aimless ? (among ?? legalUpTo(kernel.writeNear(0)).map(pointOf)) : [];
  if (near.length > 0) return pick(random, near);
  if (random() >= style.searches) return glance(style, random, among);
  const isForced = (among ?? candidates()).length === 1;
  // A depth of 2.3 is 3 three times in ten.
  const depth = isForced ? 1 : Math.floor(style.depth + random());
  return search(position, { nodes: style.nodes, noise: style.noise, depth, ms, among, seed: newSeed(random) }).move;
}

function glance({ seesFour, seesThree, caution, whim }: Style, random: Random, among?: readonly Point[]): Point | null {
  const side = state.side;
  const five = among ? 0 : findThreat(side, Threat.FIVE);
  if (five) return pointOf(five);
  const isChecked = threatens(side ^ 1, Threat.FIVE);
  const isThreatened = isChecked || threatens(side ^ 1, Threat.UNSTOPPABLE);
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
