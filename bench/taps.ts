// Taps a move on recorded games. `TAPS_GAMES` names a record, or a folder of them, in any format that /replay reads,
// or JSON lines with `moves` and perhaps `rule` and `size`.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ARROW_NAMES, padFor, padPoints, shifted } from '../src/discord/play/views/pad.js';
import { eachRecord, type GameRecord } from '../src/records/index.js';
import { gameOf, isPoint, isRefusal, type Point, samePoint } from '../src/rules/index.js';

const ENGINE_GAMES = 'test/cases/games.jsonl';

function recordsAt(path: string): GameRecord[] {
  if (statSync(path).isDirectory()) return readdirSync(path).flatMap((name) => recordsAt(join(path, name)));
  const bytes = readFileSync(path);
  const read = path.endsWith('.jsonl')
    ? bytes
        .toString()
        .split('\n')
        .filter((line) => line.trim())
        .map((line) => JSON.parse(line))
        .flatMap(({ moves = '', rule, size }) => [...eachRecord([moves].flat().join(' '), { rule, size })])
    : [...eachRecord(bytes)];
  return read.flatMap((record) => (isRefusal(record) ? [] : record));
}

/** The fewest taps that play `point` from any of these pads: the arrows, then the point. */
function tapsTo(size: number, pads: readonly Point[], point: Point): number {
  if (pads.some((pad) => padPoints(pad).some((held) => samePoint(held, point)))) return 1;
  const next = pads.flatMap((pad) => ARROW_NAMES.map((arrow) => shifted(size, pad, arrow)));
  return (
    1 +
    tapsTo(
      size,
      next.filter((pad, index) => next.findIndex((other) => samePoint(other, pad)) === index),
      point,
    )
  );
}

export function benchTaps(): void {
  const path = process.env.TAPS_GAMES ?? ENGINE_GAMES;
  const records = recordsAt(path);
  const taps = records.flatMap(({ rule, size, moves }) =>
    moves.flatMap((move, index) => {
      const game = gameOf({ rule, size, opening: 'free' }, moves.slice(0, index));
      return isPoint(move) ? tapsTo(size, [padFor(game)], move) : [];
    }),
  );
  if (taps.length === 0) throw new Error(`There is no game that can be read in ${path}.`);
  const mean = taps.reduce((sum, count) => sum + count) / taps.length;
  const held = taps.filter((count) => count === 1).length / taps.length;
  console.log(`${records.length} games and ${taps.length} moves in ${path}`);
  console.log(`pad: ${mean.toFixed(2)} taps a move, one tap for ${(100 * held).toFixed(0)}% of them; columns: 2`);
}
