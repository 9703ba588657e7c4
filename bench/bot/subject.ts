import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { type Chat, type Person, type Server, type StandIn, startStandIn } from '../../src/tryout/index.js';

const fileBeside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

type Settings = Readonly<Record<string, string>>;

export interface Table {
  readonly channel: Chat;
  readonly players: readonly [Person, Person];
}

/** A bot in a process of its own, with its own stand-in for Discord. */
export class Subject {
  readonly #folder = mkdtempSync(join(tmpdir(), 'gomoku-bench-'));
  readonly databasePath = join(this.#folder, 'gomoku.db');
  readonly #standIn: StandIn;
  readonly #server: Server;
  readonly #args: readonly string[];
  #child: ChildProcess | undefined;

  private constructor(standIn: StandIn, args: readonly string[]) {
    this.#standIn = standIn;
    this.#server = standIn.driver.addServer('Club');
    this.#args = args;
  }

  static async start(settings: Settings = {}, main = fileBeside('../../src/cli/main.js')): Promise<Subject> {
    const subject = new Subject(await startStandIn(), [main, 'bot']);
    await subject.launch(settings);
    return subject;
  }

  /** A bot to compare Gomoku with. */
  static async yardstick(name: 'plain-bot' | 'fixed-bot' | 'bare-bot'): Promise<Subject> {
    const subject = new Subject(await startStandIn(), [fileBeside(`${name}.js`)]);
    await subject.launch();
    return subject;
  }

  get discord(): StandIn['driver'] {
    return this.#standIn.driver;
  }

  get isYardstick(): boolean {
    return this.#args[1] !== 'bot';
  }

  async launch(settings: Settings = {}): Promise<void> {
    const { token, apiUrl } = this.#standIn;
    const env = {
      ...process.env,
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      BACKUPS: '0',
      DATABASE_URL: this.databasePath,
      LOG_LEVEL: 'info',
      ...settings,
    };
    const args = ['--import', new URL('probe.js', import.meta.url).href, ...this.#args];
    const child = spawn(process.execPath, args, {
      cwd: this.#folder,
      env,
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    });
    this.#child = child;
    await new Promise<void>((resolve, reject) => {
      child.once('exit', () => reject(new Error('The bot ended before it was ready')));
      createInterface(child.stdout as NodeJS.ReadableStream).on('line', (line) => {
        if (line.includes('"msg":"ready"')) resolve();
        else if (line.includes('"level":50')) console.error(line);
      });
    });
  }

  newTable(): Table {
    const { driver } = this.#standIn;
    const channel = driver.addChannel(this.#server, 'games');
    return { channel, players: [driver.addUser('Alice').in(channel), driver.addUser('Bob').in(channel)] };
  }

  newManager(): Person {
    return this.#standIn.driver.addUser('Manager', { manager: true }).in(this.newTable().channel);
  }

  async usage(): Promise<{ mib: number; cpuMs: number }> {
    const child = this.#child as ChildProcess;
    child.send('usage');
    return (await once(child, 'message'))[0];
  }

  async halt(): Promise<void> {
    if (this.#child?.kill('SIGTERM')) await once(this.#child, 'exit');
  }

  async close(): Promise<void> {
    await this.halt();
    await this.#standIn.close();
    rmSync(this.#folder, { recursive: true });
  }
}
