// Version 1.1.0 wrote this database and was killed with much under way. It may never be changed.
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { DAY } from '../../src/match/index.js';
import { readAttempt } from '../../src/puzzles/attempt.js';
import { readRecords, treeOf } from '../../src/records/index.js';
import { pointName, writeTree } from '../../src/rules/index.js';
import { boardsOf, expectTrueBoards, storedGames } from '../support/boards.js';
import { gamesOfRound, pointsIn, resignTo, tablesHolding } from '../support/club.js';
import { worldLeftIn } from '../support/fixtures.js';
import { idOf, movesOf, playMoves, tapPoint } from '../support/games.js';
import { winningMove } from '../support/puzzles.js';

const { world, scenes } = await worldLeftIn('schema-009-pending', '009');
const gamesBefore = await storedGames(world);
beforeAll(() => world.restart());
afterAll(() => world.stop());

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 200 });

it('keeps every game, with its players, moves and result', async () => {
  const games = await storedGames(world);
  expect(gamesBefore.size).toBe(24);
  for (const [id, { players, moves, outcome }] of gamesBefore) {
    const game = games.get(id);
    expect([game.players, game.moves.slice(0, moves.length), game.outcome]).toEqual([players, moves, outcome]);
  }
});

it('plays on by the columns, points and pad of old boards', async () => {
  const { plain, column, pad, thread } = scenes;
  await tapPoint(plain.alice, plain.old.at(-1), 'A1');
  await column.alice.press(column.old.at(-1), 'C3');
  await pad.dave.press(pad.old.at(-1), 'I7');
  await tapPoint(thread.alice, thread.old.at(-1), 'A1');
  const games = await storedGames(world);
  expect([plain, column, pad, thread].map(({ id }) => games.get(id).acts)).toEqual(
    ['a1', 'c3', 'i7', 'a1'].map((point) => `h8 h9 ${point}`),
  );
  await expectTrueBoards(world, plain, column, thread);
});

it("shows a move that was saved, and makes the computer's reply", async () => {
  const { unshown, computer } = scenes;
  await expectTrueBoards(world, unshown, { ...computer, alice: computer.carol });
  expect(await movesOf(unshown.alice, unshown.id)).toMatch(/^h8 h9 a1 /);
  expect(await movesOf(computer.carol, computer.id)).toMatch(/^h8 g7 c3 \w+ /);
});

it('takes the answers to an old offer, challenge and choice of colour', async () => {
  const { offer, challenge, swap2 } = scenes;
  await offer.bob.press(offer.old.at(-1), 'Accept');
  await eventually(() => expect(boardsOf(offer).map(({ buttons }) => buttons[0])).toEqual(['Rematch']));
  await challenge.dave.press(challenge.old[0], 'Accept');
  await challenge.channel.waitFor(`${challenge.carol.mention} to move`);
  await swap2.bob.press(swap2.old.at(-1), 'Take Black');
  await swap2.carol.run('move', { at: 'a1', game: swap2.id });
  expect(await movesOf(swap2.bob, swap2.id)).toMatch(/^h8 h9 j10 .*a1$/);
});

it('carries a match on from its score', async () => {
  const { bob, carol, channel, old } = scenes.match;
  await playMoves(bob, carol, 'a1 i9 a3 j9 a5 k9 a7 l9', { game: idOf(old.at(-1)) });
  await channel.waitFor(`${bob.mention} 0–2 ${carol.mention}`);
});

it("keeps ratings, a finished tournament and the even opponent's step", async () => {
  const { alice, bob, carol, old } = scenes.finished;
  const standings = await bob.press(old[0], 'Standings');
  expect(pointsIn(standings)).toEqual({ [alice.mention]: 2, [bob.mention]: 1, [carol.mention]: 0 });
  expect((await alice.run('leaderboard')).text).toMatch(/1786\b.*1491\b.*1177\b/s);
  const rematch = await scenes.even.bob.press(scenes.even.old.at(-1), 'Rematch');
  expect(Number(/step (\d+)/.exec(rematch.text)?.[1])).toBeLessThan(16);
});

