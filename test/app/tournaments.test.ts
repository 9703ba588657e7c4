import { describe, expect, it } from 'vitest';
import { commit } from '../../src/app/matches/commit.js';
import { changeClub } from '../../src/app/tournaments/club.js';
import { checkIn, joinTournament, leaveTournament } from '../../src/app/tournaments/entries.js';
import { awaitsGame, listTournaments, tournamentsMeant } from '../../src/app/tournaments/find.js';
import { createTournament } from '../../src/app/tournaments/open.js';
import {
  cancelTournament,
  pauseTournament,
  removePlayer,
  resumeTournament,
} from '../../src/app/tournaments/organise.js';
import { eraseFromATournament } from '../../src/app/tournaments/privacy.js';
import { placingsOf } from '../../src/app/tournaments/tournament.js';
import { isOpen } from '../../src/competition/index.js';
import { DAY, HOUR, MINUTE } from '../../src/match/index.js';
import { allowed, askersIn, newPlace, playAll, reread, show, startApp } from '../support/app.js';
import { club, NOW } from '../support/tournaments.js';

describe('a ruling', () => {
  it('crowns the player who won on the board, at once, when the bye has left', async () => {
    const { app, id, players, row, running, win, winners } = await club(3);
    const [game] = await running();
    await leaveTournament(app, players[2], id);
    await win(game);
    expect(await row()).toMatchObject({ phase: 'finished', cutShort: 'only-repeats' });
    expect(await winners()).toEqual([game.people[0].userId]);
  });

  it('ends an event during its break, as soon as the next round cannot be played', async () => {
    const { app, id, players, row, running, win } = await club(3);
    await win((await running())[0]);
    expect((await row()).next).toEqual({ round: 2, at: NOW + 2 * MINUTE });
    expect(await leaveTournament(app, players[2], id)).toMatchObject({ phase: 'finished', next: null });
  });

  it('leaves the last game of a player on a bye alone, unless its round is given', async () => {
    const { organiser, pass, running, win, rule } = await club(3);
    const [game] = await running();
    await win(game);
    await pass(2 * MINUTE);
    const [{ people }] = await running();
    const resting = game.people.find((player) => !people.includes(player));
    expect(await rule(organiser, resting, 'win')).toEqual({ refused: 'which-round' });
    expect(await rule(organiser, resting, 'win', { round: 1 })).toMatchObject({ set: { id: game.id } });
  });

  it("is a manager's alone in the organiser's own game, and never undoes a void", async () => {
    const { app, organiser, manager, running, win, rule } = await club(4, {}, { organiserPlays: true });
    const [own, other] = await running();
    await win(own);
    const [deputy] = askersIn(manager.place, 1, { roleIds: ['7'] });
    expect(await rule(deputy, other.people[0], 'draw')).toEqual({ refused: 'not-organiser' });
    await changeClub(app, manager, { organiserRole: '7' });
    for (const by of [organiser, deputy]) expect(await rule(by, own.people[1], 'win')).toEqual({ refused: 'own-game' });
    expect(await rule(manager, organiser, 'draw')).toHaveProperty('set');
    await commit(app, await reread(app, other.id), { type: 'annul' });
    for (const by of [deputy, manager])
      expect(await rule(by, other.people[0], 'win')).toEqual({ refused: 'void-is-final' });
  });

  it('gives an organiser nothing for removing their own opponent', async () => {
    const { app, id, organiser, pass, running } = await club(4, {}, { organiserPlays: true });
    const [own] = await running();
    allowed(await removePlayer(app, organiser, id, own.people[1].userId));
    await pass();
    expect((await reread(app, own.id)).match.phase).toBe('running');

    const robin = await club(4, { format: 'round-robin' }, { organiserPlays: true });
    const [lost] = await robin.running();
    await robin.rule(robin.manager, robin.organiser, 'loss');
    expect(await removePlayer(robin.app, robin.organiser, robin.id, lost.people[1].userId)).toEqual({
      refused: 'own-game',
    });
  });

  it.each([true, false])('keeps a removed player out after their data is deleted (begun: %s)', async (start) => {
    const { app, id, players, organiser, row } = await club(5, {}, { start });
    await removePlayer(app, organiser, id, players[0].userId);
    await app.database.write((sql) => eraseFromATournament(app, sql, players[0].userId));
    expect(await joinTournament(app, players[0], id)).toEqual({ refused: 'was-removed' });
    expect(JSON.stringify(await row())).not.toContain(players[0].userId);
    expect(await cancelTournament(app, organiser, id)).toMatchObject({ barredHashes: [] });
  });

  it('cannot change a knockout that has moved on, or bring back its losers', async () => {
    const { app, id, organiser, pass, running, win, rule } = await club(4, { format: 'knockout' });
    const semis = await running();
    for (const game of semis) await win(game);
    const [winner, loser] = semis[0].people;
    expect([await awaitsGame(app, id, winner.userId), await awaitsGame(app, id, loser.userId)]).toEqual([true, false]);
    await leaveTournament(app, loser, id);
    expect(await joinTournament(app, loser, id)).toEqual({ refused: 'knocked-out' });
    await pass(2 * MINUTE);
    expect(await rule(organiser, loser, 'win', { round: 1 })).toEqual({ refused: 'bracket-moved-on' });
  });
});

