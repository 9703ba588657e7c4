/* The network's shape, which its two kernels (the engine's and the fitter's) repeat. */
import { DIRECTIONS, type Point, RULES, type Rule } from '../../rules/index.js';
import { keyBit, shapesOf } from '../shapes.js';

/** Channels for each side at each empty point. */
export const WIDTH = 32;
export const HIDDEN = 32;
/** A channel's sum over the board enters the hidden layer as `sqrt(sum * POOL_SCALE + POOL_FLOOR) - 1`. */
export const POOL_SCALE = 1 / 8;
export const POOL_FLOOR = 0.05;
/** The hidden layer's slope below zero. */
export const LEAK = 1 / 16;
/** A stored weight is this many times its value, in 16 bits. */
export const WEIGHT_SCALE = 4096;

/** Whose view a line is seen from: under renju Black's or White's, and elsewhere just one for both. */
export const ROLES = 2;
export const roleOf = (rule: Rule, side: number): number => (rule === 'renju' ? side : 0);

/*
 * An empty point is seen as five patterns: its four lines, and the ring of points a knight's move away.
 *
 * An arm is the up to four points on one side of an empty point, as far as the edge: `ARM_START[length]` plus a
 * base-three digit for each (empty, own, opposing), nearest lowest. A line is `arm * ARMS + other arm`, and a ring is
 * a digit for each of `RING_STEPS`. Patterns are numbered straight lines first, then diagonal lines, then rings.
 */
const ARM_START = [0, 1, 4, 13, 40];
export const ARMS = 121;
const LINES = ARMS * ARMS;
export const EMPTY_RING = 2 * LINES;
export const PATTERNS = EMPTY_RING + 3 ** 8;
/** From a cell to its ring, going round. */
export const RING_STEPS = Int32Array.of(34, 65, 63, 30, -34, -65, -63, -30);

const DIGITS = Array.from({ length: ARMS }, (_, arm) => {
  const length = ARM_START.findLastIndex((start) => start <= arm);
  return Array.from({ length }, (_, at) => Math.floor((arm - ARM_START[length]) / 3 ** at) % 3);
});
const armOf = (digits: readonly number[]): number =>
  digits.reduce((arm, digit, at) => arm + digit * 3 ** at, ARM_START[digits.length]);
const SWAPPED = DIGITS.map((digits) => armOf(digits.map((digit) => (3 - digit) % 3)));
const INNER = DIGITS.map((digits) => armOf(digits.slice(0, 3)));
/** The own stones of an arm up to the first obstacle: one of 31 values. */
const OPEN = DIGITS.map((digits) => {
  const open = digits.slice(0, [...digits, 2].indexOf(2));
  return open.reduce((bits, digit) => bits * 2 + digit, 1) - 1;
});
/** At `[side][way][arm]`: the arm as part of a line key. */
const KEYS = [0, 1].map((side) =>
  [-1, 1].map((way) =>
    DIGITS.map((digits) =>
      [1, 2, 3, 4].reduce((key, distance) => {
        const digit = digits[distance - 1] ?? 3;
        return (
          key | (digit & 1 ? keyBit(side, way * distance) : 0) | (digit & 2 ? keyBit(side ^ 1, way * distance) : 0)
        );
      }, 0),
    ),
  ),
);

/** The pattern as the other side sees it. */
export function swapSides(pattern: number): number {
  if (pattern < EMPTY_RING) {
    const line = pattern % LINES;
    return pattern - line + SWAPPED[Math.floor(line / ARMS)] * ARMS + SWAPPED[line % ARMS];
  }
  const ring = pattern - EMPTY_RING;
  return EMPTY_RING + swapFour(Math.floor(ring / 81)) * 81 + swapFour(ring % 81);
}

const swapFour = (digits: number): number => SWAPPED[ARM_START[4] + digits] - ARM_START[4];

const pairs = (count: number): number => (count * (count + 1)) / 2;
const pair = (a: number, b: number): number => pairs(Math.max(a, b)) + Math.min(a, b);

