// Builds, once before the tests. Much of a start goes to finding and reading modules, and the tests start the program
// often, so they get it with its libraries in a few files.
import { execFileSync } from 'node:child_process';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'vite';

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export async function setup(): Promise<void> {
  execFileSync(process.execPath, [pathOf('../../scripts/build.js')], { stdio: 'inherit' });
  await build({
    configFile: false,
    logLevel: 'error',
    // These have binaries, or start threads from their own files.
    ssr: { noExternal: true, external: ['better-sqlite3', '@napi-rs/canvas', 'pino', 'pino-pretty', 'pg'] },
    plugins: [
      {
        name: 'find files and workers where they were built',
        transform: {
          filter: { code: 'import.meta.url', id: { exclude: /^\0/ } },
          handler: (code, id) => code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
        },
      },
    ],
    build: {
      ssr: true,
      outDir: pathOf('../../dist/test-bundle'),
      rolldownOptions: {
        input: { main: pathOf('../../dist/src/cli/main.js'), 'test-bot': pathOf('test-bot.js') },
        // Optional, and not installed.
        external: ['zlib-sync', 'bufferutil', 'utf-8-validate'],
      },
    },
  });
}
