import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { askForHint, startComputerGame } from '../../src/app/matches/computer.js';
import { act } from '../../src/app/matches/turns.js';
import { askEngine, bestMovesFor } from '../../src/app/study/advice.js';
import { findAnalysis } from '../../src/app/study/analyses.js';
import { openEmptyAnalysis } from '../../src/app/study/analysis-opening.js';
import { checkFairPlay } from '../../src/app/study/fair-play.js';
import { passesNear } from '../../src/app/study/likeness.js';
import { reviewFor } from '../../src/app/study/reviews.js';
import { describeRefusal } from '../../src/discord/interactions/refusal.js';
import { wordsIn } from '../../src/i18n/index.js';
import {
  DEFAULT_VARIANT,
  type Move,
  type Point,
  readActs,
  SYMMETRIES,
  transform,
  writeActs,
} from '../../src/rules/index.js';
import { up as giveKeys } from '../../src/store/migrations/013-live-keys.js';
import { describeRefusal as describeOnPage } from '../../src/web/server/refusal.js';
import { DATABASES, newSqlite } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, playAll, startApp, startMatch } from '../support/app.js';
import { readCases } from '../support/cases.js';
import { startAppOn } from '../support/study-app.js';

const LIVE = 'h8 i9 j8 i8 i7 g9 h9 h10 j6 k5 j7 j9';
/** Black is to move, and wins by force. */
const WON = 'i11 g11 i9 f11 i10 i8 j10 g10 h9 e11 h11 d11 c11 g9';
const movesOf = (text: string) => readActs(text) as Point[];
const live = movesOf(LIVE);
const UNFAIR = { refused: 'live-position' };

async function playing(moves: string) {
  const app = await startApp();
  const [alice, bob, carol] = askersIn(newPlace(), 3);
  const { id } = await startMatch(app, alice, bob);
  await playAll(app, id, [alice, bob], moves);
  return { app, id, alice, bob, carol };
}

describe('the fair-play guard', () => {
  it("refuses anyone a running game's position, however it is turned, until the game moves on or ends", async () => {
    const { app, id, alice, bob, carol } = await playing('h8 i9 j8 i8 i7 g9 h9 h10 j6');
    const isRefused = async (moves: Move[]) => (await checkFairPlay(app, carol.userId, moves)) !== null;
    expect(await isRefused(live)).toBe(false);
    await playAll(app, id, [alice, bob], 'k5 j7 j9');

    for (const symmetry of SYMMETRIES) {
      const turned = live.map(({ x, y }) => transform(15, { x: x + 1, y: y - 2 }, symmetry));
      expect(await isRefused([...turned, { x: 0, y: 0 }])).toBe(true);
      expect(await isRefused(turned.map((_, index) => turned[index ^ 1]))).toBe(true);
    }
    expect(await isRefused(live.slice(0, 11))).toBe(false);

    const moved = await playAll(app, id, [alice, bob], 'k7');
    expect([await isRefused(live), await isRefused(movesOf(`${LIVE} k7`))]).toEqual([false, true]);
    await act(app, bob, moved, { type: 'resign' });
    for (const { userId } of [bob, carol]) expect(await checkFairPlay(app, userId, movesOf(`${LIVE} k7`))).toBeNull();
  });

  it('refuses a player their own game from six stones back, however it is padded or turned', async () => {
    const { app, id, alice, bob } = await playing(WON);
    const paddings = ['', 'a1', 'a1 o15', 'a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 k1 l1 m1 n1 o1 a2 b2 c2 d2 e2'].map(movesOf);
    for (let back = 0; back <= 6; back++) {
      for (const symmetry of SYMMETRIES) {
        const line = [...paddings[symmetry % 4], ...movesOf(WON).slice(0, 14 - back)];
        const turned = line.map(({ x, y }) => transform(19, { x: x + 2, y: y + 1 }, symmetry));
        const ownGame = { id, opponent: bob.userId };
        expect(await checkFairPlay(app, alice.userId, turned)).toEqual({ ...UNFAIR, ownGame });
      }
    }
    expect(await checkFairPlay(app, alice.userId, movesOf(WON).slice(0, 7))).toBeNull();
  });

  it('names the game to its players, in chat and on the page, and to nobody else', async () => {
    const { app, id, alice, bob, carol } = await playing(WON);
    const [own, other] = await Promise.all([bob, carol].map(({ userId }) => checkFairPlay(app, userId, movesOf(WON))));
    expect(describeRefusal(wordsIn('en'), own)).toContain(`your own game \`${id}\` (<@${alice.userId}>)`);
    expect(describeOnPage(wordsIn('en'), own)).toContain(`your own game ${id}.`);
    expect(other).toEqual(UNFAIR);
  });

  it('withholds an answer that runs into the game, for whoever asked on a shared board', async () => {
    // Five stones are free to ask about, and the game goes on as the engine expects.
    const app = await startApp();
    const [alice, bob, carol, dave, erin] = askersIn(newPlace(), 5);
    const ask = (asker, moves) => bestMovesFor(app, asker, { ...DEFAULT_VARIANT, moves });
    const early = movesOf('h8 a1 i8 a3 j8');
    const [{ line }] = allowed(await ask(alice, early));
    const { id } = await startMatch(app, dave, erin);
    await playAll(app, id, [dave, erin], writeActs([...early, ...line.slice(0, 2)]));
    expect(await checkFairPlay(app, dave.userId, early)).toBeNull();
    expect(await ask(dave, early)).toMatchObject({ ownGame: { id } });

    const board = allowed(await openEmptyAnalysis(app, carol, {}, false));
    for (const [asker, advice] of [
      [dave, 'withheld'],
      [bob, expect.any(Array)],
    ]) {
      allowed(await askEngine(app, asker, board.id, early));
      await passTime(app, 0);
      expect((await findAnalysis(app, carol, board.id)).advice).toEqual(advice);
    }
  });

  it("withholds a hint that would make a running game's position", async () => {
    const { app, carol } = await playing('h8 a1 i8 a3 j8 g8 k8 o15 c13 n2 c2 l8');
    const moves = movesOf('h8 a1 i8 a3 j8 g8 k8 o15 c13 n2 c2');
    expect(await checkFairPlay(app, carol.userId, moves)).toBeNull();
    const request = { level: 'club', variant: DEFAULT_VARIANT, color: 'white', dunce: false, from: moves } as const;
    const game = allowed(await startComputerGame(app, carol, request));
    expect(await allowed(await askForHint(app, carol, game)).search()).toEqual(UNFAIR);
  });

  it("withholds a review whose finding runs through a running game's position", async () => {
    const app = await startApp();
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const moves = movesOf(WON);
    const study = { ...DEFAULT_VARIANT, moves, setup: moves.length, key: '', result: null, stored: null, players: {} };
    const review = () => reviewFor(app, carol, study);
    const [{ line }] = allowed(await review()).findings;
    await playAll(
      app,
      (await startMatch(app, alice, bob)).id,
      [alice, bob],
      writeActs([...moves, ...line.slice(0, 2)]),
    );
    expect([await checkFairPlay(app, carol.userId, moves), await review()]).toEqual([null, UNFAIR]);
  });
});

