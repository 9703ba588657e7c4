// Many games at once, through crashes and a failing Discord. `npm run soak` runs the long form.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { withDatabase } from '../support/database.js';
import { idOf, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

const {
  games: GAMES,
  kills: KILLS,
  timeout: TIMEOUT,
} = process.env.MODE === 'soak'
  ? { games: 200, kills: 50, timeout: 1_200_000 }
  : { games: 20, kills: 4, timeout: 180_000 };
const SEED = 20261225;
const SIZE = 15;

function randomFrom(seed: number) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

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

function storedMoves(world: World, id: string): string[] {
  const acts = withDatabase(world, (db) =>
    db.prepare("select state ->> 'acts' from matches where id = ?").pluck().get(id),
  );
  return acts ? String(acts).split(' ') : [];
}

/** The most moves that any message in the channel shows. */
function movesShown({ channel }) {
  const inGrid = (text) => (text.match(/^ ?\d+[ [].*$/gm) ?? []).join('').replace(/[^XO#@]/g, '').length;
  const counts = channel
    .messages()
    .map(({ files, text }) => Number(/with (\d+) stone/.exec(files[0]?.description)?.[1] ?? inGrid(text)));
  return Math.max(0, ...counts);
}

it(`loses nothing in ${GAMES} games while the bot is killed ${KILLS} times`, { timeout: TIMEOUT }, async () => {
  const random = randomFrom(SEED);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const world = await startWorld();
  const { discord } = world;
  const tally = { sent: 0, unanswered: 0, savedUnanswered: 0, faults: 0 };
  try {
    const tables = [];
    for (let number = 0; number < GAMES; number++) {
      const scene = world.newChannel({ kind: number % 5 === 0 ? 'thread' : 'channel' });
      const id = idOf(await startGame(scene.alice, scene.bob));
      tables.push({ ...scene, id, script: scriptOf(random, Math.min(70, KILLS + 10)), known: 0, shown: 0 });
    }

    /** Sends the next move. After no answer, it sends the same one again, as a person would. */
    async function tryMove(table, byButton) {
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

    let isStormy = true;
    const players = tables.map(async (table, number) => {
      const own = randomFrom(SEED + number);
      while (isStormy && table.known < table.script.length - 1) {
        await tryMove(table, own() < 0.4);
        await sleep(own() * GAMES * 15);
      }
    });

    const faultRandom = randomFrom(SEED - 1);
    discord.setFaults(({ path }) => {
      // A failed login only pauses the bot, which would leave less time for the rest.
      if (!/^\/(interactions|webhooks|channels)/.test(path) || faultRandom() > 0.1) return undefined;
      tally.faults++;
      const answer = [429, 500, 500, 'hang', 'reset'][Math.floor(faultRandom() * 5)];
      return { answer, applied: answer !== 429 && faultRandom() < 0.5 };
    });
    for (let kill = 0; kill < KILLS; kill++) {
      const last = pick(tables).channel;
      const message = last.messages().at(-1);
      if (message) last.deleteMessage(message);
      pick(tables).channel.setPermissions({ deny: [pick(['AttachFiles', 'SendMessages', 'ViewChannel'])] });
      pick(tables.filter(({ channel }) => channel.channel.parent)).channel.archive();
      await sleep(500 + random() * 1500);
      if (kill % 3 === 0) discord.expireTokens();
      if (kill % 2 === 0) discord.dropGateway({ resumable: kill % 4 === 0 });
      await sleep(200 + random() * 1500);
      if (kill === KILLS - 1) isStormy = false;
      await world.kill('SIGKILL');
      await world.restart();
    }
    await Promise.all(players);
    discord.setFaults();

    // What was saved is the script so far, and holds every move that was shown.
    for (const table of tables) {
      const stored = storedMoves(world, table.id);
      expect(stored).toEqual(table.script.slice(0, stored.length));
      expect(stored.length).toBeGreaterThanOrEqual(Math.max(table.shown, movesShown(table)));
      table.known = stored.length;
      table.channel.setPermissions({});
    }

    // Every saved move comes to be shown: unasked, or on the next interaction where the bot could not post.
    const owed = () =>
      withDatabase(world, (db) => db.prepare('select subject from postings where owed_in is not null').pluck().all());
    const unshown = async () => {
      const waiting = owed();
      for (const { alice } of tables.filter(({ id }) => waiting.includes(id))) {
        alice.say('anyone there?');
        await alice.run('games');
      }
      return tables.filter((table) => Math.max(table.shown, movesShown(table)) < table.known).map(({ id }) => id);
    };
    await expect.poll(unshown, { timeout: 90_000, interval: 1000 }).toEqual([]);

    const queue = [...tables];
    await Promise.all(
      Array.from({ length: 8 }, async () => {
        for (let table = queue.pop(); table; table = queue.pop()) {
          for (let tries = 0; table.known < table.script.length && tries < 400; tries++) await tryMove(table, false);
          await table.channel.waitFor(`${table.alice.mention} wins`);
          expect(storedMoves(world, table.id)).toEqual(table.script);
        }
      }),
    );
    expect(tally.faults).toBeGreaterThan(0);
    console.log(`Soak: ${GAMES} games, ${KILLS} kills, ${JSON.stringify(tally)}`);
  } finally {
    await world.stop();
  }
});
