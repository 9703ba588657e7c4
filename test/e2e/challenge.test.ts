import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { idOf, movesOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(() => world.stop());

const refusal = (cause) => ({ private: true, text: expect.stringContaining(cause) });

describe('a challenge', () => {
  it('pings its opponent, and only they can answer it', async () => {
    const { alice, bob, carol, join } = world.newChannel();
    expect(await alice.run('challenge', { opponent: alice })).toMatchObject(refusal('yourself'));
    expect(await alice.run('challenge', { opponent: join('Robot', { bot: true }) })).toMatchObject(
      refusal('another bot'),
    );

    const challenge = await alice.run('challenge', { opponent: bob });
    expect([challenge.pinged, challenge.buttons]).toEqual([[bob.id], ['Accept', 'Decline', 'Cancel']]);
    expect(await carol.press(challenge, 'Accept')).toMatchObject(refusal('not addressed to you'));
    expect(await carol.press(challenge, 'Decline')).toMatchObject(refusal('not addressed to you'));
    expect(await alice.press(challenge, 'Accept')).toMatchObject(refusal('your own'));
    expect(await bob.press(challenge, 'Cancel')).toMatchObject(refusal('Only the challenger'));

    const accept = challenge.message.button('Accept');
    expect(await bob.press(challenge, 'Decline')).toMatchObject({
      kind: 'edit',
      buttons: [],
      text: expect.stringContaining('declined'),
    });
    expect(await bob.press(challenge, accept)).toMatchObject(refusal('no longer open'));
  });

  it('that is open goes to exactly one of two who accept at once', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    const challenge = await alice.run('challenge', { color: 'white' });
    const replies = await Promise.all([bob, carol].map((person) => person.press(challenge, 'Accept')));
    const taker = replies[0].private ? carol : bob;
    expect(replies.filter((reply) => reply.private)).toMatchObject([refusal('already been accepted')]);
    await channel.waitFor(`${taker.mention} to move (Black)`);
  });

  it('never blocks the person challenged, but cannot be repeated without end', async () => {
    const { alice, bob, carol } = world.newChannel();
    for (let sent = 0; sent < 5; sent++) expect((await alice.run('challenge', { opponent: bob })).private).toBe(false);
    expect(await alice.run('challenge', { opponent: bob })).toMatchObject(refusal('5 times'));
    for (let sent = 5; sent < 20; sent++) await alice.run('challenge');
    expect(await alice.run('challenge')).toMatchObject(refusal('20 open challenges'));
    await startGame(bob, carol);
  });

  it('that Discord hides from the channel says why', async () => {
    const { alice, bob } = world.newChannel({ userInstall: true, externalApps: false });
    expect((await alice.run('challenge', { opponent: bob })).private).toBe(true);
    await alice.waitFor('Use External Apps');
  });

  it('is refused by someone who turned challenges off', async () => {
    const { alice, bob } = world.newChannel();
    await bob.run('settings', { challenges: false });
    expect(await alice.run('challenge', { opponent: bob })).toMatchObject(refusal('turned challenges off'));
  });

  it('is refused for a combination that does not exist, with those that do', async () => {
    const { alice } = world.newChannel();
    expect(await alice.run('challenge', { rule: 'caro', opening: 'soosyrv-8' })).toMatchObject(
      refusal('only in Renju'),
    );
    expect(await alice.run('challenge', { opening: 'pro', size: 10 })).toMatchObject(refusal('9, 11, 13, 15, 17, 19'));
    expect(await alice.run('challenge', { rule: 'renju', size: 19 })).toMatchObject(refusal('sizes: 15'));
    expect((await alice.run('challenge', { clock: '5m' })).text).toMatch(/5\+0.*5m\/move/);
    expect((await alice.run('challenge', { opening: 'soosyrv-8' })).text).toContain('Renju 15×15');
  });

  it("takes the server's defaults, which yield to what is given", async () => {
    const { alice, manager } = world.newChannel();
    await manager.run('setup defaults', { rule: 'renju', opening: 'taraguchi-10', clock: '10+5' });
    expect((await alice.run('challenge')).text).toContain('Renju 15×15 · Taraguchi-10 opening · 10+5');
    expect((await alice.run('challenge', { size: 9 })).text).toContain('Freestyle 9×9 · 10+5');
  });

  it('comes back as a rematch with the seats swapped', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    await startGame(alice, bob, { size: 9 });
    await playMoves(alice, bob, 'a1 a2');
    const end = await alice.run('resign');
    expect(await carol.press(end, 'Rematch')).toMatchObject(refusal('not a player'));
    expect((await alice.press(end, 'Rematch')).pinged).toEqual([bob.id]);
    expect(await alice.press(end, 'Rematch')).toMatchObject(refusal('already asked'));
    expect((await bob.press(end, 'Rematch')).text).toMatch(new RegExp(`9×9[^]*${bob.mention} to move \\(Black\\)`));
    expect(channel.messages().some(({ id }) => id === end.message.id)).toBe(true);
  });
});

