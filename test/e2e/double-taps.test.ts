// Every tap is made twice. The second falls on whatever then stands in the same spot, counted from the chat's foot.
import { afterAll, beforeAll, expect, it } from 'vitest';
import { OPENINGS } from '../../src/rules/index.js';
import { seededRandom } from '../../src/tryout/discord/network.js';
import { withDatabase } from '../support/database.js';
import { startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const SEED = 1;
const SETTLED_MS = 1500;

const gamesIn = (channel) =>
  withDatabase(world, (db) =>
    db.prepare('select id, state from matches where channel_id = ? order by created_at').all(channel.id),
  ).map(({ id, state }) => ({ id, ...JSON.parse(state) }));

/** What the people in a channel have done. The computer's moves are not theirs. */
const doneIn = (channel) =>
  gamesIn(channel).map(({ phase, actedAt, players, unaccepted, pause, outcome }) => ({
    phase,
    actedAt: actedAt.filter((_, seat) => players[seat] !== 'computer'),
    offers: unaccepted.length,
    ready: pause?.ready,
    outcome,
  }));

const currentBoard = (channel) => {
  const { id, turn } = gamesIn(channel).at(-1);
  return channel.waitFor(({ rows }) => new RegExp(`:${id}:${turn}[:"]`).test(JSON.stringify(rows)));
};

async function tapTwice({ channel, random }, person, message, label, meanwhile = async () => {}) {
  const rows = message.rows.toReversed().map(({ components }) => components.findIndex((each) => each.label === label));
  const row = rows.findIndex((index) => index >= 0);
  world.discord.skip(SETTLED_MS);
  const firstAt = world.discord.now();
  const reply = await person.press(message, label);
  const meant = doneIn(channel);
  await meanwhile();

  const taken = world.discord.now() - firstAt;
  world.discord.skip(Math.max(0, Math.round(150 + 750 * random() - taken)));
  const foot = person.messages().at(-1);
  const under = foot.rows.toReversed()[row]?.components[rows[row]];
  // On a busy machine the moment may have passed, and the tap would then be one of its own.
  if (under && !under.disabled && taken <= 900) {
    // A tap that is ignored gets no reply to wait for.
    await Promise.race([person.press(foot, { customId: under.custom_id }), world.settle()]);
    expect(doneIn(channel), `${label}, then ${under.label}`).toEqual(meant);
  }
  return reply;
}

async function sceneWith(picker: string) {
  const scene = { ...world.newChannel(), random: seededRandom(SEED) };
  for (const person of [scene.alice, scene.bob]) await person.run('settings', { picker });
  return scene;
}

/** Any button that picks or plays. */
function anyMove({ rows }, random) {
  const buttons = rows
    .flatMap(({ components }) => components)
    .filter(({ custom_id, disabled, style }) => !disabled && style !== 4 && /^(act|column):(?!.*pass)/.test(custom_id));
  return buttons[Math.floor(random() * buttons.length)].label;
}

it.each(OPENINGS.flatMap((opening) => ['columns', 'pad'].map((picker) => [opening, picker])))(
  'does nothing more in any step of %s, by %s',
  async (opening, picker) => {
    const scene = await sceneWith(picker);
    const { alice, bob, channel, random } = scene;
    await tapTwice(scene, bob, (await alice.run('challenge', { opponent: bob, opening })).message, 'Accept');
    while (
      gamesIn(channel)[0]
        .acts.split(' ')
        .filter((act) => /^[a-o]\d/.test(act)).length < 7
    ) {
      const board = await currentBoard(channel);
      const name = /(Alice|Bob)'s turn/.exec(board.buttons.join())?.[1];
      const mover = [alice, bob].find(({ user, mention }) =>
        name ? user.name === name : board.text.split('\n').at(-1).startsWith(mention),
      );
      await tapTwice(scene, mover, board, anyMove(board, random));
    }
  },
);

it("plays no stone after the computer's reply, a takeback or Rematch", async () => {
  const scene = await sceneWith('pad');
  const { alice, channel, random } = scene;
  const ownTurn = () => expect.poll(() => alice.messages().at(-1).text).toContain(`${alice.mention} to move`);
  await alice.run('computer', { level: 'random', size: 5 });
  for (let move = 0; move < 4; move++) {
    const board = await currentBoard(channel);
    await tapTwice(scene, alice, board, anyMove(board, random), ownTurn);
  }
  await tapTwice(scene, alice, (await alice.press(await currentBoard(channel), 'More')).message, 'Undo', ownTurn);
  await tapTwice(scene, alice, (await alice.run('resign')).message, 'Rematch', ownTurn);
  expect(gamesIn(channel).map(({ acts }) => acts.split(' ').length)).toEqual([6, 1]);
});

it("neither resigns, passes nor skips a match's result", async () => {
  const scene = await sceneWith('columns');
  const { alice, bob, channel } = scene;
  await startGame(alice, bob, { rule: 'renju', games: 2, from: 'a1 b1 a2 b2 a3 b3 a4 b4' });
  for (const label of ['Resign', 'Pass', 'Draw']) await tapTwice(scene, alice, await currentBoard(channel), label);
  await tapTwice(scene, bob, await channel.waitFor('offers a draw'), 'Decline');
  expect(gamesIn(channel)).toMatchObject([{ phase: 'running', actedAt: [null, null] }]);

  const column = await tapTwice(scene, alice, await currentBoard(channel), 'A');
  const result = await tapTwice(scene, alice, column.message, 'A5');
  expect(gamesIn(channel)).toMatchObject([{ pause: { ready: [false, false] } }]);
  await tapTwice(scene, alice, result.message, 'Next game');
  await tapTwice(scene, bob, await currentBoard(channel), 'Next game', () => currentBoard(channel));
  expect(gamesIn(channel)[1]).toMatchObject({ actedAt: [null, null] });
});
