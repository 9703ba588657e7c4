// `gomoku bot`, given the clock that tests move.
import { loadVariables } from '../../dist/src/cli/env-file.js';
import { readSettings } from '../../dist/src/cli/settings.js';
import { tuneForStarting } from '../../dist/src/cli/v8-flags.js';
import { advanceConnected, runDueJobs } from './passing-time.js';

const { clock, orders } = globalThis.shifted;

process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
tuneForStarting();
const stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());

function ready(app, router) {
  orders.advance = (ms) => advanceConnected(app, ms);
  orders.settle = () => router.drain().then(() => runDueJobs(app));
}

const { runBot } = await import('../../dist/src/cli/bot.js');
try {
  await runBot(readSettings(loadVariables(console.error)), stop.signal, { say: console.error, ready, clock });
  process.exit();
} catch (error) {
  const { explain } = await import('../../dist/src/cli/explain.js');
  console.error((await explain(error)) ?? error);
  process.exit(1);
}
