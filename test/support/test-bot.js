// `gomoku bot`, given the clock that tests move. Once its world has stopped, the process can serve another.
import { tmpdir } from 'node:os';
import { loadVariables } from '../../dist/src/cli/env-file.js';
import { readSettings } from '../../dist/src/cli/settings.js';
import { tuneForStarting } from '../../dist/src/cli/v8-flags.js';
import { prepareRun } from './next-run.js';
import { advanceConnected, runDueJobs } from './passing-time.js';

const { clock, orders } = globalThis.shifted;

process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';
tuneForStarting();
let stop = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());

async function serve() {
  const { runBot } = await import('../../dist/src/cli/bot.js');
  const settings = readSettings(loadVariables(console.error));
  let app;
  function ready(hosted, drain) {
    app = hosted;
    orders.advance = (ms) => advanceConnected(app, ms);
    orders.settle = () =>
      drain()
        .then(() => runDueJobs(app))
        .then(drain);
  }
  await runBot(settings, stop.signal, { say: console.error, ready, clock });
  // Only the end of the process frees the monitor's port, or a job that is stuck.
  if (stop.signal.reason !== 'retire' || settings.port !== undefined || app.jobs.running > 0) process.exit();

  app.log.level = 'silent';
  clock.reset();
  process.chdir(tmpdir());
  process.channel.ref();
  console.log(JSON.stringify({ msg: 'retired' }));
}

async function fail(error) {
  const { explain } = await import('../../dist/src/cli/explain.js');
  console.error((await explain(error)) ?? error);
  process.exit(1);
}

orders.retire = () => stop.abort('retire');
orders.serve = (run) => {
  prepareRun(run);
  stop = new AbortController();
  serve().catch(fail);
};
serve().catch(fail);
