import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkBodies, hasSpec } from '../support/openapi.js';
import { connect } from './client.js';

let bot: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  bot = await connect();
});
afterAll(() => bot.close());

/** Round discord.js, which would wait its turn. */
const post = ({ id }, body) =>
  fetch(`${bot.standIn.apiUrl}/v10/channels/${id}/messages`, {
    method: 'POST',
    headers: { authorization: `Bot ${bot.standIn.token}` },
    body: JSON.stringify(body),
  });
const texts = (channel) => channel.messages().map(({ text }) => text);

test('a channel takes five posts in five seconds, and its headers say so', async () => {
  bot.discord.setNetwork({ channelLimits: true });
  const { channel } = bot.scene();
  const answers = [];
  for (const content of 'abcdef') answers.push(await post(channel, { content }));
  expect(answers.map(({ status, headers }) => `${status} ${headers.get('x-ratelimit-remaining')}`).join()).toBe(
    '200 4,200 3,200 2,200 1,200 0,429 0',
  );
  expect((await answers[5].json()).retry_after).toBeLessThanOrEqual(5);
  expect([texts(channel).length, (await post(bot.scene().channel, { content: 'a' })).status]).toEqual([5, 200]);
});

test('delays let requests overtake one another, and a lost answer has had its effect', async () => {
  const { channel } = bot.scene();
  bot.discord.setNetwork({ seed: 1, delayMs: [0, 300], lostAnswers: 1 });
  const answers = await Promise.allSettled([...'abcdefgh'].map((content) => post(channel, { content })));
  bot.discord.setNetwork();
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set(['rejected']));
  expect(texts(channel).join('')).not.toBe('abcdefgh');
  expect(texts(channel).sort().join('')).toBe('abcdefgh');
});

test.each([
  ['request', ['second', 'first']],
  ['answer', ['first', 'second']],
])('a held %s waits to be released', async (leg, order) => {
  const { channel } = bot.scene();
  const held = bot.discord.hold(({ body }) => body?.content === 'first', leg);
  const first = post(channel, { content: 'first' });
  await held.reached;
  await post(channel, { content: 'second' });
  expect(await Promise.race([first, 'waiting'])).toBe('waiting');
  held.release();
  expect([(await first).status, texts(channel)]).toEqual([200, order]);
});

test.runIf(hasSpec)("a body that Discord's description forbids is found, though the stand-in took it", async () => {
  const problems = checkBodies(bot.discord);
  const { channel } = bot.scene();
  for (const tts of [false, 'no']) await post(channel, { content: 'a', tts });
  expect(problems()).toEqual([expect.stringContaining('tts must be boolean')]);
});
