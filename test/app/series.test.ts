import { describe, expect, it, onTestFinished } from 'vitest';
import { commit } from '../../src/app/matches/commit.js';
import { askForHint, startComputerGame } from '../../src/app/matches/computer.js';
import { rematch } from '../../src/app/matches/rematch.js';
import { gamesOfSeries } from '../../src/app/matches/series.js';
import { readStart } from '../../src/app/matches/start-position.js';
import { act } from '../../src/app/matches/turns.js';
import { actingPlayer, gameNumber, scoreOf, statusOf } from '../../src/match/index.js';
import { DEFAULT_VARIANT, readActs, writeActs } from '../../src/rules/index.js';
import { allowed, askersIn, newPlace, passTime, playAll, reread, startApp, startMatch } from '../support/app.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';

const followerOf = async (app, game) =>
  (await gamesOfSeries(app.database.sql, game)).find(({ match }) => match.rematchOf === game.id) ?? null;

/** Both players ask for the game after this one. */
async function nextAfter(app, people, game) {
  for (const person of people) allowed(await act(app, person, await reread(app, game.id), { type: 'ready' }));
  return followerOf(app, game);
}

const DATABASES = hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'];
const OPENER_WINS = 'a1 b1 a2 b2 a3 b3 a4 b4 a5';

async function table(kind = 'SQLite') {
  const postgres = kind === 'PostgreSQL' ? await newPostgres() : null;
  onTestFinished(async () => void (await postgres?.drop()));
  const people = askersIn(newPlace(), 2);
  return { app: await startApp({ connected: false, url: postgres?.url }), people, alice: people[0], bob: people[1] };
}

describe('a match of several games', () => {
  it.each(DATABASES)('swaps the seats, counts a draw as half, and ends with its last game, on %s', async (kind) => {
    const { app, people, alice, bob } = await table(kind);
    const first = await playAll(app, (await startMatch(app, alice, bob, { games: 3 })).id, people, OPENER_WINS);
    expect(await rematch(app, alice, first)).toEqual({ refused: 'rematch-running' });
    const second = await nextAfter(app, people, first);
    expect([second.match.players, scoreOf(second.match)]).toEqual([
      [bob.userId, alice.userId],
      [0, 1],
    ]);
    expect(await rematch(app, alice, first)).toEqual({ refused: 'rematch-running' });

    const offered = allowed(await act(app, alice, second, { type: 'offer', kind: 'draw' }));
    const third = await nextAfter(app, people, allowed(await act(app, bob, offered, { type: 'offer', kind: 'draw' })));
    const last = await playAll(app, third.id, people, OPENER_WINS);
    expect([gameNumber(last.match), scoreOf(last.match), await followerOf(app, last)]).toEqual([3, [2.5, 0.5], null]);
    const again = allowed(await rematch(app, bob, last)).match;
    expect([scoreOf(again), again.series.earlier]).toEqual([[0, 0], [{ points: [0.5, 2.5], winner: 1 }]]);
  });

  it.each([
    [false, { by: 'aborted', winner: null }],
    [true, { by: 'resignation', winner: 1 }],
  ])('stops when a game is left unplayed (rated: %s)', async (rated, outcome) => {
    const { app, people, alice, bob } = await table();
    const first = await playAll(app, (await startMatch(app, alice, bob, { games: 4, rated })).id, people, OPENER_WINS);
    const second = await nextAfter(app, people, first);
    const opener = people.find(({ userId }) => userId === actingPlayer(second.match));
    const left = allowed(await act(app, opener, second, { type: 'resign' }));
    expect([left.match.outcome, await followerOf(app, left)]).toEqual([outcome, null]);
  });

  it('pauses for 15 s between games, however often one player asks, and runs no clock meanwhile', async () => {
    const app = await startApp();
    const people = askersIn(newPlace(), 2);
    const time = { kind: 'per-move', baseMs: 10_000 };
    const first = await playAll(app, (await startMatch(app, ...people, { games: 2, time })).id, people, OPENER_WINS);
    for (const _ of [1, 2]) allowed(await act(app, people[0], await reread(app, first.id), { type: 'ready' }));
    await passTime(app, 14_000);
    expect(await followerOf(app, first)).toBeNull();
    await passTime(app, 1500);
    const { match } = await followerOf(app, first);
    expect([match.clock.leftMs, match.series.lastOutcome]).toEqual([[10_000, 10_000], { by: 'five', winner: 1 }]);
    expect(await act(app, people[1], await reread(app, first.id), { type: 'ready' })).toEqual({
      refused: 'no-next-game',
    });
  });

  it.each([
    [3, { winner: 0 }],
    [4, 'stopped'],
  ])('of %i that is left at 2–0 ends as %j', async (games, end) => {
    const { app, people, alice, bob } = await table();
    const first = await playAll(app, (await startMatch(app, alice, bob, { games })).id, people, OPENER_WINS);
    const second = await playAll(app, (await nextAfter(app, people, first)).id, people, `h8 ${OPENER_WINS}`);
    const third = await nextAfter(app, people, second);
    expect(statusOf(third.match, 1).actions.resign.seriesEnd).toEqual(end);
    expect(statusOf(allowed(await act(app, bob, third, { type: 'resign' })).match, null).series.end).toEqual(end);
  });

  it.each([{ type: 'leave', seat: 0 }, { type: 'annul' }])('ends in its pause on $type', async (action) => {
    const { app, people, alice, bob } = await table();
    const first = await playAll(app, (await startMatch(app, alice, bob, { games: 2 })).id, people, OPENER_WINS);
    const { match } = allowed(await commit(app, first, action));
    expect([match.pause, await followerOf(app, first)]).toEqual([undefined, null]);
  });

  it('starts no game for someone who is gone for good', async () => {
    const { app, people, alice, bob } = await table();
    const game = await playAll(app, (await startMatch(app, alice, bob, { games: 2 })).id, people, 'h8 h9');
    expect(await followerOf(app, allowed(await commit(app, game, { type: 'leave', seat: 0 })))).toBeNull();
  });
});

