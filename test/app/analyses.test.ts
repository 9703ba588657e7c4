import { describe, expect, it, vi } from 'vitest';
import { askEngine, bestMovesFor } from '../../src/app/study/advice.js';
import { ANALYSIS_LIMITS, expireAnalysis, findAnalysis } from '../../src/app/study/analyses.js';
import { commentsAt, rewriteFileComment, writeComment } from '../../src/app/study/analysis-comments.js';
import { removeBranch, removeComments, undoDeletion } from '../../src/app/study/analysis-deletions.js';
import { goToLine } from '../../src/app/study/analysis-edits.js';
import { keepAnalysis, reopenKept, searchKept } from '../../src/app/study/analysis-keeping.js';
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
import { findFinished, studyOfAnalysis, studyOfImport } from '../../src/app/study/studies.js';
import { wordsIn } from '../../src/i18n/index.js';
import { DAY } from '../../src/match/index.js';
import { readRecords, writeSgf } from '../../src/records/index.js';
import { allPoints, countMoves, type Move, mainLine, readActs, readTree, writeTree } from '../../src/rules/index.js';
import { DATABASES } from '../store/support.js';
import { allowed, askersIn, newPlace, passTime, playAll, startApp, startMatch } from '../support/app.js';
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

    const ids = [];
    while (ids.length < ANALYSIS_LIMITS.perPerson) {
      await passTime(app, 10_000);
      ids.push(allowed(await openEmptyAnalysis(app, alice, {}, true)).id);
    }
    expect(await findAnalysis(app, alice, oldest.id)).toEqual({ refused: 'analysis-gone' });
    await passTime(app, 29 * DAY);
    await goToLine(app, alice, ids[0], line('h8'));
    await passTime(app, 2 * DAY);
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

/** A board on a file's tree, which is all variations but for its first `gameLength` moves. */
async function lesson(app, owner, text: string, { isPrivate = false, gameLength = 0, setup = undefined } = {}) {
  const tree = readTree(text);
  const moves = mainLine(tree).slice(0, gameLength);
  const study = { key: '', rule: 'freestyle', size: 15, moves, setup, tree, result: null, stored: null, players: {} };
  return allowed(await openAnalysis(app, owner, study, { isPrivate }));
}

const textsAt = (board, moves: string) => commentsAt(board, line(moves)).map(({ text }) => text);

describe('deleting from a board', () => {
  it('is for its opener, the players and managers', async () => {
    const app = await startApp({ connected: false });
    const [alice, bob, opener, pupil, manager] = askersIn(newPlace(), 5);
    const { id } = allowed(await openGameAnalysis(app, opener, await finished(app, alice, bob)));
    for (const asker of [alice, bob, opener, { ...manager, isManager: true }]) {
      await goToLine(app, pupil, id, line('h8 i9'));
      expect(await removeBranch(app, pupil, id, line('h8 i9'))).toEqual({ refused: 'may-not-delete' });
      const { tree, deletion } = allowed(await removeBranch(app, asker, id, line('h8 i9')));
      expect(countMoves(tree)).toBe(9);
      expect(await undoDeletion(app, pupil, id, deletion.version)).toEqual({ refused: 'may-not-delete' });
    }
  });

  it('is undone once, in its place, with its comments and whatever was played there since', async () => {
    const app = await startApp({ connected: false });
    const [teacher, pupil] = askersIn(newPlace(), 2);
    const { id } = await lesson(app, teacher, 'h8(i1{"comment":"Bad"}j10)(i11)(g7)');
    for (const moves of ['h8 i1 j10', 'h8 i11']) await writeComment(app, pupil, id, line(moves), moves);
    const first = allowed(await removeBranch(app, teacher, id, line('h8 g7'))).deletion.version;
    await removeBranch(app, teacher, id, line('h8 i1'));
    // A second tap finds nothing to delete, and leaves the undo as it is.
    const { deletion, comments } = allowed(await removeBranch(app, teacher, id, line('h8 i1')));
    expect(comments.map(({ text }) => text)).toEqual(['h8 i11']);
    await goToLine(app, pupil, id, line('h8 i1 a1'));

    expect(await undoDeletion(app, teacher, id, first)).toEqual({ refused: 'nothing-deleted' });
    const back = allowed(await undoDeletion(app, teacher, id, deletion.version));
    expect(writeTree(back.tree)).toBe('h8(i1{"comment":"Bad"}(j10)(a1))(i11)');
    expect([back.line, textsAt(back, 'h8 i1 j10')]).toEqual([line('h8 i1'), ['h8 i1 j10']]);
    expect(await undoDeletion(app, teacher, id, deletion.version)).toEqual({ refused: 'nothing-deleted' });
  });
});

