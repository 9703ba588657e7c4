import { expect, test } from 'vitest';
import { rematch } from '../../src/app/matches/rematch.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import { describeInBrowser } from '../support/browser.js';
import { A_MOMENT_MS, Phone, SIDEWAYS, UPRIGHT } from './phone.js';

const TARAGUCHI = 'h8 white i9 black j7 white h9';
const FIVE = 'h8 a1 h9 a2 h10 a3 h11 a5 h12';

const offering = (kind: string) => (phone: Phone) => phone.opponentDoes({ type: 'offer', kind });
const tapping = (label: string) => (phone: Phone) =>
  phone.page.locator(`.tool:has-text("${label}")`).dispatchEvent('click');
async function askRematch(phone: Phone) {
  await rematch(phone.app, phone.opponent, await phone.stored());
  await phone.hears('sequel', { sequel: 'invited' });
}

/** The fullest that each kind of screen gets, and how many buttons it has under the board. */
const SCREENS = [
  ['swap2’s choice', 'h8 i9 k6', { opening: 'swap2' }, null, 6],
  ['ten fifth moves, and an offer', TARAGUCHI, { opening: 'taraguchi-10' }, offering('undo'), 8],
  ['the count, and an offer', 'h8 i9 j7 white h9', { opening: 'soosyrv-8' }, offering('draw'), 13],
  ['a pass that would draw', 'h8 i9 k6 pass', {}, tapping('Pass'), 2],
  ['resigning a match', '', { games: 3 }, tapping('Resign'), 2],
  ['play', 'h8 i9 k6 pass', {}, null, 4],
  ['between games', FIVE, { games: 3 }, null, 7],
  ['a rematch', FIVE, {}, askRematch, 8],
] as const;

/** Runs in the page: picks the language, and says whether its words have come. */
function isSwitchedTo([language, label]: string[]) {
  const select = document.querySelectorAll('select')[1];
  if (select.value !== language) Object.assign(select, { value: language }).dispatchEvent(new Event('change'));
  return [...document.querySelectorAll('dialog label')].some(({ textContent }) => textContent === label);
}

/** Runs in the page: what is not wholly in sight, or is too small to tap. */
function faultsInSight(buttons: number) {
  const faults = [];
  const wanted = [
    ...document.querySelectorAll('.board, .clock, .status h2, .question p, header > button, .actions button'),
  ];
  const shown = wanted.filter((element) => element.checkVisibility());
  const count = (selector) => shown.filter((element) => element.matches(selector)).length;
  if (count('.actions button') !== buttons || count('.clock') !== 2) faults.push('something is missing');
  for (const element of shown) {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const corners = [left + 4, right - 4].flatMap((x) =>
      [top + 4, bottom - 4].map((y) => document.elementFromPoint(x, y)),
    );
    const isInSight =
      corners.every((there) => element.contains(there)) && element.scrollWidth <= element.clientWidth + 1;
    const least = element.matches('.board') ? 260 : element.matches('button') ? 28 : 0;
    if (!isInSight || Math.min(width, height) < least) faults.push(`${element.className} ${element.textContent}`);
  }
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');
  return faults;
}

describeInBrowser('the live board on a small phone', (open) => {
  test('has the board, both clocks and every choice in sight, either way up and in every language', async () => {
    const phone = await Phone.start(open);
    const { page } = phone;
    const faults = [];
    for (const [name, acts, terms, prepare, buttons] of SCREENS) {
      await phone.open(acts, terms);
      if (acts === FIVE) await phone.hears('sequel', { type: 'sequel' });
      await prepare?.(phone);
      for (const size of [UPRIGHT, SIDEWAYS]) {
        await phone.turn(size);
        for (const language of LANGUAGES.toReversed()) {
          const label = wordsIn(language).live.settings.numbers;
          await phone.until(() => page.evaluate(isSwitchedTo, [language, label]));
          await phone.wait(A_MOMENT_MS);
          const found = await page.evaluate(faultsInSight, buttons);
          faults.push(...found.map((fault) => `${name}, ${size.width} wide, ${language}: ${fault}`));
        }
      }
    }
    expect(faults).toEqual([]);
  });
});
