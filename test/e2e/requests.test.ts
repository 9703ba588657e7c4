// The bot asks Discord for nothing that would change nothing or be refused, and no server waits for another.
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/index.js';
import { boardsOf, deadlineOf } from '../support/boards.js';
import { openTournament } from '../support/club.js';
import { idOf, playMoves, startGame } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

let world: World;
beforeAll(async () => {
  world = await startWorld();
});
afterAll(async () => {
  await world.kill();
  await world.stop();
});

function requestsFromNow() {
  const requests = [];
  world.discord.onRequest((request) => requests.push(request));
  return requests;
}

it('a restart leaves a far deadline as it reads, and puts it right once it is near', async () => {
  const [slow, fast] = [world.newChannel(), world.newChannel()];
  const board = await startGame(slow.alice, slow.bob, { clock: '3d/move' });
  const fastBoard = await startGame(fast.alice, fast.bob, { clock: '5m/move' });
  const offBy = ({ channel }, first) => deadlineOf(boardsOf({ channel, id: idOf(first) })[0]) - deadlineOf(first);
  await world.settle();
  await world.kill('SIGTERM');
  await world.skip(5 * SECOND);
  const requests = requestsFromNow();
  await world.restart();
  await world.pass(SECOND);
  expect(offBy(fast, fastBoard)).toBeGreaterThanOrEqual(4 * SECOND);
  const isForSlow = ({ channelId, path }) => channelId === slow.channel.id || path.includes(slow.alice.id);
  expect(requests.filter(isForSlow)).toEqual([]);

  await world.pass(3 * DAY - 3 * HOUR);
  expect(offBy(slow, board)).toBe(0);
  await world.pass(3 * HOUR - 9 * MINUTE);
  expect(offBy(slow, board)).toBeGreaterThanOrEqual(4 * SECOND);
});

describe('in a private thread', () => {
  const MOVES = [...'abcdefghijklmno'].flatMap((column, index) =>
    index % 2 ? [`${column}5`, `${column}1`] : [`${column}1`, `${column}5`],
  );

  async function begin({ isInside = false } = {}) {
    const scene = world.newChannel({ kind: 'private-thread' });
    const { alice, bob, channel } = scene;
    if (isInside) channel.addBot();
    const requests = requestsFromNow();
    const challenge = await alice.run('challenge', { opponent: bob, color: 'black' });
    const { text } = challenge;
    await bob.press(challenge, 'Accept');
    const id = idOf(await channel.waitFor(idOf, { after: challenge.message }));
    let played = 0;
    async function play(count: number, apartMs: number) {
      for (const at of MOVES.slice(played, played + count)) {
        await world.pass(apartMs);
        await playMoves(played++ % 2 ? bob : alice, alice, at);
      }
      await world.settle();
    }
    const refusals = () => requests.filter(({ channelId, status }) => channelId === channel.id && status === 403);
    return { ...scene, id, text, play, refusals };
  }

  it('that the bot is not in, it warns, asks rarely, and tidies up once it is added', async () => {
    const game = await begin();
    expect(game.text).toContain('no reminders will come');
    await game.play(4, MINUTE);
    expect([game.refusals().length, boardsOf(game).length]).toEqual([1, 1]);
    await game.play(24, 20 * MINUTE);
    expect(game.refusals().length).toBeLessThanOrEqual(4);
    expect(boardsOf(game).length).toBeGreaterThan(1);

    // Being told is enough, for when a question would not be answered in time.
    world.discord.setFaults(({ path }) => (path === `/channels/${game.channel.id}` ? { answer: 503 } : undefined));
    game.channel.addBot();
    await game.play(1, 0);
    world.discord.setFaults();
    expect(boardsOf(game)).toHaveLength(1);
  });

  it('that the bot is in, it plays as anywhere, and notices being put out', async () => {
    const game = await begin({ isInside: true });
    expect(game.text).not.toContain('no reminders');
    await game.play(2, 20 * MINUTE);
    expect([game.refusals(), boardsOf(game).length]).toEqual([[], 1]);
    game.channel.removeBot();
    await game.play(8, 20 * MINUTE);
    expect(game.refusals().length).toBeLessThanOrEqual(5);
  });
});

// Its leagues are never all posted, so it comes last.
it('a server gets its computer’s reply and its flag while another’s thousand boards wait', async () => {
  const busy = world.newChannel();
  const quiet = world.newChannel();
  for (let count = 0; count < 2; count++) {
    const { alice, join } = world.newChannel({ server: busy.server, deny: ['CreatePublicThreads'] });
    const players = Array.from({ length: 32 }, (_, seed) => join(`Player ${seed}`));
    const signUp = await openTournament(alice, players, { format: 'league' });
    world.discord.setFaults(({ method, path, channelId }) =>
      method === 'POST' && path.startsWith('/channels') && channelId !== quiet.channel.id
        ? { answer: 429, retryAfterMs: HOUR }
        : undefined,
    );
    await alice.press(signUp, 'Start');
  }
  await startGame(quiet.bob, quiet.carol, { clock: '10s/move' });
  await playMoves(quiet.bob, quiet.carol, 'h8 h9');
  await quiet.alice.run('computer', { color: 'white', level: 'beginner' });
  await quiet.channel.waitFor((message) => message.text.includes(`${quiet.alice.mention} to move`));
  await vi.waitUntil(async () => {
    await world.pass(3 * SECOND, { settle: false });
    return quiet.channel.messages().some(({ text }) => text.includes('wins on time'));
  }, 20_000);
});
