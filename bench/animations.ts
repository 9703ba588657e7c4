import { setTimeout as sleep } from 'node:timers/promises';
import { GifReader, GifWriter } from 'omggif';
import { writeMoveList } from '../src/records/index.js';
import { renderGif, viewOf } from '../src/render/index.js';
import { LzwWriter } from '../src/render/lzw.js';
import { allPoints, DEFAULT_VARIANT, positionOf } from '../src/rules/index.js';
import { median } from './bot/players.js';
import { Subject } from './bot/subject.js';
import { newGame, STONES } from './games.js';

const AT_ONCE = 45;
const RUNS = 9;

/** A full board with no five. */
function fullBoard(size: number): string {
  const [black, white] = [0, 1].map((color) => allPoints(size).filter(({ x, y }) => ((x >> 1) + y) % 2 === color));
  return writeMoveList({ moves: black.flatMap((point, index) => [point, white[index]]) });
}

/** As many people each ask the built bot for the GIF of a game of their own. */
async function exportAtOnce(recordOf: () => { record: string; size: number }): Promise<object> {
  const subject = await Subject.start();
  const asks: (() => Promise<boolean>)[] = [];
  while (asks.length < AT_ONCE) {
    const [person] = subject.newTable().players;
    const list = await person.press(await person.run('replay', recordOf()), 'Export');
    asks.push(async () => (await person.press(list, /GIF/)).files.length > 0);
  }
  const before = (await subject.usage()).mib;
  const started = performance.now();
  let drawn: boolean[] | undefined;
  const exporting = Promise.all(asks.map((ask) => ask())).then((all) => {
    drawn = all;
  });
  let peak = before;
  while (!drawn) {
    peak = Math.max(peak, (await subject.usage()).mib);
    await Promise.race([exporting, sleep(20)]);
  }
  const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
  await subject.close();
  return {
    drawn: drawn.filter(Boolean).length,
    'MiB before': Math.round(before),
    'peak MiB': Math.round(peak),
    seconds,
  };
}

interface Frame {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** Each colour is numbered as it is first met, which compresses just as the palette's numbers do. */
function framesOf(file: Buffer): Frame[] {
  const gif = new GifReader(file);
  const numbers = new Map<number, number>();
  return Array.from({ length: gif.numFrames() }, (_, index) => {
    const { x, y, width, height } = gif.frameInfo(index);
    const screen = new Uint32Array(gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(index, new Uint8Array(screen.buffer));
    const pixels = new Uint8Array(width * height).map((_, at) => {
      const color = screen[(y + Math.floor(at / width)) * gif.width + x + (at % width)];
      if (!numbers.has(color)) numbers.set(color, numbers.size);
      return numbers.get(color) ?? 0;
    });
    return { width, height, pixels };
  });
}

/** Our LZW against omggif's, on the frames of one game. */
async function compareCompression(): Promise<object> {
  const moves = newGame();
  const { rule, size } = DEFAULT_VARIANT;
  const views = moves.map((_, index) => viewOf(positionOf(rule, size, moves.slice(0, index + 1)), { numbers: true }));
  const frames = framesOf(await renderGif(views));
  const file = new Uint8Array(2 ** 22);
  const palette = Array.from({ length: 256 }, (_, index) => index);
  const ways = {
    ours(): void {
      const lzw = new LzwWriter();
      for (const { pixels } of frames) {
        lzw.write(pixels);
        lzw.finish();
      }
    },
    omggif(): void {
      const writer = new GifWriter(file, frames[0].width, frames[0].height, { palette });
      for (const { width, height, pixels } of frames) writer.addFrame(0, 0, width, height, pixels);
    },
  };
  const msOf = (way: () => void): number => {
    const started = performance.now();
    way();
    return performance.now() - started;
  };
  const runs = Array.from({ length: RUNS }, () => Object.values(ways).map(msOf));
  return Object.fromEntries(
    Object.keys(ways).map((name, index) => [name, { ms: Math.round(median(runs.map((run) => run[index]))) }]),
  );
}

export async function benchAnimations(): Promise<void> {
  console.log(`Compressing the frames of a ${STONES}-move game`);
  console.table(await compareCompression());
  console.log(`${AT_ONCE} GIFs at once, which must stay under 300 MiB`);
  console.table({
    [`${STONES} moves`]: await exportAtOnce(() => ({ record: writeMoveList({ moves: newGame() }), size: 15 })),
    '400 moves': await exportAtOnce(() => ({ record: fullBoard(20), size: 20 })),
  });
}
