#!/usr/bin/env node
// Each subcommand loads its own code, so that `gomoku engine` or `gomoku show` never pays for discord.js.
import { Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../engine/levels.js';
import { LANGUAGES } from '../i18n/index.js';
import { COLORS, MAX_SIZE, MIN_SIZE, OPENINGS, RULES, type Rule } from '../rules/index.js';
import type { PlayOptions } from './play.js';
import type { Settings } from './settings.js';
import { tuneForStarting } from './v8-flags.js';
import { VERSION } from './version.js';

// The board has its own font, and the system's would only cost memory.
process.env.DISABLE_SYSTEM_FONTS_LOAD ??= '1';

/** Takes what the host is told. */
let say: (message: unknown) => void = console.error;

async function loadSettings(): Promise<Settings> {
  const [{ loadVariables }, { readSettings }] = await Promise.all([import('./env-file.js'), import('./settings.js')]);
  return readSettings(loadVariables(say));
}

async function serve(mode: 'bot' | 'try' | 'either', logFile?: string): Promise<void> {
  tuneForStarting();
  if (logFile) say = (await import('./log-file.js')).sayAlsoIn(logFile);
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const settings = await loadSettings();
  const isBot = mode === 'either' ? settings.token !== undefined : mode === 'bot';
  if (mode === 'either') {
    console.error(
      isBot
        ? 'DISCORD_TOKEN is set, so this is the real bot (gomoku bot).'
        : 'No DISCORD_TOKEN is set, so this is the try-out (gomoku try).',
    );
  }
  if (isBot) await (await import('./bot.js')).runBot(settings, stop.signal, { say, logFile });
  else await (await import('./try.js')).runTryout(settings, stop.signal);
  // Requests that Discord never answered would otherwise keep the process alive.
  process.exit();
}

function oneOf<T extends string>(flags: string, description: string, values: readonly T[]): Option {
  return new Option(flags, description).choices(values).argParser((typed): T => {
    const value = values.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
    if (!value) throw new InvalidArgumentError(`It must be one of ${values.join(', ')}.`);
    return value;
  });
}

const ruleOption = (): Option => oneOf('--rule <rule>', 'the rule set', RULES);

function sizeOption(): Option {
  return new Option('--size <points>', `the board's size, ${MIN_SIZE} to ${MAX_SIZE}`).argParser((typed): number => {
    const size = Number(/^\s*(\d+)(?:\s*[x×]\s*\1)?\s*$/i.exec(typed)?.[1]);
    if (!(size >= MIN_SIZE && size <= MAX_SIZE))
      throw new InvalidArgumentError(`It must be from ${MIN_SIZE} to ${MAX_SIZE}.`);
    return size;
  });
}

/** An id, a mention, or a link to a channel or to a message in it. */
function channelIdIn(typed: string): string {
  const id = /^(?:<#|\S*\/channels\/[^/]+\/)?(\d{17,20})(?:>|\/\d*)?$/.exec(typed.trim())?.[1];
  if (!id)
    throw new InvalidArgumentError(
      "It must be a channel's id or link. In Discord, right-click it and choose Copy Link.",
    );
  return id;
}

const program = new Command('gomoku')
  .description('Five in a row, played in Discord. With no command: bot where DISCORD_TOKEN is set, else try.')
  .version(VERSION);

program
  .command('bot')
  .description('run the Discord bot')
  .option('--log <file>', 'add the log to a file, in place of printing it')
  .action(({ log }: { log?: string }) => serve('bot', log));
program
  .command('try')
  .description('try the bot on a chat page in your browser, without Discord')
  .action(() => serve('try'));

program
  .command('play')
  .description('play in this terminal')
  .addOption(ruleOption())
  .addOption(oneOf('--opening <opening>', 'how the first moves are made', OPENINGS))
  .addOption(sizeOption())
  .addOption(oneOf('--level <level>', 'play the computer, at this level', LEVELS))
  .addOption(oneOf('--color <color>', 'your colour against the computer', COLORS))
  .addOption(oneOf('--language <language>', "by default the system's", LANGUAGES))
  .action(async (options: PlayOptions) => {
    process.exitCode = await (await import('./play.js')).runPlay(options);
  });

program
  .command('show')
  .description('judge game records')
  .argument('<files...>', 'move lists, SGF, psq or PlayOK text; - for standard input')
  .addOption(ruleOption())
  .addOption(sizeOption())
  .option('--json', 'print one line of JSON for each game')
  .option('--png <file>', 'draw the final position')
  .action(async (files: string[], options: { rule?: Rule; size?: number; json?: boolean; png?: string }) => {
    process.exitCode = await (await import('./show.js')).runShow(files, options);
  });

program
  .command('engine')
  .description('run the computer player over the Gomocup protocol')
  .action(async () => (await import('./engine.js')).runEngine());

program
  .command('doctor')
  .description('check the settings, Discord, the data and its backups, and say what to mend')
  .option(
    '--live <channel>',
    'also try what the bot assumes of Discord, in the channel with this id or link',
    channelIdIn,
  )
  .action(async ({ live }: { live?: string }) => {
    process.exitCode = await (await import('./doctor/index.js')).runDoctor(live);
  });

const service = program.command('service').description('have the system keep the bot in this folder running');
service
  .command('install')
  .description('start the bot now, at boot or login, and after a crash')
  .option('--print', 'only show the file that would be installed')
  .action(async ({ print }: { print?: boolean }) => {
    const { installService, printService } = await import('./service/index.js');
    (print ? printService : installService)();
  });
service
  .command('uninstall')
  .description('stop the bot, and no longer start it')
  .action(async () => (await import('./service/index.js')).uninstallService());

program
  .command('backup')
  .description('write a consistent copy of the SQLite file, while the bot runs')
  .argument('<file>', 'a new file')
  .action(async (file: string) => (await import('./data.js')).runBackup((await loadSettings()).databaseUrl, file));

program
  .command('restore')
  .description('put a backup, or the data of an older folder, in place of the SQLite file')
  .argument('[file]', 'a file or a folder; by default the newest good backup, here or in BACKUP_COPY')
  .action(async (file?: string) => (await import('./data.js')).runRestore(await loadSettings(), file));

program
  .command('copy')
  .description('copy the whole database into an empty one, as from SQLite to PostgreSQL')
  .argument('<url>', 'postgres://… or a file path')
  .action(async (url: string) => (await import('./data.js')).runCopy((await loadSettings()).databaseUrl, url));

try {
  await (process.argv.length > 2 ? program.parseAsync() : serve('either'));
} catch (error) {
  const { explain } = await import('./explain.js');
  say((await explain(error)) ?? error);
  process.exit(1);
}
