// Many games at once, through crashes and a slow, failing Discord. `npm run soak` runs the long form,
// whose size GAMES and KILLS can change.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../src/tryout/index.js';
import { BlitzChannel } from '../support/blitz.js';
import { boardsOf, flawsAfterQuiet, storedGames } from '../support/boards.js';
import { idOf, startGame } from '../support/games.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { replayWith, seedOr } from '../support/seed.js';
import { Traces } from '../support/traces.js';
import { startWorld, type World } from '../support/world.js';

const {
  games: GAMES,
  kills: KILLS,
  timeout,
} = process.env.MODE === 'soak'
  ? { games: Number(process.env.GAMES ?? 200), kills: Number(process.env.KILLS ?? 50), timeout: 1_800_000 }
  : { games: 20, kills: 4, timeout: 240_000 };
const SEED = seedOr(20261225);
/**
 * Tokens really outlive a whole run. Ending them early sends a deletion for each game through Discord's 50 requests a
 * second, which no bot could keep up with if that were done after every few kills.
 */
const KILLS_A_TOKEN = Math.max(3, Math.ceil(KILLS / 3));
const SIZE = 15;
const NETWORK = { seed: SEED, delayMs: [0, 200], channelLimits: true };

/** A whole game that only its last move decides: a patchwork with no five in it, then Black's five on the top row. */
function scriptOf(random: () => number, rounds: number) {
  const points = { 0: [], 1: [] };
  for (let y = 0; y < SIZE - 4; y++) {
    for (let x = 0; x < SIZE; x++)
      points[((x >> 1) + y) % 2].push({ name: `${'abcdefghijklmno'[x]}${y + 1}`, order: random() });
  }
  const [black, white] = [points[0], points[1]].map((own) => own.sort((a, b) => a.order - b.order).slice(0, rounds));
  return [
    ...black.flatMap(({ name }, round) => [name, white[round].name]),
    ...'a15 a13 b15 b13 c15 c13 d15 d13 e15'.split(' '),
  ];
}

