import { isPoint, MAX_SIZE, type Move, type Point, SYMMETRIES, transform } from '../../rules/index.js';

/** A position with fewer stones is an opening, which many games pass through. */
export const OPENING_STONES = 10;
/** With fewer in common, unrelated games are alike by chance. */
export const FEWEST_SHARED = 6;
/** How many stones before its present position a game is still recognised. */
const RECENT_STONES = 6;
/** A stone farther than this from all that two games share is no part of the play. */
const NEAR = 2;
/** How many ways one board can be shifted against another, along one side. */
const SHIFTS = 2 * MAX_SIZE - 1;

interface Stone extends Point {
  readonly parity: number;
}

function stonesOf(moves: readonly Move[], symmetry = 0): Stone[] {
  return moves.flatMap((move, index) => {
    if (!isPoint(move)) return [];
    const { x, y } = transform(MAX_SIZE, move, symmetry);
    return { x, y, parity: index % 2 };
  });
}

const isSame = (a: Stone, b: Stone): boolean => a.x === b.x && a.y === b.y && a.parity === b.parity;
const isNear = (a: Point, b: Point): boolean => Math.abs(a.x - b.x) <= NEAR && Math.abs(a.y - b.y) <= NEAR;

/** Each way to lay `game` on `line`, in either colouring, that puts at least `fewest` stones on ones of their colour. */
function overlays(game: readonly Stone[], line: readonly Stone[], fewest: number): Stone[][] {
  const found: Stone[][] = [];
  const votes = new Uint16Array(2 * SHIFTS * SHIFTS);
  for (const own of game) {
    for (const other of line) {
      const dx = other.x - own.x;
      const dy = other.y - own.y;
      const swap = other.parity ^ own.parity;
      if (++votes[2 * ((dy + MAX_SIZE - 1) * SHIFTS + dx + MAX_SIZE - 1) + swap] !== fewest) continue;
      found.push(game.map(({ x, y, parity }) => ({ x: x + dx, y: y + dy, parity: parity ^ swap })));
    }
  }
  return found;
}

/** Whether the line, as the game lies on it, comes close to the position after `fewest` stones or more. */
function comesClose(line: readonly Stone[], game: readonly Stone[], fewest: number): boolean {
  const common = game.filter((own) => line.some((other) => isSame(own, other)));
  const isInPlay = (stone: Stone): boolean => common.some((other) => isNear(stone, other));
  const placesInGame = line.filter(isInPlay).map((other) => game.findIndex((own) => isSame(own, other)));
  for (let length = fewest; length <= game.length; length++) {
    // Two games that left a shared opening by different ways have nothing more to do with each other.
    const hasParted = length < Math.min(game.length, OPENING_STONES) && placesInGame.length > length + RECENT_STONES;
    if (hasParted) continue;
    let shared = 0;
    let differences = game.slice(0, length).filter(isInPlay).length;
    for (const place of placesInGame) {
      const isShared = place >= 0 && place < length;
      shared += Number(isShared);
      differences += isShared ? -1 : 1;
      // The more two positions share, the less it can be chance, and the more they may differ.
      if (shared >= FEWEST_SHARED + 2 * differences && 2 * shared >= length) return true;
    }
  }
  return false;
}

/**
 * Whether `line` at some point shows the position after `game` or one shortly before it, or nearly. Order, rotation,
 * reflection, shifting, swapped colours and stones far from the play make no difference.
 */
export function passesNear(line: readonly Move[], game: readonly Move[]): boolean {
  const played = stonesOf(line);
  return SYMMETRIES.some((symmetry) => {
    const stones = stonesOf(game, symmetry);
    const earliest = Math.max(FEWEST_SHARED, stones.length - RECENT_STONES);
    const fewestShared = Math.max(FEWEST_SHARED, Math.ceil(earliest / 2));
    return overlays(stones, played, fewestShared).some((overlay) => comesClose(played, overlay, earliest));
  });
}
