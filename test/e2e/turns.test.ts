import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { LANGUAGES } from '../../src/i18n/index.js';
import { deadlineOf } from '../support/boards.js';
import { idOf, movesOf, playMoves, startGame, tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const refusal = (cause) => ({ private: true, text: expect.stringContaining(cause) });
const privateTo = (person) => person.messages().filter((message) => message.private);

describe('the pad', () => {
  it('plays in one tap, shows the stones, moves by arrows, and follows the player who must act', async () => {
    const { alice, bob } = world.newChannel();
    await alice.run('settings', { picker: 'pad' });
    const first = await startGame(alice, bob);
    expect([first.v2, first.buttons.slice(0, 6), first.buttons.slice(26)]).toEqual([
      true,
      ['More', 'F10', 'G10', 'H10', 'I10', 'J10'],
      ['←', '↑', '↓', '→', 'Columns'],
    ]);
    const forBob = await alice.press(first, 'H8');
    expect([forBob.message.v2, forBob.buttons[0]]).toEqual([false, 'A']);

    const pad = await tapPoint(bob, forBob, 'H9');
    expect([pad.kind, pad.buttons[13], pad.buttons[18]]).toEqual(['edit', '⚪', '⚫']);
    const moved = await alice.press(pad, '←');
    expect(moved.files[0].data.equals(pad.files[0].data)).toBe(false);
    expect(await bob.press(moved, '→')).toMatchObject(refusal('not your turn'));
    for (const label of ['More', 'Columns'])
      expect((await bob.press(moved, label)).buttons).toEqual(['Resign', 'Draw', 'Undo', 'Try moves']);
    await tapPoint(bob, await alice.press(moved, 'B7'), 'O15');
    expect(await movesOf(bob)).toBe('h8 h9 b7 o15');
  });

  it('is kept once it is tapped, as Columns is, and stays put while an opening takes more stones', async () => {
    const { alice, bob } = world.newChannel();
    const board = await startGame(alice, bob, { opening: 'swap' });
    const pad = await alice.press(board, 'Pad');
    expect((await alice.run('settings')).text).toContain('move by: **Pad');
    const second = await alice.press(pad, 'F10');
    expect(second.buttons).toEqual(pad.buttons.with(1, '⚫'));
    const columns = await alice.press(second, 'Columns');
    expect(columns.files).toHaveLength(1);
    expect((await tapPoint(alice, columns, 'A1')).buttons[0]).toBe('A');
  });

  it('comes to the running board with the setting', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await startGame(alice, bob);
    await alice.run('settings', { picker: 'pad' });
    expect((await channel.waitFor(({ buttons }) => buttons.includes('Columns'))).id).toBe(board.id);
  });

  it('gives way to the columns where Discord calls it invalid', async () => {
    const { alice, bob } = world.newChannel();
    for (const person of [alice, bob]) await person.run('settings', { picker: 'pad' });
    world.discord.setFaults(({ body }) => (JSON.stringify(body ?? '').includes('←') ? { answer: 400 } : undefined));
    onTestFinished(() => world.discord.setFaults());
    const posted = await startGame(alice, bob);
    const answered = await alice.run('move', { at: 'h8' });
    await tapPoint(bob, answered, 'H9');
    const edited = await alice.waitFor('Last move: **H9**');
    for (const { buttons, files } of [posted, answered, edited]) expect([buttons[0], files.length]).toEqual(['A', 1]);
  });

  it.each(['channel', 'dm'])(
    'asks first with `confirm`, and leaves no private message behind, in a %s',
    async (kind) => {
      const { alice, bob, channel } = world.newChannel({ kind });
      const settings = await alice.choose(await alice.run('settings'), 'pad', { customId: 'setting:picker' });
      expect((await alice.press(settings, 'Confirm: off')).text).toContain('Confirm each tapped move: **on**');
      await alice.press(await alice.press(await startGame(alice, bob), 'G7'), 'Play G7');
      await channel.waitFor('Last move: **G7**');
      await expect.poll(() => privateTo(alice).map(({ id }) => id)).toEqual([settings.message.id]);
    },
  );
});

