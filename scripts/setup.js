// Lets `npm start` and `npm test` work alone in a fresh clone: installs what is missing, then builds.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { obstacleToInstall } from './requirements.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;

function isInstalled() {
  // npm writes this file last, so an interrupted install does not have it.
  if (!existsSync('node_modules/.package-lock.json')) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  );
}

/** Its binary fits one major version of Node, so a host who changes Node needs it installed again. */
function databaseOpens() {
  try {
    const Sqlite = createRequire(import.meta.url)('better-sqlite3');
    new Sqlite(':memory:').close();
    return true;
  } catch {
    return false;
  }
}

if (!isInstalled() || !databaseOpens()) {
  const obstacle = obstacleToInstall(JSON.parse(readFileSync('package.json', 'utf8')).engines.node);
  if (obstacle) {
    console.error(`${obstacle} (To install all the same: npm ci)`);
    process.exit(1);
  }
  console.error('Installing what Gomoku needs. This happens once and can take a few minutes.');
  const install = spawnSync(process.execPath, [process.env.npm_execpath, 'ci', '--include=dev'], { stdio: 'inherit' });
  if (install.status !== 0) process.exit(install.status ?? 1);
}

await import('./build.js');
