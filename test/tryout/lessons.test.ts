// Lessons by taps alone, on a screen of 360x640. SCREENSHOTS names a folder for a picture of each step of every lesson.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judgeExercise } from '../../src/engine/exercise.js';
import { exerciseOf, following, gameOfLesson, movesLeftIn, startOf } from '../../src/lessons/attempt.js';
import { GOALS } from '../../src/lessons/lessons.js';
import { isPoint, legalActs, pointName } from '../../src/rules/index.js';
import { describeInBrowser } from '../support/browser.js';
import { be, send, tap } from './page-actions.js';
import { startTryout } from './run-tryout.js';

const { SCREENSHOTS } = process.env;

function rightAnswer(attempt) {
  const game = gameOfLesson(attempt);
  const request = { ...game.variant, moves: game.position.moves, goal: GOALS[exerciseOf(attempt).task] };
  const answers = legalActs(game)
    .filter(isPoint)
    .map((move) => ({ move, ...judgeExercise({ ...request, move, movesLeft: movesLeftIn(attempt) }) }));
  return answers.find(({ kind }) => kind === 'done') ?? answers.find(({ kind }) => kind === 'right');
}

describeInBrowser('a lesson on a small phone', (open) => {
  test('keeps the stones in view with the buttons', async () => {
    const tryout = await startTryout();
    const page = await open(tryout.url, 'smallPhone');
    await be(page, 'Alice');
    await send(page, '/learn');
    const message = page.locator('article').last();
    let shots = 0;
    async function look() {
      await message.getByRole('button', { name: /^(Skip|Next)$/ }).waitFor();
      await message.locator('[aria-busy="true"]').waitFor({ state: 'detached' });
      await message.getByAltText(/Gomoku board/).evaluate((picture) => picture.decode());
      if (SCREENSHOTS)
        await page.screenshot({ path: join(SCREENSHOTS, `lesson-${String(shots++).padStart(2, '0')}.png`) });
      const [picture, chat] = await Promise.all(
        [message.getByAltText(/Gomoku board/), page.locator('#scroller')].map((part) => part.boundingBox()),
      );
      // The top fifth of a board holds no stone that matters.
      expect(chat.y - picture.y).toBeLessThan(picture.height / 5);
    }
    async function answer(label, shows) {
      await tryout.pause();
      await tap(page, label);
      await message.getByText(shows).waitFor();
    }

    // The suite plays only the first position, to be quick.
    for (let attempt = startOf('five'); attempt; attempt = SCREENSHOTS && following(attempt)) {
      await look();
      if (exerciseOf(attempt).task === 'take') await answer('Take Black', '✅');
      for (let next = attempt, kind = ''; exerciseOf(attempt).task !== 'take' && kind !== 'done'; ) {
        const right = rightAnswer(next);
        const name = pointName(right.move);
        await tap(page, name[0]);
        await answer(name, `✅ ${name}`);
        kind = right.kind;
        next = { ...next, line: [...next.line, right.move, ...right.line] };
        if (kind !== 'done') await look();
      }
      await look();
      await answer('Next', /You are|Pick your colour|You have finished/);
    }
  }, 400_000);
});
