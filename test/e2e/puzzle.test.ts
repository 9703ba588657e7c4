import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../../src/match/index.js';
import { readAttempt } from '../../src/puzzles/attempt.js';
import { allPuzzles } from '../../src/puzzles/collection.js';
import { type Point, pointName, writeAct } from '../../src/rules/index.js';
import { tapPoint } from '../support/games.js';
import { defended, judged, pointsIn, winningMove } from '../support/puzzles.js';
import { startWorld, type World } from '../support/world.js';

describe('/puzzle', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld();
    // To just after midnight, so that the day cannot turn during a test.
    await world.skip(DAY - (Date.now() % DAY) + 1000);
  });
  afterAll(() => world.stop());

  const attemptOn = ({ message }) => readAttempt(message.button('A').customId.split(':')[1], Infinity);
  async function solveIt(person, first) {
    let reply = first;
    while (!reply.text.includes('Solved'))
      reply = await tapPoint(person, reply, pointName(winningMove(attemptOn(reply))));
    return reply;
  }

  it('is played with two taps a move, refutes a wrong one, and outlives a restart', async () => {
    const { alice } = world.newChannel();
    const start = await alice.run('puzzle', { rule: 'renju', difficulty: 'hard' });
    expect(start).toMatchObject({
      private: true,
      text: expect.stringMatching(/Renju · Hard\nBlack to play and win in [789] moves/),
    });
    const attempt = attemptOn(start);
    await alice.press(start, 'C');
    expect((await alice.press(start, 'Back')).buttons).toEqual(start.buttons);
    const right = await tapPoint(alice, start, pointName(winningMove(attempt)));
    expect(right.text).toMatch(/is right\. White answers \w+\. Now win in [678] moves/);

    await world.restart();
    const next = attemptOn(right);
    const miss = pointsIn(next).find((point) => 'line' in judged(next, point)) as Point;
    const wrong = await tapPoint(alice, right, pointName(miss));
    expect(wrong.text).toMatch(/White (answers|is free to play) [A-O]\d+/);
    const again = await alice.press(wrong, 'Try again');
    expect(attemptOn(again)).toEqual(next);
    const solved = await solveIt(alice, again);
    expect(solved.text).not.toContain('streak');
    const another = await alice.press(solved, 'Another puzzle');
    expect(another.text).toContain('Renju · Hard');
    expect(attemptOn(another).index).not.toBe(attempt.index);
  });

  it('is the same for everyone each day, and counts days in a row', async () => {
    const { alice, bob } = world.newChannel();
    async function todays(person) {
      const reply = await person.run('puzzle');
      return reply.text.includes('Starter') ? person.press(reply, "Today's puzzle") : reply;
    }
    const daily = async (person) => (await solveIt(person, await todays(person))).text;
    const [hers, his] = [await todays(alice), await todays(bob)];
    expect(hers.files[0].data).toEqual(his.files[0].data);
    expect(await daily(alice)).toContain('streak is 1 day,');
    expect(await daily(alice)).toContain('streak is 1 day,');
    await world.pass(2000);
    expect((await bob.press(his, 'Show solution')).text).toMatch(/The solution.*does not count/s);
    expect(await daily(bob)).toContain('does not count');

    await world.skip(DAY);
    expect((await alice.run('puzzle')).files[0].data).not.toEqual(hers.files[0].data);
    expect(await daily(alice)).toContain('streak is 2 days');
    await world.skip(2 * DAY);
    expect((await alice.run('puzzle')).text).toContain('streak is 0 days, and your best is 2 days');
    expect(await daily(alice)).toContain('streak is 1 day, and your best is 2 days');
  });

  it('asks for a defence, names the shape that a wrong move leaves, and shows every answer', async () => {
    const { alice } = world.newChannel();
    const start = await alice.run('puzzle', { kind: 'defence' });
    expect(start.text).toContain('Freestyle · Defence · Starter\nWhite threatens to win in 1 move.');
    const attempt = attemptOn(start);
    const named = (verdict) =>
      pointName(pointsIn(attempt).find((point) => defended(attempt, point).verdict === verdict));
    const wrong = await tapPoint(alice, start, named('loses'));
    expect(wrong.text).toMatch(/leaves White's four at \w+–\w+ unblocked/);
    const solved = await tapPoint(alice, await alice.press(wrong, 'Try again'), named('stops'));
    expect(solved.text).toMatch(/stops White's win\.\n\w+ blocks White's four/);
    const next = await alice.press(solved, 'Another puzzle');
    await world.pass(2000);
    expect((await alice.press(next, 'Show solution')).text).toMatch(/What stops White's win: [A-O]\d/);
  });

  it('is played on the pad and with confirm, with its task next to the buttons', async () => {
    const { alice } = world.newChannel();
    const columns = await alice.run('puzzle', { difficulty: 'easy' });
    const point = winningMove(attemptOn(columns));
    await alice.run('settings', { picker: 'pad', confirm: true });
    const pad = await alice.press(columns, { customId: columns.message.button('Start over').customId });
    expect(pad.buttons).toHaveLength(30);
    expect(pad.message.components.at(-7).content).toContain('Black to play and win');
    const cursor = await tapPoint(alice, await alice.press(pad, 'Columns'), pointName(point));
    expect(cursor.text).toContain(`would go on **${pointName(point)}**`);
    expect((await alice.press(cursor, /^Play/)).text).toContain('is right');
  });

  it('is shared without its solution, and opened privately by each', async () => {
    const { alice, bob } = world.newChannel();
    const start = await alice.run('puzzle', { difficulty: 'easy' });
    const shared = await alice.press(await alice.press(start, 'Show solution'), 'Share');
    expect(shared).toMatchObject({ private: false, text: expect.stringContaining('Shared by `Alice`') });
    expect(shared.files[0].data).toEqual(start.files[0].data);
    const his = await bob.press(shared, 'Solve');
    expect([his.kind, his.private, attemptOn(his)]).toEqual(['new', true, attemptOn(start)]);
  });

  it('is posted each day where a manager asks, and counts its solvers', async () => {
    const { alice, bob, manager, server, channel } = world.newChannel();
    const closed = world.discord.addChannel(server, 'closed');
    closed.setPermissions({ deny: ['SendMessages'] });
    expect((await manager.run('setup puzzle', { channel: closed })).text).toContain('cannot post');
    expect((await manager.run('setup puzzle', { channel })).text).not.toContain('cannot post');
    const post = await channel.waitFor('Solved by 0 people');
    const { customId } = post.button('Solve');
    await manager.run('setup defaults', { rule: 'renju' });
    for (const person of [alice, alice, bob]) await solveIt(person, await person.press(post, 'Solve'));
    expect((await channel.waitFor('Solved by 2 people')).id).toBe(post.id);
    expect(channel.messages()[0].button('Solve').customId).toBe(customId);

    await world.kill();
    await world.skip(DAY);
    await world.restart();
    expect((await channel.waitFor('Solved by 0 people', { after: post })).text).toContain('Renju');
    expect((await manager.run('setup puzzle')).text).toContain('not posted');
    expect(channel.messages().map(({ text }) => /Solved by \d/.exec(text)?.[0])).toEqual([
      'Solved by 2',
      'Solved by 0',
    ]);
  });

  it('refuses buttons that it did not make', async () => {
    const { alice } = world.newChannel({ deny: ['AttachFiles'] });
    const start = await alice.run('puzzle');
    expect(start.files).toHaveLength(1);
    const taken = writeAct(allPuzzles()[0].moves[0]);
    const forged = [
      'puzzle:d999999.',
      'puzzle:p9999.',
      'puzzle:p0.a1',
      `puzzle:p0.a1${taken}`,
      'puzzle:p0.z9a1',
      'puzzle',
      'puzzle-column:p0.:15',
      'puzzle-try:p0.:white',
    ];
    for (const customId of forged) expect((await alice.press(start, { customId })).text).toContain('not valid');
    expect((await alice.press(start, { customId: `puzzle-try:p0.:${taken}` })).text).toMatch(/taken|already/);
  });
});
