import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionsBitField } from 'discord.js';
import { afterEach, describe, expect, it } from 'vitest';
import { BUNDLED_MAIN, cleanEnv, MAIN } from '../support/bot-process.js';
import { gomokuAlone, inWorld, sharedGomoku } from '../support/cli.js';
import { withDatabase } from '../support/database.js';
import { playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';
import { hasPty } from '../terminal/pty.js';

let world: World;
afterEach(() => world.stop());

const gomoku = sharedGomoku();
const bot = (env = {}, whileUp?: () => unknown) => gomoku(['bot'], inWorld(world, env), whileUp);
const said = () => world.logs.map(({ msg }) => msg).join('\n');
const registrations = () =>
  world.discord.requests.filter(({ method, path }) => method === 'PUT' && path.endsWith('/commands'));

it('prints its invite, registers its commands once, keeps the token out of its logs, and stops cleanly', async () => {
  world = await startWorld({ args: [MAIN, 'bot'], env: { LOG_LEVEL: 'TRACE' } });
  const invite = new URL(/https:\S+permissions\S+/.exec(said())[0]).searchParams;
  expect(invite.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(BigInt(invite.get('permissions'))).toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
  expect(world.discord.commands().find(({ name }) => name === 'move')).toMatchObject({
    contexts: [0, 1, 2],
    integration_types: [0, 1],
  });
  expect(await world.kill('SIGTERM')).toBe(0);
  const again = await bot({ LOG_LEVEL: 'TRACE' });
  expect([again.code, registrations().length]).toEqual([0, 1]);
  expect(JSON.stringify([world.logs, again])).not.toContain(world.standIn.token);
});

it.runIf(hasPty)('prints a few plain lines on a terminal', async () => {
  world = await startWorld({ start: false });
  const env = { ...cleanEnv(), DISCORD_API_URL: world.standIn.apiUrl, DISCORD_TOKEN: world.standIn.token };
  const terminal = spawn('script', ['-qfc', `"${process.execPath}" "${BUNDLED_MAIN}" bot`, '/dev/null'], {
    cwd: world.directory,
    env,
  });
  let screen = '';
  terminal.stdout.on('data', (data) => {
    screen += data;
  });
  await expect
    .poll(() => screen, { timeout: 30_000 })
    .toContain('restore')
    .finally(() => terminal.stdin.write('\x03'));
  await once(terminal, 'exit');
  expect(screen).toMatch(
    /^Gomoku .* logged in as .*, in \d+ servers?\.\s+Its data is in \/.*\s+To add it .*\s+DMs are on/,
  );
  expect(screen).not.toContain('{');
});

it('loads nothing that a default set-up does not use, through a move, and stops with its log unread', async () => {
  world = await startWorld({ start: false, args: [MAIN, 'bot'] });
  const { child } = await world.spawn({ NODE_V8_COVERAGE: world.directory });
  const { alice, bob } = world.newChannel();
  await startGame(alice, bob);
  await playMoves(alice, bob, 'h8');
  child.stdout?.destroy();
  expect(await world.kill('SIGTERM')).toBe(0);
  const report = readdirSync(world.directory).find((name) => name.startsWith(`coverage-${child.pid}-`));
  const loaded = JSON.parse(readFileSync(join(world.directory, report), 'utf8')).result.map(({ url }) => url);
  const packages = /node_modules\/(pg|prom-client|pino-pretty|wrap-ansi|iconv-lite|jschardet|@sabaki)\//;
  const ours =
    /dist\/src\/(web|tryout|terminal|store\/postgres|cli\/(doctor|service|monitor|heartbeat-url|live-board))/;
  expect(loaded).toContainEqual(expect.stringContaining('node_modules/discord.js/'));
  expect(loaded.filter((url) => packages.test(url) || ours.test(url))).toEqual([]);
});

it('ends when it cannot start, and keeps its log and the reason in the file that --log names', async () => {
  world = await startWorld({ start: false });
  const { code, stdout } = await gomokuAlone(
    ['bot', '--log', 'bot.log'],
    inWorld(world, { DISCORD_TOKEN: 'not.the.token' }),
  );
  expect([code, stdout]).toEqual([1, '']);
  expect(readFileSync(join(world.directory, 'bot.log'), 'utf8')).toMatch(/^{.*empty database"}\nDiscord rejected/);
});

it('tries again when the network fails as it logs in', async () => {
  world = await startWorld({ start: false });
  let failures = 4;
  world.discord.setFaults(({ path }) => (path === '/gateway/bot' && failures-- > 0 ? { answer: 503 } : undefined));
  const { stdout } = await bot({}, async () =>
    expect((await world.newChannel().alice.run('games')).private).toBe(true),
  );
  expect(stdout).toContain('cannot reach Discord');
});

it('registers for servers alone where user installs are not allowed', async () => {
  world = await startWorld({ start: false, userInstalls: false });
  expect((await bot()).stderr).toMatch(/DMs are off.*User Install/);
  expect(new Set(world.discord.commands().flatMap(({ integration_types }) => integration_types))).toEqual(new Set([0]));
});

it('registers in one server where DISCORD_GUILD_ID says so', async () => {
  world = await startWorld({ start: false });
  const { server } = world.newChannel();
  for (const _ of ['first', 'again']) expect((await bot({ DISCORD_GUILD_ID: server.id })).code).toBe(0);
  expect([world.discord.commands().length, world.discord.commands(server).length > 0, registrations().length]).toEqual([
    0,
    true,
    1,
  ]);
});

it('lists each command once as DISCORD_GUILD_ID comes and goes, and keeps the Entry Point', async () => {
  world = await startWorld({ start: false, activities: true });
  await bot();
  const [{ server: first }, { server: second }] = [world.newChannel(), world.newChannel()];
  const lists = () =>
    [undefined, first, second].map((server) => world.discord.commands(server).some(({ name }) => name === 'move'));
  for (const [DISCORD_GUILD_ID, expected] of [
    [first.id, [false, true, false]],
    [second.id, [false, false, true]],
    [undefined, [true, false, false]],
  ] as const) {
    await bot({ DISCORD_GUILD_ID }, () => expect.poll(lists, { timeout: 10_000 }).toEqual(expected));
    expect(world.discord.commands().filter(({ type }) => type === 4)).toHaveLength(1);
  }
});

describe('a token', () => {
  it.each([
    [
      'in UTF-16, quoted, with its prefix',
      '.env',
      (token) => Buffer.from(`\ufeffDISCORD_TOKEN = “Bot ${token}”\r\n`, 'utf16le'),
    ],
    ['after a byte order mark', '.env', (token) => `\ufeffDISCORD_TOKEN="${token}" \r\nPORT=\r\n`],
    ['in the file that Notepad saves', '.env.txt', (token) => `discord_token=${token}`],
  ])('is read %s', async (_, file, contents) => {
    world = await startWorld({ start: false });
    writeFileSync(join(world.directory, file), contents(world.standIn.token));
    const { code, stderr } = await gomoku([], inWorld(world, { DISCORD_TOKEN: undefined }));
    expect([code, world.discord.logins, stderr]).toEqual([0, 1, expect.stringContaining('gomoku bot')]);
    expect(stderr.includes('Rename it to .env')).toBe(file === '.env.txt');
  });
});

it('says in one line what to do when it cannot start', async () => {
  world = await startWorld({ start: false });
  writeFileSync(join(world.directory, 'a file'), 'This is some other kind of file altogether, and not a database.');
  for (const [env, advice] of [
    [{ DISCORD_TOKEN: '' }, 'No token is set'],
    [{ DISCORD_TOKEN: 'not.the.token' }, 'Discord rejected the token'],
    [{ DISCORD_TOKEN: 'your token here' }, 'Reset Token'],
    [{ DATABASE_URL: 'a file/gomoku.db' }, 'Make its folder writable'],
    [{ DATABASE_URL: 'a file' }, 'not a Gomoku database'],
    [{ DATABASE_URL: 'mysql://secret@db/gomoku' }, 'postgres://'],
    [{ SHARDS: '0-3', SHARD_COUNT: '2' }, 'SHARD_COUNT'],
    [{ HEARTBEAT_URL: 'paste it here' }, 'HEARTBEAT_URL must be a web address'],
    [{ BACKUP_COPY: 's3://bucket' }, 'BACKUP_COPY must be a folder'],
    [{ PORT: 'eighty' }, 'PORT must be a whole number'],
  ]) {
    const { code, stderr } = await bot(env);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(advice)]]);
  }
  expect(world.discord.logins).toBe(0);
});

it("leaves a newer version's file untouched", async () => {
  world = await startWorld({ start: false });
  await bot();
  withDatabase(world, (db) => db.exec("insert into kysely_migration values ('999-future', '2099-01-01')"));
  const before = readFileSync(world.databasePath);
  expect(await bot()).toMatchObject({ code: 1, stderr: expect.stringContaining('newer version') });
  expect(readFileSync(world.databasePath).equals(before)).toBe(true);
});

it('reports its health and its metrics on loopback', async () => {
  world = await startWorld({ env: { PORT: '0' } });
  const { address, port } = world.logs.find((line) => line.address).address;
  const get = (path) => fetch(`http://${address}:${port}${path}`);
  expect([address, (await get('/healthz')).status]).toEqual(['127.0.0.1', 200]);

  const { alice, bob } = world.newChannel();
  await startGame(alice, bob);
  await playMoves(alice, bob, 'h8 h9');
  expect(await (await get('/metrics')).text()).toContain(
    'gomoku_interaction_seconds_count{command="move",outcome="answered"} 2',
  );

  world.discord.dropGateway({ refuse: true });
  await expect.poll(async () => (await get('/healthz')).status, { timeout: 10_000 }).toBe(503);
  world.discord.restoreGateway();
  await expect.poll(async () => (await get('/healthz')).status, { timeout: 20_000 }).toBe(200);
});
