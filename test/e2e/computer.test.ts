import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY } from '../../src/match/index.js';
import { OPENINGS } from '../../src/rules/index.js';
import { idOf, movesOf, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const turnOf = (person) => (message) =>
  !message.private && (message.text.includes(`\n${person.mention} to `) || /wins|draw/.test(message.text));

it.each([{}, { kind: 'bot-dm' }, { kind: 'dm' }])(
  "shows the person's stone at once and then the reply, in %o",
  async (place) => {
    const { alice, channel } = world.newChannel(place);
    const mine = await tapPoint(alice, await alice.run('computer'), 'H8');
    expect(mine.text).toMatch(/Last move: \*\*H8\*\*.*\nThe computer is thinking/);
    const reply = await channel.waitFor('move 3');
    expect([reply.id, reply.files.length]).toEqual([mine.message.id, 1]);

    expect((await alice.run('undo')).text).toContain('move 1');
    expect(await movesOf(alice)).toBe('');
  },
);

it('beats someone who does not defend, and offers a rematch with the colours swapped', async () => {
  const { alice, channel } = world.newChannel();
  let board = (await alice.run('computer', { level: 'casual', dunce: true })).message;
  for (const at of 'a1 c1 e1 g1 i1 k1 m1 o1 a15 c15 e15 g15 i15 k15 m15 o15'.split(' ')) {
    if (board.text.includes('wins')) break;
    if (!(await alice.run('move', { at })).private) board = await channel.waitFor(turnOf(alice), { after: board });
  }
  expect(board.text).toContain('Computer (Casual) wins');
  expect(board.buttons).toContain('Concede');
  expect((await alice.press(board, 'Rematch')).text).toContain('Black Computer');
});

it.each(OPENINGS)('plays its part in the %s opening, from either seat', async (opening) => {
  for (const color of ['black', 'white']) {
    const { alice, channel } = world.newChannel();
    await alice.run('computer', { opening, color });
    let board = await channel.waitFor(turnOf(alice));
    while (!board.text.includes('to move')) {
      const example = /<\/move:\d+> `(.+)`/.exec(board.text)[1];
      await alice.run('move', { at: example });
      board = await channel.waitFor(turnOf(alice), { after: board });
    }
    expect(board.buttons).toContain('Hint');
  }
});

it('gives a hint that says why, only against the computer', async () => {
  const { alice, bob, carol } = world.newChannel();
  await alice.run('computer', { size: 9 });
  const hint = await alice.run('hint');
  expect([hint.private, hint.files.length, hint.text]).toEqual([
    true,
    1,
    expect.stringMatching(/\*\*[A-I]\d\*\*: it /),
  ]);
  await carol.press(await bob.run('challenge'), 'Accept');
  expect((await bob.run('hint')).text).toContain('only for games against the computer');
});

it('gives a person twenty hints a minute', async () => {
  const { alice } = world.newChannel();
  await alice.run('computer', { size: 9 });
  const replies = await Promise.all(Array.from({ length: 21 }, () => alice.run('hint')));
  expect(replies.filter(({ text }) => text.includes('The limit is 20 questions to the engine'))).toHaveLength(1);
});

it('offers Resume or Replace for a second game, and a game expires without a loss', async () => {
  const { alice, channel } = world.newChannel();
  const first = await alice.run('challenge', { opponent: world.discord.bot });
  const question = await alice.run('computer', { level: 'club', size: 9 });
  expect([question.private, question.buttons]).toEqual([true, ['Resume', 'Replace']]);
  await alice.press(question, 'Replace');
  await channel.waitFor(/Computer \(Club\)[\s\S]*9×9/);
  await channel.waitFor(new RegExp(`no result[^]*${idOf(first)}`));
  await world.pass(7 * DAY);
  await channel.waitFor('expired, with no result');
});

it('is offered to the author of an open challenge, which stays open', async () => {
  const { alice, bob, channel } = world.newChannel();
  const challenge = await alice.run('challenge', { rule: 'caro' });
  expect((await bob.press(challenge, 'Play the computer instead')).private).toBe(true);
  expect((await alice.press(challenge, 'Play the computer instead')).text).toMatch(/Computer[\s\S]*Caro/);
  await bob.press(challenge, 'Accept');
  await channel.waitFor(`accepted ${alice.mention}'s challenge`);
});

it('resumes a turn that a restart interrupted', async () => {
  const { alice, channel } = world.newChannel();
  await alice.run('computer', { level: 'expert' });
  await alice.run('move', { at: 'h8' });
  await world.kill('SIGKILL');
  await world.restart();
  await channel.waitFor('move 3');
  expect(await movesOf(alice)).toMatch(/^h8 \w+$/);
});
