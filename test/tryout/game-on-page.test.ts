import { expect, test } from 'vitest';
import { MAIN } from '../support/bot-process.js';
import { describeInBrowser } from '../support/browser.js';
import { be, box, send, tap } from './page-actions.js';
import { startTryout, temporaryFolder } from './run-tryout.js';

describeInBrowser('gomoku try', (open) => {
  test('two people play a whole game on a phone, by taps and typing, across a restart', async () => {
    const folder = temporaryFolder();
    let tryout = await startTryout(folder, '0', MAIN);
    const page = await open(tryout.url, 'phone');
    const log = page.getByRole('log');
    const boardAfter = (point: string) => log.getByAltText(`The last move is ${point}.`).last();
    async function play(name: string, point: string, how: 'taps' | 'typing') {
      await tryout.pause();
      await be(page, name);
      if (how === 'typing') await send(page, `/move ${point.toLowerCase()}`);
      else for (const label of [point[0], point]) await tap(page, label);
      await boardAfter(point).waitFor();
    }

    await send(page, '/challenge opponent:@Bob size:9 color:black');
    await log.getByText('@Alice challenges @Bob').waitFor();
    await be(page, 'Bob');
    await tap(page, 'Accept');
    await log.getByAltText('A 9 by 9 Gomoku board').waitFor();
    await play('Alice', 'C5', 'taps');
    await play('Bob', 'C6', 'typing');

    await tap(page, 'Open board');
    const [live] = await Promise.all([
      page.waitForEvent('popup'),
      log.getByRole('link', { name: 'Open in the browser' }).click(),
    ]);
    await live.getByLabel('C6, white').waitFor();

    await be(page, 'Carol');
    await tap(page, 'A');
    await log.getByText('Only you can see this').waitFor();

    await page.getByRole('button', { name: 'Add a person' }).click();
    await be(page, 'Dave');
    await tryout.stop();
    await page.getByText('The try-out has stopped').waitFor();
    tryout = await startTryout(folder, new URL(tryout.url).port);
    // It knocks once a second.
    await page.clock.fastForward(1000);
    await page.getByText('The try-out has stopped').waitFor({ state: 'hidden' });

    await page.reload();
    await be(page, 'Dave');
    expect(await boardAfter('C6').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
      0,
    );

    await be(page, 'Alice');
    await box(page).fill('/move d5');
    await page.getByRole('option', { name: /^D5/ }).click();
    await box(page).press('Enter');
    await boardAfter('D5').waitFor();
    await live.getByLabel('D5, black').waitFor();
    await live.close();
    for (const [white, black] of [
      ['D6', 'E5'],
      ['E6', 'F5'],
      ['F6', 'G5'],
    ]) {
      await play('Bob', white, 'taps');
      await play('Alice', black, 'taps');
    }

    await log.getByText('@Alice wins').last().waitFor();
    expect(
      await boardAfter('G5').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBeGreaterThanOrEqual(768);
    expect(await page.locator('#scroller').evaluate((chat) => chat.scrollWidth)).toBeLessThanOrEqual(390);
  }, 120_000);
});
