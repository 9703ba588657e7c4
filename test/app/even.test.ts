import { beforeAll, describe, expect, it } from 'vitest';
import { commit, createMatch, removeMatches } from '../../src/app/matches/commit.js';
import { EVEN, evenGameOf, evenStepsOf, strengthIn } from '../../src/app/matches/even.js';
import { STEP_OF } from '../../src/engine/levels.js';
import { actingPlayer, COMPUTER, DEFAULT_TIME, newMatch } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';
import { allowed, askersIn, newPlace, startApp } from '../support/app.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';

const FIRST = STEP_OF.beginner;

/** No job runs, so the test makes the computer's moves. */
async function table(url: string) {
  const app = await startApp({ url, connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const start = ({ level = 'even', rule = 'freestyle', acts = '' } = {}) => {
    const terms = {
      variant: { ...DEFAULT_VARIANT, rule },
      time: DEFAULT_TIME,
      rated: false,
      dunce: false,
      level,
      tournamentId: null,
    };
    const seating = { players: [alice.userId, COMPUTER], challenger: 0, seatsDrawn: false, rematchOf: null };
    const match = { ...newMatch('running', terms, seating, Date.now()), acts };
    return app.database.write((sql) => createMatch(app, sql, { match, place: alice.place, wantsThread: false }));
  };
  const play = async (stored, moves: string) => {
    for (const acts of moves.split(' ')) {
      stored = allowed(await commit(app, stored, { type: 'play', player: actingPlayer(stored.match), acts }));
    }
    return stored;
  };
  const win = (stored) => play(stored, 'h8 a1 h9 a2 h10 a3 h11 a4 h12');
  const resign = async (stored) =>
    allowed(await commit(app, await play(stored, 'o1 o2'), { type: 'resign', player: alice.userId }));
  const steps = async () => (await evenStepsOf(app, alice.userId)).map(({ rule, step }) => `${rule} ${step}`);
  return { app, alice, start, win, resign, steps };
}

describe.each(hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('on %s', (kind) => {
  let postgres: Awaited<ReturnType<typeof newPostgres>> | undefined;
  beforeAll(async () => {
    if (kind === 'PostgreSQL') postgres = await newPostgres();
    return () => postgres?.drop();
  });
  const open = () => table(postgres?.url ?? '');

  it('follows the results under each rule set, and holds a game at the step that it began at', async () => {
    const { app, start, win, resign, steps } = await open();
    const [first, elsewhere] = [await start(), await start()];
    expect(await evenGameOf(app, await win(first))).toMatchObject({ moved: { from: FIRST, to: FIRST + 4 } });
    expect([await strengthIn(app, elsewhere), await strengthIn(app, await start())]).toEqual([FIRST, FIRST + 4]);
    expect(await evenGameOf(app, await resign(elsewhere))).toMatchObject({ moved: { from: FIRST + 4, to: FIRST + 2 } });
    await resign(await start({ rule: 'caro' }));
    expect(await steps()).toEqual([`freestyle ${FIRST + 2}`, `caro ${FIRST - 4}`]);
  });

  it('counts both of two games that end at once', async () => {
    const { start, win, steps } = await open();
    await Promise.all([await start(), await start()].map(win));
    expect(await steps()).toEqual([`freestyle ${FIRST + 8}`]);
  });

  it('is not moved by a named level, a game with no result, or one from a set position', async () => {
    const { app, start, win, steps } = await open();
    expect(await strengthIn(app, await win(await start({ level: 'club' })))).toBe('club');
    await commit(app, await start(), { type: 'abort' });
    expect(await evenGameOf(app, await win(await start({ acts: 'o15 o14' })))).toMatchObject({ moved: null });
    expect(await steps()).toEqual([`freestyle ${FIRST}`]);
  });

  it('is exported and erased with the person, and forgets an erased game', async () => {
    const { app, alice, start, win, steps } = await open();
    const won = await win(await start());
    expect(await EVEN.exportPerson(app, alice.userId)).toMatchObject({
      even: [{ rule: 'freestyle', step: FIRST + 4 }],
    });
    await app.database.write(async (sql) => {
      await EVEN.erasePerson(app, sql, alice.userId);
      await removeMatches(app, sql, [won.id]);
    });
    expect([await steps(), await evenGameOf(app, won)]).toEqual([[], null]);
  });
});
