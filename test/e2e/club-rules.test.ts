import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { TOPICS } from '../../src/discord/play/views/help.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

describe('rule sets', () => {
  it('refuse a barred point, and explain it by its two threes', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rule: 'renju' });
    const board = await playMoves(alice, bob, 'f8 a1 g8 a3 h9 a5 h10 a7');
    expect((await alice.press(await alice.press(board, 'H'), 'H8')).text).toContain('double-three');
    const refused = await alice.run('move', { at: 'h8' });
    expect([refused.private, refused.files.length]).toEqual([true, 1]);
    expect(refused.text).toContain('double-three (F8-G8-H8 and H8-H9-H10)');
    expect((await alice.run('board', { text: true })).text).toMatch(/ 8 .* X X ! /);
  });

  it.each([
    ['standard', 'b6 c3 c6 d3 d6 e3 f6 f3 g6 h8 e6', '6 in a row from B6 to G6 do not win'],
    ['caro', 'c6 b6 d6 h6 e6 c3 f6 d3 g6', 'blocked at both ends'],
  ])('say why a line did not win in %s', async (rule, moves, why) => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rule });
    expect((await playMoves(alice, bob, moves)).text).toMatch(new RegExp(`${why}[^]*to move`));
  });

  it('draw on two passes', async () => {
    const { alice, bob } = world.newChannel();
    expect((await startGame(alice, bob, { rule: 'omok' })).buttons).not.toContain('Pass');
    const question = await bob.press(await playMoves(alice, bob, 'h8 h9 h10'), 'Pass');
    await world.pass(1500);
    await bob.press(question, 'Yes, pass');
    expect((await alice.run('move', { at: 'Pass' })).text).toContain('draw: both players passed');
  });
});

describe('inside an opening', () => {
  it('a wrong step is explained, and several points go down together or not at all', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { opening: 'soosyrv-8' });
    const says = async (player, at) => (await player.run('move', { at })).text;
    expect(await says(alice, 'h8 h9 a1')).toContain('within the central 5×5');
    expect(await movesOf(alice)).toBe('');
    await says(alice, 'h8 h9 h10');
    expect(await says(bob, 'a1')).toContain('black, white');
    await says(bob, 'white');
    await says(bob, 'h7');
    expect(await says(bob, '9')).toContain('from 1 to 8');
    await says(bob, '2');
    await says(alice, 'stay');
    expect(await says(alice, 'g8 i8')).toContain('I8 gives the same position as G8');
    await says(alice, 'g8 g9');
    expect(await says(bob, 'a1')).toContain('Keep one of G8, G9');
  });

  it('a swap is taken back, and a restart loses nothing', async () => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob, { opening: 'swap2' });
    await alice.run('move', { at: 'h8, h9, a1' });
    const swapped = await bob.run('move', { at: 'black' });
    const asked = await bob.run('undo');
    await world.kill('SIGKILL');
    await world.restart();
    await alice.press(asked, 'Accept');
    const again = await channel.waitFor(`${bob.mention} to choose`, { after: swapped.message });
    expect(again.text).toContain('Black `Alice`');
    expect((await bob.press(again, 'Add two stones')).text).toContain('to place a white stone');
  });
});

describe('offers', () => {
  it('take back two moves by consent, and the old buttons stay stale', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    await startGame(alice, bob);
    const before = (await playMoves(alice, bob, 'h8 h9')).message.button('A');
    const asked = await alice.press(await playMoves(alice, bob, 'a1 a2'), 'Undo');
    expect([asked.pinged, asked.text]).toEqual([[bob.id], expect.stringContaining('take back A1, A2')]);
    expect((await alice.press(asked, 'Accept')).text).toContain('your own offer');
    expect((await carol.press(asked, 'Accept')).text).toContain('not a player');
    await bob.press(asked, 'Accept');
    const board = await channel.waitFor('Last move: **H9**', { after: asked.message });
    expect((await alice.press(board, before)).text).toContain('out of date');
  });

  it('lapse with a move, are not repeated at once, and draw when accepted', async () => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob);
    await bob.press(await alice.run('draw'), 'Decline');
    expect((await alice.run('draw')).text).toContain('just declined');
    const lapsing = await bob.run('draw');
    await playMoves(alice, bob, 'h8');
    expect((await alice.press(lapsing, 'Accept')).text).toContain('no longer open');
    await bob.press(await alice.run('draw'), 'Accept');
    await channel.waitFor('draw by agreement');
  });
});

