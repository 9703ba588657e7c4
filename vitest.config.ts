import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { V8_FLAGS } from './test/support/v8-flags.js';

const startsBotOrBrowser = (path: string): boolean =>
  path.startsWith('test/e2e/') || /\b(start\w*World|startTryout|describeInBrowser)\(/.test(readFileSync(path, 'utf8'));

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

/** Tests import the source and get its build, which Node loads itself: through Vite, every call of an import is slower. */
function builtFrom(path: string, importer = ''): string | undefined {
  const source = resolve(dirname(importer), path);
  const built = resolve('dist', relative('.', source));
  // The pages are bundled, and so have no built files of their own.
  const isBuilt =
    /\.\.\/(src|commands|bench)\//.test(path) && existsSync(source.replace(/js$/, 'ts')) && existsSync(built);
  return isBuilt ? built : undefined;
}

export default defineConfig(({ mode }) => ({
  plugins: [{ name: 'built code', enforce: 'pre', resolveId: builtFrom }],
  test: {
    include: mode === 'quick' ? files.filter((path) => !startsBotOrBrowser(path)) : files,
    server: { deps: { external: [/\/dist\/(src|commands|bench)\//] } },
    globalSetup: 'test/support/bundle.ts',
    setupFiles: 'test/support/setup.ts',
    execArgv: V8_FLAGS,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Nothing is mocked, so files can share their loaded modules.
    isolate: false,
    // Tests of the bot spend much of their time waiting for it.
    maxWorkers: mode === 'quick' ? 2 : 4,
  },
}));
