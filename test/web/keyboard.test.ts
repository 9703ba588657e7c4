import { expect, test } from 'vitest';
import { rematch } from '../../src/app/matches/rematch.js';
import { describeInBrowser } from '../support/browser.js';
import { A_MOMENT_MS, Phone } from './phone.js';

describeInBrowser('the live board by keyboard', (open) => {
  test('keeps the focus, gives it to questions, closes them by Escape, and says what happened', async () => {
    const phone = await Phone.start(open);
    const { page, app } = phone;
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    const spoken = async () =>
      (await page.locator('[aria-live], [role=alert], [role=status]').allTextContents()).join(' ');
    const sent = () => page.evaluate(() => traffic.sent.splice(0));
    async function press(name: string, ...keys: string[]) {
      await page.getByRole('button', { name, exact: true }).focus();
      await phone.wait(A_MOMENT_MS);
      for (const key of keys) await page.keyboard.press(key);
    }
    await phone.open('h8 i9 k6 pass');
    expect(await spoken()).toContain('Your turn Maximilian the Unready passed.');

    await press('Step back', 'Enter', 'Enter');
    expect(await spoken()).toContain('Earlier position: move 2 of 4');
    await press('Last move', 'Enter');

    for (const key of ['Enter', 'Space']) {
      await press('Pass', key, key);
      expect([await focused(), await spoken()]).toEqual([
        'Keep playing',
        expect.stringContaining('this draws the game'),
      ]);
      await page.keyboard.press('Escape');
      expect([await focused(), await sent()]).toEqual(['Pass', []]);
    }

    await press('A1');
    await phone.opponentDoes({ type: 'offer', kind: 'draw' });
    expect(await focused()).toBe('Decline');
    await page.keyboard.press('Escape');
    await phone.hears('game', { offer: null });
    expect([await focused(), await sent()]).toEqual(['A1', ['answer']]);

    await press('Undo', 'Enter');
    await phone.hears('game', { offer: { kind: 'undo', seat: 0, turn: (await phone.stored()).match.turn } });
    await phone.opponentDoes({ type: 'answer', accept: true });
    expect(await spoken()).toContain('A move was taken back.');
    expect(await spoken()).not.toContain('I9');

    await phone.opponentDoes({ type: 'resign' });
    await phone.hears('sequel', { sequel: 'may-ask' });
    await press('Rematch', 'Enter');
    await phone.hears('sequel', { sequel: 'asked' });
    await page.keyboard.press('Enter');
    expect([await focused(), await sent()]).toEqual(['Cancel', ['offer', 'rematch']]);
    await rematch(app, phone.opponent, await phone.stored());
    await phone.arrive();
    expect(await focused()).toBe('H8');
  });
});