describe('a penalty game', () => {
  async function lose() {
    const scene = world.newChannel();
    const { alice, bob, channel } = scene;
    await startGame(alice, bob, { dunce: true });
    await playMoves(alice, bob, 'h8 h9');
    expect(channel.messages()[0].text).toContain('penalty game');
    return { ...scene, end: await bob.run('resign') };
  }
  const capped = async ({ alice, bob, end }) =>
    (await alice.run('board', { game: idOf(end) })).text.includes(`🧢 ${bob.mention}`);

  it('spares a loser who concedes, however long they were away, and keeps their words as text', async () => {
    const lost = await lose();
    const { alice, bob, end } = lost;
    await world.skip(3_600_000);
    expect((await alice.press(end, 'Concede')).text).toContain('nothing to concede');
    const said = await bob.submit(await bob.press(end, 'Concede'), '@everyone `**well** played`');
    expect([said.pinged, said.text]).toEqual([[], expect.stringContaining('`@everyone ˋ**well** playedˋ`')]);
    await world.skip(61_000);
    expect(await capped(lost)).toBe(false);
  });

  it('caps a loser for a day, from 60 seconds after their next interaction', async () => {
    const lost = await lose();
    await lost.bob.run('games');
    const prompt = await lost.bob.waitFor('Concede gracefully');
    expect(await capped(lost)).toBe(false);
    await world.skip(61_000);
    expect((await lost.bob.press(prompt, 'Concede')).text).toContain('Too late');
    expect(await capped(lost)).toBe(true);
    await world.skip(86_400_000);
    expect(await capped(lost)).toBe(false);
  });
});

it('/help teaches each rule set and opening with a drawing', async () => {
  const { alice } = world.newChannel();
  const help = await alice.run('help');
  expect(help.private).toBe(true);
  for (const topic of TOPICS) {
    expect((await alice.choose(help, topic)).files.length, topic).toBe(
      ['commands', 'clocks', 'study', 'clubs'].includes(topic) ? 0 : 1,
    );
  }
});

it('draws the board in the theme of the player who must act', async () => {
  const { alice, bob, carol } = world.newChannel();
  await startGame(alice, bob);
  const picture = async (person) => (await person.run('board')).files[0].data;
  const wood = await picture(carol);
  await alice.run('settings', { theme: 'caro' });
  await carol.run('settings', { theme: 'dark' });
  expect(new Set([wood, await picture(bob), await picture(carol)].map((data) => data.toString('base64'))).size).toBe(3);
});

