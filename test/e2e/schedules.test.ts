// Seeded schedules of moves, taps, offers and stops on a slow, lossy network. A schedule is one game's series of acts.
// A batch of them shares a bot and its stop. SCHEDULES sets how many run, and SEED the first one's seed.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { seededRandom } from '../../src/tryout/index.js';
import { boardsOf, enabledButtons, flawsAfterQuiet, isOffer, storedGames, tapAnyMove } from '../support/boards.js';
import { idOf } from '../support/games.js';
import { replayWith, seedOr } from '../support/seed.js';
import { Traces } from '../support/traces.js';
import { startWorld, type World } from '../support/world.js';

const SCHEDULES = Number(process.env.SCHEDULES ?? (process.env.MODE === 'soak' ? 2000 : 20));
const FIRST_SEED = seedOr(0);
const FULL_BATCH = 50;
const BATCH = Math.min(SCHEDULES, FULL_BATCH);
const BURSTS = 7;
/** About as long as the bursts take. */
const STORM_MS = 4000;
const STOPS = ['SIGKILL', 'SIGTERM', 'SIGKILL', null];
const NETWORK = { delayMs: [0, 250], channelLimits: true };
const LOSSY = { ...NETWORK, lostAnswers: 0.05 };

let world: World;
let traces: Traces;
/** Acts on a bot that is down would test nothing, so people wait for it. */
let restarted: Promise<unknown>;
beforeEach(async () => {
  world = await startWorld();
  // A busy machine answers late, which is one more thing that the boards must survive.
  world.expectProblems(/within 3 s/, /Unknown interaction/);
  traces = new Traces(world.discord);
});
afterEach(() => world.stop());

/** One game with the computer or between people. Some are still a challenge, so that the storm meets their start. */
async function setTable(seed: number) {
  const random = seededRandom(seed);
  const scene = world.newChannel();
  const { alice, bob, manager } = scene;
  const table = {
    ...scene,
    seed,
    random,
    people: [alice, bob],
    pick: (items) => items[Math.floor(random() * items.length)],
  };
  for (const player of [alice, bob]) if (random() < 0.3) await player.run('settings', { picker: 'pad' });
  if (random() < 0.35) {
    return {
      ...table,
      people: [alice],
      id: idOf(await alice.run('computer', { level: 'beginner', color: table.pick(['black', 'white']) })),
    };
  }
  if (random() < 0.3) await manager.run('setup threads');
  const challenge = await alice.run('challenge', { opponent: bob, color: 'black', clock: '1d' });
  const accept = challenge.message.button('Accept');
  const start = () => bob.press(challenge, accept);
  if (random() < 0.5) await start();
  return { ...table, start, id: accept.customId.split(':')[1] };
}

/** Chooses something that a player might do, from the chat as they saw it a moment ago. */
function nextAct(table, seen) {
  const { random, pick, people, channel } = table;
  const board = pick(seen);
  if (!board) return ['Accept the challenge', table.start];
  const chat = world.discord.chat(board.channelId);
  const inTurn = people.find(({ mention }) => board.text.includes(`${mention} to `));
  const player = (inTurn && random() < 0.85 ? inTurn : pick(people)).in(chat);
  const offer = [channel, ...channel.threads()].flatMap((it) => it.messages()).findLast(isOffer);
  const tap = (message, label, by = player) => [
    `tap ${label} on ${message.id}`,
    label && (() => by.press(message, message.button(label))),
  ];
  const run = (name, values) => [`/${name} ${values?.at ?? ''}`, () => player.run(name, values)];
  const roll = random();
  if (offer && roll < 0.25)
    return tap(offer, offer.text.includes('draw') && roll > 0.05 ? 'Decline' : 'Accept', pick(people));
  if (roll < 0.4) return tap(board, pick(enabledButtons(board, /^[A-T]\d*$/)));
  if (roll < 0.55)
    return tap(
      board,
      pick(enabledButtons(board, /^(Back|Pad|Columns|[←↑↓→])$/)) ?? pick(enabledButtons(board, /^[A-T]$/)),
    );
  if (roll < 0.75) return run('move', { at: `${pick('abcdefghijklmno')}${1 + Math.floor(random() * 15)}` });
  if (roll < 0.88) return run('board');
  return roll < 0.99 ? run(pick(['draw', 'undo'])) : run('resign');
}

async function storm(table) {
  const acts = [];
  await sleep(table.random() * 600);
  for (let burst = 0; burst < BURSTS; burst++) {
    await restarted;
    const seen = boardsOf(table);
    // Some acts come in bursts, none waiting for the answer to the last.
    do {
      const [name, act] = nextAct(table, seen);
      if (act) acts.push(traces.follow(table.channel, name, act()));
      await sleep(table.random() * 150);
    } while (table.random() < 0.4);
    await sleep(table.random() * 900);
  }
  return acts;
}

async function stop(seed: number, signal) {
  await sleep((0.3 + seededRandom(-seed)()) * STORM_MS);
  if (!signal) return;
  traces.noteEverywhere(signal);
  restarted = world.kill(signal).then(async () => {
    // A login that fails only pauses the bot.
    world.discord.setNetwork({ ...NETWORK, seed });
    await world.restart();
    world.discord.setNetwork({ ...LOSSY, seed: -seed });
    traces.noteEverywhere('restarted');
  });
  await restarted;
}

const batches = Array.from({ length: Math.ceil(SCHEDULES / BATCH) }, (_, index) => FIRST_SEED + index * BATCH);

it.for(batches)(`${BATCH} schedules from seed %i each end with one true board`, { timeout: 120_000 }, async (seed) => {
  replayWith({ SEED: seed, SCHEDULES: BATCH });
  const { discord } = world;
  const tables = [];
  for (let index = 0; index < BATCH; index++) tables.push(await setTable(seed + index));

  discord.setNetwork({ ...LOSSY, seed });
  const signal = STOPS[Math.floor(Math.abs(seed) / FULL_BATCH) % STOPS.length];
  const [, ...acts] = await Promise.all([stop(seed, signal), ...tables.map(storm)]);
  discord.setNetwork({ ...NETWORK, seed });
  traces.noteEverywhere('quiet');
  // Quiet begins with the last act, so the wait for those that go unanswered counts towards it.
  const begun = await storedGames(world);
  const playing = tables.filter(({ id }) => begun.get(id).phase !== 'challenge');
  const [flaws] = await Promise.all([flawsAfterQuiet(world, playing), ...acts.flat()]);
  traces.noteEverywhere('judged');

  discord.setNetwork();
  const games = await storedGames(world);
  const running = playing.filter(
    (it) => games.get(it.id).phase === 'running' && !flaws.some(({ table }) => table === it),
  );
  for (const table of running) {
    const flaw = await tapAnyMove(boardsOf(table)[0], table.people).catch(String);
    if (flaw) flaws.push({ table, flaw });
  }
  for (const { table, flaw } of flaws.slice(0, 3))
    console.log(
      `Schedule ${table.seed}, game ${table.id}: ${flaw}\n${traces.of(table.channel)}`,
      world.logs.filter(({ job }) => job?.includes(table.id)),
    );
  expect(flaws.map(({ table, flaw }) => `schedule ${table.seed}: ${flaw}`)).toEqual([]);
  expect(running.length).toBeGreaterThan(BATCH / 2);
});
