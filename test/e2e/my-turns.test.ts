import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR } from '../../src/match/index.js';
import { boardsOf, deadlineOf } from '../support/boards.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

/** A tap that is no part of a double tap. */
function press(person, target, label) {
  world.discord.skip(1500);
  return person.press(target, label);
}

/** A game in a new place, in which `person` must act. */
async function gameOf(person, options = {}, where = {}) {
  const scene = world.newChannel(where);
  const channel = where.kind === 'dm' ? world.discord.addDm([person, scene.bob]) : scene.channel;
  const [me, bob] = [person.in(channel), scene.bob.in(channel)];
  return { channel, me, bob, id: idOf(await startGame(me, bob, options)) };
}

const openTurns = async (person) => (await press(person, await person.run('games'), 'My turns')).message;

it('plays the games of every server in one message, the nearest deadline first, and their channels follow', async () => {
  const { alice } = world.newChannel();
  const games = [];
  for (const clock of ['3d', '5h', '2d']) games.push(await gameOf(alice, { clock }));
  const ordered = [games[1], games[2], games[0]];
  await alice.in(world.newChannel().channel).run('computer');

  const { text } = await alice.run('games');
  for (const [index, { id, channel }] of ordered.entries()) {
    const [{ id: boardId }] = boardsOf({ id, channel });
    expect(text.split('\n')[index + 1]).toMatch(new RegExp(`${id}.*/${boardId}\\).*<t:\\d+:R> · <#${channel.id}>`));
  }

  const sitting = await openTurns(alice);
  let shown = sitting;
  for (const [index, { id, channel, bob }] of ordered.entries()) {
    expect([shown.id, shown.private, idOf(shown)]).toEqual([sitting.id, true, id]);
    expect(shown.text).toMatch(new RegExp(`${3 - index} waiting · ${bob.mention} · <#${channel.id}>[^]*runs out <t:`));
    const played = await tapPoint(alice, shown, 'H8');
    expect([played.kind, played.buttons.slice(0, 1)]).toEqual(['edit', ['Next']]);
    await world.settle();
    expect(boardsOf({ id, channel })).toMatchObject([{ pinged: [bob.id], text: expect.stringContaining('**H8**') }]);
    shown = (await press(alice, played, 'Next')).message;
  }
  expect(shown).toMatchObject({
    id: sitting.id,
    text: expect.stringMatching(/^Nothing waits/),
    buttons: [],
    files: [],
  });
});

it('passes a skipped game over until it moves on, and a double tap neither skips nor plays unseen', async () => {
  const { alice } = world.newChannel();
  await alice.run('settings', { picker: 'pad' });
  const [first, second] = [await gameOf(alice, { clock: '1d' }), await gameOf(alice, { clock: '2d' })];
  const skipped = await press(alice, await openTurns(alice), 'Skip');
  expect(idOf(skipped)).toBe(second.id);
  expect((await world.acknowledged(alice.press(skipped, 'Skip'))).kind).toBe('nothing');

  const played = await press(alice, skipped, 'H8');
  await second.bob.run('move', { at: 'h9' });
  const again = await press(alice, played, 'Next');
  expect([idOf(again), again.message.rows.at(-1).components[0].label]).toEqual([second.id, '←']);
  const end = await press(alice, await press(alice, again, 'I8'), 'Next');
  expect(end.text).toContain('skipped: 1');
  expect(idOf(await press(alice, end, 'My turns'))).toBe(first.id);
});

it("keeps to its message through offers, an opening, confirming and resigning, in the game's own channel too", async () => {
  const { alice } = world.newChannel();
  await alice.run('settings', { confirm: true });
  const offered = await gameOf(alice, { clock: '1d' });
  await offered.me.run('move', { at: 'h8' });
  await offered.bob.run('draw');
  const swap = world.newChannel();
  await startGame(swap.bob, alice.in(swap.channel), { opening: 'swap', clock: '2d' });
  await swap.bob.run('move', { at: 'h8 h9 i8' });
  const me = alice.in(swap.channel);

  let shown = await openTurns(me);
  const { id } = shown;
  const step = async (label, expected) => {
    await press(me, shown, label);
    shown = me.messages().find((message) => message.id === id);
    expect(`${shown.text}\n${shown.buttons}`).toMatch(expected);
  };
  expect(shown.text).toContain('offers a draw');
  await step('Decline', /Next,Try moves,More/);
  await step('Next', /Take Black,Take White/);
  await step('Take White', /Skip/);
  await step('G', /G7.*Skip/);
  await step('G7', /Play G7,Back,Skip/);
  await step('Play G7', /\*\*G7\*\*[\s\S]*Next,Try moves,More/);
  await step('More', /Resign.*Back,Next/);
  await step('Resign', /Yes, resign,Keep playing,Next/);
  await step('Keep playing', /Next,Try moves,More/);
  await step('More', /Resign/);
  await step('Resign', /Yes, resign/);
  await step('Yes, resign', /resigned[\s\S]*Next$/);
  await step('Next', /Nothing waits/);
  await world.settle();
  expect(offered.channel.messages().filter(({ buttons }) => buttons.includes('Decline'))).toEqual([]);
  await swap.channel.waitFor('resigned');
});

