import { runGomocup } from '../engine/index.js';

export async function runEngine(): Promise<void> {
  await runGomocup(process.stdin, process.stdout);
  // A manager keeps the pipe open after END, and waits for the engine to exit.
  process.stdin.destroy();
}
