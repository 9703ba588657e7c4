import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createCanvas } from '@napi-rs/canvas';
import { MessageFlags } from 'discord.js';
import type { WebSocket as PageSocket } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { describeInBrowser } from '../support/browser.js';
import { button, connect, file, row } from './client.js';
import { be, box, send, skipRoundTrip, tap } from './page-actions.js';

let bot: Awaited<ReturnType<typeof connect>>;
beforeEach(async () => {
  bot = await connect();
  bot.client.on('interactionCreate', (interaction) => {
    if (!interaction.isAutocomplete()) return;
    const typed = interaction.options.getFocused();
    interaction.respond([{ name: `${typed}8, in ${interaction.locale}`, value: `${typed}8` }]).catch(() => {});
  });
});
afterEach(() => bot.close());

/** The next interaction that is not an autocomplete request. */
async function caused(act: Promise<unknown>) {
  const received = new Promise((resolve) =>
    bot.client.on('interactionCreate', (it) => it.isAutocomplete() || resolve(it)),
  );
  await act;
  return received;
}

test("another site's page cannot open the socket, and nothing outside the page's folder is served", async () => {
  const socket = new WebSocket(`${bot.standIn.pageUrl}page`, { origin: 'http://elsewhere.invalid' });
  await expect(once(socket, 'open')).rejects.toThrow(/403/);
  expect((await fetch(`${bot.standIn.pageUrl}..%2findex.js`)).status).toBe(404);
  expect((await fetch(bot.standIn.pageUrl)).headers.get('content-security-policy')).toContain("default-src 'none'");
});

