// Compiles into dist/ and copies the files that the compiler does not handle. Types are checked by `npm run typecheck`.
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin', 'tsc');
const compiled = spawnSync(process.execPath, [compiler, '--noCheck'], { stdio: 'inherit' });
if (compiled.status !== 0) process.exit(compiled.status ?? 1);

/** The folders that have a `page`, which Vite builds into `public`, each with the others that it imports from. */
const PAGES = { web: ['rules', 'match', 'render', 'i18n'], tryout: [] };

for (const name of readdirSync('src', { recursive: true })) {
  const source = join('src', name);
  const target = join('dist', source);
  if (Object.keys(PAGES).some((folder) => name.startsWith(join(folder, 'page', '/')))) continue;
  if (name.endsWith('.ts') || name.endsWith('tsconfig.json') || !statSync(source).isFile()) continue;
  if (existsSync(target) && statSync(target).mtimeMs > statSync(source).mtimeMs) continue;
  mkdirSync(dirname(target), { recursive: true });
  copyFileSync(source, target);
}

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
for (const [folder, imported] of Object.entries(PAGES)) {
  const outDir = resolve('dist/src', folder, 'public');
  const sources = [folder, ...imported]
    .flatMap((from) => readdirSync(join('src', from), { recursive: true }).map((name) => join('src', from, name)))
    .concat('package-lock.json', 'scripts/build.js');
  const builtAt = changedAt(join(outDir, 'index.html'));
  if (sources.every((source) => changedAt(source) <= builtAt)) continue;
  const { build } = await import('vite');
  await build({
    configFile: false,
    logLevel: 'warn',
    root: join('src', folder, 'page'),
    // Relative addresses work under any path, and behind the proxy of Discord's Activities.
    base: './',
    build: {
      outDir,
      emptyOutDir: true,
      // The content security policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      license: { fileName: 'licenses.txt' },
    },
  });
}

if (existsSync('dist/src/cli/main.js')) chmodSync('dist/src/cli/main.js', 0o755);