describe('between games', () => {
  it('a late move is told that time ran out, the result comes first, and the next board tells of it', async () => {
    const { alice, bob, channel } = world.newChannel();
    const first = await startGame(alice, bob, { games: 2, clock: '30s/move' });
    await playMoves(alice, bob, 'h8 h9 i8');
    await world.pass(32_000);
    const result = await channel.waitFor('wins on time');
    expect(await bob.run('move', { at: 'b2' })).toMatchObject(refusal('the time ran out'));
    expect(await alice.run('resign')).toMatchObject(refusal('has not begun'));
    expect((await alice.press(result, 'Next game')).text).toContain(`${alice.mention} is ready`);

    await world.pass(15_000);
    const next = await channel.waitFor('Match game 2 of 2', { after: result });
    expect(next.text).toContain(`Last game: ${alice.mention} wins on time`);
    await expect.poll(() => channel.messages().find(({ id }) => id === result.id).buttons).not.toContain('Next game');
    expect([await movesOf(bob), await movesOf(bob, idOf(first))]).toEqual(['', 'h8 h9 i8']);
    expect((await bob.press(next, 'Resign')).text).toContain('That ends the match, with no winner.');
  });

  it('a command asks where something has since happened in another game here', async () => {
    const { alice, bob, carol } = world.newChannel();
    const [one, other] = [idOf(await startGame(alice, bob)), idOf(await startGame(alice, carol))];
    await alice.run('move', { at: 'h8', game: one });
    expect(await alice.run('move', { at: 'h9' })).toMatchObject({ ...refusal('Which game'), buttons: [other, one] });
    await alice.run('move', { at: 'a1', game: other });
    await carol.run('move', { at: 'a2' });
    expect(idOf(await alice.run('move', { at: 'a3' }))).toBe(other);
    await alice.run('resign', { game: other });
    expect(await alice.run('resign')).toMatchObject({ ...refusal('Which game'), buttons: [one] });
  });
});

it('Pass asks first, says when it would draw, and is told to the opponent', async () => {
  const { alice, bob, channel } = world.newChannel();
  await startGame(alice, bob, { rule: 'renju' });
  const question = await bob.press(await playMoves(alice, bob, 'h8 h9 i8'), 'Pass');
  expect([question.private, await movesOf(bob)]).toEqual([true, 'h8 h9 i8']);
  await world.pass(1500);
  await bob.press(question, 'Yes, pass');
  expect((await alice.press(await channel.waitFor('`Bob` passed.'), 'Pass')).text).toContain('this draws the game');
});