describe('a scheduled event', () => {
  const weekly = { start: 'friday 19:00', timezone: 'berlin', repeat: 'weekly' };
  const UNTIL_FRIDAY = 2 * DAY + 6 * HOUR;
  const unstarted = { start: false };

  it('pairs only those who check in, and lets the others join late', async () => {
    const { app, id, players, full, pass } = await club(5, { ...weekly, checkIn: true }, unstarted);
    expect(await checkIn(app, players[0], id)).toEqual({ refused: 'no-check-in' });
    expect((await pass(UNTIL_FRIDAY - 15 * MINUTE)).news).toMatchObject([{ occasion: 'reminder' }]);
    for (const player of players.slice(1, 4)) allowed(await checkIn(app, player, id));
    allowed(await joinTournament(app, players[4], id));
    expect((await pass(15 * MINUTE)).news).toMatchObject([{}, { occasion: 'left-out' }, { kind: 'pairings' }]);
    expect((await full()).entrants.map(({ player }) => player)).toEqual(players.slice(1).map(({ userId }) => userId));
    allowed(await joinTournament(app, players[0], id));
    expect((await full()).entrants).toHaveLength(5);
  });

  it('repeats at the same local time, and stops when it has been left empty three times', async () => {
    const { app, organiser, pass } = await club(2, weekly, unstarted);
    const starts = [];
    for (
      let [next] = await listTournaments(app, organiser);
      isOpen(next);
      [next] = await listTournaments(app, organiser)
    ) {
      starts.push(new Date(next.startsAt).toISOString().slice(5, 16));
      const { phase, cutShort, news } = await pass(next.startsAt - app.clock.now(), next.id);
      expect([phase, cutShort, news.length]).toEqual(['cancelled', 'too-few-came', starts.length < 3 ? 2 : 3]);
    }
    expect(starts).toEqual(['03-26T18:00', '04-02T17:00', '04-09T17:00']);
  });

  it('stops repeating when it is cancelled', async () => {
    const { app, id, organiser } = await club(3, weekly, unstarted);
    await cancelTournament(app, organiser, id);
    expect(await listTournaments(app, organiser)).toHaveLength(1);
  });

  it.each([
    ['starts late', {}, 20 * MINUTE, { phase: 'running', news: [{ notice: 'started-late' }, { kind: 'pairings' }] }],
    ['is called off', {}, 3 * HOUR, { phase: 'cancelled', cutShort: 'missed' }],
    ['starts on a slow clock', { clock: '1d' }, 3 * HOUR, { phase: 'running' }],
    ['waits for check-in', { checkIn: true }, MINUTE, { phase: 'sign-up', news: [{ occasion: 'postponed' }] }],
  ])('%s when the bot was down at the hour', async (_, more, lateMs, state) => {
    const { goDown } = await club(3, { ...weekly, ...more }, unstarted);
    expect(await goDown(UNTIL_FRIDAY + lateMs)).toMatchObject(state);
  });

  it.each([
    [{ format: 'arena', games: 2 }, 'takes-no-games'],
    [{ format: 'knockout', rounds: 2 }, 'takes-no-rounds'],
    [{ length: '1h' }, 'takes-no-length'],
    [{ format: 'arena', length: '45' }, 'bad-length'],
    [{ break: 'soon' }, 'bad-break'],
    [{ repeat: 'daily' }, 'repeat-needs-start'],
    [{ format: 'league', length: '2 years' }, 'bad-length'],
    [{ timezone: 'Atlantis' }, 'unknown-timezone'],
  ])('is refused with %o', async (wanted, refused) => {
    const app = await startApp({ connected: false });
    expect(await createTournament(app, askersIn(newPlace(), 1)[0], { hasThreads: false, ...wanted })).toEqual({
      refused,
    });
  });
});