describe('several games', () => {
  it('/move means the one that waits, and otherwise asks, keeping what was typed', async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    const [withBob, withCarol] = [idOf(await startGame(alice, bob)), idOf(await startGame(alice, carol))];
    const question = await alice.run('move', { at: '3 : 12' });
    expect([question.private, question.buttons.toSorted()]).toEqual([true, [withBob, withCarol].sort()]);
    await alice.press(question, withCarol);
    await channel.waitFor('Last move: **L3**');
    await alice.press(await alice.run('move', { at: 'a1' }), withBob);
    expect([await movesOf(bob), await movesOf(carol)]).toEqual(['a1', 'l3']);
    expect((await alice.autocomplete('move', 'game', 'caro')).map(({ value }) => value)).toEqual([withCarol]);
  });

  it('are played from another channel without being shown there', async () => {
    const { alice, bob, channel, server } = world.newChannel();
    const game = idOf(await startGame(alice, bob));
    const elsewhere = world.newChannel({ server });
    const away = alice.in(elsewhere.channel);
    expect(await away.run('move', { at: 'h8' })).toMatchObject(refusal('elsewhere'));
    expect((await away.run('move', { at: 'h8', game: `#${game.toUpperCase()}` })).private).toBe(true);
    expect((await channel.waitFor('Last move: **H8**')).pinged).toEqual([bob.id]);
    await away.run('draw', { game });
    await channel.waitFor('offers a draw');
    expect(elsewhere.channel.messages()).toEqual([]);
  });

  it('are listed with those that wait first, then the others here, then the finished in pages', async () => {
    const { alice, bob, carol, manager } = world.newChannel();
    for (let played = 0; played < 9; played++) {
      await startGame(alice, bob, { size: 5 });
      await alice.run('resign');
    }
    const mine = idOf(await startGame(alice, bob));
    const theirs = idOf(await startGame(carol, alice));
    const others = idOf(await startGame(manager, bob));
    const list = await alice.run('games');
    expect(list.text).toMatch(new RegExp(`${mine}.*your turn.*\n.*${theirs}[^]*Other games[^]*${others}[^]*Finished`));
    expect(list.text).toContain('https://discord.com/channels/');
    expect((await alice.press(list, 'Next')).text.match(/no result/g)).toHaveLength(2);
  });
});

describe('/board', () => {
  it("brings a player's board to the foot of the channel, and gives anyone else a private copy", async () => {
    const { alice, bob, carol, channel } = world.newChannel();
    await startGame(alice, bob);
    const brought = await bob.run('board', { numbers: true });
    await expect
      .poll(
        () =>
          channel
            .messages()
            .filter(idOf)
            .map(({ id }) => id),
        { timeout: 10_000 },
      )
      .toEqual([brought.message.id]);

    const copy = await carol.run('board');
    expect([copy.private, copy.buttons, copy.files.length]).toEqual([true, ['Refresh'], 1]);
    await playMoves(alice, bob, 'h8');
    expect((await carol.press(copy, 'Refresh')).text).toContain('Last move: **H8**');
  });

  it('keeps a running game in its channel, and a finished one in its server', async () => {
    const { alice, bob, server } = world.newChannel();
    const game = idOf(await startGame(alice, bob));
    const [neighbour, stranger] = [world.newChannel({ server }).carol, world.newChannel().carol];
    const sees = async (person) => [
      (await person.run('board', { game })).files.length > 0,
      (await person.run('games', { player: alice })).text.includes(game),
    ];
    expect(await sees(neighbour)).toEqual([false, false]);
    await alice.run('resign');
    expect(await sees(neighbour)).toEqual([true, true]);
    expect(await sees(stranger)).toEqual([false, false]);
  });
});

describe('a thread for each game', () => {
  it('is made, reopened when archived, and reached from its channel', async () => {
    const { alice, bob, carol, manager, channel } = world.newChannel();
    await manager.run('setup threads');
    await bob.press(await alice.run('challenge', { opponent: bob, color: 'black' }), 'Accept');
    await expect.poll(() => channel.threads(), { timeout: 10_000 }).toHaveLength(1);
    const [thread] = channel.threads();
    await thread.waitFor('to move');
    await playMoves(alice.in(thread), bob.in(thread), 'h8 h9');
    expect(await movesOf(carol)).toBe('h8 h9');

    thread.archive();
    await expect.poll(() => thread.channel.archived, { timeout: 10_000 }).toBe(false);
  });

  it('is not waited for where Discord limits threads for minutes', async () => {
    const { alice, bob, manager, channel } = world.newChannel();
    await manager.run('setup threads');
    world.discord.setFaults(({ path }) =>
      path.endsWith('/threads') ? { answer: 429, retryAfterMs: 300_000 } : undefined,
    );
    await startGame(alice, bob).finally(() => world.discord.setFaults());
    expect(channel.threads()).toEqual([]);
  });

  it('falls back to the channel', async () => {
    const { alice, bob, manager, channel } = world.newChannel({ deny: ['CreatePublicThreads'] });
    expect((await manager.run('setup threads')).text).toContain('Create Public Threads');
    await startGame(alice, bob);
    expect(channel.threads()).toEqual([]);
  });
});