const SHAPE_PAIRS = 14 * 14;
const BY_ROLE = 2 * SHAPE_PAIRS;
const OWN_STONES = BY_ROLE + ROLES * SHAPE_PAIRS;
const OPPOSING_STONES = OWN_STONES + pairs(31);
const INNER_POINTS = OPPOSING_STONES + pairs(31);
const WHOLE_ARMS = INNER_POINTS + pairs(40);
const HALF_RINGS = WHOLE_ARMS + 2 * ARMS;
const RING_COUNTS = HALF_RINGS + 81;
const RING_COUNTS_BY_ROLE = RING_COUNTS + 81;
const FEATURES = RING_COUNTS_BY_ROLE + ROLES * 18;
export const FEATURES_PER_PATTERN = 7;

/** A pattern's vector is the sum of its features' vectors, so that rare patterns learn from common ones. */
export function writeFeatures(rule: Rule, role: number, pattern: number, into: Int32Array, at: number): void {
  if (pattern >= EMPTY_RING) writeRingFeatures(role, pattern - EMPTY_RING, into, at);
  else writeLineFeatures(rule, role, pattern < LINES ? 0 : 1, pattern % LINES, into, at);
}

const MIRRORED = DIGITS.slice(ARM_START[4]).map((digits) => armOf(digits.toReversed()) - ARM_START[4]);

function writeRingFeatures(role: number, ring: number, into: Int32Array, at: number): void {
  let own = 0;
  let opposing = 0;
  for (let rest = ring; rest > 0; rest = Math.floor(rest / 3)) {
    own += (rest % 3) & 1;
    opposing += (rest % 3) >> 1;
  }
  for (let turn = 0, turned = ring; turn < 4; turn++, turned = Math.floor(turned / 9) + (turned % 9) * 729) {
    into[at + turn] = HALF_RINGS + Math.min(turned % 81, MIRRORED[turned % 81]);
  }
  into[at + 4] = RING_COUNTS + own * 9 + opposing;
  into[at + 5] = RING_COUNTS_BY_ROLE + role * 18 + own;
  into[at + 6] = RING_COUNTS_BY_ROLE + role * 18 + 9 + opposing;
}

function writeLineFeatures(
  rule: Rule,
  role: number,
  diagonal: number,
  line: number,
  into: Int32Array,
  at: number,
): void {
  const left = Math.floor(line / ARMS);
  const right = line % ARMS;
  const both = shapesOf(KEYS[role][0][left] | KEYS[role][1][right] | (RULES.indexOf(rule) << 20));
  const shapes = ((both >> (role * 4)) & 15) * 14 + ((both >> (4 - role * 4)) & 15);
  into[at] = diagonal * SHAPE_PAIRS + shapes;
  into[at + 1] = BY_ROLE + role * SHAPE_PAIRS + shapes;
  into[at + 2] = OWN_STONES + pair(OPEN[left], OPEN[right]);
  into[at + 3] = OPPOSING_STONES + pair(OPEN[SWAPPED[left]], OPEN[SWAPPED[right]]);
  into[at + 4] = INNER_POINTS + pair(INNER[left], INNER[right]);
  into[at + 5] = WHOLE_ARMS + diagonal * ARMS + left;
  into[at + 6] = WHOLE_ARMS + diagonal * ARMS + right;
}

/** The four lines through a point of an empty board. */
export function emptyLines(size: number, { x, y }: Point): number[] {
  const room = (at: number, step: number): number => (step === 0 ? 4 : Math.min(4, step > 0 ? size - 1 - at : at));
  return DIRECTIONS.map((step, direction) => {
    const arm = (way: number): number => ARM_START[Math.min(room(x, step.x * way), room(y, step.y * way))];
    return (direction >> 1) * LINES + arm(-1) * ARMS + arm(1);
  });
}

/** Where each group of weights starts. The features' vectors come first, and a matrix has a row for each input. */
export const HIDDEN_WEIGHTS = FEATURES * WIDTH;
export const HIDDEN_BIASES = HIDDEN_WEIGHTS + 2 * WIDTH * HIDDEN;
export const VALUE_WEIGHTS = HIDDEN_BIASES + ROLES * HIDDEN;
export const POLICY_WEIGHTS = VALUE_WEIGHTS + HIDDEN;
export const POLICY_BIASES = POLICY_WEIGHTS + HIDDEN * 2 * WIDTH;
export const WEIGHTS = POLICY_BIASES + 2 * WIDTH;