describeInBrowser('the try-out page', (open) => {
  test('the picker builds a command from options, choices, people, a file and autocomplete', async () => {
    const page = await open(bot.standIn.pageUrl, 'phone');
    const pick = (name: string | RegExp) => page.getByRole('listbox').getByRole('option', { name }).click();
    await page.getByRole('button', { name: 'Chats and language' }).click();
    await page.getByLabel("The bot's language").selectOption('ja');
    await page.getByRole('button', { name: 'Show the commands' }).click();
    for (const name of [/^\/do/, /^who/, '@Bob', /^color/, 'Black stones']) await pick(name);
    const chooser = page.waitForEvent('filechooser');
    await pick(/^file/);
    await (await chooser).setFiles({ name: 'game.sgf', mimeType: 'text/plain', buffer: Buffer.from('(;)') });
    await page.getByRole('button', { name: 'game.sgf' }).waitFor();
    await box(page).fill(`${await box(page).inputValue()}text:h`);
    await pick('h8, in ja');

    const { options, guildLocale } = await caused(box(page).press('Enter'));
    expect([options.getUser('who').globalName, options.getString('color'), options.getString('text')]).toEqual([
      'Bob',
      'black',
      'h8',
    ]);
    expect([await (await fetch(options.getAttachment('file').url)).text(), guildLocale]).toEqual(['(;)', 'ja']);
  });

  test('a private reply is shown to its owner alone, and a refused line is kept', async () => {
    const page = await open(bot.standIn.pageUrl);
    await be(page, 'Alice');
    await (await caused(send(page, '/admin void k3'))).reply({ content: 'A secret', flags: MessageFlags.Ephemeral });
    await page.getByText('Only you can see this').waitFor();
    await be(page, 'Bob');
    await send(page, '/admin void k3');
    await page.getByText('Bob has no command /admin here').waitFor();
    expect([await box(page).inputValue(), await page.getByText('A secret').count()]).toEqual(['/admin void k3', 0]);
    await be(page, 'Alice');
    await tap(page, 'Dismiss message');
    await page.getByText('A secret').waitFor({ state: 'detached' });
  });

  test('markdown is drawn, and markup stays text', async () => {
    const page = await open(bot.standIn.pageUrl);
    const markup = '<img src=x onerror=alert(1)><b>hi</b> [x](javascript:alert(1))';
    await be(page, 'Bob');
    await send(page, markup);
    await page.getByRole('log').getByText(markup).waitFor();
    expect(await page.getByRole('log').locator('img, b, a').count()).toBe(0);

    const interaction = await caused(send(page, '/do'));
    const thread = interaction.guild.channels.cache.find((channel) => channel.isThread());
    const there = await thread.send('Over here');
    const inTwoHours = Math.round(Date.now() / 1000) + 7200;
    await interaction.reply(
      `## Title\n**bold *both*** \\*plain\\* \`**code**\` ${interaction.user} <t:${inTwoHours}:R>\n- [jump](${there.url}) </do:1>`,
    );
    const reply = page.locator('article.pinged .markdown');
    expect(await reply.textContent()).toBe('Titlebold both *plain* **code** @Bob in 2 hours\njump /do');
    expect(await reply.locator('strong em').textContent()).toBe('both');
    await tap(page, '/do');
    expect(await box(page).inputValue()).toBe('/do ');
    await box(page).press('Escape');
    await tap(page, 'jump');
    await page.getByText('Over here').waitFor();

    await thread.send('A thread from an earlier run: <#1234567890>');
    await tap(page, '#elsewhere');
    expect(
      (
        await caused(
          page
            .getByRole('heading', { name: 'earlier thread' })
            .waitFor()
            .then(() => send(page, '/do')),
        )
      ).channelId,
    ).toBe('1234567890');
  });

  test('pictures, downloads, selects and modals work, and an unanswered tap fails', async () => {
    const page = await open(bot.standIn.pageUrl);
    await be(page, 'Alice');
    await (await caused(send(page, '/do'))).reply({
      embeds: [{ title: 'Board', image: { url: 'attachment://board.png' } }],
      files: [
        file('board.png', { attachment: createCanvas(64, 64).encodeSync('png'), description: 'An empty board' }),
        file('game.sgf'),
      ],
      components: [
        row(button('Ignored')),
        row({ type: 3, custom_id: 'menu', placeholder: 'Pick', options: [{ label: 'One', value: '1' }] }),
      ],
    });
    expect(
      await page.getByAltText('An empty board').evaluate((image) => image.decode().then(() => image.naturalWidth)),
    ).toBe(64);
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('game.sgf').click()]);
    expect(await readFile(await download.path(), 'utf8')).toBe('bytes of game.sgf');

    const field = { type: 18, label: 'Words', component: { type: 4, custom_id: 'words', style: 1 } };
    await (await caused(page.getByLabel('Pick').selectOption('One'))).showModal({
      custom_id: 'form',
      title: 'Say it',
      components: [field],
    });
    await skipRoundTrip(page);
    await page.getByLabel('Words').fill('Well played');
    const form = await caused(page.getByRole('button', { name: 'Submit' }).click());
    await form.update(form.fields.getTextInputValue('words'));
    await page.getByRole('log').getByText('Well played').waitFor();

    await caused(tap(page, 'Ignored'));
    bot.discord.endWaits();
    await page.getByRole('log').getByText('This interaction failed').waitFor();
  });

  test('a V2 message is drawn with its picture, its card and a link button', async () => {
    const page = await open(bot.standIn.pageUrl, 'smallPhone');
    await be(page, 'Alice');
    await (await caused(send(page, '/do'))).reply({
      flags: MessageFlags.IsComponentsV2,
      files: [file('board.png', { attachment: createCanvas(64, 64).encodeSync('png') }), file('unnamed.txt')],
      components: [
        { type: 12, items: [{ media: { url: 'attachment://board.png' }, description: 'A board' }] },
        {
          type: 17,
          components: [
            { type: 9, components: [{ type: 10, content: '**Your** turn' }], accessory: button('Go') },
            { type: 14 },
          ],
        },
        row({ type: 2, style: 5, label: 'Open', url: `${bot.standIn.pageUrl}icon.svg` }),
      ],
    });
    const log = page.getByRole('log');
    expect(await log.getByAltText('A board').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(
      64,
    );
    expect(await log.getByRole('link', { name: 'Open', exact: true }).getAttribute('href')).toMatch(/icon.svg$/);
    expect(await log.textContent()).toMatch(/Your turnGoOpen$/);
    expect((await caused(tap(page, 'Go'))).customId).toBe('Go');
  });

  test('the second half of a double tap does nothing, however fast the bot answers', async () => {
    let socket: Promise<PageSocket>;
    const page = await open(bot.standIn.pageUrl, 'smallPhone', (page) => {
      socket = page.waitForEvent('websocket');
      return page.clock.install({ time: 0 });
    });
    await page.clock.pauseAt(60_000);
    await be(page, 'Alice');
    await (await caused(send(page, '/do'))).reply({ components: [row(button('C'))] });
    const taps = [];
    bot.client.on('interactionCreate', (it) => {
      if (it.isButton()) it.update({ components: [row(button(`C${taps.push(it.customId)}`))] });
    });
    const first = page.getByRole('button', { name: 'C', exact: true });
    const { x, y, width, height } = await first.boundingBox();
    const answered = (await socket).waitForEvent('framereceived', ({ payload }) => payload.includes('"posted":false'));
    await first.click();
    await answered;
    await page.clock.fastForward(250);
    await page.mouse.click(x + width / 2, y + height / 2);
    await skipRoundTrip(page);
    await tap(page, 'C1');
    await page.getByRole('button', { name: 'C2' }).waitFor();
    expect(taps).toEqual(['C', 'C1']);
  });

  test("the keyboard's focus follows a board that is replaced, and never falls on Resign", async () => {
    const page = await open(bot.standIn.pageUrl);
    const board = (disabled) => ({
      components: [row(button('A', { disabled }), button('B', { disabled })), row(button('Resign'))],
    });
    const focused = () =>
      page.evaluate(() => `${document.activeElement.tagName} ${document.activeElement.textContent.slice(-1)}`);
    await be(page, 'Alice');
    const first = await caused(send(page, '/do'));
    await first.reply(board(false));
    const pressed = await caused(page.getByRole('button', { name: 'B', exact: true }).press('Enter'));
    await skipRoundTrip(page);
    await pressed.reply(board(true));
    await first.deleteReply();
    await expect.poll(focused, { timeout: 5000 }).toMatch(/^ARTICLE/);
    await pressed.editReply(board(false));
    await expect.poll(focused, { timeout: 5000 }).toBe('BUTTON B');
  });

  test("a phone shows a channel's or a thread's whole name", async () => {
    const page = await open(bot.standIn.pageUrl, 'smallPhone');
    const { channelId } = await caused(be(page, 'Alice').then(() => send(page, '/do')));
    bot.discord.addThread(bot.discord.chat(channelId), 'Game k3x9qz · Freestyle 15×15');
    for (const name of ['tournaments', 'Game k3x9qz · Freestyle 15×15']) {
      await page.getByRole('button', { name: 'Chats and language' }).click();
      await page.getByRole('button', { name }).click();
      const title = page.getByRole('heading', { name }).getByText(name);
      expect(await title.evaluate((it) => it.scrollWidth <= it.clientWidth && it.clientHeight < 52)).toBe(true);
    }
  });
});
