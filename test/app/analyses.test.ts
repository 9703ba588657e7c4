import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { askEngine, bestMovesFor } from '../../src/app/study/advice.js';
import { ANALYSIS_LIMITS, expireAnalysis, findAnalysis } from '../../src/app/study/analyses.js';
import { removeBranch } from '../../src/app/study/analysis-deletions.js';
import { goToLine } from '../../src/app/study/analysis-edits.js';
import {
  copyAnalysis,
  findGameAnalysis,
  openAnalysis,
  openEmptyAnalysis,
  openGameAnalysis,
} from '../../src/app/study/analysis-opening.js';
import { startExport } from '../../src/app/study/exports.js';
import { importRecord } from '../../src/app/study/imports.js';
import { STUDY } from '../../src/app/study/index.js';
import { findFinished, studyOfImport } from '../../src/app/study/studies.js';
import { wordsIn } from '../../src/i18n/index.js';
import { DAY } from '../../src/match/index.js';
import { writeSgf } from '../../src/records/index.js';
import { allPoints, countMoves, type Move, readActs, writeTree } from '../../src/rules/index.js';
import { DATABASES } from '../store/support.js';
import { allowed, askersIn, newPlace, playAll, startApp, startMatch } from '../support/app.js';
import { BLACK_WINS } from '../support/study.js';
import { startAppOn } from '../support/study-app.js';

const line = (text: string) => readActs(text) as Move[];

async function finished(app, alice, bob) {
  return playAll(app, (await startMatch(app, alice, bob)).id, [alice, bob], BLACK_WINS);
}

