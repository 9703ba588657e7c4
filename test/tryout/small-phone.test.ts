// Whole games by taps alone, on a screen of 360x640. SCREENSHOTS names a folder for a picture of each turn.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { be, send, tap } from './page-actions.js';
import { startTryout, type Tryout } from './run-tryout.js';

const board = (page: Page) =>
  page
    .locator('article')
    .filter({ has: page.getByAltText(/Gomoku board/) })
    .last();

/** The board's text and buttons that are wholly on the screen, with the chat at its foot. */
function inView(page: Page): Promise<string> {
  return board(page).evaluate((message) => {
    const chat = document.getElementById('scroller');
    chat.scrollTop = 0;
    const room = chat.getBoundingClientRect();
    const walker = document.createTreeWalker(message, NodeFilter.SHOW_TEXT);
    let seen = '';
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const range = document.createRange();
      range.selectNode(node);
      const { top, bottom, right } = range.getBoundingClientRect();
      if (top >= room.top && bottom <= room.bottom && right <= room.right) seen += `${node.textContent} `;
    }
    return seen;
  });
}

/** How many pixels of the picture are above the chat's top. */
const pictureHidden = (page: Page): Promise<number> =>
  board(page)
    .getByAltText(/Gomoku board/)
    .evaluate(
      (picture) =>
        document.getElementById('scroller').getBoundingClientRect().top - picture.getBoundingClientRect().top,
    );

/** Checks that the player can see whose turn it is together with their button, and taps it. */
async function turnOf(tryout: Tryout, page: Page, name: string, ...labels: string[]) {
  await tryout.pause();
  await be(page, name);
  for (const label of labels) {
    await board(page).getByRole('button', { name: label, exact: true }).click({ trial: true });
    const seen = await inView(page);
    expect(seen).toMatch(new RegExp(`${name}('s turn| +to |,)`));
    expect(seen).toContain(`${label} `);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${Date.now()}-${name}-${label}.png`) });
    await tap(page, label);
    await board(page).locator('[aria-busy="true"]').waitFor({ state: 'detached' });
  }
}

async function challenge(page: Page, options: string) {
  await be(page, 'Alice');
  await send(page, `/challenge @Bob color:black ${options}`);
  await be(page, 'Bob');
  await tap(page, 'Accept');
}

describeInBrowser('on a small phone', (open) => {
  test('a whole game is played on the pad', async () => {
    const tryout = await startTryout();
    const page = await open(tryout.url, 'smallPhone');
    for (const name of ['Alice', 'Bob']) {
      await be(page, name);
      await send(page, '/settings picker:pad');
      await page.getByText('Only you can see this').waitFor();
      await tap(page, 'Dismiss message');
    }
    await challenge(page, '');
    for (const [index, taps] of ['H8', 'H9', 'I8', 'I9', 'J8', 'J9', '← G8', 'G9', 'F8'].entries()) {
      await turnOf(tryout, page, index % 2 === 0 ? 'Alice' : 'Bob', ...taps.split(' '));
      // The first boards also give the terms, and teach. The picture's top 12 px hold only the columns' letters.
      if (index >= 2 && index < 8) expect(await pictureHidden(page)).toBeLessThanOrEqual(12);
    }
    await board(page).getByText('@Alice wins').waitFor();
    expect(await page.locator('#scroller').evaluate((chat) => chat.scrollWidth)).toBeLessThanOrEqual(360);
  }, 120_000);

  test('a whole Soosyrv-8 opening is played by taps, with the number in view when colours are chosen', async () => {
    const tryout = await startTryout();
    const page = await open(tryout.url, 'smallPhone');
    await challenge(page, 'rule:renju opening:soosyrv-8');
    await turnOf(tryout, page, 'Alice', 'H8', 'H', 'H9', 'J', 'J10');
    await turnOf(tryout, page, 'Bob', 'Take White', 'G', 'G7', '2');
    await be(page, 'Alice');
    expect(await inView(page)).toMatch(/\b2\b[^\n]*fifth|fifth[^\n]*\b2\b/);
    await turnOf(tryout, page, 'Alice', 'Take Black', 'I', 'I8', 'I', 'I9');
    await turnOf(tryout, page, 'Bob', 'I9', 'G', 'G8');
    await board(page).getByAltText('6 stones. The last move is G8.').waitFor();
    expect(await inView(page)).toMatch(/Alice('s turn| +to move)/);
  }, 120_000);
});