describe('a comment', () => {
  it("is its author's own, follows the file's in an export, and can be deleted by the opener", async () => {
    const app = await startApp({ connected: false });
    const [teacher, pupil] = askersIn(newPlace(), 2);
    const { id } = await lesson(app, teacher, 'h8{"comment":"Centre"}');
    const h8 = line('h8');
    await writeComment(app, teacher, id, h8, 'Look');
    await writeComment(app, pupil, id, h8, 'Wy?');
    await rewriteFileComment(app, pupil, id, h8, '');
    const board = allowed(await writeComment(app, pupil, id, h8, ' Why?\r\nNot\0 I9? '));
    expect(studyOfAnalysis(board).tree.children[0].note.comment).toBe('Centre\n\nLook\n\nWhy?\nNot I9?');

    const times = [board.comments[1].writtenAt];
    expect(await removeComments(app, pupil, id, h8, times)).toEqual({ refused: 'may-not-delete' });
    const { deletion } = allowed(await removeComments(app, teacher, id, h8, times));
    await rewriteFileComment(app, teacher, id, h8, 'The centre');
    const left = allowed(await writeComment(app, teacher, id, h8, ''));
    expect(writeTree(studyOfAnalysis(left).tree)).toBe('h8{"comment":"The centre"}');
    expect(textsAt(allowed(await undoDeletion(app, teacher, id, deletion.version)), 'h8')).toEqual(['Why?\nNot I9?']);
  });

  it('needs its position, and room on the board', async () => {
    const app = await startApp({ connected: false });
    const people = askersIn(newPlace(), 50);
    const { id } = await lesson(app, people[0], 'h8');
    const longest = 'x'.repeat(ANALYSIS_LIMITS.comment);
    const refusalOf = async (asker, text, at = []) => (await writeComment(app, asker, id, at, text)).refused;
    expect(await refusalOf(people[0], 'Hm', line('a1'))).toBe('branch-gone');
    expect(await refusalOf(people[0], `${longest}x`)).toBe('text-too-long');
    for (const asker of people.slice(0, 49)) expect(await refusalOf(asker, longest)).toBeUndefined();
    expect(await refusalOf(people[49], longest)).toBe('comments-full');
  });

  it.for(DATABASES)('is exported and erased with its author, from every copy and from the undo: %s', async (name) => {
    const app = await startAppOn(name);
    const [teacher, pupil, other] = askersIn(newPlace(), 3);
    const { id } = await lesson(app, teacher, 'h8i9');
    await writeComment(app, teacher, id, [], 'Begin');
    await writeComment(app, pupil, id, line('h8 i9'), 'My secret');
    await keepAnalysis(app, other, id, 'Copy');
    await removeBranch(app, teacher, id, line('h8 i9'));
    const dataOf = async ({ userId }) => JSON.stringify(await STUDY.exportPerson(app, userId));
    expect((await dataOf(pupil)).match(/My secret|Begin/g)).toEqual(['My secret', 'My secret']);
    expect(await dataOf(teacher)).not.toMatch(new RegExp(`My secret|${pupil.userId}`));

    await app.database.write((sql) => STUDY.erasePerson(app, sql, pupil.userId));
    const tables = ['analyses', 'analysis_authors'].map((table) => app.database.sql.selectFrom(table).selectAll());
    const stored = JSON.stringify(await Promise.all(tables.map((query) => query.execute())));
    expect(stored.match(new RegExp(`My secret|Begin|${pupil.userId}`, 'g'))).toEqual(['Begin', 'Begin']);
  });
});