it('says where the opponent will not be told, whether that was known or is found out', async () => {
  const { alice } = world.newChannel();
  await gameOf(alice, { clock: '1d' }, { kind: 'dm' });
  const { channel } = await gameOf(alice, { clock: '2d' });
  await world.pass(HOUR);
  channel.setPermissions({ deny: ['SendMessages'] });

  const inDm = await tapPoint(alice, await openTurns(alice), 'H8');
  expect(inDm.text).toMatch(/cannot post in \[a DM\].*will not be told/);
  await tapPoint(alice, await press(alice, inDm, 'Next'), 'H8');
  await alice.waitFor(`I cannot post in <#${channel.id}>`);
});

it('opens from a reminder, and shows how a game stands that has moved on meanwhile', async () => {
  const { alice } = world.newChannel();
  const { channel, me, bob, id } = await gameOf(alice, { clock: '2h' });
  await world.pass(HOUR + 60_000);
  const sitting = await press(me, await channel.waitFor('⏰'), 'My turns');
  expect([sitting.kind, sitting.private, idOf(sitting)]).toEqual(['new', true, id]);
  await playMoves(me, bob, 'h8 h9');
  const late = await press(me, sitting, 'A');
  expect([late.kind, late.text]).toEqual(['edit', expect.stringMatching(/\*\*H9\*\*[\s\S]*not played/)]);
});

it.each([{}, { text: true }])(
  "lets a player move on what /board %o shows away from the game's channel",
  async (form) => {
    const { alice } = world.newChannel();
    const { id, channel } = await gameOf(alice);
    const played = await tapPoint(alice, await alice.run('board', { game: id, ...form }), 'C3');
    expect([played.kind, played.buttons.slice(0, 1), played.files.length]).toEqual([
      'edit',
      ['Refresh'],
      form.text ? 0 : 1,
    ]);
    await channel.waitFor('**C3**');
    expect(await movesOf(alice, id)).toBe('c3');
  },
);

it("shows the computer's reply on a private board", async () => {
  const { alice } = world.newChannel();
  const id = idOf(await alice.in(world.newChannel().channel).run('computer', { level: 'random' }));
  await tapPoint(alice, await alice.run('board', { game: id }), 'C3');
  expect((await alice.waitFor('move 3')).buttons).toContain('Refresh');
});

it('shows time away on the board and in challenges, without reminders, until a move ends it', async () => {
  const { alice, carol } = world.newChannel();
  const [first, second] = [await gameOf(alice, { clock: '1d' }), await gameOf(alice, { clock: '2d' })];
  const fast = await gameOf(alice, { clock: '60+5' });
  const [before] = boardsOf(first);

  const answer = await alice.run('away', { days: 10 });
  expect(answer.text).toMatch(new RegExp(`away until <t:[^]*stopped: 2[^]*not paused: \\[\`${fast.id}[^]*20d of 30d`));
  expect((await carol.run('challenge', { opponent: alice })).text).toContain(`${alice.mention} is away until`);
  await world.pass(4 * DAY);
  const [during] = boardsOf(first);
  expect([during.id, during.text]).toEqual([before.id, expect.stringContaining('`Alice` is away until')]);
  expect(Math.round((deadlineOf(during) - deadlineOf(before)) / HOUR)).toBe(10 * 24);
  expect(first.channel.messages().filter(({ text }) => text.includes('⏰'))).toEqual([]);

  const next = await press(alice, await tapPoint(alice, await openTurns(alice), 'H8'), 'Next');
  expect(idOf(next)).toBe(second.id);
  await alice.waitFor('Welcome back');
  await world.settle();
  const [after] = boardsOf(second);
  expect(after.text).not.toContain('away');
  expect(Math.round((deadlineOf(after) - world.discord.now()) / HOUR)).toBe(48);
  expect((await alice.run('away', { days: 27 })).text).toMatch(/more time away than[\s\S]*26d of 30d/);
});
