import { once } from 'node:events';
import { MessageFlags } from 'discord.js';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { button, connect, file, row } from './client.js';

let bot: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  bot = await connect({ activities: true });
});
afterAll(() => bot.close());

const V2 = MessageFlags.IsComponentsV2;
const text = (content: string) => ({ type: 10, content });
const gallery = (name: string) => ({
  type: 12,
  items: [{ media: { url: `attachment://${name}` }, description: 'Alt' }],
});
const invalid = { code: 50035 };

test('a V2 message reads like any other, holds 40 components and cannot go back', async () => {
  const { alice, channel } = bot.scene();
  const { id } = await bot.post(channel, { content: 'classic' });
  const edit = (body, files?) => bot.client.rest.patch(`/channels/${channel.id}/messages/${id}`, { body, files });
  const components = [text(`Hi ${alice.mention}`), gallery('a.png'), row(button('Go'))];
  const files = ['a.png', 'hidden.png'].map((name) => ({ name, data: name }));
  await expect(edit({ components }, files)).rejects.toMatchObject(invalid);
  await expect(edit({ flags: V2, components }, files)).rejects.toMatchObject(invalid);
  await edit({ flags: V2, content: null, components }, files);
  expect(channel.messages()).toMatchObject([
    { read: 'Hi @Alice', pinged: [], buttons: ['Go'], files: [{ name: 'a.png', description: 'Alt' }] },
  ]);

  await edit({ components: Array(40).fill(text('a')) });
  for (const body of [
    { components: Array(41).fill(text('a')) },
    { content: 'a' },
    { flags: 0 },
    { components: [gallery('b.png')] },
  ]) {
    await expect(edit(body)).rejects.toMatchObject(invalid);
  }
});

test('an update drops the files that it does not list, and the names that it does not allow', async () => {
  const { alice, bob } = bot.scene();
  const command = await bot.receive(() => alice.run('do'));
  await command.interaction.reply({ components: [row(button('Go'))], files: [file('a.png')] });
  const first = await command.reply;
  const { interaction, reply } = await bot.receive(() => alice.press(first, 'Go'));
  await interaction.update({ content: `${alice.mention} ${bob.mention}`, allowedMentions: { users: [bob.id] } });
  expect(await reply).toMatchObject({ read: '@unknown-user @Bob', pinged: [], files: [] });
});

test.each([
  [true, 'ko'],
  [false, 'en-US'],
])('a Korean server with community %s has the locale %s', async (community, locale) => {
  const { interaction } = await bot.receive(() => bot.scene({ community, locales: { server: 'ko' } }).alice.run('do'));
  await interaction.reply('done');
  expect([interaction.guildLocale, interaction.guild.features.includes('COMMUNITY')]).toEqual([locale, community]);
});

test('a role is given only with Manage Roles, below the bot, to a member', async () => {
  const { server, alice, bob } = bot.scene({ permissions: { allow: ['ManageRoles'] } });
  const give = (where, role, { id } = alice) =>
    bot.client.rest.put(`/guilds/${where.id}/members/${id}/roles/${role.id}`);
  const role = bot.discord.addRole(server, 'Champion');
  await give(server, role);
  expect([...role.members]).toEqual([alice.user]);
  server.departed.add(bob.user);
  await expect(give(server, role, bob)).rejects.toMatchObject({ code: 10007 });
  for (const [where, options] of [
    [server, { aboveBot: true }],
    [server, { managed: true }],
    [bot.scene().server, {}],
  ]) {
    await expect(give(where, bot.discord.addRole(where, 'Other', options))).rejects.toMatchObject({ code: 50013 });
  }
});

test('with Activities on, the Entry Point cannot be left out, and a code tells who launched one', async () => {
  const { rest, user } = bot.client;
  await expect(rest.put(`/applications/${user.id}/commands`, { body: [] })).rejects.toMatchObject({ code: 50240 });
  const { alice, channel } = bot.scene();
  const { interaction, reply } = await bot.receive(() => alice.run('do'));
  await interaction.launchActivity();
  const instance = `/applications/${user.id}/activity-instances/${(await reply).instanceId}`;
  expect(await rest.get(instance)).toMatchObject({ users: [alice.id], location: { channel_id: channel.id } });
  alice.leaveActivity();
  await expect(rest.get(instance)).rejects.toMatchObject({ status: 404 });

  const { apiUrl, clientSecret } = bot.standIn;
  const body = new URLSearchParams({
    client_id: user.id,
    client_secret: clientSecret,
    grant_type: 'authorization_code',
    code: alice.authorize(),
  });
  const exchange = async () => (await fetch(`${apiUrl}/oauth2/token`, { method: 'POST', body })).json();
  const headers = { authorization: `Bearer ${(await exchange()).access_token}` };
  expect(await (await fetch(`${apiUrl}/v10/users/@me`, { headers })).json()).toMatchObject({ id: alice.id });
  expect(await exchange()).toEqual({ error: 'invalid_grant' });
});

test('a silent gateway delivers nothing until it is restored', async () => {
  bot.discord.silenceGateway();
  const { id } = bot.discord.addServer('Joined meanwhile');
  await bot.client.rest.get('/users/@me');
  expect([bot.client.guilds.cache.has(id), bot.client.isReady()]).toEqual([false, true]);
  bot.discord.restoreGateway();
  expect((await once(bot.client, 'guildCreate'))[0].id).toBe(id);
});
