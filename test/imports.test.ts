import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = new URL('..', import.meta.url);
const PURE = ['rules', 'match', 'records', 'puzzles', 'lessons', 'competition', 'engine', 'render'];

/** What each part may import: whole, or for its types alone. */
const ALLOWED = {
  rules: {},
  match: { whole: ['rules'] },
  records: { whole: ['rules'] },
  puzzles: { whole: ['rules'] },
  lessons: { whole: ['rules'], types: ['engine'] },
  competition: { whole: ['rules', 'match'] },
  engine: { whole: ['rules'] },
  render: { types: ['rules'] },
  i18n: { whole: ['rules'], types: PURE },
  store: { whole: ['rules'], types: [...PURE, 'i18n'] },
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

const FILES = ['src', 'commands']
  .flatMap((folder) =>
    readdirSync(new URL(folder, ROOT), { recursive: true }).map((name) => `${folder}/${name}`.replaceAll('\\', '/')),
  )
  .filter((file) => /\.tsx?$/.test(file));
const textOf = (file: string) => readFileSync(new URL(file, ROOT), 'utf8');

/** `to` is a file of ours, or else a package. */
const IMPORTS = FILES.flatMap((from) =>
  [...textOf(from).matchAll(/(?:^(?:import|export) (type )?[^;']*from |import\()'([^']+)'/gm)].map(
    ([, isType, source]) => {
      const stem = posix.join(posix.dirname(from), source).replace(/\.js$/, '');
      const to = source.startsWith('.') ? (FILES.find((file) => file.replace(/\.tsx?$/, '') === stem) ?? stem) : source;
      return { from, to, isType: Boolean(isType), isOurs: source.startsWith('.') };
    },
  ),
);
const breaches = (isBreach) => IMPORTS.filter(isBreach).map(({ from, to }) => `${from} imports ${to}`);

it('keeps to the import table', () => {
  const isBreach = ({ from, to, isType, isOurs }) => {
    const [part, other] = [partOf(from), partOf(to)];
    if (!isOurs) return to === 'discord.js' && !['discord', 'commands', 'cli'].includes(part);
    const { whole = [], types = [] } = ALLOWED[part];
    return other !== part && !whole.includes(other) && !(isType && types.includes(other));
  };
  expect(breaches(isBreach)).toEqual([]);
});

it('lays out app and discord by feature', () => {
  const foldersIn = (part: string) =>
    [...new Set(FILES.flatMap((file) => file.match(`^src/${part}/([^/]+)/`)?.[1] ?? []))].sort();
  expect(foldersIn('app')).toEqual([
    'jobs',
    'lessons',
    'live',
    'lobby',
    'matches',
    'people',
    'puzzles',
    'study',
    'tournaments',
  ]);
  expect(foldersIn('discord')).toEqual([
    'gateway',
    'interactions',
    'lessons',
    'live',
    'lobby',
    'people',
    'play',
    'posting',
    'puzzles',
    'study',
    'tournaments',
  ]);
});

it("keeps the poster's records, nonces and tokens to itself", () => {
  const OPEN = [
    'command-mentions',
    'display',
    'poster',
    'requests',
    'rest',
    'names',
    'message',
    'menu',
    'pager',
    'picture',
    'payload',
  ];
  const isPoster = (file: string) => file.startsWith('src/discord/posting/');
  const isSealed = (file: string) =>
    file.startsWith('src/store/chat/') || (isPoster(file) && !OPEN.includes(posix.basename(file, '.ts')));
  expect(breaches(({ from, to }) => isSealed(to) && !isPoster(from) && partOf(from) !== 'store')).toEqual([]);
  expect(breaches(({ from, to }) => isPoster(from) && partOf(to) === 'discord' && !isPoster(to))).toEqual([]);
});

it('lets a front end change a match only through a use case', () => {
  expect(
    breaches(({ from, to, isType }) => partOf(from) !== 'app' && to === 'src/app/matches/commit.ts' && !isType),
  ).toEqual([]);
});

it('gives a view no database', () => {
  const views = FILES.filter((file) => file.includes('/views/'));
  expect(breaches(({ from, to, isType }) => views.includes(from) && partOf(to) === 'store' && !isType)).toEqual([]);
  expect(
    views.filter((file) =>
      /\bapp\b[.,)]|: App\b|setTimeout|setInterval/.test(textOf(file).replace(/^import [^;]*;/gm, '')),
    ),
  ).toEqual([]);
});

it('has no circle of imports, not even of types', () => {
  const circles: string[] = [];
  const done = new Set();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (done.has(file)) return;
    done.add(file);
    for (const { from, to } of IMPORTS) if (from === file) visit(to, [...path, file]);
  };
  for (const file of FILES) visit(file, []);
  expect(circles).toEqual([]);
});

it.each(['rules', 'records', 'engine'])('offers %s alone, without canvas', (part) => {
  const program = `
    import { createRequire } from 'node:module';
    const names = Object.keys(await import('gomoku-discord/${part}'));
    const loaded = Object.keys(createRequire(import.meta.url).cache).filter((path) => /canvas|discord.js|sqlite/.test(path));
    const whole = await import('gomoku-discord');
    console.log(JSON.stringify([names.length > 0, loaded, names.filter((name) => !(name in whole))]));`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', program], {
    cwd: ROOT,
    encoding: 'utf8',
  });
  expect(JSON.parse(printed)).toEqual([true, [], []]);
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
