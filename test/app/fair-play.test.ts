import { describe, expect, it } from 'vitest';
import { act } from '../../src/app/matches/turns.js';
import { checkFairPlay } from '../../src/app/study/fair-play.js';
import { passesNear } from '../../src/app/study/likeness.js';
import { allPuzzles } from '../../src/puzzles/collection.js';
import { type Move, type Point, readActs, SYMMETRIES, transform } from '../../src/rules/index.js';
import { DATABASES } from '../store/support.js';
import { askersIn, newPlace, playAll, startApp, startMatch } from '../support/app.js';
import { startAppOn } from '../support/study-app.js';

const LIVE = 'h8 i9 j8 i8 i7 g9 h9 h10 j6 k5 j7 j9';
const movesOf = (text: string) => readActs(text) as Point[];
const live = movesOf(LIVE);

describe('the fair-play guard', () => {
  it("refuses anyone a running game's position, however it is turned, until the game moves on or ends", async () => {
    const app = await startApp({ connected: false });
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const isRefused = async (moves: Move[]) => (await checkFairPlay(app, carol.userId, moves)) !== null;
    const { id } = await startMatch(app, alice, bob);
    await playAll(app, id, [alice, bob], 'h8 i9 j8 i8 i7 g9 h9 h10 j6');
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
    expect(await isRefused(movesOf(`${LIVE} k7`))).toBe(false);
  });

  it('refuses a player whatever is close to their own rated game, and leaves them its opening', async () => {
    const app = await startApp({ connected: false });
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const { id } = await startMatch(app, alice, bob, { rated: true });
    await playAll(app, id, [alice, bob], 'h8 i9 j8 i8 i7');
    expect(await checkFairPlay(app, alice.userId, live)).toBeNull();
    await playAll(app, id, [alice, bob], 'g9');
    expect(await checkFairPlay(app, alice.userId, live)).toEqual({ refused: 'live-position' });
    expect(await checkFairPlay(app, carol.userId, live)).toBeNull();

    await playAll(app, id, [alice, bob], 'h9 h10 j6 k5 j7 j9');
    const disguises = [`a1 ${LIVE}`, `a1 o1 a15 o15 ${LIVE}`, `k7 l7 ${LIVE}`, LIVE.replace(' j6 k5', '')];
    for (const text of disguises) expect(await checkFairPlay(app, bob.userId, movesOf(text)), text).not.toBeNull();
    expect(await checkFairPlay(app, bob.userId, live.slice(0, 5))).toBeNull();
  });

  it.for(DATABASES)('knows the games that were running before its index was made: %s', async (name) => {
    const app = await startAppOn(name);
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const [long, short] = [await startMatch(app, alice, bob), await startMatch(app, alice, carol)];
    await playAll(app, long.id, [alice, bob], LIVE);
    await app.database.write(async (sql) => {
      await sql.updateTable('live_positions').set({ position_key: '' }).execute();
      await sql.insertInto('live_positions').values({ match_id: short.id, position_key: '' }).execute();
    });
    expect(await checkFairPlay(app, carol.userId, live)).not.toBeNull();
    expect(await app.database.sql.selectFrom('live_positions').select('match_id').execute()).toEqual([
      { match_id: long.id },
    ]);
  });

  it('takes no game for an unrelated one', () => {
    const games = allPuzzles()
      .filter(({ moves }) => moves.length >= 16)
      .slice(0, 30)
      .map(({ moves }) => moves);
    const alike = games.flatMap((line) => games.filter((game) => passesNear(line, game.slice(0, 12), 6)));
    expect(alike).toEqual(games);
  });
});
