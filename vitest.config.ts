import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const startsBotOrBrowser = (path: string): boolean =>
  path.startsWith('test/e2e/') || /\b(start\w*World|startTryout|describeInBrowser)\(/.test(readFileSync(path, 'utf8'));

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.test.ts'))
  .map((name) => `test/${name.replaceAll('\\', '/')}`);

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === 'quick' ? files.filter((path) => !startsBotOrBrowser(path)) : files,
    setupFiles: 'test/support/setup.ts',
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Nothing is mocked, so files can share their loaded modules.
    isolate: false,
    // Tests of the bot spend much of their time waiting for it.
    maxWorkers: mode === 'quick' ? 2 : 3,
  },
}));
