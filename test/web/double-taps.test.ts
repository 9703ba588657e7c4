import { expect, test } from 'vitest';
import { sequelOf } from '../../src/app/live/sequels.js';
import { startComputerGame } from '../../src/app/matches/computer.js';
import { rematch } from '../../src/app/matches/rematch.js';
import { act } from '../../src/app/matches/turns.js';
import { describeAct } from '../../src/i18n/describe-rules.js';
import { wordsIn } from '../../src/i18n/index.js';
import { gameIn, statusOf } from '../../src/match/index.js';
import { DEFAULT_VARIANT, isPoint, legalActs, OPENINGS, writeAct, writeActs } from '../../src/rules/index.js';
import { seededRandom } from '../../src/tryout/index.js';
import { askersIn, newPlace, passTime, playAll } from '../support/app.js';
import { describeInBrowser } from '../support/browser.js';
import { seedOr } from '../support/seed.js';
import { A_MOMENT_MS, Phone, SIDEWAYS, UPRIGHT } from './phone.js';

/** Each opening to its end, as the acts that lead to the first phase to try, and those that follow it. */
const PATHS = [
  ['free', '', 'h8'],
  ['free', 'h8 i9 k6', 'pass'],
  ['pro', '', 'h8 i9 k6'],
  ['long-pro', 'h8 i9', 'l6'],
  ['swap', 'h8 i9', 'k6 black'],
  ['swap2', '', 'h8 i9 k6 add-two a1 a2 white'],
  ['soosyrv-8', '', 'h8 i9 j7 white h9 2 black a1 a2 a1 b5'],
  ['taraguchi-10', '', 'h8 white i9 black j7 white h9 black k6 white'],
  ['taraguchi-10', 'h8 white i9 black j7 white h9 offer-ten', ''],
  ['taraguchi-10', 'h8 white i9 black j7 white h9 offer-ten a1 a2 a3 a4 a5 a6 a7 a8 a9', 'a10'],
];
const PHASES = PATHS.flatMap(([opening, first, rest]) => {
  const later = rest.split(' ').filter(Boolean);
  return [first, ...later.map((_, at) => [first, ...later.slice(0, at + 1)].join(' ').trim())].map((acts) => [
    opening,
    acts,
  ]);
});
const FIVE = 'h8 a1 h9 a2 h10 a3 h11 a5 h12';

/** Runs in the page: a tap on whatever is at the spot, or at a spot on the named button. Says what it changed. */
async function tap({ name, spot, pauseBeforeMs = 0, pauseAfterMs = 0 }) {
  if (pauseBeforeMs) await window.passTime(pauseBeforeMs);
  const shown = () =>
    [...document.querySelectorAll('.question, dialog[open] h2, dialog[open] :checked, .move[aria-current]')]
      .map((it) => it.textContent)
      .join();
  const before = shown();
  let [x, y] = spot;
  if (name) {
    const button = [...document.querySelectorAll('button')].find(
      (it) => (it.ariaLabel?.split(',')[0] ?? it.textContent) === name && it.checkVisibility(),
    );
    if (!button) throw new Error(`No ${name} in: ${document.body.textContent}`);
    const { left, top, width, height } = button.getBoundingClientRect();
    [x, y] = [left + x * width, top + y * height];
  }
  const event = { bubbles: true, clientX: x, clientY: y, detail: 1, pointerType: 'touch' };
  for (const type of ['pointerdown', 'click'])
    document.elementFromPoint(x, y).dispatchEvent(new PointerEvent(type, event));
  // The page draws in a microtask.
  await null;
  const result = { spot: [x, y], sent: traffic.sent.splice(0), isChanged: shown() !== before };
  if (pauseAfterMs) await window.passTime(pauseAfterMs);
  return result;
}

