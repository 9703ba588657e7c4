import { MessageFlags } from 'discord.js';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ClientRefusal, InteractionFailed } from '../../src/tryout/index.js';
import { button, connect, file, row } from './client.js';

let bot: Awaited<ReturnType<typeof connect>>;
beforeAll(async () => {
  bot = await connect();
});
beforeEach(() => {
  bot.discord.violations.length = 0;
});
afterAll(() => bot.close());

async function replied(person, body) {
  const { interaction, reply } = await bot.receive(() => person.run('do'));
  await interaction.reply(body);
  return { interaction, reply: await reply };
}

test('a command arrives with its options, people, file and place', async () => {
  const { alice, bob, channel, server } = bot.scene({ locales: { alice: 'ja', server: 'ko' }, deny: ['AttachFiles'] });
  const chatter = bob.say('hello');
  const { interaction, reply } = await bot.receive(() =>
    alice.run('do', { text: 'h8', size: 9, who: bob, loud: true, file: { name: 'my game.sgf', data: '(;)' } }),
  );
  expect(interaction).toMatchObject({ locale: 'ja', guildLocale: 'ko', context: 0, channelId: channel.id });
  expect(interaction.authorizingIntegrationOwners.guildId).toBe(server.id);
  expect(interaction.appPermissions.missing(['SendMessages', 'AttachFiles'])).toEqual(['AttachFiles']);
  expect(interaction.guild.members.me.permissionsIn(channel.id).has('AttachFiles')).toBe(false);
  expect([interaction.options.getInteger('size'), interaction.options.getUser('who').id]).toEqual([9, bob.id]);
  expect(await (await fetch(interaction.options.getAttachment('file').url)).text()).toBe('(;)');
  expect(channel.channel.lastMessageId).toBe(chatter.id);

  const response = await interaction.reply({ content: `${bob.mention} @everyone`, withResponse: true });
  expect(await reply).toMatchObject({ kind: 'new', private: false, pinged: [bob.id] });
  expect(response.resource.message.id).toBe((await reply).message.id);
});

test("the client refuses what Discord's would", async () => {
  const { alice, manager } = bot.scene();
  for (const values of [{ size: 4 }, { size: 9.5 }, { color: 'red' }, { nope: 1 }, { who: 'Bob' }, { text: ' ' }]) {
    await expect(alice.run('do', values)).rejects.toThrow(ClientRefusal);
  }
  await expect(alice.run('admin void', { game: 'a' })).rejects.toThrow(/not available/);
  await expect(bot.scene({ kind: 'group' }).manager.run('admin void', { game: 'a' })).rejects.toThrow(/not available/);
  await expect(manager.run('admin')).rejects.toThrow(/no command/);
  await expect(manager.run('admin void')).rejects.toThrow(/required/);

  const { interaction } = await bot.receive(() => manager.run('admin void', { game: 'a' }));
  expect([interaction.options.getSubcommand(), interaction.options.getString('game')]).toEqual(['void', 'a']);
  await interaction.reply('done');
});

test('autocomplete takes at most 25 suggestions of the right type', async () => {
  const { interaction, reply } = await bot.receive(() => bot.scene().alice.autocomplete('do', 'text', 'h'));
  expect(interaction.options.getFocused()).toBe('h');
  const choice = { name: 'H8', value: 'h8' };
  await expect(interaction.respond(Array(26).fill(choice))).rejects.toMatchObject({ code: 50035 });
  await expect(interaction.respond([{ name: 'H8', value: 8 }])).rejects.toMatchObject({ code: 50035 });
  await interaction.respond([choice]);
  expect(await reply).toEqual([choice]);
});

test('a private deferral resolves with its edit, which only its owner sees and which pings nobody', async () => {
  const { alice, bob, channel } = bot.scene();
  const { interaction, reply } = await bot.receive(() => alice.run('do'));
  await interaction.deferReply({ flags: MessageFlags.Ephemeral });
  await interaction.editReply({ content: bob.mention, components: [row(button('Go'))] });
  expect(await reply).toMatchObject({ private: true, pinged: [], buttons: ['Go'] });
  expect([alice.messages().length, bob.messages().length, channel.messages().length]).toEqual([1, 0, 0]);
  await expect(bob.press(await reply, 'Go')).rejects.toThrow(/cannot see/);
  await interaction.deleteReply();
  expect(alice.messages()).toEqual([]);
});

