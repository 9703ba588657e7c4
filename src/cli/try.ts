import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join, parse } from 'node:path';
import { sqlitePathOf } from '../store/database.js';
import { type StandIn, startStandIn } from '../tryout/index.js';
import { runBot } from './bot.js';
import { DEFAULT_DATABASE, type Settings } from './settings.js';
import { UserError } from './user-error.js';

/** The same from run to run where it is free, so that an open page finds its way back. */
const USUAL_PORT = 5515;
const USUAL_BOARD_PORT = 5516;
const LOOPBACK = '127.0.0.1';

/** Beside the real data file, and never that file: the try-out would time real games out. */
function ownDataFile(databaseUrl: string): string {
  const { dir, name } = parse(sqlitePathOf(databaseUrl) ?? DEFAULT_DATABASE);
  return join(dir, `${name}-try.db`);
}

async function listenOn(port: number | undefined, chatFile: string): Promise<StandIn> {
  try {
    return await startStandIn({ port: port ?? USUAL_PORT, chatFile });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return startStandIn({ chatFile });
    throw new UserError(`Cannot use port ${port} (${code}). Set PORT to another, or leave it out.`);
  }
}

/** The wanted port if it is free, and otherwise any that is. */
async function freePort(wanted: number): Promise<number> {
  const probe = createServer().listen(wanted, LOOPBACK);
  await once(probe, 'listening').catch(() => once(probe.listen(0, LOOPBACK), 'listening'));
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

function portIn(file: string): number | undefined {
  const port = existsSync(file) ? Number(readFileSync(file, 'utf8')) : 0;
  return Number.isInteger(port) && port > 0 && port < 2 ** 16 ? port : undefined;
}

export async function runTryout(settings: Settings, stop: AbortSignal): Promise<void> {
  const dataFile = ownDataFile(settings.databaseUrl);
  const chatFile = dataFile.replace(/\.db$/, '-chat.json');
  // Whoever deleted the games wants a fresh start, not boards whose buttons are dead.
  if (!existsSync(dataFile)) rmSync(chatFile, { force: true });
  const standIn = await listenOn(settings.port, chatFile);
  // Open live boards, and the links in the chat, hold the last run's port.
  const portFile = dataFile.replace(/\.db$/, '-port.txt');
  // A chosen PORT may be one of several try-outs, which must not race for one board port.
  const boardPort = await freePort(portIn(portFile) ?? (settings.port === undefined ? USUAL_BOARD_PORT : 0));
  const pretend: Settings = {
    ...settings,
    token: standIn.token,
    apiUrl: standIn.apiUrl,
    databaseUrl: dataFile,
    backups: 0,
    backupCopy: undefined,
    heartbeatUrl: undefined,
    guildId: undefined,
    shards: undefined,
    host: LOOPBACK,
    port: undefined,
    web: { publicUrl: `http://${LOOPBACK}:${boardPort}`, port: boardPort, clientSecret: undefined },
    logLevel: settings.logLevel ?? 'warn',
  };
  try {
    await runBot(pretend, stop, {
      say: () => {},
      ready() {
        writeFileSync(portFile, String(boardPort));
        console.log(`Open ${standIn.pageUrl} in your browser to play. Press Ctrl+C here to stop.`);
      },
    });
  } finally {
    await standIn.close();
  }
}
