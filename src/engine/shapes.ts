import { COLORS, RULE_SETS, RULES } from '../rules/index.js';

/** What a stone on an empty point would make along one line, weakest first. Each is one move from the shape it names. */
export const Shape = {
  DEAD: 1,
  /** An overline or two fours on one line, where the rule bars them. */
  BARRED: 2,
  CLOSED_ONE: 3,
  ONE: 4,
  CLOSED_TWO: 5,
  TWO: 6,
  WIDE_TWO: 7,
  CLOSED_THREE: 8,
  THREE: 9,
  WIDE_THREE: 10,
  FOUR: 11,
  /** A four that no single stone stops. */
  OPEN_FOUR: 12,
  FIVE: 13,
} as const;

/** What a stone on an empty point would make along all four lines, weakest first. */
export const Threat = {
  NONE: 0,
  BARRED: 1,
  THREE_THREE: 2,
  FOUR: 3,
  FOUR_THREE: 4,
  /** An open four, or two fours. */
  UNSTOPPABLE: 5,
  FIVE: 6,
} as const;

const { DEAD, BARRED, CLOSED_ONE, ONE, CLOSED_TWO, TWO, WIDE_TWO, CLOSED_THREE } = Shape;
const { THREE, WIDE_THREE, FOUR, OPEN_FOUR, FIVE } = Shape;

/*
 * A line key describes the five points on each side of an empty point: Black's stones in bits 0-9, White's in
 * bits 10-19, both bits for a point off the board, and the rule's index above them.
 */
const known = new Uint8Array(RULES.length << 20);

/** The bit of a line key for a stone of `side`, `steps` (-5 to 5, not 0) from the point. */
export const keyBit = (side: number, steps: number): number => 1 << (side * 10 + (steps < 0 ? steps + 5 : steps + 4));

/** Black's shape in the low four bits and White's in the high four. Worked out on first use. */
export const shapesOf = (key: number): number => shapeOf(key, 0) | (shapeOf(key, 1) << 4);

function shapeOf(key: number, side: number): number {
  if (((known[key] >> (side * 4)) & 15) === 0) known[key] |= classify(key, side) << (side * 4);
  return (known[key] >> (side * 4)) & 15;
}

const holds = (key: number, side: number, steps: number): boolean =>
  Math.abs(steps) <= 5 && (key & keyBit(side, steps)) !== 0 && (key & keyBit(side ^ 1, steps)) === 0;
const isEmpty = (key: number, steps: number): boolean => (key & (keyBit(0, steps) | keyBit(1, steps))) === 0;

/** How many steps from the point, going by `way` (1 or -1), the run of `side`'s stones ends. */
function runEnd(key: number, side: number, way: number): number {
  let steps = way;
  while (holds(key, side, steps)) steps += way;
  return steps;
}

function isFive(key: number, side: number): boolean {
  const { overlineWins, blockable } = RULE_SETS[RULES[key >> 20]];
  const before = runEnd(key, side, -1);
  const after = runEnd(key, side, 1);
  const length = after - before - 1;
  if (length !== 5) return length > 5 && overlineWins.includes(COLORS[side]);
  return !(blockable && holds(key, side ^ 1, before) && holds(key, side ^ 1, after));
}

function completions(key: number, side: number): number {
  let count = 0;
  for (let way = -1; way <= 1; way += 2) {
    const end = runEnd(key, side, way);
    if (Math.abs(end) <= 4 && isEmpty(key, end) && isFive(key | keyBit(side, end), side)) count++;
  }
  return count;
}

function classify(key: number, side: number): number {
  if (isFive(key, side)) return FIVE;
  const bars = RULE_SETS[RULES[key >> 20]].bars[COLORS[side]];
  const length = runEnd(key, side, 1) - runEnd(key, side, -1) - 1;
  if (length >= 5) return length > 5 && bars.includes('overline') ? BARRED : DEAD;
  const fives = completions(key, side);
  if (fives === 0) return classifyByNextStone(key, side);
  if (fives === 2 && length < 4 && bars.includes('double-four')) return BARRED;
  for (let steps = -5; steps <= 5; steps++) {
    if (steps !== 0 && isEmpty(key, steps) && completions(key | keyBit(side ^ 1, steps), side) === 0) return FOUR;
  }
  return OPEN_FOUR;
}

const ONE_STONE_SHORT_OF = new Uint8Array(16).fill(DEAD);
ONE_STONE_SHORT_OF[OPEN_FOUR] = THREE;
ONE_STONE_SHORT_OF[FOUR] = CLOSED_THREE;
ONE_STONE_SHORT_OF[WIDE_THREE] = ONE_STONE_SHORT_OF[THREE] = TWO;
ONE_STONE_SHORT_OF[CLOSED_THREE] = CLOSED_TWO;
ONE_STONE_SHORT_OF[WIDE_TWO] = ONE_STONE_SHORT_OF[TWO] = ONE;
ONE_STONE_SHORT_OF[CLOSED_TWO] = CLOSED_ONE;

function classifyByNextStone(key: number, side: number): number {
  let best: number = DEAD;
  let ways = 0;
  for (let way = -1; way <= 1; way += 2) {
    for (let steps = way; Math.abs(steps) <= 4 && (key & keyBit(side ^ 1, steps)) === 0; steps += way) {
      if (!isEmpty(key, steps)) continue;
      const shape = ONE_STONE_SHORT_OF[shapeOf(key | keyBit(side, steps), side)];
      if (shape > best) ways = 0;
      if (shape >= best) ways++;
      best = Math.max(best, shape);
    }
  }
  if (best === THREE && ways >= 2) return WIDE_THREE;
  return best === TWO && ways >= 4 ? WIDE_TWO : best;
}

/** Set in a `THREATS` entry where the point makes two threes, and so may be barred. */
export const TWO_THREES = 16;

/** The threat that four shapes make, four bits each. Entries from 65,536 are for a side barred from two fours. */
export const THREATS = new Uint8Array(2 << 16);

for (let index = 0; index < THREATS.length; index++) {
  let present = 0;
  let fours = 0;
  let threes = 0;
  for (let shift = 0; shift < 16; shift += 4) {
    const shape = (index >> shift) & 15;
    present |= 1 << shape;
    if (shape === FOUR || shape === OPEN_FOUR) fours++;
    if (shape === THREE || shape === WIDE_THREE) threes++;
  }
  THREATS[index] = threatOf(present, fours, threes, index >= 1 << 16);
}

function threatOf(present: number, fours: number, threes: number, barsTwoFours: boolean): number {
  if (present & (1 << FIVE)) return Threat.FIVE;
  if (present & (1 << BARRED) || (barsTwoFours && fours >= 2)) return Threat.BARRED;
  const flag = threes >= 2 ? TWO_THREES : 0;
  if (fours >= 2 || present & (1 << OPEN_FOUR)) return Threat.UNSTOPPABLE | flag;
  if (fours === 1 && threes > 0) return Threat.FOUR_THREE | flag;
  if (fours === 1) return Threat.FOUR;
  return threes >= 2 ? Threat.THREE_THREE | flag : Threat.NONE;
}