describe('an analysis board', () => {
  it.for(DATABASES)('keeps every edit made at once, once: %s', async (name) => {
    const app = await startAppOn(name);
    const people = askersIn(newPlace(), 6);
    const game = await finished(app, people[0], people[1]);
    const boards = await Promise.all(people.map((asker) => openGameAnalysis(app, asker, game)));
    const [id, ...others] = new Set(boards.map((board) => allowed(board).id));
    expect(others).toEqual([]);

    const published = [];
    app.database.subscribe((change) => published.push(change));
    await Promise.all(people.map((asker, index) => goToLine(app, asker, id, line(`h8 b${(index % 3) + 1}`))));
    const { tree, version } = allowed(await findAnalysis(app, people[0], id));
    expect(countMoves(tree)).toBe(9 + 3);
    await vi.waitFor(() => expect(published).toContainEqual({ kind: 'analysis', id, version }));
  });

  it("judges moves by its rule, and keeps the game's own", async () => {
    const app = await startApp({ connected: false });
    const [alice, bob] = askersIn(newPlace(), 2);
    const renju = allowed(await openEmptyAnalysis(app, alice, { rule: 'renju' }, false));
    const refusalOf = async (text) => (await goToLine(app, bob, renju.id, line(text))).refused;
    expect(await refusalOf('g8 a1 i8 a3 h7 a5 h9 a7 h8')).toBe('barred');
    expect(await refusalOf('h8 h8')).toBe('taken');
    expect(await refusalOf(`${BLACK_WINS} b2`)).toBe('game-over');
    expect(await openEmptyAnalysis(app, alice, { rule: 'renju', size: 9 }, false)).toMatchObject({
      refused: 'no-such-size',
    });

    const { id } = allowed(await openGameAnalysis(app, alice, await finished(app, alice, bob)));
    await goToLine(app, bob, id, line('h8 i9 j10'));
    expect(await removeBranch(app, bob, id, line('h8 a1'))).toEqual({ refused: 'game-line' });
    const left = allowed(await removeBranch(app, bob, id, line('h8 i9')));
    expect([writeTree(left.tree), left.line]).toEqual([BLACK_WINS.replaceAll(' ', ''), line('h8')]);
  });

  it("is its channel's or its owner's, and a game from elsewhere is shared only by its players", async () => {
    const app = await startApp({ connected: false });
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const elsewhere = newPlace();
    const game = await finished(app, alice, bob);
    const study = allowed(await findFinished(app, carol, game.id));
    const own = allowed(await openAnalysis(app, carol, study, { isPrivate: true }));
    await goToLine(app, carol, own.id, line('h8 i9'));
    const gone = { refused: 'analysis-gone' };
    expect([await goToLine(app, bob, own.id, []), await findGameAnalysis(app, bob, game)]).toEqual([gone, gone]);
    expect(await copyAnalysis(app, { ...carol, place: elsewhere }, own.id, false)).toEqual({
      refused: 'players-share',
    });
    allowed(await openAnalysis(app, { ...alice, place: elsewhere }, study, { isPrivate: false }));

    await goToLine(app, bob, allowed(await openGameAnalysis(app, bob, game)).id, line('h8 g7'));
    await copyAnalysis(app, carol, own.id, false);
    const shared = allowed(await findGameAnalysis(app, { ...bob, place: elsewhere }, game));
    expect(writeTree(shared.tree)).toMatch(/\(g7\)\(i9\)$/);
    expect(await findAnalysis(app, { ...carol, place: elsewhere }, shared.id)).toEqual(gone);
  });

  it("asks the engine, but not about a running game's position", async () => {
    const app = await startApp();
    const [alice, bob, carol] = askersIn(newPlace(), 3);
    const four = 'h8 a1 i8 a3 j8 a5 k8 a7 c13 n2';
    const { id } = allowed(await openEmptyAnalysis(app, carol, {}, false));
    expect(allowed(await askEngine(app, carol, id, line(four))).advice).toBe('thinking');
    await vi.waitFor(
      async () => expect((await findAnalysis(app, carol, id)).advice[0]).toMatchObject({ proved: 'win', chance: 1 }),
      { timeout: 20_000 },
    );
    await playAll(app, (await startMatch(app, alice, bob)).id, [alice, bob], four);
    const position = { rule: 'standard', size: 19, moves: line(four) } as const;
    for (const asked of [askEngine(app, carol, id, line(four)), bestMovesFor(app, carol, position)])
      expect(await asked).toEqual({ refused: 'live-position' });
    expect(await bestMovesFor(app, carol, { ...position, moves: line('h8 h8') })).toMatchObject({ refused: 'taken' });
  });

  it('keeps to its limits of size, number and age', async () => {
    const app = await startApp({ connected: false });
    const [alice] = askersIn(newPlace(), 1);
    const points = allPoints(15);
    const replies = (first) => points.filter((other) => other !== first).map((data) => ({ data, children: [] }));
    const tree = { children: points.slice(0, 100).map((data) => ({ data, children: replies(data) })) };
    const text = writeSgf({ rule: 'freestyle', size: 15, moves: [], tree });
    const study = studyOfImport(allowed(await importRecord(app, alice, async () => text, {})), 0);
    expect([countMoves(study.tree), study.leftOut.overLimit]).toEqual([20_000, 2500]);
    const oldest = allowed(await openAnalysis(app, alice, { ...study, tree }, { isPrivate: false }));
    expect(await goToLine(app, alice, oldest.id, line('o15'))).toEqual({ refused: 'analysis-full' });

    vi.useFakeTimers({ toFake: ['Date'] });
    onTestFinished(() => vi.useRealTimers());
    const ids = [];
    while (ids.length < ANALYSIS_LIMITS.perPerson) {
      vi.setSystemTime(Date.now() + 10_000);
      ids.push(allowed(await openEmptyAnalysis(app, alice, {}, true)).id);
    }
    expect(await findAnalysis(app, alice, oldest.id)).toEqual({ refused: 'analysis-gone' });
    vi.setSystemTime(Date.now() + 29 * DAY);
    await goToLine(app, alice, ids[0], line('h8'));
    vi.setSystemTime(Date.now() + 2 * DAY);
    for (const id of ids) await expireAnalysis(app, id);
    expect(await app.database.sql.selectFrom('analyses').select('id').execute()).toEqual([{ id: ids[0] }]);
  });

  it("goes with its owner's data, but for a game's shared board, and with its server's", async () => {
    const app = await startApp({ connected: false });
    const [alice, bob] = askersIn(newPlace(), 2);
    const game = await finished(app, alice, bob);
    const { id } = allowed(await openGameAnalysis(app, alice, game));
    for (const isPrivate of [true, false]) await openEmptyAnalysis(app, alice, {}, isPrivate);
    expect((await STUDY.exportPerson(app, alice.userId)).analyses).toHaveLength(3);
    const rows = () => app.database.sql.selectFrom('analyses').select(['id', 'owner_id']).execute();
    await app.database.write((sql) => STUDY.erasePerson(app, sql, alice.userId));
    expect(await rows()).toEqual([{ id, owner_id: null }]);
    await app.database.write((sql) => STUDY.eraseServer(app, sql, alice.place.guildId));
    expect(await rows()).toEqual([]);
  });
});

it('says that it is busy once too many animations wait, and takes more when they are drawn', async () => {
  const app = await startApp({ connected: false });
  const people = askersIn(newPlace(), 52);
  const study = { key: '', rule: 'freestyle', size: 5, moves: line('c3'), result: null, stored: null, players: {} };
  const start = (asker) => startExport(app, asker, study, { format: 'gif', words: wordsIn('en') });
  const started = people.map(start);
  expect(started.slice(50)).toEqual([{ refused: 'busy-drawing' }, { refused: 'busy-drawing' }]);
  await Promise.all(started.map(({ made }) => made));
  expect((await allowed(start(people[51])).made).data.toString('latin1', 0, 3)).toBe('GIF');
});
