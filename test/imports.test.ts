import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = new URL('..', import.meta.url);
const PURE = ['rules', 'match', 'records', 'puzzles', 'competition', 'engine', 'render'];

/** What each part may import: whole, or for its types alone. */
const ALLOWED = {
  rules: {},
  match: { whole: ['rules'] },
  records: { whole: ['rules'] },
  puzzles: { whole: ['rules'] },
  competition: { whole: ['rules', 'match'] },
  engine: { whole: ['rules'] },
  render: { types: ['rules'] },
  i18n: { whole: ['rules'], types: PURE },
  store: { types: [...PURE, 'i18n'] },
  app: { whole: [...PURE, 'i18n', 'store'] },
  discord: { whole: [...PURE, 'i18n', 'app', 'store'] },
  web: { whole: [...PURE, 'i18n', 'app'] },
  commands: { whole: [...PURE, 'i18n', 'app', 'discord'] },
  terminal: { whole: ['rules', 'match', 'engine', 'render', 'i18n'] },
  tryout: {},
  cli: { whole: [...PURE, 'i18n', 'store', 'app', 'discord', 'commands', 'terminal', 'tryout', 'web'] },
  'index.ts': { whole: ['rules', 'records', 'render', 'engine'] },
};

const partOf = (path: string) => path.replace(/^src\//, '').split('/')[0];

it('keeps to the import table', () => {
  const files = ['src', 'commands'].flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
  );
  const breaches = files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => {
      const part = partOf(file);
      const { whole = [], types = [] } = ALLOWED[part];
      const text = readFileSync(new URL(file, ROOT), 'utf8');
      return [...text.matchAll(/(?:^(?:import|export) (type )?[^;']*from |import\()'([^']+)'/gm)].flatMap(
        ([, isType, source]) => {
          if (source === 'discord.js')
            return ['discord', 'commands', 'cli'].includes(part) ? [] : `${file} imports ${source}`;
          const other = source.startsWith('.') ? partOf(posix.join(posix.dirname(file), source)) : part;
          return other === part || whole.includes(other) || (isType && types.includes(other))
            ? []
            : `${file} imports ${source}`;
        },
      );
    });
  expect(breaches).toEqual([]);
});

it('offers a library that does not load discord.js', () => {
  const program = `
    import { createRequire } from 'node:module';
    import { chooseActs, gameOf, readRecords, renderPng, viewOf, writeActs } from 'gomoku-discord';
    const [{ moves, position }] = readRecords('a1 b1 a2 b2 a3 b3 a4 b4');
    const loaded = Object.keys(createRequire(import.meta.url).cache).filter((path) => /node_modules.(@?discord|better-sqlite3)/.test(path));
    const best = chooseActs(gameOf({ rule: 'freestyle', opening: 'free', size: 15 }, moves), 'club');
    console.log(JSON.stringify([writeActs(best), renderPng(viewOf(position)).toString('latin1', 1, 4), loaded]));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(JSON.parse(printed)).toEqual(['a5', 'PNG', []]);
});