describe('a board', () => {
  it("offers the only legal point in one tap, and shows Soosyrv's number and the opening's name", async () => {
    const { alice, bob, carol } = world.newChannel();
    await alice.press(await startGame(alice, bob, { opening: 'soosyrv-8' }), 'H8');
    expect((await alice.run('move', { at: 'h9 i9' })).text).toContain('Kagetsu opening (D4)');
    for (const at of ['white', 'g7']) await bob.run('move', { at });
    const boards = [
      await bob.run('move', { at: '8' }),
      await alice.run('board'),
      await carol.run('board', { text: true }),
    ];
    for (const { text } of boards) expect(text).toContain('fifth moves to offer is 8');
  });

  it("gives a barred point's reason when it is tapped", async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob, { rule: 'renju' });
    const board = await playMoves(alice, bob, 'g8 a1 i8 a3 h7 a5 h9 a7');
    expect(await tapPoint(alice, board, 'H8')).toMatchObject(refusal('double-three'));
    expect(
      await alice.press(await alice.press(await alice.run('board'), 'Pad'), '→').then((pad) => alice.press(pad, 'H8')),
    ).toMatchObject(refusal('double-three'));
  });

  it('keeps an open column while its deadline is put right', async () => {
    const { alice, bob, channel } = world.newChannel();
    const board = await startGame(alice, bob, { clock: '1h/move' });
    await alice.press(await alice.press(board, 'A'), 'Back');
    await alice.press(board, 'C');
    await world.settle();
    await world.skip(600_000);
    const corrected = await channel.waitFor((message) => deadlineOf(message) > deadlineOf(board) + 500_000);
    expect(corrected.buttons).toContain('C3');
  });

  it('is brief, and teaches only a newcomer, only until they have moved', async () => {
    const { alice, bob } = world.newChannel();
    expect((await startGame(alice, bob)).text).toContain('Tap a column');
    const { text } = await playMoves(alice, bob, 'h8 h9');
    expect(text.split('\n')).toEqual([
      '⚫ Black `Alice` · ⚪ White `Bob`',
      `-# Last move: **H9** · Game \`${idOf({ text })}\` · move 3`,
      expect.stringContaining(`${alice.mention} to move`),
    ]);
    await alice.run('resign');
    expect((await startGame(alice, bob)).text).not.toContain('Tap a column');
  });

  it('says why a game was aborted', async () => {
    const { alice, bob, channel } = world.newChannel();
    await startGame(alice, bob, { clock: '30s/move' });
    await world.pass(31_000);
    expect((await channel.waitFor('aborted')).text).toContain(
      `${alice.mention}'s time ran out before their first move`,
    );
    await startGame(alice, bob);
    expect((await bob.run('resign')).text).toContain(`${bob.mention} left before their first move`);
  });

  it('names its players where a mention shows as @unknown-user, as do a challenge, an offer and a reminder', async () => {
    const { alice, bob, channel } = world.newChannel();
    const challenge = await alice.run('challenge', { opponent: bob, color: 'black' });
    await bob.press(challenge, 'Accept');
    const board = await channel.waitFor('Game `');
    const offer = await bob.run('draw');
    await world.pass(40 * 3_600_000);
    for (const { read } of [challenge, board, offer, await channel.waitFor('⏰')]) {
      expect(read).toContain('`Alice`');
      expect(read).toContain('`Bob`');
    }
  });

  it('marks threats for a learner, against the computer only', async () => {
    const { alice, bob } = world.newChannel();
    await alice.run('settings', { threats: true });
    const from = 'a1 g8 c1 h8 o15 i8';
    expect((await startGame(alice, bob, { from })).text).not.toContain('Open three');
    await alice.run('resign');
    expect((await alice.run('computer', { from })).text).toContain('Open three for White: G8, H8, I8');
  });
});

describe('against the computer', () => {
  it('/move asks which game, even when only the computer waits', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(bob, alice);
    const game = idOf(await alice.run('computer'));
    expect(await alice.run('move', { at: 'i9' })).toMatchObject(refusal('Which game'));
    expect(await movesOf(alice, game)).toBe('');
  });

  it('a played hint leaves nothing behind, and `even` moves its step and stays for the rematch', async () => {
    const { alice, channel } = world.newChannel();
    await alice.press(await alice.press(await alice.run('computer', { level: 'even' }), 'Hint'), /^Play/);
    await channel.waitFor('move 3');
    expect(privateTo(alice)).toEqual([]);
    const result = await alice.run('resign');
    expect([result.text, result.buttons]).toEqual([
      expect.stringContaining('eases off'),
      expect.arrayContaining(['Review', 'Analyse']),
    ]);
    expect((await alice.press(result, 'Rematch')).text).toMatch(/Score: Computer \(Even, step \d+\) 1–0/);
    expect(await alice.press(result, 'Rematch')).toMatchObject(refusal('already running'));
  });

  it("an opening's hint plays all the stones that it names", async () => {
    const { alice } = world.newChannel();
    await alice.run('computer', { opening: 'swap' });
    const hint = await alice.run('hint');
    await alice.press(hint, 'Play these');
    expect(await movesOf(alice)).toContain(
      hint.text
        .match(/[A-O]\d+/g)
        .join(' ')
        .toLowerCase(),
    );
  });

  it('a set position survives Replace, and is marked', async () => {
    const { alice, channel } = world.newChannel();
    await alice.run('computer');
    await alice.press(await alice.run('computer', { from: 'h8 i9 j10', color: 'white', level: 'club' }), 'Replace');
    expect((await channel.waitFor('from a set position at move 3')).text).toContain('Computer (Club)');
    expect(await movesOf(alice)).toBe('h8 i9 j10');
    expect(await alice.run('undo')).toMatchObject(refusal('no move to take back'));
  });
});

