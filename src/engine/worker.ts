import { parentPort, workerData } from 'node:worker_threads';
import { callOffWhen } from './budget.js';
import { type Order, type Reply, TASKS } from './tasks.js';

/** How many milliseconds the running task may take. The pool lowers it when others are waiting. */
const limit: Int32Array = workerData;

function perform({ name, request, ms }: Order): Reply {
  const started = performance.now();
  let wasCut = false;
  callOffWhen(() => {
    wasCut ||= performance.now() - started >= Atomics.load(limit, 0);
    return wasCut;
  });
  try {
    const result = TASKS[name](request as never, ms);
    return { result, wasCut };
  } catch (error) {
    return { error };
  }
}

parentPort?.on('message', (order: Order) => parentPort?.postMessage(perform(order)));
