import { expect, test } from 'vitest';
import { goAway } from '../../src/app/matches/away.js';
import { DEFAULT_TIME } from '../../src/match/index.js';
import { show } from '../support/app.js';
import { describeInBrowser } from '../support/browser.js';
import { Phone } from './phone.js';

describeInBrowser('the live board', (open) => {
  test('says until when a player is away, and their clock stands until they are back', async () => {
    const phone = await Phone.start(open);
    const { app, page } = phone;
    await phone.open('h8', { time: DEFAULT_TIME, seat: 0 });
    await show(app, phone.id);
    await phone.hears('game', { ticking: 1 });
    const player = page.locator('.player.far');

    await goAway(app, phone.opponent, 7);
    await phone.until(async () => (await player.innerText()).includes('away until'));
    await phone.hears('game', { ticking: null });
    expect(await player.innerText()).toMatch(/away until \w+ \d+/);

    await goAway(app, phone.opponent, 0);
    await phone.hears('game', { ticking: 1 });
    await phone.until(async () => !(await player.innerText()).includes('away until'));
  });
});