it.each(DATABASES)('makes one rematch of two taps at once, and carries the score on, on %s', async (kind) => {
  const { app, people, alice, bob } = await table(kind);
  const first = await playAll(app, (await startMatch(app, alice, bob)).id, people, OPENER_WINS);
  const [one, other] = (await Promise.all(people.map((person) => rematch(app, person, first)))).map(allowed);
  expect([one.id, [one.match.phase, other.match.phase].sort()]).toEqual([other.id, ['challenge', 'running']]);
  await playAll(app, one.id, people, OPENER_WINS);
  const third = allowed(await rematch(app, alice, first));
  expect([third.match.players[0], scoreOf(third.match)]).toEqual([alice.userId, [1, 1]]);
});

describe('a set position', () => {
  it('is read from moves, a link or a finished game, or refused with its cause', async () => {
    const { app, people, alice, bob } = await table();
    const { id } = await playAll(
      app,
      (await startMatch(app, alice, bob, { variant: { ...DEFAULT_VARIANT, size: 9 } })).id,
      people,
      'c5 a1 d5 a3 e5 a9 f5 g5 b5',
    );
    const running = await startMatch(app, alice, bob);
    const [stranger] = askersIn(newPlace(), 1);
    const read = async (typed, wanted = {}, who = alice, usual = DEFAULT_VARIANT) => {
      const start = await readStart(app, who, typed, wanted, { ...usual, ...wanted });
      return start.refused ?? `${start.variant.rule} ${start.variant.size} ${writeActs(start.moves)}`;
    };
    expect(await read('1. H8 i9 2. j10')).toBe('freestyle 15 h8 i9 j10');
    expect(await read('h8j9k7')).toBe('freestyle 15 h8 j9 k7');
    expect(await read('https://www.gomocalc.com/#/h8i9')).toBe('freestyle 15 h8 i9');
    expect(await read('h8', {}, alice, { ...DEFAULT_VARIANT, rule: 'renju' })).toBe('renju 15 h8');
    // White's last chance was to block the open three.
    expect(await read(id)).toBe('freestyle 9 c5 a1 d5 a3 e5');
    expect(await read(`#${id.toUpperCase()}, move 2`, { rule: 'caro' })).toBe('caro 9 c5 a1');
    for (const [typed, wanted, cause, who] of [
      [`${id} 9`, {}, 'from-decided'],
      [OPENER_WINS, {}, 'from-decided'],
      [`${id} 10`, {}, 'from-too-far'],
      [id, { size: 15 }, 'from-size'],
      [running.id, {}, 'from-running'],
      ['bcdfgh', {}, 'no-such-game'],
      ['h8', { opening: 'swap' }, 'from-opening'],
      ['h8 h8', {}, 'illegal-move'],
    ])
      expect(await read(typed, wanted, who), typed).toBe(cause);
    expect(await read(id, {}, stranger)).not.toContain('c5 a1 d5');
  });

  it('cannot be taken back', async () => {
    const { app, people, alice, bob } = await table();
    const game = await playAll(app, (await startMatch(app, alice, bob, { from: 'h8 i9 j10' })).id, people, 'a1');
    expect(await act(app, alice, game, { type: 'offer', kind: 'undo' })).toEqual({ refused: 'nothing-to-undo' });
    const asked = allowed(await act(app, bob, game, { type: 'offer', kind: 'undo' }));
    const back = allowed(await act(app, alice, asked, { type: 'answer', offer: asked.match.offer, accept: true }));
    expect(back.match.acts).toBe('h8 i9 j10');
  });

  it("gets no reply or hint from the computer where it is a running game's", async () => {
    const { app, people, alice, bob } = await table();
    const live = 'h8 h9 i7 g9 j9 f7 k6 g6 e8 j5 l8';
    await playAll(app, (await startMatch(app, alice, bob)).id, people, live);
    const start = (moves, who) =>
      startComputerGame(app, who, {
        level: 'club',
        variant: DEFAULT_VARIANT,
        color: 'black',
        dunce: false,
        from: moves,
      });
    const unfair = expect.objectContaining({ refused: 'live-position' });
    expect(await start(readActs(live), bob)).toEqual(unfair);

    const [carol] = askersIn(bob.place, 1);
    const near = allowed(await start(readActs(live).slice(0, -1), carol));
    expect(await act(app, carol, near, { type: 'play', acts: 'l8' })).toEqual(unfair);
    await playAll(app, (await startMatch(app, alice, bob)).id, people, live.replace(' l8', ''));
    expect(await askForHint(app, carol, near)).toEqual(unfair);
  });
});
