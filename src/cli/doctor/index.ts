import { loadVariables } from '../env-file.js';
import { readSettings, type Settings } from '../settings.js';
import { UserError } from '../user-error.js';
import { isSupportedNode, VERSION } from '../version.js';
import { checkDiscord } from './discord.js';
import { type Finding, fix, ok, skip } from './finding.js';
import { checkHeartbeatUrl } from './heartbeat-url.js';
import { checkService } from './service.js';
import { checkStorage } from './storage.js';

function checkNode(): Finding {
  const { node } = process.versions;
  return isSupportedNode(node)
    ? ok('Node', `${node} on ${process.platform} ${process.arch}`)
    : fix('Node', `${node} is not supported. Install the LTS version from https://nodejs.org`);
}

async function* examine(liveChannelId?: string): AsyncGenerator<Finding> {
  yield checkNode();
  const notices: string[] = [];
  let settings: Settings;
  try {
    settings = readSettings(loadVariables((notice) => notices.push(notice)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    yield fix('Settings', error.message);
    return yield skip('The rest', 'It depends on the settings.');
  }
  yield ok('Settings', ['All are valid.', ...notices].join(' '));
  yield* checkDiscord(settings);
  yield* checkStorage(settings);
  yield checkService();
  yield await checkHeartbeatUrl(settings.heartbeatUrl);
  if (settings.web) yield await (await import('./live-board.js')).checkLiveBoard(settings.host, settings.web);
  if (liveChannelId === undefined) return;

  // From here on there is something to clean up before the end.
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  yield* (await import('./live/index.js')).checkLive(settings, liveChannelId, stop.signal);
}

/** Prints a line for each check, and resolves to the exit code. */
export async function runDoctor(liveChannelId?: string): Promise<number> {
  console.log(`Gomoku ${VERSION}`);
  let broken = 0;
  for await (const { verdict, topic, text } of examine(liveChannelId)) {
    console.log(`${verdict.padEnd(5)}${topic}: ${text}`);
    if (verdict === 'FIX') broken++;
  }
  console.log(broken === 0 ? 'Nothing is broken.' : `${broken} to mend, marked FIX.`);
  return broken === 0 ? 0 : 1;
}
