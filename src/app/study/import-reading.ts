// Reads a record without holding games up.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ReadOptions, RecordRefusal } from '../../records/types.js';
import type { FileGames } from './import-games.js';

const WORKER = new URL('./import-worker.js', import.meta.url);

/** Up to this length, reading takes less time than starting a worker. */
const SHORT = 8192;
const MOST_WAITING_BYTES = 64 * 2 ** 20;
const MOST_HEAP_MIB = 192;
const MOST_MS = 60_000;

let waitingBytes = 0;
let lastReading: Promise<unknown> = Promise.resolve();

async function readInWorker(input: Uint8Array | string, options: ReadOptions): Promise<FileGames | RecordRefusal> {
  const worker = new Worker(WORKER, {
    workerData: [input, options],
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: MOST_HEAP_MIB },
  });
  try {
    const [games] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST_MS) });
    return games as FileGames;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR') return { refused: 'too-much-to-read' };
    throw error;
  } finally {
    await worker.terminate();
  }
}

/** Long ones are read one at a time, which bounds the memory that they take together. */
export async function readInTurn(input: Uint8Array | string, options: ReadOptions): Promise<FileGames | RecordRefusal> {
  // Loaded on first use, since the decoders hold about 20 MiB.
  if (input.length <= SHORT) return (await import('./import-games.js')).readGames(input, options);
  if (waitingBytes + input.length > MOST_WAITING_BYTES) return { refused: 'busy-reading' };
  waitingBytes += input.length;
  const reading = lastReading.then(() => readInWorker(input, options));
  lastReading = Promise.allSettled([reading]).then(() => {
    waitingBytes -= input.length;
  });
  return reading;
}
