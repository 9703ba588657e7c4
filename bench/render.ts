// Times a picture for each successive move of games not drawn before, against drawing and encoding it whole.
import { createCanvas } from '@napi-rs/canvas';
import { drawScene } from '../src/render/draw.js';
import { type BoardView, renderPng, THEMES, type Theme, viewOf } from '../src/render/index.js';
import { SIDE } from '../src/render/layout.js';
import { sceneOf } from '../src/render/scene.js';
import { DEFAULT_SIZE, type Point, positionOf } from '../src/rules/index.js';
import { newGame, STONES } from './games.js';

const TARGET = { times: 40, bytes: 45_000 };

function drawWhole(view: BoardView): Buffer {
  const canvas = createCanvas(SIDE, SIDE);
  drawScene(canvas.getContext('2d'), sceneOf(view));
  return canvas.toBuffer('image/png');
}

/** A picture to draw: a game, and how many of its moves are down. */
type Turn = readonly [moves: Point[], count: number];

const COUNTS = Array.from({ length: STONES }, (_, index) => index + 1);
const ORDERS: Record<string, (games: (count: number) => Point[][]) => Turn[]> = {
  'one game at a time': (games) => games(50).flatMap((moves) => COUNTS.map((count): Turn => [moves, count])),
  '100 games interleaved': (games) => {
    const running = games(100);
    return COUNTS.flatMap((count) => running.map((moves): Turn => [moves, count]));
  },
  // As with thousands running: by a game's next move, its rows have left the cache.
  'a new game every picture': (games) => games(2000).map((moves, index) => [moves, COUNTS[index % STONES]]),
};

/** The baseline draws one in this many of the same pictures as they come, so that both meet the same load. */
const BASELINE_EVERY = 101;

interface Comparison {
  readonly ms: number;
  readonly baselineMs: number;
  /** The largest picture with all the stones down. */
  readonly bytes: number;
}

function compare(turns: Turn[], theme: Theme): Comparison {
  let [total, baselineTotal, baselineCount, bytes] = [0, 0, 0, 0];
  turns.forEach(([moves, count], index) => {
    const view = viewOf(positionOf('freestyle', DEFAULT_SIZE, moves.slice(0, count)), { theme });
    const start = performance.now();
    const { length } = renderPng(view);
    const end = performance.now();
    total += end - start;
    if (count === STONES) bytes = Math.max(bytes, length);
    if (index % BASELINE_EVERY !== 0) return;
    drawWhole(view);
    baselineTotal += performance.now() - end;
    baselineCount++;
  });
  return { ms: total / turns.length, baselineMs: baselineTotal / baselineCount, bytes };
}

export function benchRender(): void {
  const games = (count: number): Point[][] => Array.from({ length: count }, newGame);
  const table: Record<string, object> = {};
  for (const theme of THEMES) {
    for (const [name, order] of Object.entries(ORDERS)) {
      const { ms, baselineMs, bytes } = compare(order(games), theme);
      table[`${theme}, ${name}`] = {
        'baseline ms': Number(baselineMs.toFixed(1)),
        'mean ms': Number(ms.toFixed(2)),
        'times faster': Math.floor(baselineMs / ms),
        [`most KB at ${STONES} stones`]: Number((bytes / 1000).toFixed(1)),
      };
    }
  }
  console.log(`Board pictures: at least ${TARGET.times} times the baseline's speed, at most ${TARGET.bytes / 1000} KB`);
  console.table(table);
}
