import { expect, it, onTestFinished } from 'vitest';
import { MINUTE } from '../../src/match/index.js';
import { expectTrueBoards } from '../support/boards.js';
import { idOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld } from '../support/world.js';

it('pings once, after a few minutes, someone who was taken to be watching and was not', async () => {
  const world = await startWorld();
  onTestFinished(() => world.stop());
  const pings = new Map<string, string[]>();
  async function repliedAtOnce(how: 'tap' | 'type', settings = {}) {
    const scene = world.newChannel();
    const { alice, bob } = scene;
    await bob.run('settings', settings);
    await startGame(alice, bob);
    const before = await playMoves(alice, bob, 'h8 h9');
    const board = await (how === 'tap' ? tapPoint(alice, before, 'A1') : playMoves(alice, bob, 'a1'));
    expect(board.pinged).toEqual([]);
    return { ...scene, id: idOf(board) };
  }
  const [tapped, typed, optedOut, present] = [
    await repliedAtOnce('tap'),
    await repliedAtOnce('type'),
    await repliedAtOnce('type', { reminders: false }),
    await repliedAtOnce('type'),
  ];
  await present.bob.run('move', { at: 'b2' });
  await world.settle();
  world.discord.onMessage(({ id, pinged }) => pings.set(id, pinged));
  const pinged = () => [...pings.values()].flat().sort();

  await world.pass(5 * MINUTE);
  const expected = [tapped.bob.id, typed.bob.id, present.alice.id].sort();
  await expect.poll(pinged, { timeout: 15_000 }).toEqual(expected);
  await world.pass(10 * MINUTE);
  expect(pinged()).toEqual(expected);
  await expectTrueBoards(world, tapped, typed, optedOut, present);
});
