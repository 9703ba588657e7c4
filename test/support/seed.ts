// Every seeded test takes its seed from here. One that fails says how to replay it, and SEED=n gives any test a seed.
import type { TestContext } from 'vitest';

const GIVEN = process.env.SEED ? Number(process.env.SEED) : undefined;
if (GIVEN !== undefined && !Number.isInteger(GIVEN))
  throw new Error(`SEED must be a whole number: ${process.env.SEED}`);

/** The settings that replay the running test, or else those that its file took as it loaded. */
let replay: Record<string, number> | undefined;

export function replayWith(settings: { SEED: number } & Record<string, number>): void {
  replay = settings;
}

/** The seed that was given, or else the test's usual one. */
export function seedOr(usual: number): number {
  replayWith({ SEED: GIVEN ?? usual });
  return GIVEN ?? usual;
}

/** A series of seeds. A replay starts at the one that failed. */
export function* seeds(count: number): Generator<number> {
  const first = seedOr(0);
  for (let seed = first; seed < first + count; seed++) {
    replayWith({ SEED: seed });
    yield seed;
  }
  replayWith({ SEED: first });
}

export function forgetSeed(): void {
  replay = undefined;
}

/** Has the test's failure, if it uses a seed, end with the command that replays it. */
export function explainReplay({ task, onTestFailed, onTestFinished }: TestContext): void {
  const ofFile = replay;
  let used: typeof replay;
  onTestFinished(() => {
    [used, replay] = [replay, ofFile];
  });
  onTestFailed(() => {
    const [error] = task.result?.errors ?? [];
    if (!used || !error) return;
    const settings = Object.entries(used).map(([name, value]) => `${name}=${value}`);
    const mode = process.env.MODE === 'soak' ? ' --mode soak' : '';
    error.message += `\nTo replay: ${settings.join(' ')} npx vitest run ${task.file.name}${mode}`;
  });
}
