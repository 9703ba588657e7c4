import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { finishGame, review } from '../support/study.js';
import { startWorld, type World } from '../support/world.js';

describe('learning', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld();
  });
  afterAll(() => world.stop());

  /** Taps each button in turn, none so soon as to be the second half of a double tap. */
  async function tap(person, shown, ...labels) {
    for (const label of labels) {
      await world.pass(1300);
      shown = await person.press(shown, label);
    }
    return shown;
  }

  it('answers on the board, keeps the place, and forgets it when asked', async () => {
    const { alice } = world.newChannel();
    const first = await alice.run('learn');
    expect(first).toMatchObject({
      private: true,
      text: expect.stringMatching(/1\. Five in a row.*1\/3.*You are Black/s),
    });
    const wrong = await tap(alice, first, 'A', 'A1');
    expect(wrong.text).toContain('A1 does not make that shape. Your opponent replies at G5.');
    expect(wrong.files[0].description).toContain('10 stones');
    const right = await tap(alice, wrong, 'Try again', 'G', 'G5');
    expect([right.message.id, right.text]).toEqual([
      first.message.id,
      expect.stringContaining('G5 makes a five at C5–G5.'),
    ]);

    const second = await alice.run('learn');
    expect(second.text).toContain('2/3');
    expect((await tap(alice, second, 'Skip', 'Skip')).text).toContain('2. Blocking a four');
    const lost = await tap(alice, await alice.run('learn'), 'A', 'A1');
    expect(lost.text).toContain("A1 leaves White's four at D5–G5 unblocked.");

    const { files } = await alice.run('privacy export');
    expect(JSON.parse(String(files[0].data)).lessons).toMatchObject({ lesson: 'four', exercise: 0, finished: 'five' });
    await tap(alice, await alice.run('privacy delete'), 'Delete my data');
    await expect.poll(async () => (await alice.run('learn')).text).toMatch(/1\. Five in a row.*1\/3/);
  });

  it('gives the reason for a forbidden point, and previews for those who confirm', async () => {
    const { alice } = world.newChannel();
    await alice.run('settings', { confirm: true });
    const barred = await tap(alice, await alice.run('learn', { lesson: 'renju' }), 'I', 'I9');
    expect(barred).toMatchObject({ text: expect.stringContaining('double-three'), buttons: ['Try again', 'Skip'] });
    expect((await tap(alice, barred, 'Try again', 'J', 'J8', 'Play J8')).text).toContain('J8 makes a four-three');
    const trap = await tap(alice, await alice.run('learn'), 'H', 'H7', 'Play H7');
    expect(trap.text).toContain('The only block, I7, is forbidden to Black.');
  });

  it('leads from the last lesson to a game, whose result offers the levels beside it', async () => {
    const { alice, channel } = world.newChannel();
    const choice = await tap(alice, await alice.run('learn', { lesson: 'swap2' }), 'Skip');
    const wrong = await tap(alice, choice, 'Take White');
    expect(wrong.text).toContain('White loses from here');
    const last = await tap(alice, wrong, 'Try again', 'Take Black');
    await world.pass(1300);
    await world.acknowledged(alice.press(last, 'Play the computer'));
    await channel.waitFor('Computer (Beginner)');
    expect((await alice.run('learn')).text).toContain('1. Five in a row');

    const result = await alice.run('resign');
    expect(result.buttons.slice(0, 3)).toEqual(['Rematch', 'Easier', 'Harder']);
    const board = await tap(alice, result, 'Easier');
    expect(board.text).toMatch(/Computer \(Random\)/);
    expect(board.files[0].description).toContain('0 stones');
    expect((await tap(alice, result, 'Harder')).private).toBe(true);
  });

  it('opens a review with the shape that was missed, and offers the position and its lesson', async () => {
    const { alice, bob, channel } = world.newChannel();
    await finishGame(alice, bob);
    const summary = await review(bob, await bob.run('replay'));
    expect(summary.text).toMatch(/^\*\*Move 6 left Black's open three at H8–J8 unblocked\.\*\*/);
    expect(summary.files[1].description).toContain('6 stones');
    const lesson = await tap(bob, summary, 'Lesson: The open three');
    expect([lesson.message.id === summary.id, lesson.text]).toEqual([
      false,
      expect.stringContaining('4. The open three'),
    ]);
    await world.pass(1300);
    await world.acknowledged(bob.press(summary, 'Try it again'));
    const again = await channel.waitFor('from a set position');
    expect(again.files[0].description).toContain('5 stones');
    expect((await bob.run('hint')).text).toMatch(/[GK]8 blocks Black's open three at H8–J8\./);
  });
});
