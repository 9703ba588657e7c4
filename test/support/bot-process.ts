import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { V8_FLAGS } from './v8-flags.js';

/** `gomoku` as users run it. */
export const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
/** The same code from `bundle.ts`, which starts in half the time. */
export const BUNDLED_MAIN = fileURLToPath(new URL('../../dist/test-bundle/main.js', import.meta.url));
export const TEST_BOT = fileURLToPath(new URL('../../dist/test-bundle/test-bot.js', import.meta.url));
const PRELOADS = ['shifted-clock.js', 'explain-queries.js'].flatMap((name) => [
  '--import',
  new URL(name, import.meta.url).href,
]);
const SETTINGS =
  /^(DISCORD_.*|DATABASE_URL|SHARDS|SHARD_COUNT|ENGINE_THREADS|HOST|PORT|LOG_LEVEL|BACKUPS|BACKUP_COPY|HEARTBEAT_URL|PUBLIC_URL|WEB_PORT)$/;

/** A pino line. Any other output is kept as its `msg`, with the stream's name as its level. */
export interface LogLine {
  readonly level: number | string;
  readonly msg?: string;
  readonly [field: string]: unknown;
}

/** The environment without the developer's own settings, so that no test reaches their token or data. */
export function cleanEnv(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !SETTINGS.test(name)));
}

function parseLine(line: string, stream: string): LogLine {
  try {
    return { level: stream, ...(line.startsWith('{') ? JSON.parse(line) : { msg: line }) };
  } catch {
    return { level: stream, msg: line };
  }
}

type Log = (line: LogLine) => void;

/** Test bots that have stopped, and whose processes have their code loaded and compiled. They end with this one. */
const retired: BotProcess[] = [];

/** The bot, as a child process. */
export class BotProcess {
  ready: Promise<void>;
  /** The exit code, or the signal that ended it. */
  readonly exited: Promise<number | string>;
  readonly child: ChildProcess;
  /** A test has told it to stop. */
  isStopping = false;
  private readonly output = new EventEmitter<{ line: [LogLine, text: string] }>();
  private orders = 0;

  constructor(
    private readonly args: readonly string[],
    cwd: string,
    env: NodeJS.ProcessEnv,
    log: Log,
  ) {
    this.child = spawn(process.execPath, [...V8_FLAGS, ...PRELOADS, ...args], {
      cwd,
      env: { ...cleanEnv(), ...env },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    });
    this.exited = once(this.child, 'close').then(([code, signal]) => code ?? signal);
    for (const stream of ['stdout', 'stderr'] as const)
      createInterface(this.child[stream]).on('line', (text) => this.output.emit('line', parseLine(text, stream), text));
    this.listen(log);
  }

  /** Starts a test bot in a retired one's process, if there is one. Not for a restart, which must forget everything. */
  static revived(args: readonly string[], cwd: string, env: NodeJS.ProcessEnv, log: Log): BotProcess | undefined {
    const bot = args[0] === TEST_BOT ? retired.pop() : undefined;
    if (!bot?.running) return undefined;
    bot.isStopping = false;
    bot.listen(log);
    void bot.order('serve', { cwd, env: { ...cleanEnv(), ...env } });
    return bot;
  }

  private listen(log: Log): void {
    const latest: string[] = [];
    this.ready = new Promise((resolve, reject) => {
      this.output.removeAllListeners().on('line', (line, text) => {
        if (latest.push(text) > 30) latest.shift();
        log(line);
        if (line.msg === 'ready') resolve();
      });
      this.exited.then((end) => reject(new Error(`The bot ended (${end}) before it was ready:\n${latest.join('\n')}`)));
    });
  }

  get running(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  /** Has the process carry out one of the orders in `shifted-clock.js` or `test-bot.js`, and waits until it has. */
  async order(name: 'setBy' | 'advance' | 'settle' | 'retire' | 'serve', argument?: unknown): Promise<void> {
    if (!this.running) return;
    const id = ++this.orders;
    this.child.send({ id, name, argument }, () => {});
    const done = new Promise<void>((resolve) => {
      const listener = (answer: unknown) => answer === id && resolve(void this.child.off('message', listener));
      this.child.on('message', listener);
    });
    await Promise.race([done, this.exited]);
  }

  /** Stops the bot as SIGTERM does, and keeps its process for another world where it can. */
  async retire(): Promise<void> {
    if (this.args[0] !== TEST_BOT) return void (await this.kill('SIGTERM'));
    const stopped = new Promise((resolve) => this.output.on('line', ({ msg }) => msg === 'retired' && resolve(true)));
    void this.order('retire');
    await this.untilStopped(Promise.race([stopped, this.exited]));
    if (this.running) retired.push(this);
  }

  kill(signal: NodeJS.Signals): Promise<number | string> {
    this.child.kill(signal);
    return this.untilStopped(this.exited);
  }

  /** Kills the process outright if that takes ten seconds. */
  private untilStopped<T>(stopped: Promise<T>): Promise<T> {
    this.isStopping = true;
    const timer = setTimeout(() => this.child.kill('SIGKILL'), 10_000);
    return stopped.finally(() => clearTimeout(timer));
  }
}