/** The most moves that any board in the channel shows. */
function movesShown(table) {
  const inGrid = (text) => (text.match(/^ ?\d+[ [].*$/gm) ?? []).join('').replace(/[^XO#@]/g, '').length;
  const counts = boardsOf(table).map(({ files, text }) =>
    Number(/with (\d+) stone/.exec(files[0]?.description)?.[1] ?? inGrid(text)),
  );
  return Math.max(0, ...counts);
}

/** Sends the next move. After no answer, it sends the same one again, as a person would. */
async function tryMove(table, byButton, tally) {
  const player = table.known % 2 === 0 ? table.alice : table.bob;
  const at = table.script[table.known];
  if (table.channel.channel.archived) player.say('bump');
  const board = byButton && table.channel.messages().findLast(({ buttons }) => buttons.includes('Resign'));
  const turn = board ? board.button('Resign').customId.split(':')[2] : '';
  tally.sent++;
  const reply = await (board
    ? player.press(board, { customId: `act:${table.id}:${turn}:${at}` })
    : player.run('move', { at })
  ).catch(() => null);
  if (!reply) tally.unanswered++;
  else if (!reply.private) table.shown = ++table.known;
  else if (/not your turn|game is over|no running game/.test(reply.text)) {
    tally.savedUnanswered++;
    table.known++;
  }
}

/** Does to a few channels what moderators do. The bot hears of none of it until someone uses it there. */
function disturb(tables, pick) {
  const [emptied, barred] = [pick(tables), pick(tables)];
  const archived = pick(tables.filter(({ channel }) => channel.channel.parent));
  const message = emptied.channel.messages().at(-1);
  if (message) emptied.channel.deleteMessage(message);
  barred.channel.setPermissions({ deny: [pick(['AttachFiles', 'SendMessages', 'ViewChannel'])] });
  archived.channel.archive();
  for (const table of [emptied, barred, archived]) table.isDisturbed = true;
}

/** `shards` holds each process's own settings. */
async function soak(world: World, shards) {
  replayWith({ SEED, GAMES, KILLS });
  const random = seededRandom(SEED);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const { discord } = world;
  const traces = new Traces(discord);
  const tally = { sent: 0, unanswered: 0, savedUnanswered: 0, faults: 0 };
  const bots = await Promise.all(shards.map((env) => world.spawn(env)));
  const newChannel = (number: number, kind = 'channel') =>
    world.newChannel({ kind, shard: [number % shards.length, shards.length] });
  // Several bots and their database share one machine with the stand-in, so their players begin one by one, and move less.
  const thinkMs = GAMES * 15 * shards.length;
  const rounds = Math.ceil(Math.min(70, KILLS + 10) / shards.length);
  const tables = [];
  for (let number = 0; number < GAMES; number++) {
    const scene = newChannel(number, ['thread', 'private-thread'][number % 5] ?? 'channel');
    const id = idOf(await startGame(scene.alice, scene.bob));
    tables.push({ ...scene, id, script: scriptOf(random, rounds), known: 0, shown: 0, isPrivate: number % 5 === 1 });
  }
  const blitz = new BlitzChannel(
    world,
    Array.from({ length: GAMES / 5 }, (_, number) => newChannel(number, number % 3 === 0 ? 'thread' : 'channel')),
    SEED,
  );

  let isStormy = true;
  const players = tables.map(async (table, number) => {
    const own = seededRandom(SEED + number);
    await sleep(((shards.length - 1) * thinkMs * number) / GAMES);
    while (isStormy && table.known < table.script.length - 1) {
      await tryMove(table, own() < 0.4, tally);
      await sleep(own() * thinkMs);
    }
  });
  const faultRandom = seededRandom(SEED - 1);
  discord.setNetwork(NETWORK);
  discord.setAcknowledgements(() => [0, 0, 3000, 8000, null][Math.floor(faultRandom() * 5)]);
  discord.setFaults(({ path, channelId }) => {
    if (blitz.isUnavailable(channelId)) return { answer: 503 };
    // A failed login only pauses the bot, which would leave less time for the rest.
    if (!/^\/(interactions|webhooks|channels)/.test(path) || faultRandom() > 0.1) return undefined;
    tally.faults++;
    const answer = [429, 500, 503, 'hang', 'reset'][Math.floor(faultRandom() * 5)];
    return { answer, applied: answer !== 429 && faultRandom() < 0.5 };
  });
  for (let kill = 0; kill < KILLS; kill++) {
    disturb(tables, pick);
    const down = pick(tables.filter(({ channel }) => !channel.channel.parent));
    discord.setPresence(down.server, 'outage');
    if (kill % 4 === 1) discord.silenceGateway();
    await sleep(500 + random() * 1500);
    discord.restoreGateway();
    if (kill % KILLS_A_TOKEN === 0) discord.expireTokens();
    if (kill % 2 === 0) discord.dropGateway({ resumable: kill % 4 === 0 });
    await sleep(200 + random() * 1500);
    if (kill === KILLS - 1) isStormy = false;
    const victim = kill % shards.length;
    traces.noteEverywhere(`SIGKILL ${victim}`);
    await bots[victim].kill('SIGKILL');
    // Every other outage ends while the bot is away.
    if (kill % 2 === 0) discord.setPresence(down.server, 'member');
    bots[victim] = await world.spawn(shards[victim]);
    if (kill % 2 === 1) discord.setPresence(down.server, 'member');
  }
  await Promise.all([...players, blitz.close()]);
  discord.setFaults();
  discord.setAcknowledgements();
  traces.noteEverywhere('quiet');

  // What was saved is the script so far, and holds every move that was shown.
  const saved = await storedGames(world);
  for (const table of tables) {
    const { moves } = saved.get(table.id);
    expect(moves).toEqual(table.script.slice(0, moves.length));
    expect(moves.length).toBeGreaterThanOrEqual(Math.max(table.shown, movesShown(table)));
    table.known = moves.length;
    table.channel.setPermissions({});
    if (table.isPrivate) table.channel.addBot();
  }

  // Each game comes to have one true board: unasked, or on `/board` where a moderator or a private thread was in the way.
  await expect.poll(() => discord.connectedShards.length, { timeout: 20_000 }).toBe(shards.length);
  const asked = tables
    .filter(({ isDisturbed, isPrivate }) => isDisturbed || isPrivate)
    .map(async ({ alice }, index) => {
      await sleep(index * 30);
      alice.say('anyone there?');
      await alice.run('board');
    });
  await Promise.all(asked);
  const flaws = await flawsAfterQuiet(world, tables);
  for (const { table, flaw } of flaws.slice(0, 3))
    console.log(`Game ${table.id}: ${flaw}\n${traces.of(table.channel, 60)}`);
  expect
    .soft(flaws.map(({ table, flaw }) => `${table.id}${table.isDisturbed ? ' (disturbed)' : ''}: ${flaw}`))
    .toEqual([]);

  discord.setNetwork();
  const queue = [...tables];
  const finishers = Array.from({ length: 8 }, async () => {
    for (let table = queue.pop(); table; table = queue.pop()) {
      for (let tries = 0; table.known < table.script.length && tries < 400; tries++) await tryMove(table, false, tally);
      await table.channel.waitFor(`${table.alice.mention} wins`);
    }
  });
  await Promise.all(finishers);
  const finished = await storedGames(world);
  for (const { id, script } of tables) expect(finished.get(id).moves).toEqual(script);

  const { flags, closures, unfair } = await blitz.verdict();
  for (const { channel, flaw } of unfair.slice(0, 3)) console.log(`${flaw}\n${traces.of(channel)}`);
  expect(unfair.map(({ flaw }) => flaw)).toEqual([]);
  expect(Math.min(tally.faults, flags)).toBeGreaterThan(0);
  console.log(`Soak: ${GAMES} games, ${KILLS} kills, ${JSON.stringify({ ...tally, flags, closures })}`);
}

describe(`${GAMES} games and ${KILLS} kills lose no move, no board and no game on time`, { timeout }, () => {
  it('on SQLite', async ({ onTestFinished }) => {
    const world = await startWorld({ start: false });
    onTestFinished(() => world.stop());
    await soak(world, [{}]);
  });

  it.runIf(hasPostgres && process.env.MODE === 'soak')(
    'with two processes on PostgreSQL',
    async ({ onTestFinished }) => {
      const postgres = await newPostgres();
      const world = await startWorld({
        start: false,
        shards: 2,
        env: { DATABASE_URL: postgres.url, SHARD_COUNT: '2' },
      });
      onTestFinished(() => world.stop().finally(() => postgres.drop()));
      await soak(world, [{ SHARDS: '0' }, { SHARDS: '1' }]);
    },
  );
});