it("keeps an analysis board's variations, a review and an import", async () => {
  const { analysis, import: imported } = scenes;
  const board = analysis.old.find(({ buttons }) => buttons.includes('Variation'));
  await analysis.bob.press(await analysis.bob.press(board, 'G'), 'G7');
  const [sgf] = (await analysis.bob.press(board, 'Export')).files;
  expect(writeTree(treeOf(readRecords(sgf.data)[0]))).toBe('d4(a1e4a3f4a5g4a7h4)(e5f6g7)');
  expect((await analysis.alice.press(analysis.alice.messages().at(-1), 'Next')).text).toMatch(/Move \d/);
  expect((await imported.bob.press(imported.bob.messages()[0], 'Back')).text).toContain('Move 3 of 4');
});

it("carries a puzzle on, and keeps the day's solver and streak", async () => {
  const { puzzle, daily } = scenes;
  const shown = puzzle.carol.messages().at(-1);
  const attempt = readAttempt(shown.button('A').customId.split(':')[1], Infinity);
  expect((await tapPoint(puzzle.carol, shown, pointName(winningMove(attempt)))).text).toContain('is right');
  expect((await daily.bob.press(daily.old[0], 'Solve')).text).toContain('streak is 1 day');
  const posted = (post) => readAttempt(post.button('Solve').customId.split(':')[1], Infinity);
  const before = posted(await daily.channel.waitFor('Solved by 1'));
  for (let reply = await daily.carol.press(daily.old[0], 'Solve'); !reply.text.includes('Solved'); ) {
    const reached = readAttempt(reply.message.button('A').customId.split(':')[1], Infinity);
    reply = await tapPoint(daily.carol, reply, pointName(winningMove(reached)));
  }
  expect(posted(await daily.channel.waitFor('Solved by 2'))).toEqual({ ...before, index: before.day % 750 });
});

it('carries a Swiss and a league on to their winners, and takes a new entry', async () => {
  const { running, league, 'sign-up': signUp } = scenes;
  const [, unfinished] = await gamesOfRound(world, running.channel, 1, running.people);
  await resignTo(unfinished.first, unfinished.second, unfinished.id);
  for (const { first, second, id } of await gamesOfRound(world, running.channel, 2, running.people))
    await resignTo(first, second, id);
  await running.channel.waitFor('wins the tournament');
  expect(Object.values(pointsIn(await running.alice.press(running.old[0], 'Standings')))).toEqual([2, 1, 1, 0]);

  for (const thread of league.channel.threads()) {
    const id = idOf(thread.messages().at(-1));
    const [winner, loser] = league.people.filter((it) => gamesBefore.get(id).players.includes(it.id));
    await resignTo(winner.in(thread), loser.in(thread), id);
  }
  await league.channel.waitFor(`${league.alice.mention} wins the tournament`);

  await signUp.carol.press(signUp.old[0], 'Join');
  await signUp.channel.waitFor('Players (3)');
});

it("posts the next daily puzzle, and erases a lost server's games when their time comes", async () => {
  const { daily, gone } = scenes;
  expect(tablesHolding(world, gone.id)).toContain('matches');
  await world.skip(31 * DAY);
  await daily.channel.waitFor('Solved by 0', { after: daily.old[0] });
  await eventually(() => expect(tablesHolding(world, gone.id)).toEqual([]));
});

it('erases a person and a server from all that the release stored', async () => {
  const { bob, channel } = scenes.plain;
  await bob.press(await bob.run('privacy delete'), 'Delete my data');
  await eventually(() => expect(tablesHolding(world, bob.id)).toEqual([]));
  const ids = [channel.server, ...channel.server.channels].map(({ id }) => id);
  world.discord.setPresence(channel.server, 'absent');
  await eventually(() => expect(tablesHolding(world, channel.server.id)).toContain('jobs'));
  await world.settle();
  await world.skip(31 * DAY);
  await eventually(() => expect(ids.flatMap((id) => tablesHolding(world, id))).toEqual([]));
});
