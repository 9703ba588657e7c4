import { describe, expect, it, onTestFinished } from 'vitest';
import { awayStatusOf, goAway } from '../../src/app/matches/away.js';
import { removeMatches } from '../../src/app/matches/commit.js';
import { deleteTried, dropForecast, openTrying, saveForecast, tryLine } from '../../src/app/matches/trying.js';
import { act } from '../../src/app/matches/turns.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { exportPerson } from '../../src/app/people/privacy.js';
import { DAY, linesOf, parseTimeControl } from '../../src/match/index.js';
import { readActs, writeActs } from '../../src/rules/index.js';
import { allowed, askersIn, newPlace, passTime, playAll, reread, startApp, startMatch } from '../support/app.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';

/** Alice is Black. */
async function gameAfter(moves: string, terms = {}, url = '') {
  const app = await startApp({ url });
  const [alice, bob, carol] = askersIn(newPlace(), 3, { origin: { via: 'live-board' } });
  const { id } = await startMatch(app, alice, bob, terms);
  const play = async (more: string) => (await playAll(app, id, [alice, bob], more)).match.acts;
  const save = async (asker, ...lines: string[]) => {
    const stored = await reread(app, id);
    for (const line of lines) allowed(await tryLine(app, asker, stored, readActs(line)));
    return saveForecast(app, asker, stored);
  };
  const saved = async (asker) => linesOf(allowed(await openTrying(app, asker, id)).forecast.saved).map(writeActs);
  const rows = () => app.database.sql.selectFrom('forecasts').selectAll().execute();
  await play(moves);
  return { app, id, alice, bob, carol, play, save, saved, rows };
}

