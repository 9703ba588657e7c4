// The built bot as a child process, with a temporary database, talking to the stand-in for Discord.
//
//   const world = await startWorld();                      // in beforeAll; world.stop() in afterAll
//   const { alice, bob, channel } = world.newChannel();    // options in scene.ts
//   const challenge = await alice.run('challenge', { opponent: bob, size: 9 });
//   const board = await bob.press(challenge, 'Accept');    // a reply, or its .message
//   board.kind; board.text; board.private; board.buttons; board.files; board.pinged;   // pinged: [alice.id]
//   const stale = board.message.button('H');               // { customId, disabled }, to press later
//   await alice.autocomplete('move', 'at', 'h');  await alice.choose(reply, 'label');  await alice.submit(reply, 'text');
//   await channel.waitFor(/wins/);  channel.messages();  alice.messages();  alice.in(channel.threads()[0]);
//   await world.pass(60_000);  await world.settle();  await world.skip(60_000);
//   await world.kill('SIGKILL');  await world.restart();
//
// world.discord is the stand-in's driver: more people and places, the request log, delays, holds and faults.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LEASE_MS } from '../../src/app/jobs/runner.js';
import { type Reply, type StandIn, type StandInOptions, startStandIn } from '../../src/tryout/index.js';
import { BotProcess, type LogLine, TEST_BOT } from './bot-process.js';
import { checkBodies } from './openapi.js';
import { newScene, type Scene, type SceneOptions } from './scene.js';

type Env = Record<string, string | undefined>;

export interface WorldOptions extends StandInOptions {
  readonly env?: Env;
  /** Node's arguments, to run something other than the bot with a movable clock. */
  readonly args?: readonly string[];
  /** False leaves the bot to `restart()`, so that a test can prepare its database or Discord first. */
  readonly start?: boolean;
}

/** TEST_BUILD names another build's main.js, to see how that one fares. Its timers cannot be moved. */
const BOT = process.env.TEST_BUILD ? [process.env.TEST_BUILD, 'bot'] : [TEST_BOT];
const MAX_LOG_LINES = 20_000;

function isError({ level }: LogLine): boolean {
  return typeof level === 'number' ? level >= 50 : level === 'error' || level === 'fatal';
}

export class World {
  readonly discord: StandIn['driver'];
  /** The bot's working directory, removed on `stop()`. */
  readonly directory = mkdtempSync(join(tmpdir(), 'gomoku-'));
  readonly databasePath = join(this.directory, 'gomoku.db');
  /** The latest output of every process so far. */
  readonly logs: LogLine[] = [];
  private readonly bots = new Set<BotProcess>();
  private readonly errors: string[] = [];
  private readonly expected: RegExp[] = [];
  private readonly invalidBodies: () => string[];
  private skippedMs = 0;
  private hasStarted = false;
  private wasKilled = false;

  constructor(
    readonly standIn: StandIn,
    private readonly options: WorldOptions,
  ) {
    this.discord = standIn.driver;
    this.invalidBodies = checkBodies(this.discord);
  }

  /** A PostgreSQL server's address, if the bot was given one. */
  get databaseUrl(): string | undefined {
    return this.options.env?.DATABASE_URL;
  }

  newChannel(options?: SceneOptions): Scene {
    return newScene(this.discord, options);
  }

  /** Starts one more process beside any that run, as for another shard. */
  async spawn(env?: Env): Promise<BotProcess> {
    const settings = {
      DISCORD_TOKEN: this.standIn.token,
      DISCORD_API_URL: this.standIn.apiUrl,
      DATABASE_URL: this.databasePath,
      TEST_SKIPPED_MS: String(this.skippedMs),
      ...this.options.env,
      ...env,
    };
    const log = (line: LogLine) => {
      if (this.logs.push(line) > MAX_LOG_LINES) this.logs.splice(0, MAX_LOG_LINES / 2);
      if (isError(line)) this.errors.push(JSON.stringify(line));
    };
    const run = [this.options.args ?? BOT, this.directory, settings, log] as const;
    const bot = (!this.hasStarted && BotProcess.revived(...run)) || new BotProcess(...run);
    this.hasStarted = true;
    this.bots.add(bot);
    await bot.ready;
    bot.exited.then((end) => {
      if (!bot.isStopping)
        this.errors.push(`The bot ended by itself (${end}): ${JSON.stringify(this.logs.slice(-15))}`);
    });
    return bot;
  }

  /** Ends every process, and gives the first one's exit code or signal. */
  async kill(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | string | undefined> {
    const ends = await Promise.all([...this.bots].map((bot) => bot.kill(signal)));
    this.bots.clear();
    this.wasKilled ||= ends.includes('SIGKILL');
    return ends[0];
  }

  /** Starts the bot on the same database, after stopping it cleanly if it runs. After a kill, its jobs are free by then. */
  async restart(env?: Env): Promise<BotProcess> {
    await this.kill('SIGTERM');
    if (this.wasKilled) await this.skip(LEASE_MS);
    this.wasKilled = false;
    return this.spawn(env);
  }

  /** Waits until the bot has answered all that it was sent, and has run every job that is due. */
  async settle(): Promise<void> {
    await this.discord.eventsDelivered();
    await this.order('settle');
  }

  /** Gives the reply to a tap that changes no message of its own, for which the stand-in would wait three seconds. */
  async acknowledged(tap: Promise<Reply>): Promise<Reply> {
    await this.settle();
    this.discord.endWaits();
    return tap;
  }

  /**
   * Time passes at once, for good, with the bot connected throughout. Its timers fire, and the jobs that are then due run.
   * Where a request is being held up, `settle: false` waits for none of that.
   */
  async pass(ms: number, { settle = true } = {}): Promise<void> {
    if (settle) await this.settle();
    await this.move('advance', ms);
    if (settle) await this.settle();
  }

  /** Puts the system's clock forward, for good, as a laptop's sleep does. The bot takes that for an outage. */
  skip(ms: number): Promise<void> {
    return this.move('setBy', ms);
  }

  private move(how: 'setBy' | 'advance', ms: number): Promise<void> {
    this.skippedMs += ms;
    this.discord.skip(ms);
    return this.order(how, ms);
  }

  private async order(...order: Parameters<BotProcess['order']>): Promise<void> {
    await Promise.all([...this.bots].map((bot) => bot.order(...order)));
  }

  /** Lets `stop()` pass over the violations and error-level log lines that match. */
  expectProblems(...patterns: RegExp[]): void {
    this.expected.push(...patterns);
  }

  /** Throws if the bot broke one of Discord's rules, logged an error or crashed, unless that was expected. */
  async stop(): Promise<void> {
    await Promise.all([...this.bots].map((bot) => bot.retire()));
    this.bots.clear();
    await this.standIn.close();
    rmSync(this.directory, { recursive: true, force: true });
    const problems = [...this.discord.violations, ...this.invalidBodies(), ...this.errors];
    const unexpected = problems.filter((problem) => !this.expected.some((pattern) => pattern.test(problem)));
    if (unexpected.length > 0) throw new Error(`The bot misbehaved:\n${unexpected.slice(0, 20).join('\n')}`);
  }
}

export async function startWorld(options: WorldOptions = {}): Promise<World> {
  const world = new World(await startStandIn(options), options);
  try {
    if (options.start !== false) await world.spawn();
  } catch (error) {
    world.expectProblems(/^/);
    await world.stop();
    throw error;
  }
  return world;
}