describe('a challenge', () => {
  it('is refused where nobody could accept it, or where an option would be dropped', async () => {
    const [dm, alone, { alice, bob, carol, server }] = [{ kind: 'dm' }, { kind: 'bot-dm' }, {}].map((place) =>
      world.newChannel(place),
    );
    server.departed.add(carol.user);
    const bot = world.discord.bot;
    for (const [who, options, cause] of [
      [dm.alice, { opponent: dm.carol }, 'not in this chat'],
      [alone.alice, { opponent: alone.bob }, 'not in this chat'],
      [alone.alice, {}, 'Nobody else'],
      [alice, { opponent: carol }, 'not in this chat'],
      [alice, { opponent: bot, clock: '5+3' }, 'no clock'],
      [alice, { opponent: bot, games: 2 }, 'Leave `games` out'],
      [alice, { opponent: bob, rated: true, from: 'h8' }, 'never rated'],
    ])
      expect(await who.run('challenge', options)).toMatchObject(refusal(cause));
  });

  it('explains its rule and opening, and is listed for both people', async () => {
    const { alice, bob, carol } = world.newChannel();
    const { text } = await alice.run('challenge', { opponent: bob, rule: 'caro', opening: 'swap2' });
    expect(text).toMatch(/Caro: .*blocked at both ends.*\n.*Swap2: .*picks a colour/);
    expect((await alice.run('games')).read).toMatch(/Open challenges.*@Alice vs @Bob/s);
    expect((await bob.run('games')).text).toContain('waiting for your answer');
    expect((await carol.run('games')).text).toContain('No games yet');
  });

  it('that is open offers a waiting one on the same terms', async () => {
    const { alice, bob, carol, manager, channel } = world.newChannel();
    await alice.run('challenge', { size: 9, color: 'black' });
    expect((await manager.run('challenge', { size: 9, color: 'black' })).private).toBe(false);
    expect((await manager.run('challenge', { size: 11 })).private).toBe(false);
    await carol.press(await carol.run('challenge', { size: 9 }), 'Post mine anyway');
    await channel.waitFor(`${carol.mention} challenges anyone`);
    await bob.press(await bob.run('challenge', { size: 9 }), 'Accept');
    await channel.waitFor(`${bob.mention} accepted ${alice.mention}'s challenge`);
    await channel.waitFor(`${alice.mention} to `);
  });

  it('cannot be had twice by Rematch', async () => {
    const { alice, bob } = world.newChannel();
    await startGame(alice, bob);
    const result = await playMoves(alice, bob, 'a1 b1 a2 b2 a3 b3 a4 b4 a5');
    await alice.press(result, 'Rematch');
    expect((await bob.press(result, 'Rematch')).text).toContain(`Score: ${bob.mention} 0–1 ${alice.mention}`);
    for (const player of [alice, bob])
      expect(await player.press(result, 'Rematch')).toMatchObject(refusal('already running'));
  });
});

