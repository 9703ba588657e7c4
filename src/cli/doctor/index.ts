import { loadVariables } from '../env-file.js';
import { readSettings, type Settings } from '../settings.js';
import { UserError } from '../user-error.js';
import { OLDEST_NODE, VERSION } from '../version.js';
import { checkDiscord } from './discord.js';
import { type Finding, fix, ok, skip } from './finding.js';
import { checkStorage } from './storage.js';

function checkNode(): Finding {
  const { node } = process.versions;
  return node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) >= 0
    ? ok('Node', `${node} on ${process.platform} ${process.arch}`)
    : fix('Node', `${node} is too old. Install ${OLDEST_NODE} or later from https://nodejs.org`);
}

async function* examine(): AsyncGenerator<Finding> {
  yield checkNode();
  const notices: string[] = [];
  let settings: Settings | UserError;
  try {
    settings = readSettings(loadVariables((notice) => notices.push(notice)));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    settings = error;
  }
  if (settings instanceof UserError) {
    yield fix('Settings', settings.message);
    yield skip('The rest', 'It depends on the settings.');
    return;
  }
  yield ok('Settings', ['All are valid.', ...notices].join(' '));
  yield* checkDiscord(settings);
  yield* checkStorage(settings);
  if (settings.web) yield await (await import('./live-board.js')).checkLiveBoard(settings.host, settings.web);
}

/** Prints a line for each check, and resolves to the exit code. */
export async function runDoctor(): Promise<number> {
  console.log(`Gomoku ${VERSION}`);
  let broken = 0;
  for await (const { verdict, topic, text } of examine()) {
    console.log(`${verdict.padEnd(5)}${topic}: ${text}`);
    if (verdict === 'FIX') broken++;
  }
  console.log(broken === 0 ? 'Nothing is broken.' : `${broken} to mend, marked FIX.`);
  return broken === 0 ? 0 : 1;
}