describe.each(hasPostgres ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('on %s', (kind) => {
  it('a plan follows the branch that is played, and is in the export and the deletion', async () => {
    const postgres = kind === 'PostgreSQL' ? await newPostgres() : undefined;
    onTestFinished(() => postgres?.drop());
    const { app, id, alice, bob, play, save, saved, rows } = await gameAfter('h8', {}, postgres?.url);
    const before = await reread(app, id);
    await save(alice, 'a1 h9 a2 h10', 'a1 h9 b2 o15', 'b1 g8');
    expect(await reread(app, id)).toEqual(before);
    expect(await play('a1')).toBe('h8 a1 h9');
    expect(await saved(alice)).toEqual(['b2 o15', 'a2 h10']);
    expect(await saved(bob)).toEqual([]);

    expect((await exportPerson(app, alice.userId)).plans).toEqual([
      { game: id, tried: ['b2 o15', 'a2 h10'], saved: ['b2 o15', 'a2 h10'], played: 'h9' },
    ]);
    expect(JSON.stringify(await exportPerson(app, bob.userId))).not.toContain('o15');
    await erasePerson(app, alice);
    expect(await rows()).toEqual([]);
  });
});

it('plays nothing that was only tried, or was dropped', async () => {
  const { app, id, alice, play, save } = await gameAfter('h8');
  allowed(await tryLine(app, alice, await reread(app, id), readActs('a1 h9')));
  expect(await play('a1')).toBe('h8 a1');
  await play('h9');
  await save(alice, 'a2 h10');
  await dropForecast(app, alice, id);
  expect(await play('a2')).toBe('h8 a1 h9 a2');
});

it('keeps the answer that was tried last, leaves out a move with no answer, and can be changed', async () => {
  const { app, id, alice, save, saved } = await gameAfter('h8');
  expect(await save(alice, 'c3')).toEqual({ refused: 'forecast-empty' });
  await save(alice, 'a1 h9', 'a1 g8 a2', 'b1 i8');
  expect(await saved(alice)).toEqual(['b1 i8', 'a1 g8']);
  await deleteTried(app, alice, await reread(app, id), readActs('b1'));
  expect(await saved(alice)).toEqual(['b1 i8', 'a1 g8']);
  await save(alice, 'a1 h9');
  expect(await saved(alice)).toEqual(['a1 h9']);
});

it('is dropped by any other reply', async () => {
  const { alice, play, save, rows } = await gameAfter('h8');
  await save(alice, 'a1 h9');
  await play('b1');
  expect(await rows()).toEqual([]);
  expect(await play('g8 a1')).toBe('h8 b1 g8 a1');
});

it('is dropped by a takeback, and not by an offer that is declined', async () => {
  const { app, id, alice, bob, play, save, saved } = await gameAfter('h8 b1 g8');
  await save(alice, 'a1 h9');
  for (const [asker, other, accept] of [
    [bob, alice, false],
    [alice, bob, true],
  ]) {
    expect(await saved(alice)).toEqual(['a1 h9']);
    const asked = allowed(await act(app, asker, await reread(app, id), { type: 'offer', kind: 'undo' }));
    allowed(await act(app, other, asked, { type: 'answer', offer: asked.match.offer, accept }));
  }
  expect(await play('g8 a1')).toBe('h8 b1 g8 a1');
});

it('plays two plans out to the end of the game, and the game takes what is left with it', async () => {
  const { app, id, alice, bob, play, save, rows } = await gameAfter('h8');
  await save(alice, 'a1 h9 a2 h10 a3 h11 a4 h12');
  await save(bob, 'a1 h9 a2 h10 a3 h11 a4');
  expect((await reread(app, id)).match.acts).toBe('h8');
  expect(await play('a1')).toBe('h8 a1 h9 a2 h10 a3 h11 a4 h12');
  expect((await reread(app, id)).match.outcome).toEqual({ by: 'five', winner: 0 });
  await app.database.write((sql) => removeMatches(app, sql, [id]));
  expect(await rows()).toEqual([]);
});

it('waits for the end of an opening, and then follows a swap and a pass', async () => {
  const variant = { rule: 'renju', opening: 'swap2', size: 15 };
  const { alice, bob, play, save } = await gameAfter('h8 h9 j10', { variant });
  expect(await save(alice, 'a1 b1')).toEqual({ refused: 'forecast-in-opening' });
  await play('black');
  allowed(await save(bob, 'a1 c3 pass d4'));
  expect(await play('a1 pass')).toBe('h8 h9 j10 black a1 c3 pass d4');
});

it("leaves the turn to its player where the rules refuse the answer, and keeps the opponent's move", async () => {
  const { app, alice, play, save, rows } = await gameAfter('h8');
  await save(alice, 'a1 h9');
  await app.database.write((sql) => sql.updateTable('forecasts').set({ saved: 'a1h8a2h10' }).execute());
  expect(await play('a1')).toBe('h8 a1');
  expect(await rows()).toEqual([]);
});

it('does not end time away', async () => {
  const { app, alice, play, save } = await gameAfter('h8');
  await save(alice, 'a1 h9');
  await goAway(app, alice, 5);
  await passTime(app, DAY);
  expect(await play('a1')).toBe('h8 a1 h9');
  expect((await awayStatusOf(app, alice)).until).not.toBeNull();
});

it('refuses a stranger, a fast clock, an old turn, an illegal line and a plan over its limits', async () => {
  const { app, id, alice, bob, carol, play, save, saved } = await gameAfter('h8');
  const seen = await reread(app, id);
  expect(await openTrying(app, carol, id)).toEqual({ refused: 'not-a-player' });
  const fast = await startMatch(app, alice, bob, { time: parseTimeControl('10+5') });
  expect(await openTrying(app, alice, fast.id)).toEqual({ refused: 'no-trying' });
  expect(await tryLine(app, alice, seen, readActs('a1 h8'))).toHaveProperty('refused');

  const long = [...'abcdefghijk'].map((x, index) => `${x}${1 + (index % 2)} ${x}${14 + (index % 2)}`);
  allowed(await save(alice, long.slice(0, 10).join(' ')));
  expect(await save(alice, long.join(' '))).toEqual({ refused: 'forecast-too-long', most: 10 });
  expect(await save(alice, ...long.slice(1))).toEqual({ refused: 'forecast-too-wide', most: 10 });
  expect(await saved(alice)).toEqual([long.slice(0, 10).join(' ')]);
  await play('o8');
  expect(await saveForecast(app, alice, seen, readActs('a1 h9'))).toEqual({ refused: 'stale' });
});