function tapper(phone: Phone) {
  const random = seededRandom(seedOr(1));
  const { page } = phone;
  const anywhere = () => [0.15 + 0.7 * random(), 0.15 + 0.7 * random()];
  const NOTHING = { sent: [], isChanged: false };
  const strayTap = (pauseBeforeMs: number, name: string | null, spot: number[]) =>
    page.evaluate(tap, { name, spot, pauseBeforeMs, pauseAfterMs: A_MOMENT_MS });
  return {
    random,
    /** The first tap must send `request`, or else change the page. The second comes after `meanwhile`, and must do nothing. */
    async twice(name: string, request: string | null = null, meanwhile = async () => {}) {
      const gapMs = 150 + Math.round(750 * random());
      const before = await phone.stored();
      const where = `${name} twice in ${gapMs} ms, ${before.match.terms.variant.opening} "${before.match.acts}"`;
      const { spot, ...first } = await page.evaluate(tap, { name, spot: anywhere() });
      expect(first, where).toMatchObject(request ? { sent: [request] } : { sent: [], isChanged: true });
      if (request && !/rematch|hint/.test(request)) {
        await expect
          .poll(async () => JSON.stringify(marksOf(await phone.stored())), { interval: 2, timeout: 15_000 })
          .not.toBe(JSON.stringify(marksOf(before)));
        await phone.catchUp();
      }
      await meanwhile();
      expect(await strayTap(gapMs, null, spot), where).toMatchObject(NOTHING);
    },
    /** What has only just come takes no tap. */
    async tooSoon(name: string) {
      expect(await strayTap(Math.round(900 * random()), name, anywhere()), name).toMatchObject(NOTHING);
    },
  };
}

const marksOf = ({ match: { turn, offer, pause } }) => [turn, offer, pause];
const places = (phone: Phone) =>
  phone.page.$$eval('.board, .choices button, .actions .tool', (all) =>
    all.map((it) => it.getBoundingClientRect().toJSON()),
  );

