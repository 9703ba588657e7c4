import type { Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from '../support/browser.js';
import { movesOf, playMoves, startGame } from '../support/games.js';
import { Client, eventually, lineOf, linkFrom, press, startLiveWorld } from './support.js';

const point = (page: Page | Frame, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page | Frame, name: string | RegExp) => page.getByRole('heading', { name }).waitFor();

const LESSON = `(;GM[4]SZ[15]RE[B+R]AB[hh][ih][jg]AW[gh]PL[B]N[Lesson 1]C[Black wins. <b>Where?</b>]
  LB[jh:a][ji:黑胜][kk:a long one]TR[hh]SQ[gh]CR[ff]MA[ee];B[jh]C[Right.];W[kh])`;

/** What Discord's client does for an Activity's frame. */
const hostPage = (
  frameUrl: string,
  code: string,
) => `<iframe src="${frameUrl}" width="900" height="600" allow="local-network-access"></iframe><script>
  window.heard = [];
  addEventListener('message', ({ data: [opcode, body], source, origin }) => {
    heard.push(body);
    const reply = (frame) => source.postMessage([1, { evt: null, nonce: null, ...frame }], origin);
    const config = { api_endpoint: '//localhost/api', environment: 'production' };
    if (opcode === 0) reply({ cmd: 'DISPATCH', evt: 'READY', data: { v: 1, config } });
    if (body.cmd === 'AUTHORIZE') reply({ cmd: body.cmd, nonce: body.nonce, data: { code: '${code}' } });
    // The page must take no notice of whom the host names.
    const user = { id: '1', username: 'someone else', discriminator: '0', public_flags: 0 };
    const session = { access_token: 'a', scopes: ['identify'], expires: '', user, application: { id: '1', name: '', description: '' } };
    if (body.cmd === 'AUTHENTICATE') reply({ cmd: body.cmd, nonce: body.nonce, data: session });
  });
</script>`;

describeInBrowser('the live board', (open) => {
  let world: Awaited<ReturnType<typeof startLiveWorld>>;
  beforeAll(async () => {
    world = await startLiveWorld();
  });
  afterAll(() => world.stop());

  test('plays a whole game against someone in chat, across a kill', async () => {
    const { alice, join, channel } = world.newChannel();
    const bob = join('<img src=x> Bob');
    const page = await open(await linkFrom(alice, await startGame(alice, bob, { clock: '10+0' })));
    const asked = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect(asked.join()).not.toContain('activity');
    await page.getByText('<img src=x> Bob', { exact: true }).waitFor();
    await page
      .getByRole('timer', { name: 'Alice’s clock' })
      .getByText(/^9:5\d$/)
      .waitFor();

    for (const row of [1, 2, 3, 4]) {
      await press(page, `H${row}`);
      await eventually(async () => expect((await bob.run('move', { at: `a${row}` })).private).toBe(false));
      await point(page, `A${row}, white`).waitFor();
      if (row !== 2) continue;
      await world.kill('SIGKILL');
      await page.getByText('Offline').first().waitFor();
      await press(page, 'O15');
      await page.getByText('that was not sent').waitFor();
      await world.restart();
      // The longest that it waits between two tries.
      await page.clock.fastForward(4000);
      await page.getByText('Offline. Reconnecting').waitFor({ state: 'hidden' });
    }
    await press(page, 'H5');
    await heading(page, 'Alice wins with five in a row');
    await channel.waitFor('wins with five in a row');
    expect(await page.getByRole('navigation').getByRole('button').allTextContents()).toEqual(
      'H1 A1 H2 A2 H3 A3 H4 A4 H5'.split(' ').map((move, at) => `${at + 1}${move}`),
    );
  });

  test('plays a swap2 opening on a phone, where a second tap confirms until that is turned off', async () => {
    const { alice, bob } = world.newChannel();
    const board = await startGame(alice, bob, { opening: 'swap2' });
    const [first, second] = [
      await open(await linkFrom(alice, board), 'phone'),
      await open(await linkFrom(bob, board), 'phone'),
    ];
    await first.setViewportSize({ width: 320, height: 568 });
    for (const name of ['A1', 'H8', 'H8', 'H9', 'Play H9', 'J10', 'J10']) await press(first, name, 'tap');
    expect(await first.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

    await press(second, 'Add two stones', 'tap');
    await press(second, 'Settings', 'tap');
    await second.getByLabel('Confirm with a second tap').uncheck();
    await press(second, 'Back', 'tap');
    for (const name of ['G7', 'K11']) await press(second, name, 'tap');
    await press(first, 'Take White', 'tap');
    await first.getByText('White · you').waitFor();
    await second.getByText('Black · you').waitFor();
    expect(await movesOf(alice)).toBe('h8 h9 j10 g7 k11');
  });

  test('plays a game and its rematch by keyboard, saying what happens', async () => {
    const { alice, bob } = world.newChannel();
    const page = await open(await linkFrom(alice, await startGame(alice, bob, { size: 9 })));
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    async function tabTo(name: string) {
      for (let presses = 0; presses < 30 && (await focused()) !== name; presses++) await page.keyboard.press('Tab');
      expect(await focused()).toBe(name);
    }
    await heading(page, 'Your turn');
    await tabTo('E5');
    for (const row of [1, 2, 3, 4]) {
      await page.keyboard.press(row % 2 ? 'Enter' : 'Space');
      await eventually(async () => expect((await bob.run('move', { at: `a${row}` })).private).toBe(false));
      await page.locator('[aria-live]').getByText(`Bob: A${row}. Your turn`).waitFor({ state: 'attached' });
      await page.keyboard.press('ArrowRight');
    }
    expect(await focused()).toBe('I5');
    await tabTo('Type a move, such as E5');
    await page.keyboard.type('d 5\n');
    await heading(page, 'Alice wins');

    await tabTo('Rematch');
    await page.keyboard.press('Enter');
    await bob.press(await bob.waitFor('to a rematch'), 'Accept');
    await page.getByText('White · you').waitFor();
    await page.reload();
    await point(page, 'E5').waitFor();
  });

  test('studies a finished game: steps, a variation, the engine and the review', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { size: 9 });
    const page = await open(await linkFrom(bob, await playMoves(alice, bob, 'c5 a1 d5 a3 e5 a9 f5 b5 g5')));
    for (let steps = 0; steps < 4; steps++) await press(page, 'Step back');
    await press(page, 'F5');
    await press(page, 'Engine');
    await page.getByText(/^Main line: /).waitFor();
    await page.reload();
    await press(page, 'move 6: F5');
    await point(page, 'F5, white').waitFor();
    await press(page, 'Delete branch');
    await point(page, 'move 6: F5').waitFor({ state: 'detached' });
    await press(page, 'Review');
    await page.getByRole('button', { name: /^Move \d lost the game/ }).click();
    await page.getByRole('slider').press('End');
    await point(page, 'G5, black').waitFor();
    await point(page, "Move 6 left Black's open three at C5–E5 unblocked.").waitFor();
    await press(page, 'Try it again');
    await point(page, 'F5').waitFor();
  });

  test('shows a lesson’s words and marks, takes comments, and lets only the teacher delete and undo', async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    const board = await alice.run('analyse', { file: { name: 'lesson.sgf', data: Buffer.from(LESSON) } });
    const teacher = await open(await linkFrom(alice, board));
    const pupil = await open(await linkFrom(bob, board), 'smallPhone');
    await pupil.getByText('Black wins. <b>Where?</b>').waitFor();
    expect(await pupil.locator('.authors > g').count()).toBe(7);

    await press(pupil, 'J6');
    await press(pupil, 'Comment');
    await pupil.getByLabel('Your comment on this position').fill('Why not\nthis?');
    await press(pupil, 'Save');
    await channel.waitFor(/Move 1: Black, J6.*`Bob`\n```\nWhy not\nthis\?/s);
    await teacher.getByRole('article').filter({ hasText: 'Bob' }).getByText('Why not').waitFor();
    expect(await pupil.getByRole('button', { name: /^Delete/ }).count()).toBe(0);

    await press(teacher, 'Delete branch');
    await pupil.getByText('Lesson 1').waitFor();
    await press(teacher, 'Undo delete');
    await pupil.getByText('Why not').waitFor();
    await teacher.getByText('Why not').waitFor();
    await press(teacher, 'Delete');
    await pupil.getByText('Why not').waitFor({ state: 'detached' });

    await pupil.getByText('lapses in 30 days').waitFor();
    await press(teacher, 'Keep');
    await teacher.getByLabel('A name for this board').fill('Week 1');
    await press(teacher, 'Save');
    await pupil.getByText('Kept as Week 1').waitFor();
    await teacher.getByRole('dialog').waitFor({ state: 'hidden' });
    await teacher.keyboard.press('Home');
    await press(teacher, 'Engine');
    await teacher.getByText('Main line').waitFor();
    await teacher.keyboard.press('End');
    await teacher.getByRole('heading', { name: 'Black won by resignation' }).waitFor();

    const { line } = (await (await Client.greet(await linkFrom(bob, board))).next('analysis')).analysis;
    expect(line.at(-1)).toEqual(lineOf('j6')[0]);
    for (const [person, answer] of [
      [bob, 'refused'],
      [manager, 'edited'],
    ] as const) {
      const client = await Client.open(await linkFrom(person, board), 'analysis');
      client.send({ type: 'prune', line });
      await client.next(answer);
    }
  });

  test('starts the next game against the computer a level up', async () => {
    const { alice, channel } = world.newChannel();
    const page = await open(await linkFrom(alice, await alice.run('computer')));
    await alice.run('resign');
    await press(page, 'Harder');
    await channel.waitFor('Computer (Casual)');
    await page.getByText('Computer (Casual)').first().waitFor();
  });

  test('says how to replace a link that is not valid, and takes a new one in the same tab', async () => {
    const { alice, bob } = world.newChannel({ locales: { alice: 'ja' } });
    const page = await open(`${world.url}/#gone`);
    await page.getByText('tap “Open board”').waitFor();
    const board = await startGame(bob, alice);
    await page.goto((await alice.press(board, 'Open board')).message.button('ブラウザで開く').url);
    await page.getByText('白 · あなた').waitFor();
  });

  test('opens as an Activity, with the real SDK under a stand-in host', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    const board = await startGame(alice, bob);
    await startGame(alice, carol);
    const launch = await alice.press(await alice.press(board, 'Open board'), 'Open in Discord');
    expect(launch.kind).toBe('activity');

    // The SDK listens to this origin. The browser is given the host's page, so nothing is asked of that port.
    const HOST = 'http://localhost:3333/';
    const host = await (await open(world.url)).context().browser().newPage();
    onTestFinished(() => host.close());
    const frameUrl = `${world.url}/?frame_id=f&instance_id=${launch.instanceId}&platform=desktop`;
    await host.route(HOST, (route) =>
      route.fulfill({ contentType: 'text/html', body: hostPage(frameUrl, alice.authorize()) }),
    );
    await host.context().grantPermissions(['local-network-access']);
    await host.goto(HOST);
    const [, frame] = host.frames();
    await frame.getByText('Bob', { exact: true }).waitFor();
    await point(frame, 'H8').click();
    await channel.waitFor('H8');
    const heard = await host.evaluate('heard');
    expect(heard[0].client_id).toBe(world.discord.bot.id);
    expect(heard.slice(1).map(({ cmd }) => cmd)).toEqual(['AUTHORIZE', 'AUTHENTICATE']);
    expect(JSON.stringify(world.logs)).not.toContain(heard[2].args.access_token);
  });
});
