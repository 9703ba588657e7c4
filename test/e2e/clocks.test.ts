import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/index.js';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

async function underWay(clock, place = {}) {
  const scene = world.newChannel(place);
  await startGame(scene.alice, scene.bob, { clock });
  const board = await playMoves(scene.alice, scene.bob, 'h8 h9');
  return { ...scene, board, id: idOf(board) };
}

const reminders = (channel) => channel.messages().filter(({ text }) => text.includes('⏰'));

describe('a flag', () => {
  it('falls and is announced with nobody touching anything', async () => {
    const { alice, bob, channel, board } = await underWay('10s/move');
    expect(board.text).toMatch(/time runs out <t:\d+:R>/);
    await world.pass(10 * SECOND);
    const end = await channel.waitFor(`${bob.mention} wins on time`);
    expect([end.pinged.toSorted(), end.files.length]).toEqual([[alice.id, bob.id], 1]);
  });

  it('refuses a late move before any sweep has run', async () => {
    const { alice, bob, channel, id } = await underWay('10+5');
    await world.settle();
    // The flag's own job waits for this answer.
    const look = world.discord.hold(({ path }) => path === `/channels/${channel.id}`);
    await world.pass(11 * MINUTE, { settle: false });
    await look.reached;
    expect(await alice.run('move', { at: 'a1' })).toMatchObject({
      private: true,
      text: expect.stringContaining('Too late'),
    });
    await channel.waitFor(`${bob.mention} wins on time`);
    look.release();
    expect(await movesOf(alice, id)).toBe('h8 h9');
  });

  it('is announced on the next interaction where the bot cannot post', async () => {
    const { alice, bob, channel } = await underWay('1d', { kind: 'dm' });
    expect((await alice.run('challenge')).text).toContain('no reminders will come');
    world.discord.expireTokens();
    await world.pass(DAY);
    await expect.poll(() => world.logs.map(({ msg }) => msg)).toContain('Discord refused a post');
    expect(channel.messages().some(({ text }) => text.includes('wins'))).toBe(false);
    await alice.run('help');
    await channel.waitFor(`${bob.mention} wins on time`);
  });
});

describe('time is given back', () => {
  it('for as long as the bot was down', async () => {
    const { alice } = await underWay('1m/move');
    await world.kill('SIGKILL');
    await world.skip(HOUR);
    await world.restart();
    expect((await alice.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });

  it('for as long as it was disconnected', async () => {
    const { alice } = await underWay('1m/move');
    world.discord.dropGateway({ refuse: true });
    await expect.poll(() => world.logs.map(({ msg }) => msg), { timeout: 10_000 }).toContain('reconnecting');
    await world.pass(HOUR);
    world.discord.restoreGateway();
    await expect.poll(() => world.discord.connectedShards, { timeout: 20_000 }).toEqual([0]);
    expect((await alice.run('move', { at: 'a1' })).text).toContain('Last move: **A1**');
  });
});

describe('reminders', () => {
  it('come at half the time and with a tenth left, and go when the player moves', async () => {
    const { alice, channel, board } = await underWay('10h/move');
    await world.pass(5 * HOUR);
    const half = await channel.waitFor('⏰');
    expect([half.pinged, half.text]).toEqual([
      [alice.id],
      expect.stringContaining(`/${channel.id}/${board.message.id}`),
    ]);
    await world.pass(4 * HOUR);
    const tenth = await channel.waitFor('⏰', { after: half });
    await expect.poll(() => reminders(channel).map((message) => message.id), { timeout: 10_000 }).toEqual([tenth.id]);
    await alice.run('move', { at: 'a1' });
    await expect.poll(() => reminders(channel), { timeout: 10_000 }).toEqual([]);
  });

  it('do not come to someone who turned them off', async () => {
    const { alice, bob, channel } = await underWay('10h/move');
    await alice.run('settings', { reminders: false });
    const other = await underWay('10h/move');
    await world.pass(6 * HOUR);
    await other.channel.waitFor('⏰');
    expect((await bob.run('board')).pinged).toEqual([]);
    expect(reminders(channel)).toEqual([]);
  });
});

it('a challenge lapses after a day', async () => {
  const { alice, bob, channel } = world.newChannel();
  const challenge = await alice.run('challenge', { opponent: bob });
  const accept = challenge.message.button('Accept');
  await world.pass(DAY);
  expect((await channel.waitFor('lapsed')).buttons).toEqual([]);
  expect((await bob.press(challenge, accept)).text).toContain('no longer open');
});
