import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { chooseActs, EnginePool, type PoolOptions } from '../../src/engine/index.js';
import { checkAct, DEFAULT_VARIANT, gameOf, type Move, readActs, writeActs } from '../../src/rules/index.js';

const variant = DEFAULT_VARIANT;
const acts = readActs('g7 h9 k8 i8');
const MUST_BLOCK = readActs('a1 h8 a2 h9 a3 c12 a4');
const position = { rule: 'freestyle', size: 15, moves: acts as Move[] } as const;
const WORKER = new URL('../../dist/src/engine/worker.js', import.meta.url);
const script = (source: string) => new URL(`data:text/javascript,${encodeURIComponent(source)}`);

let pool: EnginePool;
let troubles: unknown[];
function open(options: Partial<PoolOptions> = {}) {
  troubles = [];
  pool = new EnginePool({ threads: 1, onTrouble: (error) => troubles.push(error), ...options });
}
afterEach(async () => {
  await pool?.close();
  vi.useRealTimers();
});

/** From now on the pool's time passes only as a worker answers, by what that task is said to have taken. */
function stopClock(msTaken = (_reply): number => 0) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const time = (worker: Worker) => worker.prependListener('message', (reply) => vi.advanceTimersByTime(msTaken(reply)));
  process.on('worker', time);
  onTestFinished(() => void process.off('worker', time));
}

/** Its worker answers with the time that it was given. Only a `bestMoves` task uses any. */
function openTellingItsTime() {
  stopClock(({ name }) => (name === 'bestMoves' ? 1100 : 0));
  const source = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ name, ms }) => parentPort.postMessage({ name, result: ms }));`;
  open({ workerUrl: script(source) });
}

test('a worker answers as the engine does', async () => {
  open();
  expect(await pool.act({ variant, acts, level: 'club', seed: 7 })).toEqual(
    chooseActs(gameOf(variant, acts), 'club', { seed: 7 }),
  );
  expect(await pool.hint({ variant, acts: MUST_BLOCK })).toEqual({ acts: readActs('a5'), why: 'block-five' });
  expect(troubles).toEqual([]);
});

test('owners take turns, and twenty masters share one turn of thinking', async () => {
  open();
  const order: string[] = [];
  const owners = [...Array(19).fill('greedy'), 'patient'];
  await Promise.all(
    owners.map(async (owner) => {
      const [act] = await pool.act({ variant, acts, level: 'master', owner });
      expect(checkAct(gameOf(variant, acts), act)).toBeNull();
      order.push(owner);
    }),
  );
  expect(order.indexOf('patient')).toBeLessThan(3);
  expect(troubles).toEqual([]);
});

test("one person's many hints take half of another's thinking, and no more", async () => {
  openTellingItsTime();
  await pool.hint({ variant, acts });
  const hints = Array.from({ length: 10 }, () => pool.hint({ variant, acts, owner: 'greedy' }));
  expect(await pool.act({ variant, acts, level: 'master', owner: 'patient' })).toBe(1350);
  expect((await Promise.all(hints)).slice(1)).toEqual(Array(9).fill(135));
});

test('a puzzle move and Engine go ahead of waiting turns, unless their owner has had much time', async () => {
  openTellingItsTime();
  const order: string[] = [];
  const noted = (name: string, work: Promise<unknown>) => work.then(() => order.push(name));
  await Promise.all([
    ...['a', 'b', 'c'].map((owner) => noted(owner, pool.act({ variant, acts, level: 'master', owner }))),
    ...[1, 2].map((each) => noted(`Engine ${each}`, pool.background('bestMoves', { ...position, owner: 'student' }))),
    noted('puzzle', pool.background('attempt', { ...position, left: 3, owner: 'solver' })),
  ]);
  expect(order).toEqual(['a', 'puzzle', 'Engine 1', 'b', 'c', 'Engine 2']);
});

test("a review's positions follow one another until it has had its share", async () => {
  openTellingItsTime();
  let isGreedServed = false;
  const greed = [1, 2].map(() => pool.background('bestMoves', { ...position, owner: 'greedy' }));
  greed[1].then(() => (isGreedServed = true)).catch(() => {});
  for (let at = 0; at < 5; at++) await pool.background('appraise', { ...position, owner: 'reviewer' });
  expect(isGreedServed).toBe(false);
});

test('long background work gives way to a turn, and gives no answer from a search that was cut short', async () => {
  // The worker's clock runs ten times as fast, and it is cut short after two of its seconds.
  stopClock(({ wasCut }) => (wasCut ? 2000 : 0));
  const source = `const now = performance.now.bind(performance);
    performance.now = () => 10 * now();
    await import('${WORKER}');`;
  open({ workerUrl: script(source) });
  const analysis = pool.analyse({ ...position, budget: { ms: 600_000 } });
  const closed = expect(analysis).rejects.toThrow('closed');
  await pool.act({ variant, acts, level: 'beginner' });
  expect(troubles).toEqual([]);
  await pool.close();
  await closed;
});

test('a crashed worker is replaced, and its request runs again', async () => {
  // Thread ids count up, so the pool's first worker has the one after the probe's.
  const probe = new Worker('', { eval: true });
  const source = `import { threadId } from 'node:worker_threads';
    if (threadId === ${probe.threadId + 1}) throw new Error('Crash');
    await import('${WORKER}');`;
  open({ workerUrl: script(source) });
  expect(await pool.act({ variant, acts, level: 'club', seed: 7 })).toEqual(
    chooseActs(gameOf(variant, acts), 'club', { seed: 7 }),
  );
  expect(troubles).toHaveLength(1);
});

test('where workers keep crashing, a turn gets the fallback and background work fails', async () => {
  open({ workerUrl: script('process.exit(3)') });
  expect(writeActs(await pool.act({ variant, acts: MUST_BLOCK, level: 'master' }))).toBe('a5');
  await expect(pool.analyse({ ...position, budget: { nodes: 10 } })).rejects.toThrow('exited with code 3');
});

test('a hung worker misses the deadline and a full queue overflows, and every turn is still answered', async () => {
  stopClock();
  open({ workerUrl: script('setInterval(() => {}, 1000)') });
  const turns = Array.from({ length: 260 }, () => pool.act({ variant, acts: MUST_BLOCK, level: 'master' }));
  vi.advanceTimersByTime(5000);
  const answers = await Promise.all(turns);
  expect(new Set(answers.map(writeActs))).toEqual(new Set(['a5']));
  expect(new Set(troubles.map(String))).toEqual(
    new Set(["Error: The engine's queue is full.", 'Error: The engine missed its deadline.']),
  );
});

test('closing rejects what is unanswered, and what comes later', async () => {
  open();
  const pending = expect(pool.act({ variant, acts, level: 'master' })).rejects.toThrow('closed');
  await pool.close();
  await pending;
  await expect(pool.hint({ variant, acts })).rejects.toThrow('closed');
});

test('no worker starts until it is needed, and an idle one lets the process end', async () => {
  const source = `import { EnginePool } from '${new URL('../../dist/src/engine/index.js', import.meta.url)}';
    let workers = 0;
    process.on('worker', () => workers++);
    const pool = new EnginePool({ threads: 4 });
    await new Promise(setImmediate);
    console.log(workers);
    await pool.act({ variant: ${JSON.stringify(variant)}, acts: [], level: 'beginner' });
    console.log(workers);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', source]);
  expect(stdout).toBe('0\n1\n');
});

test('a thread count that makes no sense is refused', () => {
  expect(() => new EnginePool({ threads: 0 })).toThrow('at least 1');
});
