// Runs the bundled `gomoku` once for each line of JSON that `cli.ts` writes. Only its main module is loaded anew.
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import Sqlite from 'better-sqlite3';
import { prepareRun } from './next-run.js';
import './shifted-clock.js';

const { prepare } = Sqlite.prototype;
await import('./explain-queries.js');
const prepareAndExplain = Sqlite.prototype.prepare;

const { exit, platform: realPlatform } = process;
const replace = (name, value) => Object.defineProperty(process, name, { value, configurable: true });
let runs = 0;

for await (const line of createInterface(process.stdin)) {
  const { args, cwd, env, input = '', platform = realPlatform } = JSON.parse(line);
  prepareRun({ cwd, env });
  replace('argv', [process.execPath, 'gomoku', ...args]);
  replace('stdin', Readable.from([Buffer.from(input)]));
  replace('platform', platform);
  // The other commands read whole tables on purpose.
  Sqlite.prototype.prepare = args.length === 0 || args[0] === 'bot' ? prepareAndExplain : prepare;
  process.exitCode = 0;
  process.exit = (code = 0) => {
    process.exitCode = code;
  };

  await import(`../../dist/test-bundle/main.js?run=${++runs}`);

  for (const event of ['SIGINT', 'SIGTERM', 'uncaughtExceptionMonitor']) process.removeAllListeners(event);
  for (const stream of [process.stdout, process.stderr]) stream.write(`\0${process.exitCode}\0`);
}
exit(0);
