import { writeActs } from './notation.js';
import { SYMMETRIES, transform } from './symmetry.js';
import { isPoint, type Move } from './types.js';

/** Each opening's second and third stones on 15x15: the direct ones, D1 to D13, then the indirect, I1 to I13. */
const STONES = {
  kansei: 'h9 h10',
  keigetsu: 'h9 i10',
  sosei: 'h9 j10',
  kagetsu: 'h9 i9',
  zangetsu: 'h9 j9',
  ugetsu: 'h9 i8',
  kinsei: 'h9 j8',
  shogetsu: 'h9 h7',
  kyugetsu: 'h9 i7',
  shingetsu: 'h9 j7',
  zuisei: 'h9 h6',
  sangetsu: 'h9 i6',
  yusei: 'h9 j6',
  chosei: 'i9 j10',
  kyogetsu: 'i9 j9',
  kosei: 'i9 j8',
  suigetsu: 'i9 j7',
  ryusei: 'i9 j6',
  ungetsu: 'i9 i8',
  hogetsu: 'i9 i7',
  rangetsu: 'i9 i6',
  gingetsu: 'i9 h7',
  myojo: 'i9 h6',
  shagetsu: 'i9 g7',
  meigetsu: 'i9 g6',
  suisei: 'i9 f6',
} as const;

export type RenjuOpening = keyof typeof STONES;
export const RENJU_OPENINGS = Object.keys(STONES) as readonly RenjuOpening[];

const RENJU_SIZE = 15;

/** The opening that the first three stones make about the centre, whichever way the board is turned. */
export function renjuOpeningOf(size: number, moves: readonly Move[]): RenjuOpening | null {
  const shift = (RENJU_SIZE - size) / 2;
  const stones = moves.slice(0, 3).flatMap((move) => (isPoint(move) ? { x: move.x + shift, y: move.y + shift } : []));
  const turns = SYMMETRIES.map((symmetry) => writeActs(stones.map((stone) => transform(RENJU_SIZE, stone, symmetry))));
  return RENJU_OPENINGS.find((opening) => turns.includes(`h8 ${STONES[opening]}`)) ?? null;
}

/** As players abbreviate it: `D4`, `I7`. */
export function renjuOpeningCode(opening: RenjuOpening): string {
  const index = RENJU_OPENINGS.indexOf(opening);
  const half = RENJU_OPENINGS.length / 2;
  return `${index < half ? 'D' : 'I'}${(index % half) + 1}`;
}