describe('a thread', () => {
  async function threadOf(channel) {
    await expect.poll(() => channel.threads().length, { timeout: 10_000 }).toBe(1);
    await channel.threads()[0].waitFor('Game `');
    return channel.threads()[0];
  }

  it("holds a whole match, whose score reaches the channel's one message", async () => {
    const { alice, bob, channel } = world.newChannel();
    await bob.press(await alice.run('challenge', { opponent: bob, color: 'black', games: 2, thread: true }), 'Accept');
    const thread = await threadOf(channel);
    const first = await playMoves(alice.in(thread), bob.in(thread), 'a1 b1 a2 b2 a3 b3 a4 b4 a5');
    expect(first.buttons).not.toContain('Rematch');
    for (const player of [alice, bob]) await player.press(first, 'Next game');
    await thread.waitFor(`Match game 2 of 2 · Score: ${bob.mention} 0–1 ${alice.mention}`);
    await channel.waitFor('Match game 1 of 2');
    await playMoves(bob.in(thread), alice.in(thread), 'h8');
    await bob.in(thread).run('resign');
    expect((await channel.waitFor(`${alice.mention} wins the match`)).text).toContain(`<#${thread.id}>`);
    expect(thread.channel.name).toBe(`Alice vs Bob · ${idOf(first)}`);

    const result = await thread.waitFor('wins the match');
    await world.pass(1500);
    for (const player of [alice, bob]) await player.in(thread).press(result, 'Rematch');
    await playMoves(alice.in(thread), bob.in(thread), 'h8 h9');
    await alice.in(thread).run('resign');
    const record = await channel.waitFor('Match game 1 of 2');
    expect(record.text).toContain(
      `Earlier match: ${alice.mention} 2–0 ${bob.mention} · ${alice.mention} wins the match`,
    );
    expect([channel.messages().length, channel.threads().length]).toEqual([1, 1]);
  });

  it('holds a game against the computer, as /setup threads says unless the option says otherwise', async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    await manager.run('setup threads', { enabled: true });
    const line = await alice.run('computer');
    const thread = await threadOf(channel);
    await alice.in(thread).run('move', { at: 'h8' });
    await alice.in(thread).run('resign');
    expect((await channel.waitFor('resigned')).id).toBe(line.message.id);
    expect((await bob.run('computer', { thread: false })).files).toHaveLength(1);
  });

  it('that cannot be made is done without, and the answer says so', async () => {
    const { alice } = world.newChannel({ deny: ['CreatePublicThreads'] });
    const board = await alice.run('computer', { thread: true });
    expect([board.files.length, board.text]).toEqual([1, expect.stringContaining('cannot make a thread')]);
  });
});

it.each(LANGUAGES)("every suggestion's name reads as its value in %s", async (language) => {
  const { alice, bob, manager } = world.newChannel();
  for (const person of [alice, bob, manager]) await person.run('settings', { language });
  for (const choice of [
    ...(await manager.autocomplete('challenge', 'clock')),
    ...(await manager.autocomplete('challenge', 'clock', '5m')),
  ]) {
    const { text } = await manager.runWithName('setup defaults', 'clock', choice);
    expect(text).toBe((await manager.run('setup defaults', { clock: choice.value })).text);
    if (language !== 'en') expect(choice.name).not.toMatch(/\d[dhms]\b|move/);
  }

  const challenge = await alice.run('challenge', { opponent: bob, color: 'black', opening: 'soosyrv-8', clock: '3d' });
  expect(challenge.text.includes('/move')).toBe(language === 'en');
  await bob.press(challenge, challenge.buttons[0]);
  const [game] = await alice.autocomplete('move', 'game');
  for (const [player, typed, place] of [
    [alice, '8 8', 0],
    [alice, 'i9 j7', 0],
    [bob, '', 1],
    [bob, 'c', 12],
    [bob, '', 1],
    [alice, '', 0],
    [alice, 'a1 b3', 0],
    [bob, '', 1],
    [bob, 'o15', 0],
    [alice, 'pass', 0],
  ]) {
    const choice = (await player.autocomplete('move', 'at', typed))[place];
    expect((await player.runWithName('move', 'at', choice, { game: game.name })).private, choice.name).toBe(false);
  }
  expect((await alice.runWithName('board', 'game', game, { text: true })).text).toContain('h8 i9 j7 c12 b3 o15 pass');
  await alice.run('resign');
  const [finished] = await alice.autocomplete('computer', 'from');
  expect((await alice.runWithName('computer', 'from', finished)).private).toBe(false);
});

it('a game whose thread is deleted goes on in the channel', async () => {
  const { alice, bob, channel } = world.newChannel();
  await bob.press(await alice.run('challenge', { opponent: bob, color: 'black', thread: true }), 'Accept');
  await expect.poll(() => channel.threads()[0]?.messages().length, { timeout: 10_000 }).toBe(1);
  channel.threads()[0].delete();
  const board = await channel.waitFor(`${alice.mention} to move`);
  expect(await tapPoint(alice, board, 'H8')).toMatchObject({ private: false, text: expect.stringContaining('**H8**') });
});
