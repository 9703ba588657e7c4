import { request } from 'node:http';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { button, connect, row } from './client.js';

let bot: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  bot = await connect();
});
beforeEach(() => {
  bot.discord.violations.length = 0;
  bot.discord.setFaults();
});
afterAll(() => bot.close());

const x = (length: number) => 'x'.repeat(length);
const times = (count: number, make) => Array.from({ length: count }, (_, index) => make(String(index)));
const menu = (count: number) => ({ type: 3, custom_id: 'm', options: times(count, (n) => ({ label: n, value: n })) });

test.each([
  ['content', 2000, (n) => ({ content: x(n) })],
  ['embeds', 10, (n) => ({ embeds: times(n, (title) => ({ title })) })],
  ['embed title', 256, (n) => ({ embeds: [{ title: x(n) }] })],
  ['embed total', 6000, (n) => ({ embeds: [{ description: x(4096) }, { description: x(n - 4096) }] })],
  ['field value', 1024, (n) => ({ embeds: [{ fields: [{ name: 'a', value: x(n) }] }] })],
  ['rows', 5, (n) => ({ components: times(n, (label) => row(button(label))) })],
  ['buttons in a row', 5, (n) => ({ components: [row(...times(n, button))] })],
  ['label', 80, (n) => ({ components: [row(button(x(n)))] })],
  ['custom id', 100, (n) => ({ components: [row(button('a', { custom_id: x(n) }))] })],
  ['uses of a custom id', 1, (n) => ({ components: times(n, () => row(button('a'))) })],
  ['select options', 25, (n) => ({ components: [row(menu(n))] })],
  ['nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
])('%s: %i is the limit', async (_, limit, body) => {
  const { channel } = bot.scene();
  await bot.post(channel, body(limit));
  await expect(bot.post(channel, body(limit + 1))).rejects.toMatchObject({ code: 50035 });
  expect([channel.messages().length, bot.discord.violations.length]).toEqual([1, 1]);
});

test.each([
  [50006, { content: ' ' }],
  [50035, { components: [row(menu(1), button('a'))] }],
  [50035, { components: [row(button('a', { emoji: { name: '→' } }))] }],
  [50035, { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
  [50035, { content: 'a', message_reference: { message_id: '1' } }],
  [40005, {}, [{ name: 'big.png', data: Buffer.alloc(10 * 2 ** 20 + 1) }]],
])('error %i for %j', async (code, body, files = undefined) => {
  await expect(bot.post(bot.scene().channel, body, files)).rejects.toMatchObject({ code });
});

test('allowed_mentions decides who is pinged', async () => {
  const { alice, bob, channel } = bot.scene();
  const content = `${alice.mention} ${bob.mention} @everyone`;
  for (const allowed_mentions of [undefined, { users: [bob.id] }, { parse: [] }]) {
    await bot.post(channel, { content, allowed_mentions });
  }
  await bot.post(channel, { embeds: [{ description: content }] });
  expect(channel.messages().map(({ pinged }) => pinged)).toEqual([[alice.id, bob.id, 'everyone'], [bob.id], [], []]);
});

test.each([
  ['ViewChannel', 'channel', 50001],
  ['SendMessages', 'channel', 50013],
  ['SendMessagesInThreads', 'thread', 50013],
  ['EmbedLinks', 'channel', 50013],
  ['AttachFiles', 'channel', 50013],
  ['ReadMessageHistory', 'channel', 50013],
])('posting needs %s', async (permission, kind, code) => {
  const { alice, channel } = bot.scene({ kind });
  const body = { embeds: [{ title: 'a' }], message_reference: { message_id: alice.say('hi').id } };
  const post = () => bot.post(channel, body, [{ name: 'a.png', data: 'a' }]);
  await post();
  channel.setPermissions({ deny: [permission] });
  await expect(post()).rejects.toMatchObject({ code });
  expect(bot.discord.violations).toEqual([]);
});

test('a private thread needs membership, whatever the permissions say', async () => {
  const { channel } = bot.scene({ kind: 'private-thread', allow: ['ManageThreads'] });
  const { rest } = bot.client;
  const listed = async () => (await rest.get(`/guilds/${channel.server.id}/threads/active`)).threads;
  await expect(bot.post(channel, { content: 'a' })).rejects.toMatchObject({ status: 403, code: 50001 });
  expect(await listed()).toEqual([]);
  channel.addBot();
  const { id } = await bot.post(channel, { content: 'a' });
  expect(await listed()).toMatchObject([{ id: channel.id, type: 12 }]);
  channel.removeBot();
  await expect(rest.delete(`/channels/${channel.id}/messages/${id}`)).rejects.toMatchObject({ code: 50001 });
});

test('threads start, archive, reopen, lock and go', async () => {
  const { alice, channel } = bot.scene();
  const { rest } = bot.client;
  const start = `/channels/${channel.id}/messages/${(await bot.post(channel, { content: 'a' })).id}/threads`;
  await rest.post(start, { body: { name: 'Game 1' } });
  await expect(rest.post(start, { body: { name: 'Again' } })).rejects.toMatchObject({ code: 160004 });
  const [thread] = channel.threads();
  await rest.put(`/channels/${thread.id}/thread-members/${alice.id}`);
  expect([...thread.channel.members]).toEqual([alice.user]);

  const message = await bot.post(thread, { content: 'board' });
  const edit = () => rest.patch(`/channels/${thread.id}/messages/${message.id}`, { body: { content: 'new' } });
  thread.archive();
  await expect(edit()).rejects.toMatchObject({ code: 50083 });
  await expect(alice.in(thread).run('do')).rejects.toThrow(/archived/);
  await rest.patch(`/channels/${thread.id}`, { body: { archived: false } });
  await edit();
  thread.archive();
  await bot.post(thread, { content: 'reopens it' });
  thread.deleteMessage(message);
  await expect(edit()).rejects.toMatchObject({ code: 10008 });
  thread.archive({ locked: true });
  await expect(bot.post(thread, { content: 'a' })).rejects.toMatchObject({ code: 160005 });
  channel.delete();
  await expect(bot.post(thread, { content: 'a' })).rejects.toMatchObject({ code: 10003 });
});

test('a fault can strike before or after a request is applied, and a nonce makes the retry safe', async () => {
  const { channel } = bot.scene();
  const faults = [{ answer: 500 }, { answer: 'reset', applied: true }, { answer: 429, applied: true, retryAfterMs: 1 }];
  bot.discord.setFaults(() => faults.shift());
  const post = () => bot.post(channel, { content: 'once', nonce: 'n', enforce_nonce: true });
  await expect(post()).rejects.toMatchObject({ status: 500 });
  expect(channel.messages()).toHaveLength(0);
  await expect(post()).rejects.toThrow();
  expect(channel.messages()).toHaveLength(1);
  await post();
  expect(channel.messages()).toHaveLength(1);
  expect(bot.discord.requests.slice(-4).map(({ status }) => status)).toEqual([500, 0, 429, 200]);
});

test('the 51st request in a second meets the global rate limit', async () => {
  const get = () =>
    fetch(`${bot.standIn.apiUrl}/v10/users/@me`, { headers: { authorization: `Bot ${bot.standIn.token}` } });
  // Setting the clock back holds one second open, however slow the machine is.
  bot.discord.skip(60_000);
  await get();
  bot.discord.skip(-50_000);
  const responses = await Promise.all(times(50, get));
  bot.discord.skip(60_000);
  const refused = responses.filter(({ status }) => status === 429);
  expect(refused.map(({ headers }) => headers.get('x-ratelimit-global'))).toEqual(['true']);
});

const option = (name: string, extra = {}) => ({ type: 3, name, description: x(100), ...extra });

test.each([
  ['a capital', { name: 'Move' }],
  ['a long description', { description: x(101) }],
  ['a bare locale', { description_localizations: { zh: 'a' } }],
  ['a long translation', { description_localizations: { ja: x(101) } }],
  ['26 options', { options: times(26, option) }],
  ['a required option last', { options: [option('a'), option('b', { required: true })] }],
  [
    'choices with autocomplete',
    { options: [option('a', { autocomplete: true, choices: [{ name: 'a', value: 'a' }] })] },
  ],
  [
    'over 8000 characters',
    { options: times(4, (n) => option(n, { choices: times(25, (value) => ({ name: x(100), value })) })) },
  ],
])('a command with %s is rejected', async (_, change) => {
  const put = (extra) =>
    bot.client.rest.put(`/applications/${bot.client.user.id}/commands`, {
      body: [{ name: 'do', description: 'a', ...extra }],
    });
  await put({ description_localizations: { 'zh-CN': '下棋' } });
  await expect(put(change)).rejects.toMatchObject({ code: 50035 });
});

test('user installs can be switched off', async () => {
  const other = await connect({ userInstalls: false });
  const application = await other.client.application.fetch();
  expect(Object.keys(application.integrationTypesConfig)).toEqual(['0']);
  await expect(other.scene({ kind: 'dm' }).alice.run('do')).rejects.toThrow(/not available/);
  const put = application.commands.set([{ name: 'a', description: 'a', integrationTypes: [0, 1] }]);
  await expect(put).rejects.toMatchObject({ code: 50035 });
  await other.close();
});

test.each([
  [401, {}],
  [403, { host: 'elsewhere.invalid' }],
  [403, { origin: 'http://elsewhere.invalid' }],
])('status %i with no token and the headers %j', async (status, headers) => {
  const response = await new Promise((resolve) =>
    request(`${bot.standIn.apiUrl}/v10/users/@me`, { headers }, resolve).end(),
  );
  expect(response.resume().statusCode).toBe(status);
});