it('a pause holds the next round and a deadline, and lets games finish', async () => {
  const swiss = await club(3, { break: '90s' });
  await pauseTournament(swiss.app, swiss.organiser, swiss.id);
  await swiss.win((await swiss.running())[0]);
  expect(await swiss.pass(HOUR)).toMatchObject({ round: 1, next: { at: NOW + 90_000 } });
  await resumeTournament(swiss.app, swiss.organiser, swiss.id);
  expect(await swiss.pass()).toMatchObject({ round: 2 });

  const { app, id, organiser, pass } = await club(3, { format: 'arena', length: '30m' });
  await pauseTournament(app, organiser, id);
  expect(await pass(HOUR)).toMatchObject({ phase: 'running' });
  expect(await resumeTournament(app, organiser, id)).toMatchObject({ endsAt: app.clock.now() + 30 * MINUTE });
});

describe('a league', () => {
  it('forfeits the games that a leaver has not begun, and ends the rest at its deadline', async () => {
    const { app, id, players, organiser, full, pass, running, win, rule, winners } = await club(4, {
      format: 'league',
      length: '2d',
    });
    const games = await running();
    expect(games).toHaveLength(6);
    expect((await rule(organiser, players[0], 'win')).among).toHaveLength(3);
    await leaveTournament(app, players[3], id);
    await pass();
    const [won, open] = await running();
    expect(await running()).toHaveLength(3);
    expect((await reread(app, games[0].id)).match.outcome).toMatchObject({ by: 'ruling' });
    await win(won);
    expect(await pass(2 * DAY)).toMatchObject({ phase: 'finished', cutShort: 'deadline' });
    expect((await reread(app, open.id)).match).toMatchObject({ phase: 'over', outcome: { winner: null } });
    expect(await winners()).toEqual([won.people[0].userId]);
    expect(placingsOf(await full()).map(({ points }) => points)).toEqual([1, 0, 0, 0]);
  });

  it('is full while its players still have room for other games', async () => {
    const { app, id, players, manager } = await club(6, { format: 'league', games: 10 }, { start: false });
    expect(await joinTournament(app, manager, id)).toEqual({ refused: 'league-full' });
    const another = async () =>
      allowed(await createTournament(app, manager, { format: 'league', hasThreads: false })).id;
    allowed(await joinTournament(app, players[0], await another()));
    expect(await joinTournament(app, players[0], await another())).toEqual({ refused: 'league-no-room' });
  });
});

it('an arena does not pair someone who never came or who walked away, until they join again', async () => {
  const { app, id, full, pass, running } = await club(4, { format: 'arena', clock: '5+0' });
  const [never, walked] = await running();
  await playAll(app, walked.id, walked.people, 'h8 h9');
  for (const game of [never, walked]) await show(app, game.id);
  await pass(6 * MINUTE);
  expect((await running()).flatMap(({ people }) => people)).toEqual([walked.people[1], never.people[1]]);
  expect((await full()).entrants.filter(({ status }) => status === 'withdrawn')).toHaveLength(2);
  for (const { people } of [never, walked]) await joinTournament(app, people[0], id);
  await pass(MINUTE);
  expect(await running()).toHaveLength(2);
});

it('a command finds the open event, and only organisers create one where the club says so', async () => {
  const { app, id, organiser, manager } = await club(3, { name: 'Cup' });
  await cancelTournament(app, organiser, id);
  const elsewhere = { ...manager, place: { ...manager.place, channelId: '1' } };
  await changeClub(app, manager, { organisersOnly: true });
  expect(await createTournament(app, organiser, { hasThreads: false })).toEqual({ refused: 'only-organisers' });
  expect(await changeClub(app, organiser, { organisersOnly: false })).toEqual({ refused: 'needs-manager' });
  const open = allowed(await createTournament(app, elsewhere, { name: 'cup', hasThreads: false }));
  for (const typed of [undefined, ' CUP']) {
    expect(await tournamentsMeant(app, organiser, typed, { fits: isOpen, reachesOut: true })).toEqual([open]);
  }
});