test('buttons, selects and modals lead on from one another', async () => {
  const { alice } = bot.scene();
  const { reply: first } = await replied(alice, { components: [row(button('Go'), button('No', { disabled: true }))] });
  await expect(alice.press(first, 'No')).rejects.toThrow(/disabled/);

  const tap = await bot.receive(() => alice.press(first, 'Go'));
  const select = { type: 3, custom_id: 'menu', options: [{ label: 'One', value: '1' }] };
  await tap.interaction.update({ content: alice.mention, components: [row(select)] });
  expect(await tap.reply).toMatchObject({ kind: 'edit', pinged: [], message: { id: first.message.id } });

  const pick = await bot.receive(() => alice.choose(first, 'One'));
  expect(pick.interaction.values).toEqual(['1']);
  const field = { type: 18, label: 'Words', component: { type: 4, custom_id: 'words', style: 1, max_length: 5 } };
  await pick.interaction.showModal({ custom_id: 'form', title: 'Say it', components: [field] });
  await expect(alice.submit(await pick.reply, 'too long')).rejects.toThrow(ClientRefusal);

  const opened = await pick.reply;
  const form = await bot.receive(() => alice.submit(opened, { Words: 'sorry' }));
  await form.interaction.deferUpdate();
  await form.interaction.editReply(form.interaction.fields.getTextInputValue('words'));
  expect(await form.reply).toMatchObject({ kind: 'edit', text: 'sorry', message: { id: first.message.id } });
  expect(bot.discord.violations).toEqual([]);
});

test('a late, missing or second acknowledgement is refused and recorded', async () => {
  const { alice } = bot.scene();
  const twice = await bot.receive(() => alice.run('do'));
  const results = await Promise.allSettled([twice.interaction.reply('a'), twice.interaction.reply('b')]);
  expect(results.flatMap((result) => result.reason?.code ?? [])).toEqual([40060]);

  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const late = await bot.receive(() => alice.run('do'));
  vi.advanceTimersByTime(2999);
  expect(bot.discord.violations).toHaveLength(1);
  vi.advanceTimersByTime(1);
  vi.useRealTimers();
  await expect(late.reply).rejects.toThrow(InteractionFailed);
  await expect(late.interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  expect(bot.discord.violations.join('\n')).toMatch(
    /already been acknowledged\.\n.*within 3 s\n.*Unknown interaction$/,
  );
});

test('a token lasts 15 minutes', async () => {
  const { interaction } = await replied(bot.scene().alice, 'hello');
  bot.discord.skip(14 * 60_000);
  await interaction.editReply('still here');
  bot.discord.skip(61_000);
  await expect(interaction.editReply('gone')).rejects.toMatchObject({ code: 50027 });
});

test('files stay through an edit unless attachments leaves them out', async () => {
  const { alice, channel } = bot.scene();
  const embeds = [{ image: { url: 'attachment://a.png' } }];
  const { interaction, reply } = await replied(alice, { embeds, files: [file('a.png', { description: 'A board' })] });
  expect(reply.files).toMatchObject([{ name: 'a.png', description: 'A board', data: Buffer.from('bytes of a.png') }]);
  expect(reply.message.embeds[0].image.url).toBe(reply.files[0].url);

  const names = () => channel.messages()[0].files.map(({ name }) => name);
  await interaction.editReply({ embeds });
  expect(names()).toEqual(['a.png']);
  const route = `/webhooks/${interaction.applicationId}/${interaction.token}/messages/@original`;
  await bot.client.rest.patch(route, { body: {}, files: [{ name: 'b.png', data: 'b' }] });
  expect(names()).toEqual(['a.png', 'b.png']);
  await expect(interaction.editReply({ embeds, files: [file('c.png')] })).rejects.toMatchObject({ code: 50035 });
  await interaction.editReply({ embeds: [], files: [file('c.png')] });
  expect(names()).toEqual(['c.png']);
  expect(await (await fetch(reply.files[0].url)).text()).toBe('bytes of a.png');
});

test('an answer needs no permission, not even for its files', async () => {
  const { alice } = bot.scene({ deny: ['ViewChannel', 'SendMessages', 'AttachFiles'] });
  const embeds = [{ title: 'Board', image: { url: 'attachment://a.png' } }];
  const { reply } = await replied(alice, { embeds, files: [file('a.png')] });
  expect(reply).toMatchObject({ text: 'Board', files: [{ name: 'a.png' }] });
});

test.each([{ kind: 'dm' }, { kind: 'group' }, { userInstall: true }])(
  'as a user install (%o) the bot has five follow-ups and no channel calls',
  async (place) => {
    const { alice, channel } = bot.scene(place);
    const { interaction } = await replied(alice, 'hello');
    expect(interaction.authorizingIntegrationOwners).toMatchObject({ guildId: null, userId: alice.id });
    for (let count = 0; count < 5; count++) await interaction.followUp('more');
    await expect(interaction.followUp('more')).rejects.toMatchObject({ code: 40094 });
    await expect(bot.post(channel, { content: 'hi' })).rejects.toMatchObject({ code: 50001 });
  },
);

test('without Use External Apps a reply turns private', async () => {
  const { reply } = await replied(bot.scene({ userInstall: true, externalApps: false }).alice, 'hello');
  expect(reply.private).toBe(true);
});
