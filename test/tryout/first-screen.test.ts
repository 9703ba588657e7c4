// From the welcome to a game, with nothing typed, on a screen of 360x640. SCREENSHOTS names a folder for pictures.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { be, box, tap } from './page-actions.js';
import { startTryout } from './run-tryout.js';

/** Taps a button that a stranger would find without scrolling. */
async function tapInView(page: Page, name: string) {
  const button = page.getByRole('log').getByRole('button', { name, exact: true }).last();
  const { y, height } = await button.boundingBox();
  const chat = await page.locator('#scroller').boundingBox();
  expect([y >= chat.y, y + height <= chat.y + chat.height], name).toEqual([true, true]);
  await shoot(page, name);
  await tap(page, name);
}

async function shoot(page: Page, name: string) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: join(process.env.SCREENSHOTS, `${Date.now()}-${name}.png`) });
}

describeInBrowser('the first screen', (open) => {
  test('the welcome leads to a first move against the computer in four taps', async () => {
    const page = await open((await startTryout()).url, 'smallPhone');
    for (const name of ['Play', 'Play the computer', 'H', 'H8']) await tapInView(page, name);
    await page.getByAltText('2 stones').waitFor();
  }, 60_000);

  test('two people reach one board in two taps each, and a third challenges from a menu', async () => {
    const page = await open((await startTryout()).url, 'smallPhone');
    for (const name of ['Alice', 'Bob']) {
      await be(page, name);
      await tapInView(page, 'Play');
      await tapInView(page, 'Play someone');
      await page.getByText(name === 'Alice' ? 'challenges anyone' : 'You are playing').waitFor();
      await shoot(page, name);
    }
    await page.getByAltText(/Gomoku board/).waitFor();
    await be(page, 'Carol');
    await page.getByRole('button', { name: 'Chats and language' }).click();
    await page.getByRole('button', { name: "Bob's menu" }).click();
    await shoot(page, 'menu');
    await page.getByRole('button', { name: 'Challenge to Gomoku' }).click();
    await page.getByText('@Carol challenges @Bob').waitFor();
    await shoot(page, 'challenged');
    await tap(page, '/play');
    expect(await box(page).inputValue()).toBe('/play ');
  }, 60_000);
});