describeInBrowser('a double tap on the live board', (open) => {
  test('does once what its control says, in every phase of every opening', { timeout: 180_000 }, async () => {
    expect(new Set(PHASES.map(([opening]) => opening))).toEqual(new Set(OPENINGS));
    const phone = await Phone.start(open);
    const { twice, tooSoon, random } = tapper(phone);
    const { app } = phone;

    for (const [opening, acts] of PHASES) {
      await phone.turn(random() < 0.5 ? UPRIGHT : SIDEWAYS);
      await phone.open(acts, { opening });
      const { game, actions } = statusOf((await phone.stored()).match, phone.seat);
      async function replay() {
        const missing = game.acts.slice(gameIn((await phone.stored()).match).acts.length);
        await playAll(app, phone.id, phone.people, writeActs(missing));
        await phone.catchUp();
        await phone.wait(A_MOMENT_MS);
      }

      await twice('Draw', 'offer', () => phone.opponentDoes({ type: 'answer', accept: false }));
      if (actions.undo.isReady) {
        await twice('Undo', 'offer', () => phone.opponentDoes({ type: 'answer', accept: true }));
        await replay();
      }
      for (const name of actions.pass ? ['Resign', 'Pass'] : ['Resign']) {
        await twice(name);
        await twice('Keep playing');
      }

      const before = await places(phone);
      await phone.opponentDoes({ type: 'offer', kind: 'draw' });
      expect(await places(phone)).toEqual(before);
      await tooSoon('Accept');
      await twice('Decline', 'answer');
      if (game.actors.includes(1 - phone.seat)) {
        await phone.opponentDoes({ type: 'offer', kind: 'undo' });
        await tooSoon('Accept');
        await twice('Accept', 'answer');
        await replay();
      }

      const points = legalActs(game).filter(isPoint);
      for (const step of points.length > 0 ? [points[Math.floor(random() * points.length)]] : legalActs(game)) {
        await twice(describeAct(wordsIn('en'), step), 'play');
        expect((await phone.stored()).match.acts).toBe(`${acts} ${writeAct(step)}`.trim());
        await act(app, phone.me, await phone.stored(), { type: 'offer', kind: 'undo' });
        await phone.opponentDoes({ type: 'answer', accept: true });
        await phone.wait(A_MOMENT_MS);
      }

      const isPassing = actions.pass && random() < 0.7;
      await twice(isPassing ? 'Pass' : 'Resign');
      await twice(isPassing ? 'Yes, pass' : 'Yes, resign', isPassing ? 'play' : 'resign');
    }
  });

  test('takes back one move against the computer, and a hint of several stones is played whole', async () => {
    const phone = await Phone.start(open);
    const { twice } = tapper(phone);
    const { app, page } = phone;
    const acts = async () => gameIn((await phone.stored()).match).acts.length;
    async function start(level, opening) {
      phone.people = askersIn(newPlace(), 1);
      const request = { level, variant: { ...DEFAULT_VARIANT, opening }, color: 'black', dunce: false } as const;
      phone.id = (await startComputerGame(app, phone.me, request)).id;
      await phone.follow(phone.me);
    }
    async function replied() {
      await passTime(app, 0);
      await expect
        .poll(async () => statusOf((await phone.stored()).match, 0).waitsFor, { timeout: 15_000 })
        .toBe('you');
      await phone.catchUp();
    }

    await start('even', 'free');
    for (const point of ['A1', 'O15']) await twice(point, 'play', replied);
    await twice('Undo', 'offer');
    expect(await acts()).toBe(2);
    await twice('Resign');
    await twice('Yes, resign', 'resign');
    expect(await page.locator('main').innerText()).toMatch(/Computer \(Even, step \d+\).*eases off/s);

    await start('random', 'swap2');
    await twice('Hint', 'hint', () => phone.hears('hint', { type: 'hint' }));
    await page.getByRole('button', { name: 'Play these' }).tap();
    await expect.poll(acts, { timeout: 15_000 }).toBeGreaterThanOrEqual(3);
  });

  test('does nothing unmeant between games, and the page says how they stand', async () => {
    const phone = await Phone.start(open);
    const { twice, tooSoon } = tapper(phone);
    const { app, page } = phone;
    const sequel = (sequel: string) => () => phone.hears('sequel', { sequel });
    const text = () => page.locator('main').innerText();
    const carriedOn = () => phone.arrive();

    await phone.open(FIVE.slice(0, -4), { games: 3 });
    await twice('Settings');
    await twice('Back');
    await twice('Resign');
    expect(await text()).toContain('You lose this game. The match goes on.');
    await twice('Keep playing');
    await twice('H12', 'play', sequel('awaited'));
    await twice('Next game', 'ready');
    expect(await text()).toMatch(/wins with five.*the next game opens by itself/s);
    await phone.opponentDoes({ type: 'ready' });
    await carriedOn();
    expect(await text()).toMatch(/Last game: Aleksandra Wiśniewska made five/);

    await phone.opponentDoes({ type: 'play', acts: 'h8' });
    await tooSoon('A1');
    await phone.opponentDoes({ type: 'resign' });
    await tooSoon('A1');
    await passTime(app, 15_000);
    await carriedOn();
    await phone.wait(A_MOMENT_MS);
    await twice('Resign');
    expect(await text()).toContain('That ends the match, and Aleksandra Wiśniewska wins it.');
    await twice('Yes, resign', 'resign', sequel('may-ask'));
    expect(await text()).toContain('Aleksandra Wiśniewska wins the match!');

    const opponentAsks = async () => rematch(app, phone.opponent, await phone.stored());
    await twice('Rematch', 'rematch', sequel('asked'));
    await twice('Cancel', 'no-rematch', sequel('may-ask'));
    await opponentAsks();
    await sequel('invited')();
    await tooSoon('Accept');
    await twice('Decline', 'no-rematch', sequel('may-ask'));
    await twice('Rematch', 'rematch', sequel('asked'));
    const { next } = await sequelOf(app, phone.opponent.userId, await phone.stored());
    await act(app, phone.opponent, next, { type: 'decline' });
    await sequel('may-ask')();
    expect(await text()).toContain('Maximilian the Unready declined the rematch.');
    await opponentAsks();
    await sequel('invited')();
    await phone.wait(A_MOMENT_MS);
    await twice('Accept', 'rematch', carriedOn);

    const [spectator] = askersIn(phone.me.place, 1);
    await phone.follow(spectator);
    await phone.opponentDoes({ type: 'resign' });
    expect(await text()).toContain('The match ends here.');
    await opponentAsks();
    await rematch(app, phone.me, await phone.stored());
    await carriedOn();
    expect(await text()).toContain('Watching');
    expect((await phone.stored()).match.phase).toBe('running');
  });
});
