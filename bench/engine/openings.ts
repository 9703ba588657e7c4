import type { Random } from '../../src/engine/random.js';
import { search } from '../../src/engine/search.js';
import { isRefusal, type Position, playMove, positionOf, RULES, type Rule } from '../../src/rules/index.js';

const JUDGING_NODES = 1500;

export function ruleNamed(name: string): Rule {
  const rule = RULES.find((known) => known === name);
  if (!rule) throw new Error(`The rule must be one of ${RULES.join(', ')}, not ${name}.`);
  return rule;
}

/** A few stones scattered around a random point, which a short search scores within `margin` of even. */
export function randomOpening(rule: Rule, size: number, margin: number, random: Random): Position {
  const upTo = (limit: number): number => Math.floor(random() * limit);
  for (;;) {
    const [x, y] = [0, 1].map(() => (upTo(size) + upTo(size) + upTo(2)) >> 1);
    const reach = 2 + upTo(4);
    const stones = 2 + upTo(7);
    let position = positionOf(rule, size);
    while (position.moves.length < stones) {
      const next = playMove(position, { x: x - reach + upTo(2 * reach + 1), y: y - reach + upTo(2 * reach + 1) });
      if (!isRefusal(next)) position = next;
    }
    const isEven = (nodes: number, most: number): boolean => Math.abs(search(position, { nodes }).score) <= most;
    if (isEven(JUDGING_NODES / 10, margin * 2) && isEven(JUDGING_NODES, margin)) return position;
  }
}
