// Compiles into dist/ and copies the files that the compiler does not handle. Types are checked by `npm run typecheck`.
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
// The try-out page is a project of its own, so that only it sees the DOM's types.
for (const project of ['.', 'src/tryout/page']) {
  const compiled = spawnSync(process.execPath, [compiler, '--noCheck', '--project', project], { stdio: 'inherit' });
  if (compiled.status !== 0) process.exit(compiled.status ?? 1);
}

for (const name of readdirSync('src', { recursive: true })) {
  const source = join('src', name);
  const target = join('dist', source);
  if (source.startsWith(join('src', 'web', 'page'))) continue;
  if (name.endsWith('.ts') || name.endsWith('tsconfig.json') || !statSync(source).isFile()) continue;
  if (existsSync(target) && statSync(target).mtimeMs > statSync(source).mtimeMs) continue;
  mkdirSync(dirname(target), { recursive: true });
  copyFileSync(source, target);
}

const PAGE = 'dist/src/web/public';
const pageSources = ['src/web', 'src/rules', 'src/match', 'src/render', 'src/i18n']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .concat('package-lock.json', 'scripts/build.js');
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const builtAt = changedAt(join(PAGE, 'index.html'));
if (pageSources.some((source) => changedAt(source) > builtAt)) {
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'warn',
    root: 'src/web/page',
    // Relative addresses work under any path, and behind the proxy of Discord's Activities.
    base: './',
    build: {
      outDir: resolve(PAGE),
      emptyOutDir: true,
      // The content security policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: 'licenses.txt' },
    },
  });
}

if (existsSync('dist/src/cli/main.js')) chmodSync('dist/src/cli/main.js', 0o755);