describe('a kept board', () => {
  it('outlasts time and newer boards, and lapses again once its name is cleared', async () => {
    const app = await startApp({ connected: false });
    const [alice] = askersIn(newPlace(), 1);
    const { id } = await lesson(app, alice, 'h8');
    await keepAnalysis(app, alice, id, ' Bài  1 ');
    for (let count = 0; count <= ANALYSIS_LIMITS.perPerson; count++) {
      await passTime(app, 4 * DAY);
      await openEmptyAnalysis(app, alice, {}, true);
    }
    await expireAnalysis(app, id);
    expect(await searchKept(app, alice, 'bai')).toEqual([{ id, name: 'Bài 1' }]);
    expect(await reopenKept(app, alice, 'ＢÀＩ １')).toMatchObject({ id, name: 'Bài 1' });
    expect(await reopenKept(app, alice, 'Bài')).toEqual({ refused: 'no-such-study' });

    await keepAnalysis(app, alice, id, ' ');
    const jobs = app.database.sql.selectFrom('jobs').select('due_at').where('subject', '=', id);
    const [{ due_at }] = await jobs.execute();
    await passTime(app, 30 * DAY);
    expect([due_at <= app.clock.now(), await findAnalysis(app, alice, id)]).toEqual([
      true,
      { refused: 'analysis-gone' },
    ]);
  });

  it('is refused at the limit and under a name in use, and nothing is dropped', async () => {
    const app = await startApp({ connected: false });
    const [alice] = askersIn(newPlace(), 1);
    const keepNew = async (name) => {
      await passTime(app, 10_000);
      return keepAnalysis(app, alice, allowed(await openEmptyAnalysis(app, alice, {}, true)).id, name);
    };
    for (let count = 0; count < ANALYSIS_LIMITS.kept; count++) allowed(await keepNew(`Lesson ${count}`));
    expect(await keepNew('lesson 0')).toEqual({ refused: 'study-name-taken' });
    expect(await keepNew('One more')).toEqual({ refused: 'too-many-kept', most: 200 });
    const kept = await searchKept(app, alice, '');
    expect(kept).toHaveLength(200);
    expect(await keepAnalysis(app, alice, kept[0].id, 'Renamed')).toMatchObject({ name: 'Renamed' });
  });

  it.for(DATABASES)(
    "is found by its owner anywhere and by its channel, and is never another's to rename: %s",
    async (name) => {
      const app = await startAppOn(name);
      const [teacher, pupil] = askersIn(newPlace(), 2);
      const away = (asker) => ({ ...asker, place: newPlace() });
      const { id } = await lesson(app, teacher, 'h8');
      await keepAnalysis(app, teacher, id, 'Lesson');
      await keepAnalysis(app, teacher, (await lesson(app, teacher, 'a1', { isPrivate: true })).id, 'Answers');
      expect(await searchKept(app, pupil, '')).toEqual([{ id, name: 'Lesson' }]);
      expect(await searchKept(app, away(pupil), '')).toEqual([]);
      expect(await reopenKept(app, teacher, 'Answers')).toMatchObject({ isPrivate: true });
      const nextDoor = { ...teacher, place: newPlace({ guildId: teacher.place.guildId }) };
      expect(await reopenKept(app, away(teacher), 'Lesson')).toMatchObject({ isPrivate: true, name: null });
      for (const asker of [pupil, nextDoor]) expect(await reopenKept(app, asker, 'Lesson')).toMatchObject({ id });
      expect(await reopenKept(app, away(teacher), id, false)).toMatchObject({ isPrivate: false, name: null });
      expect(await reopenKept(app, pupil, id, true)).toMatchObject({ isPrivate: true, name: null });

      expect(await keepAnalysis(app, pupil, id, '')).toEqual({ refused: 'study-name-missing' });
      const copy = allowed(await keepAnalysis(app, pupil, id, 'Mine'));
      await goToLine(app, teacher, id, line('h8 i9'));
      const again = allowed(await keepAnalysis(app, pupil, id, 'Mine'));
      expect([again.id, again.isPrivate, writeTree(again.tree)]).toEqual([copy.id, true, 'h8i9']);
      expect((await findAnalysis(app, pupil, id)).name).toBe('Lesson');

      await app.database.write((sql) => STUDY.eraseServer(app, sql, teacher.place.guildId));
      expect((await searchKept(app, teacher, '')).map(({ name }) => name)).toEqual(['Answers']);
      expect((await reopenKept(app, away(teacher), 'Answers')).place.guildId).toBeNull();
    },
  );
});

it('exports the moves tried on a game that had none as variations', async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const declared = { winner: 'white', by: 'forfeit' } as const;
  const study = { key: '', rule: 'freestyle', size: 15, moves: [], result: null, stored: null, players: {}, declared };
  const { id } = allowed(await openAnalysis(app, alice, study, { isPrivate: true }));
  const board = studyOfAnalysis(allowed(await goToLine(app, alice, id, line('h8'))));
  const { data } = await allowed(startExport(app, alice, board, { format: 'sgf', words: wordsIn('en') })).made;
  const [record] = readRecords(data);
  expect([record.moves, record.declared, writeTree(record.tree)]).toEqual([[], declared, 'h8']);
});

it('opens a set position at its start, and steps no further back', async () => {
  const app = await startApp({ connected: false });
  const [alice] = askersIn(newPlace(), 1);
  const { id, line: start } = await lesson(app, alice, 'h8-i8-j8a1k8', { gameLength: 7, setup: 6 });
  expect(start).toHaveLength(6);
  expect(await goToLine(app, alice, id, line('h8 b2'))).toEqual({ refused: 'branch-gone' });
  expect(allowed(await goToLine(app, alice, id, [...start, ...line('g8')])).line).toHaveLength(7);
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
