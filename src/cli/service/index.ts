import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sqlitePathOf } from '../../store/database.js';
import { isInUse } from '../../store/sqlite-file/lock.js';
import { loadVariables } from '../env-file.js';
import { commandLine } from '../invocation.js';
import { NO_TOKEN, readSettings, SETTING_NAMES, type Settings } from '../settings.js';
import { UserError } from '../user-error.js';
import { installedLaunch, systemManager } from './installed.js';
import type { Launch, ServiceManager } from './manager.js';

/** Without these the service would be another bot, or would have other games. */
const DECISIVE = ['DISCORD_TOKEN', 'DATABASE_URL'];

function requireManager(): ServiceManager {
  const manager = systemManager();
  if (manager) return manager;
  throw new UserError(`Gomoku knows no service manager on ${process.platform}. Have yours run gomoku bot here.`);
}

function thisLaunch(): Launch {
  const launch = {
    // Homebrew deletes a version's own folder at the next upgrade.
    node: process.execPath.replace(/\/Cellar\/([^/]+)\/[^/]+\//, '/opt/$1/'),
    script: fileURLToPath(new URL('../main.js', import.meta.url)),
    folder: process.cwd(),
  };
  const unfit = Object.values(launch).find((path) => /\p{Cc}/u.test(path));
  if (unfit) throw new UserError(`A service cannot name ${JSON.stringify(unfit)}. Rename it without that character.`);
  return launch;
}

/** The settings that a service will have. It reads `.env`, and has none of this terminal's variables. */
function serviceSettings(): Settings {
  const [kept, here] = [loadVariables(console.error, {}), loadVariables(() => {})];
  const lost = SETTING_NAMES.filter((name) => kept[name] !== here[name]);
  const advice = `A service reads only the file .env in ${process.cwd()}, and would not have this terminal's ${lost.join(', ')}.`;
  if (lost.some((name) => DECISIVE.includes(name))) throw new UserError(`${advice} Put that in .env, and try again.`);
  if (lost.length > 0) console.error(advice);
  const settings = readSettings(kept);
  if (!settings.token) throw new UserError(NO_TOKEN);
  return settings;
}

/** Leaves the file as it was if the system does not take it. */
function writeAndStart(manager: ServiceManager, launch: Launch, isReplacing: boolean): string {
  const { file, encoding } = manager;
  const before = isReplacing ? readFileSync(file) : null;
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `${encoding === 'utf16le' ? '\ufeff' : ''}${manager.write(launch)}`, encoding);
  } catch (error) {
    throw new UserError(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}). Let this user write there.`);
  }
  try {
    return manager.start();
  } catch (error) {
    if (before) writeFileSync(file, before);
    else rmSync(file);
    throw new UserError(
      `The ${manager.kind} was not installed. ${(error as Error).message}\nRun this as the user who hosts the bot, logged in directly and without sudo. docs/hosting.md has other ways to keep it running.`,
    );
  }
}

export function printService(): void {
  const { file, log, write } = requireManager();
  process.stdout.write(write(thisLaunch()));
  console.error(`Nothing was installed. This would go in ${file}, and the log in: ${log}`);
}

export function installService(): void {
  const [manager, launch] = [requireManager(), thisLaunch()];
  const dataFile = sqlitePathOf(serviceSettings().databaseUrl);
  const earlier = installedLaunch(manager);
  const isRunByHand = earlier?.folder !== launch.folder && dataFile !== null && isInUse(dataFile);
  const when = writeAndStart(manager, launch, earlier !== undefined);
  console.log(`Installed the ${manager.kind} ${manager.file}, which runs the bot in ${launch.folder}.`);
  if (earlier && earlier.folder !== launch.folder) console.log(`It no longer runs the one in ${earlier.folder}.`);
  console.log(when);
  console.log(`Its log: ${manager.log}`);
  console.log(`To check it: ${commandLine('doctor')}`);
  if (isRunByHand)
    console.log('!! The bot is already running. Stop it (Ctrl+C in its window), and the service takes over.');
}

export function uninstallService(): void {
  const manager = requireManager();
  if (!installedLaunch(manager)) {
    console.log('No service is installed.');
    return;
  }
  const note = manager.remove();
  rmSync(manager.file);
  console.log(`Stopped the bot and removed the ${manager.kind}. Your games and settings are untouched.`);
  if (note) console.log(note);
}