const TEN = 'a1 b1 c1 d1 e1 f1 g1 h1 i1 j1';
const TARAGUCHI = 'A h8|B white|B h9|A white|B j9|A white|A k6';
/** Who does what, then the stones, and who holds Black and who is to move. */
const BRANCHES = [
  ['pro', 'A h8|B h9|A k8', 'h8 h9 k8', 'A', 'B'],
  ['long-pro', 'A h8|B h9|A l8', 'h8 h9 l8', 'A', 'B'],
  ['swap', 'A h8 h9 a1|B white', 'h8 h9 a1', 'A', 'B'],
  ['swap', 'A h8 h9 a1|B black', 'h8 h9 a1', 'B', 'A'],
  ['swap2', 'A h8 h9 a1|B white', 'h8 h9 a1', 'A', 'B'],
  ['swap2', 'A h8 h9 a1|B black', 'h8 h9 a1', 'B', 'A'],
  ['swap2', 'A h8 h9 a1|B add-two|B b2 c3|A black', 'h8 h9 a1 b2 c3', 'A', 'B'],
  ['swap2', 'A h8 h9 a1|B add-two|B b2 c3|A white', 'h8 h9 a1 b2 c3', 'B', 'A'],
  ['soosyrv-8', 'A h8 h9 j9|B white|B k6|B 2|A black|A a1 b1|B b1|B o15', 'h8 h9 j9 k6 b1 o15', 'A', 'A'],
  ['soosyrv-8', 'A h8 h9 j9|B white|B k6|B 1|A white|B a1|A a1|A o15', 'h8 h9 j9 k6 a1 o15', 'B', 'B'],
  ['soosyrv-8', 'A h8 h9 j9|B black|A k6|A 2|B black|B a1 b1|A a1|A o15', 'h8 h9 j9 k6 a1 o15', 'B', 'B'],
  ['soosyrv-8', 'A h8 h9 j9|B black|A k6|A 2|B white|A a1 b1|B a1|B o15', 'h8 h9 j9 k6 a1 o15', 'A', 'A'],
  ['taraguchi-10', `${TARAGUCHI}|B black|B d4|A white|A o15`, 'h8 h9 j9 k6 d4 o15', 'B', 'B'],
  ['taraguchi-10', `${TARAGUCHI}|B black|B d4|A black|B o15`, 'h8 h9 j9 k6 d4 o15', 'A', 'A'],
  ['taraguchi-10', `${TARAGUCHI}|B white|A d4|B white|B o15`, 'h8 h9 j9 k6 d4 o15', 'A', 'A'],
  ['taraguchi-10', `${TARAGUCHI}|B white|A d4|B black|A o15`, 'h8 h9 j9 k6 d4 o15', 'B', 'B'],
  ['taraguchi-10', `${TARAGUCHI}|B offer-ten|B ${TEN}|A j1|A o15`, 'h8 h9 j9 k6 j1 o15', 'B', 'B'],
  [
    'taraguchi-10',
    `A h8|B black|A h9|B white|A j9|B black|A k6|B offer-ten|B ${TEN}|A a1|A o15`,
    'h8 h9 j9 k6 a1 o15',
    'B',
    'B',
  ],
  [
    'taraguchi-10',
    `A h8|B white|B h9|A black|A j9|B white|B k6|A offer-ten|A ${TEN}|B a1|B o15`,
    'h8 h9 j9 k6 a1 o15',
    'A',
    'A',
  ],
];
const LABELS = {
  black: 'Take Black',
  white: 'Take White',
  'add-two': 'Add two stones',
  'offer-ten': 'Offer ten fifth moves',
};

async function byButtons(player, board, typed) {
  let latest = board;
  for (const word of typed.split(' ')) {
    const label = LABELS[word] ?? word.toUpperCase();
    latest = await (latest.buttons.includes(label) ? player.press(latest, label) : tapPoint(player, latest, label));
  }
  return latest;
}

const WAYS = { 'by /move': (player, _, at) => player.run('move', { at }), 'by buttons': byButtons };

// These come last, since a test after them would wait behind the deletion of their many boards.
describe.each(Object.entries(WAYS))('an opening played %s', (_, act) => {
  it.each(BRANCHES)('%s: %s', async (opening, script, stones, black, toMove) => {
    const { alice: A, bob: B } = world.newChannel();
    const seats = { A, B };
    let board = await startGame(A, B, { opening });
    for (const line of script.split('|')) {
      expect(board.text).toContain(`\n${seats[line[0]].mention} to `);
      // Sooner, a tap where the last one fell would be taken for its second half.
      await world.pass(1500, { settle: false });
      board = await act(seats[line[0]], board, line.slice(2));
      expect(board.private, board.text).toBe(false);
    }
    expect(board.text).toContain(`Black \`${seats[black].user.name}\``);
    expect(await movesOf(A)).toBe(stones);
    const [first, second] = toMove === 'A' ? [A, B] : [B, A];
    expect((await playMoves(first, second, 'a14 a12 b14 b12 c14 c12 d14 d12 e14')).text).toContain(
      `${first.mention} wins`,
    );
  });
});
