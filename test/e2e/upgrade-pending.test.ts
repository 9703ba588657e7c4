// The first release wrote this database and was killed with jobs of all twelve kinds pending. It may never be changed.
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { DAY, MINUTE } from '../../src/match/index.js';
import { boardsOf, expectTrueBoards, isOffer } from '../support/boards.js';
import { gamesOfRound, pointsIn, resignTo, tablesHolding } from '../support/club.js';
import { withDatabase } from '../support/database.js';
import { worldLeftIn } from '../support/fixtures.js';
import { movesOf, tapPoint } from '../support/games.js';

const { world, scenes } = await worldLeftIn('schema-003-pending', 'pending');
const pending = withDatabase(world, (db) => db.prepare('select distinct kind from jobs order by kind').pluck().all());
beforeAll(() => world.restart());
afterAll(() => world.stop());

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 200 });

it('starts from pending jobs of every kind', () => {
  expect(pending.join(' ')).toBe(
    'clock computer erase-server expire news offer remind round show sign-up stop-games thread',
  );
});

it('plays on by the buttons of old boards, and clears those boards away', async () => {
  const { plain, column, thread } = scenes;
  // The start puts each deadline right, in an edit that would cross these taps.
  await world.pass(5000);
  await tapPoint(plain.alice, plain.old.at(-1), 'A1');
  await column.alice.press(column.old.at(-1), column.old.at(-1).button('C3'));
  await tapPoint(thread.alice, thread.old.at(-1), 'A1');
  expect([await movesOf(plain.alice, plain.id), await movesOf(column.alice, column.id)]).toEqual([
    'h8 h9 a1',
    'h8 h9 c3',
  ]);
  await expectTrueBoards(world, plain, column, thread);
  expect(thread.channel.threads()).toHaveLength(1);
});

it("shows a move that was saved, and makes the computer's reply", async () => {
  const { unshown, computer } = scenes;
  await unshown.channel.waitFor('Last move: **A1**');
  await computer.channel.waitFor(`${computer.carol.mention} to move`);
  await expectTrueBoards(world, unshown, { ...computer, alice: computer.carol });
});

it('takes the answer to an old offer, and posts one that was not yet shown', async () => {
  const { offer, unoffered } = scenes;
  expect(offer.channel.messages().filter(isOffer)).toHaveLength(1);
  await offer.bob.press(offer.old.at(-1), 'Accept');
  await unoffered.bob.press(await unoffered.channel.waitFor(isOffer), 'Accept');
  for (const scene of [offer, unoffered])
    await eventually(() => expect(boardsOf(scene).map(({ buttons }) => buttons[0])).toEqual(['Rematch']));
});

it('starts a game from an old challenge, and pages through an old replay', async () => {
  const { challenge, import: imported } = scenes;
  await challenge.dave.press(challenge.old[0], 'Accept');
  await challenge.channel.waitFor(`${challenge.carol.mention} to move`);
  const [replay] = imported.old;
  const back = replay.buttons.find((label) => !replay.button(label).disabled);
  expect(await imported.dave.press(replay, back)).toMatchObject({
    kind: 'edit',
    files: [{ contentType: 'image/png' }],
  });
});

it('sends the reminder that was due', async () => {
  expect((await scenes.remind.channel.waitFor('⏰')).pinged).toEqual([scenes.remind.alice.id]);
});

it('keeps a finished tournament and its ratings', async () => {
  const { alice, bob, carol, old } = scenes.finished;
  expect(pointsIn(await bob.press(old[0], 'Standings'))).toEqual({
    [alice.mention]: 2,
    [bob.mention]: 1,
    [carol.mention]: 0,
  });
  expect((await alice.run('stats')).text).toContain('2 rated games');
});

it('brings a sign-up message up to date, and stops the games of a cancelled tournament', async () => {
  const { 'sign-up': signUp, cancelled } = scenes;
  expect((await signUp.channel.waitFor('Players (2)')).id).toBe(signUp.old[0].id);
  await signUp.carol.press(signUp.old[0], 'Join');
  await signUp.channel.waitFor('Players (3)');
  expect(cancelled.channel.threads()).toHaveLength(2);
  for (const thread of cancelled.channel.threads()) await thread.waitFor(/aborted|cancelled/);
});

it('lets a flag fall', async () => {
  await scenes.flag.channel.waitFor(`${scenes.flag.bob.mention} wins on time`);
});

it('carries running tournaments on to their winners', async () => {
  const { running, between } = scenes;
  const [, unfinished] = await gamesOfRound(world, running.channel, 1, running.people);
  await unfinished.first.run('resign', { game: unfinished.id });
  await between.channel.waitFor('Round 2 of 2 starts');
  await world.skip(5 * MINUTE);
  for (const { channel, people, alice } of [running, between]) {
    for (const { first, second, id } of await gamesOfRound(world, channel, 2, people))
      await resignTo(first, second, id);
    await channel.waitFor('wins the tournament');
    expect(Object.values(pointsIn(await alice.run('tournament standings')))).toEqual([2, 1, 1, 0]);
  }
});

it("keeps a thread open, and erases an import and a lost server's games when their time comes", async () => {
  const { thread, gone } = scenes;
  const imports = () => withDatabase(world, (db) => db.prepare('select * from imports').all());
  expect([imports().length, tablesHolding(world, gone.id).includes('matches')]).toEqual([1, true]);
  await world.skip(31 * DAY);
  const path = `/channels/${thread.channel.threads()[0].id}`;
  await eventually(() => {
    expect([imports(), tablesHolding(world, gone.id)]).toEqual([[], []]);
    expect(world.discord.requests).toContainEqual(expect.objectContaining({ method: 'PATCH', path, status: 200 }));
  });
});
