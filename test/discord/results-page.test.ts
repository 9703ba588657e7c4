import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { joinTournament } from '../../src/app/tournaments/entries.js';
import { finishedGamesIn } from '../../src/app/tournaments/history.js';
import { createTournament } from '../../src/app/tournaments/open.js';
import { startTournament } from '../../src/app/tournaments/organise.js';
import { loadFull, placingsOf, playerAt } from '../../src/app/tournaments/tournament.js';
import { FORMATS } from '../../src/competition/index.js';
import { exportedGame } from '../../src/discord/tournaments/views/exported-game.js';
import { exportMessage } from '../../src/discord/tournaments/views/files.js';
import { standingsMessage } from '../../src/discord/tournaments/views/standings.js';
import { wordsIn } from '../../src/i18n/index.js';
import { loadTournament } from '../../src/store/tournaments.js';
import { allowed, askersIn, newPlace, passTime, playAll, startApp } from '../support/app.js';
import { describeInBrowser } from '../support/browser.js';

const TITLE = '</title><img src=x> "Cup" & <@123456789012345678> <:gold:123456789012345678>';
/** The last player's name is not known. */
const NAMES = ['</script><script>alert(1)</script>', 'W'.repeat(32), '\u202eمحمد "&amp;\'', '山田たろう🔥', ''];
const MOVES = 'h8 a1 h9 o15 h10 a15 h11 o1 h12';

/** Played to its end, with every game won by its opener, and exported. */
async function exported(format, { language = 'en', ...wanted } = {}) {
  const app = await startApp();
  app.clock.setBy(Date.parse('2040-01-06T12:00Z') - app.clock.now());
  const people = askersIn(newPlace(), NAMES.length);
  const shape = format === 'arena' ? { length: '10s' } : { break: '0' };
  const { id } = allowed(await createTournament(app, people[0], { name: TITLE, format, ...shape, ...wanted }));
  for (const person of people) allowed(await joinTournament(app, person, id));
  allowed(await startTournament(app, people[0], id));
  const read = async () => loadFull(app.database.sql, await loadTournament(app.database.sql, id));
  let full = await read();
  for (; full.tournament.phase === 'running'; full = await read()) {
    for (const { matchId, outcome } of full.pairings) if (outcome === null) await playAll(app, matchId, people, MOVES);
    await passTime(app, 3000);
  }

  const words = wordsIn(language);
  const names = new Map(people.map(({ userId }, index) => [userId, NAMES[index]]).filter(([, name]) => name));
  const games = [];
  for await (const stored of finishedGamesIn(app, people[0], full))
    games.push(exportedGame(words, full, names, stored));
  const [sgf, page] = exportMessage(words, full, names, games).moreFiles;
  const folder = mkdtempSync(join(tmpdir(), 'gomoku-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, page.name), page.data);
  const nameOf = (seed: number) => names.get(playerAt(full, seed)) ?? `Seed ${seed}`;
  const url = pathToFileURL(join(folder, page.name)).href;
  return { full, games, nameOf, url, sgf: sgf.data.toString(), source: page.data.toString() };
}

describeInBrowser('the results page', (open) => {
  it.for(FORMATS)('of a %s fits a phone, holds no id, and keeps names as text', async (format) => {
    const { full, games, nameOf, url, source } = await exported(format);
    expect(source).not.toMatch(/\d{15}|https?:/);
    const page = await open(url, 'smallPhone');
    expect(await page.title()).toBe('</title><img src=x> "Cup" & :gold:');
    const ranked = placingsOf(full).map(({ seed }) => nameOf(seed));
    expect(await page.locator('.standings bdi').allTextContents()).toEqual(ranked);
    expect(await page.locator('details').count()).toBe(games.length);

    const links = await page.locator(format === 'knockout' ? '.bracket a' : '.crosstable tbody tr:first-child a').all();
    await links.at(-1).tap();
    expect(await page.locator('details[open] summary bdi').allTextContents()).toContain(ranked[0]);
    expect(await page.locator('details[open] circle:visible').count()).toBe(9);
    const { y, height } = await page.getByLabel('Step back').boundingBox();
    expect(y + height).toBeLessThanOrEqual(640);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  it('steps through a game by button, key and slider, in the language of whoever asked', async () => {
    const page = await open((await exported('swiss', { language: 'ja', rounds: 1 })).url);
    expect(await page.locator('html').getAttribute('lang')).toBe('ja');
    await page.locator('summary').first().click();
    const { steps } = wordsIn('ja').live;
    const shown = async () => [
      await page.locator('output').textContent(),
      await page.locator('circle:visible').count(),
    ];
    await page.getByLabel(steps.first).click();
    expect(await shown()).toEqual(['0 / 9', 0]);
    await page.getByLabel(steps.forward).click();
    await page.keyboard.press('ArrowRight');
    expect(await shown()).toEqual(['2 / 9 · A1', 2]);
    const [centre, corner] = await Promise.all([0, 1].map((index) => page.locator('circle').nth(index).boundingBox()));
    expect([corner.x < centre.x, corner.y > centre.y]).toEqual([true, true]);
    await page.getByRole('slider').fill('7');
    await page.keyboard.press('ArrowLeft');
    expect(await shown()).toEqual(['6 / 9 · A15', 6]);
  });
});

it("names and dates the records, the page and the picture, by the organiser's clocks", async () => {
  const { full, sgf, source } = await exported('round-robin', { name: 'Club [night]', timezone: 'UTC+14' });
  expect(sgf).toContain(String.raw`EV[Club \[night\]]RO[5]DT[2040-01-07]`);
  expect(source).toContain('January 7, 2040');

  const pictureOf = (changes) =>
    standingsMessage(
      wordsIn('en'),
      { ...full, tournament: { ...full.tournament, ...changes } },
      { pictureNames: new Map() },
    ).file.data.toString('base64');
  expect(new Set([{}, { name: 'Cup' }, { zone: -12 * 60 }].map(pictureOf)).size).toBe(3);
});
