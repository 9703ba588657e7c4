import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const isBoard = ({ text }) => /Game `/.test(text);
const HIDDEN = { deny: ['ViewChannel'] } as const;
const SHOWN = { allow: ['ViewChannel'] } as const;

async function seek(person) {
  const reply = await person.press(await person.run('play'), 'Play someone');
  await world.settle();
  return reply;
}

describe('/play', () => {
  const ALWAYS = ['Play the computer', 'My turns', 'Learn', 'Puzzle'];
  it.each([
    [{}, ['Play someone', ...ALWAYS, 'Ping me']],
    [{ deny: ['ViewChannel'] }, ['Play someone', ...ALWAYS, 'Ping me']],
    [{ userInstall: true }, ['Play someone', ...ALWAYS]],
    [{ kind: 'dm' }, ['Play someone', ...ALWAYS]],
    [{ kind: 'bot-dm' }, ALWAYS],
  ])('offers what is possible in %o, and that works', async (options, offered) => {
    const { alice, bob, channel } = world.newChannel(options);
    const card = await alice.run('play');
    expect([card.private, card.buttons]).toEqual([true, offered]);
    for (const label of ['My turns', 'Learn', 'Puzzle'])
      expect(await alice.press(await alice.run('play'), label)).toMatchObject({ kind: 'edit', private: true });
    await alice.press(await alice.run('play'), 'Play the computer');
    const board = await channel.waitFor('Computer (Even, step 13)');
    if (!offered.includes('Play someone')) return;
    await seek(alice);
    expect((await seek(bob)).text).toContain(`You are playing ${alice.mention}`);
    await channel.waitFor(isBoard, { after: board });
  });

  it("pairs two people in two channels on the server's defaults, and tells both where", async () => {
    const { alice, manager, channel, server } = world.newChannel();
    const { bob } = world.newChannel({ server });
    await manager.run('setup defaults', { rule: 'caro', size: 13 });
    const cards = [await alice.run('play'), await bob.run('play')];
    expect((await alice.press(cards[0], 'Play someone')).text).toContain(`is open in <#${channel.id}>`);
    await channel.waitFor(/challenges anyone.*Caro/s);
    expect((await bob.press(cards[1], 'Play someone')).text).toContain(`The board is in <#${channel.id}>`);
    expect((await channel.waitFor(isBoard)).pinged).toContain(alice.id);
  });

  it.each(['black', 'white'])('pings a challenger with %s who went to play the computer', async (color) => {
    const { alice, bob, channel, server } = world.newChannel();
    await alice.run('settings', { reminders: false });
    const challenge = await alice.run('challenge', { color, size: 9 });
    const meanwhile = await alice.press(challenge, 'Play the computer instead');
    expect(meanwhile.text).toContain('stays open');
    const elsewhere = bob.in(world.newChannel({ server }).channel);
    const card = await elsewhere.run('play');
    expect(card.text).toMatch(new RegExp(`1\\. ${alice.mention}.*9×9.*you play (?!${color})`, 'i'));
    await elsewhere.press(card, 'Accept');
    expect((await channel.waitFor(isBoard, { after: meanwhile.message })).pinged).toEqual([alice.id]);
    expect((await bob.run('play')).text).not.toContain(alice.mention);
  });

  it('posts one challenge for two taps in a DM, and says so where Discord hides it', async () => {
    const { alice, channel } = world.newChannel({ kind: 'dm' });
    const card = await alice.run('play');
    await Promise.all([alice.press(card, 'Play someone'), alice.press(card, 'Play someone')]);
    await world.settle();
    expect(channel.messages().map(({ text }) => text)).toEqual([expect.stringContaining('challenges anyone')]);

    const { bob } = world.newChannel({ userInstall: true, externalApps: false });
    await seek(bob);
    await bob.waitFor('Use External Apps');
  });

  it('counts the games that wait', async () => {
    const { alice, bob } = world.newChannel();
    await bob.press(await alice.run('challenge', { color: 'black' }), 'Accept');
    expect([(await alice.run('play')).buttons[2], (await bob.run('play')).buttons[2]]).toEqual([
      'My turns (1)',
      'My turns',
    ]);
  });

  it('leads to the thread where the server gives games one', async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    await manager.run('setup threads', { enabled: true });
    await seek(alice);
    const found = await seek(bob);
    const [thread] = channel.threads();
    expect(found.text).toContain((await channel.waitFor(`<#${thread.id}>`)).id);
    expect((await thread.waitFor(isBoard)).pinged).toContain(alice.id);
  });

  it('lists and matches a challenge only for those who can see its channel', async () => {
    const { discord } = world;
    const owner = discord.addUser('Owner');
    const server = discord.addServer('Club', { owner });
    const { channel: open, join } = world.newChannel({ server });
    const { alice, channel: staff } = world.newChannel({ server });
    const [member, both, banned, guest, admin, stranger] = 'ABCDEF'.split('').map((name) => join(name));
    const role = discord.addRole(server, 'Staff', { members: [alice, discord.bot, member, both, banned] });
    const muted = discord.addRole(server, 'Muted', { members: [both, guest] });
    discord.addRole(server, 'Admin', { members: [admin], permissions: ['Administrator'] });
    for (const target of [server, muted, banned]) staff.setOverwrite(target, HIDDEN);
    for (const target of [role, guest]) staff.setOverwrite(target, SHOWN);
    await seek(alice);
    await seek(alice.in(discord.addThread(staff, 'corner')));
    await alice.in(discord.addThread(staff, 'public')).run('challenge', { size: 9 });
    const secret = discord.addThread(open, 'secret', { isPrivate: true });
    secret.addBot();
    await alice.in(secret).run('challenge', { size: 11 });

    const listed = async (person) => (await person.run('play')).text.match(/^\d\. /gm)?.length ?? 0;
    const people = [member, both, guest, admin, owner.in(open), banned, stranger];
    expect(await Promise.all(people.map(listed))).toEqual([2, 2, 2, 2, 2, 0, 0]);
    await expect(stranger.in(staff).run('play')).rejects.toThrow('cannot see');
    expect((await seek(stranger)).text).toContain(`is open in <#${open.id}>`);

    const card = await member.run('play');
    staff.setOverwrite(member, HIDDEN);
    const refused = await member.press(card, 'Accept 1');
    expect(refused.text).toContain('no longer open');
    expect(refused.text).not.toContain(staff.id);
  });

  it('pings those who asked, until one tap turns it off', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    for (const person of [alice, bob]) await person.press(await person.run('play'), 'Ping me');
    await seek(alice);
    const challenge = await channel.waitFor('challenges anyone');
    expect(challenge.pinged).toEqual([bob.id]);
    expect((await bob.press(challenge, 'Stop pings')).private).toBe(true);
    expect((await bob.run('play')).buttons).toContain('Ping me');
    expect((await carol.run('challenge', { size: 9 })).pinged).toEqual([alice.id]);
    expect((await alice.press(await alice.run('play'), 'Ping me: on')).buttons).toContain('Ping me');
  });
});