describe('the likeness of a line to a game', () => {
  it.for([
    ['two stones added beside the play', `k7 l7 ${LIVE}`, LIVE, true],
    ['two stones left out', LIVE.replace(' j6 k5', ''), LIVE, true],
    ["the game's own far stones left out", LIVE, `a1 o1 a15 o15 ${LIVE}`, true],
    ['another way on from an earlier position', 'h8 i9 j8 i8 i7 g9 h9 h10 g7 g8', LIVE, true],
    ['any way on from the present position', `${LIVE} k7 l7 g7 g8`, 'h8 i9 j8 i8 i7 g9', true],
    ['a game that parted in the opening', 'h8 i9 j8 i8 i7 g9 g8 f8 h6 g5 h7 h5 k7 j7', LIVE, false],
    ['five stones', LIVE, 'h8 i9 j8 i8 i7', false],
  ])('%s', ([, line, game, isNear]) => {
    expect(passesNear(movesOf(line), movesOf(game))).toBe(isNear);
  });

  it('takes no game for an unrelated one', () => {
    const games = readCases('games.jsonl')
      .filter((_, index) => index % 6 === 0)
      .map(({ moves }) => movesOf(moves));
    for (const length of [6, 8, 10, 12]) {
      expect(games.flatMap((line) => games.filter((game) => passesNear(line, game.slice(0, length))))).toEqual(games);
    }
  });
});

describe('after an upgrade', () => {
  it.for(DATABASES)('a game that had no key yet is guarded: %s', async (name) => {
    const app = await startAppOn(name);
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const [long, short] = [await startMatch(app, alice, bob), await startMatch(app, alice, carol)];
    await playAll(app, long.id, [alice, bob], LIVE);
    await app.database.write(async (sql) => {
      await sql.updateTable('live_positions').set({ position_key: '' }).execute();
      await sql.insertInto('live_positions').values({ match_id: short.id, position_key: '' }).execute();
      await giveKeys(sql);
    });
    expect(await checkFairPlay(app, carol.userId, live)).toEqual(UNFAIR);
    const rows = await app.database.sql.selectFrom('live_positions').select('match_id').execute();
    expect(rows).toEqual([{ match_id: long.id }]);
  });

  it('so is one that was running under 1.0.0', async () => {
    const { url, drop } = await newSqlite();
    onTestFinished(drop);
    mkdirSync(dirname(url));
    copyFileSync(new URL('../fixtures/schema-003-pending.db', import.meta.url), url);
    const db = new Sqlite(url);
    const running =
      "phase = 'running' and state ->> '$.terms.level' is null and state ->> '$.terms.variant.opening' = 'free'";
    db.prepare(`update matches set state = json_set(state, '$.acts', ?) where ${running}`).run(LIVE);
    db.close();
    expect(await checkFairPlay(await startApp({ url, connected: false }), 'anyone', live)).toEqual(UNFAIR);
  });
});
