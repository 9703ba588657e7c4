import { afterAll, beforeAll, expect, it } from 'vitest';
import { boardsOf } from '../support/boards.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

/** A tap that is no part of a double tap. */
function press(person, target, label) {
  world.discord.skip(1500);
  return person.press(target, label);
}

/** Alice is Black and has played H8. */
async function newGame(options = {}) {
  const scene = world.newChannel();
  const { alice, bob, channel } = scene;
  const id = idOf(await startGame(alice, bob, options));
  await playMoves(alice, bob, 'H8');
  const board = async () => {
    await world.settle();
    const boards = boardsOf({ id, channel });
    expect(boards).toHaveLength(1);
    return boards[0];
  };
  const tryMoves = async (person, points: string) => {
    let shown = await press(person, await board(), 'Try moves');
    for (const point of points.split(' ')) shown = await tapPoint(person, shown, point);
    return shown;
  };
  return { ...scene, board, tryMoves };
}

it('answers at once after a restart, tells the planner, and shows the others nothing more', async () => {
  const { alice, bob, carol, board, tryMoves } = await newGame();
  const saved = await press(alice, await tryMoves(alice, 'A1 H9 A2 O15'), 'Save plan');
  expect(saved).toMatchObject({
    private: true,
    text: expect.stringMatching(/Your plan.*\n- A1 → \*\*H9\*\*, A2 → \*\*O15/),
  });
  await world.restart();

  await tapPoint(bob, await board(), 'A1');
  expect(await board()).toMatchObject({ pinged: [alice.id], text: expect.stringMatching(/answered at once: H9/) });
  expect((await press(bob, await board(), 'Try moves')).text).not.toMatch(/O15|Your plan/);
  expect((await press(carol, await board(), 'Try moves')).buttons).toEqual([]);
  expect(JSON.stringify(bob.messages().map(({ text }) => text))).not.toContain('O15');
  expect((await press(alice, await board(), 'Try moves')).text).toMatch(/plan played \*\*H9[\s\S]*- A2 → \*\*O15/);

  // Her plan has just moved, but she is not watching.
  world.discord.skip(1500);
  await tapPoint(bob, await board(), 'B1');
  expect(await board()).toMatchObject({ pinged: [alice.id] });
  expect(await movesOf(alice)).toBe('h8 a1 h9 b1');
});

it('plays the first move with a plan, and chat shows where two plans end', async () => {
  const { alice, bob, board, tryMoves } = await newGame();
  await press(alice, await tryMoves(alice, 'A1 H9 A2 H10'), 'Save plan');
  const tried = await tryMoves(bob, 'A1 H9 A2 H10 A3');
  expect(tried.buttons).not.toContain('Save plan');
  expect(await movesOf(bob)).toBe('h8');
  expect((await press(bob, tried, 'Play and plan')).text).toMatch(/plan played \*\*A2[\s\S]*You played \*\*A1/);
  expect(await board()).toMatchObject({ pinged: [alice.id], text: expect.stringMatching(/H9.*H10\n.*A2.*A3/) });
  expect(await movesOf(bob)).toBe('h8 a1 h9 a2 h10 a3');
});

it('plays nothing by a second tap or from a board that is out of date, and only the first move by Play', async () => {
  const { alice, bob, tryMoves } = await newGame();
  const tried = await tryMoves(bob, 'A1 H9 A2');
  const play = tried.message.button('Play A1');
  // Play comes to stand in the last row, beside the column's Back.
  await press(bob, tried, 'B');
  await press(bob, tried, 'Back');
  expect((await world.acknowledged(bob.press(tried, 'Play A1'))).kind).toBe('nothing');
  expect(await movesOf(bob)).toBe('h8');
  await press(bob, tried, 'Play A1');
  await playMoves(alice, bob, 'H9');
  expect((await press(bob, tried, play)).text).toContain('out of date');
  expect(await movesOf(bob)).toBe('h8 a1 h9');
});

it('drops a plan, and is offered behind More and in My turns, but not on a fast clock', async () => {
  const { alice, bob, tryMoves } = await newGame();
  await press(alice, await press(alice, await tryMoves(alice, 'A1 H9'), 'Save plan'), 'Drop plan');
  const turns = await press(bob, await bob.run('games'), 'My turns');
  world.discord.skip(1500);
  const played = await tapPoint(bob, turns, 'A1');
  expect(await movesOf(bob)).toBe('h8 a1');
  expect((await press(bob, played, 'Try moves')).message.id).not.toBe(turns.message.id);
  expect((await press(bob, played, 'More')).buttons).toContain('Try moves');
  expect((await (await newGame({ clock: '10+5' })).board()).buttons).not.toContain('Try moves');
});