it("challenges from a person's menu, on the defaults", async () => {
  const { alice, bob, manager } = world.newChannel();
  await manager.run('setup defaults', { rule: 'renju' });
  const challenge = await alice.runOn(bob, 'Challenge to Gomoku');
  expect([challenge.text, challenge.pinged]).toEqual([expect.stringContaining('Renju'), [bob.id]]);
  expect((await alice.runOn(alice, 'Challenge to Gomoku')).private).toBe(true);
  expect((await alice.runOn(world.discord.bot, 'Challenge to Gomoku')).text).toContain('Computer');
});

it.each(['en-US', 'ru', 'vi'])(
  "makes the commands that it names tappable in %s, and never a person's text",
  async (locale) => {
    const { alice, join } = world.newChannel({ locales: { alice: locale } });
    const idOf = (name) => world.discord.commands().find((command) => command.name === name).id;
    const help = await alice.run('help');
    expect(help.text).toContain(`</move:${idOf('move')}> \`H8\``);
    const list = await alice.choose(help, 'commands');
    expect(list.text).toContain(`</tournament create:${idOf('tournament')}>`);
    for (const { text } of [list, await alice.run('privacy show')]) expect(text).not.toContain('`/');
    expect((await alice.press(list, { customId: 'lobby' })).buttons).toHaveLength(6);
    expect((await join('/resign').run('challenge')).text).not.toContain('</resign');
  },
);

it('welcomes a server once each time that it is added, in its system channel if it may', async () => {
  const { discord } = world;
  function addedTo(options = {}, hasSystemChannel = true) {
    const scene = world.newChannel({ userInstall: true, ...options });
    if (hasSystemChannel) scene.server.systemChannelId = scene.channel.id;
    discord.setPresence(scene.server, 'member');
    return scene;
  }
  const scenes = [
    addedTo(),
    addedTo({ locales: { server: 'ja' } }),
    addedTo({ deny: ['SendMessages'] }),
    addedTo({}, false),
  ];
  const [{ alice, channel, server }, japanese, closed] = scenes;
  const counts = async () => {
    await world.settle();
    return scenes.map((scene) => scene.channel.messages().length);
  };
  expect((await alice.press(await channel.waitFor('Gomoku is here'), 'Play')).private).toBe(true);
  await japanese.channel.waitFor('五目並べ');

  closed.channel.setPermissions({});
  discord.setPresence(server, 'outage');
  discord.setPresence(server, 'member');
  await world.kill('SIGTERM');
  scenes.push(addedTo());
  await world.restart();
  await scenes[4].channel.waitFor('Gomoku is here');
  expect(await counts()).toEqual([1, 1, 0, 0, 1]);

  discord.setPresence(server, 'absent');
  discord.setPresence(server, 'member');
  await channel.waitFor('Gomoku is here', { after: channel.messages()[0] });
  expect(await counts()).toEqual([2, 1, 0, 0, 1]);
});
