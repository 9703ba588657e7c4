// The promises that test/competition/promises.test.ts searches for breaches of, each in a case through the use cases.
import { describe, expect, it, onTestFinished } from 'vitest';
import { annul } from '../../src/app/people/annul.js';
import { erasePerson } from '../../src/app/people/erasure.js';
import { latestWinners } from '../../src/app/tournaments/club.js';
import { checkIn, joinTournament, leaveTournament } from '../../src/app/tournaments/entries.js';
import { listTournaments, tournamentsMeant } from '../../src/app/tournaments/find.js';
import { seasonOf } from '../../src/app/tournaments/history.js';
import { createTournament } from '../../src/app/tournaments/open.js';
import {
  cancelTournament,
  pauseTournament,
  removePlayer,
  startTournament,
} from '../../src/app/tournaments/organise.js';
import { placingsOf } from '../../src/app/tournaments/tournament.js';
import { isOpen } from '../../src/competition/index.js';
import { noticeMessage } from '../../src/discord/tournaments/views/news.js';
import { signUpMessage } from '../../src/discord/tournaments/views/sign-up.js';
import { wordsIn } from '../../src/i18n/index.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/match/index.js';
import { allowed, playAll, reread, show } from '../support/app.js';
import { hasPostgres, newPostgres } from '../support/postgres.js';
import { club, NOW } from '../support/tournaments.js';

const BREAK = 2 * MINUTE;
const idsOf = (people) => people.map(({ userId }) => userId).sort();
const outcomeOf = async (app, game) => (await reread(app, game.id)).match.outcome;
const places = (full) =>
  placingsOf(full)
    .map(({ seed, rank }) => `${rank ?? '-'}:${seed}`)
    .join(' ');
const knockout = (size: number, more = {}, options = {}) => club(size, { format: 'knockout', ...more }, options);

/** A knockout of four whose semi-finals the first two seeds have won. */
async function afterSemis(more = {}, options = {}) {
  const cup = await knockout(4, more, options);
  const semis = await cup.running();
  for (const game of semis) await cup.win(game);
  return { ...cup, semis };
}

async function afterFinal(more = {}, options = {}) {
  const cup = await afterSemis(more, options);
  await cup.pass(BREAK);
  const [final] = await cup.running();
  await cup.win(final);
  return { ...cup, final };
}

describe('a knockout of three', () => {
  it.each(['is absent', 'leaves', 'deletes their data'])(
    'is won by the top seed when the other finalist %s',
    async (how) => {
      const { app, id, players, manager, pass, running, win, winners } = await knockout(3);
      await win((await running())[0]);
      if (how === 'leaves') await leaveTournament(app, players[1], id);
      if (how === 'deletes their data') await erasePerson(app, players[1]);
      await pass(BREAK);
      for (const final of await running()) {
        await playAll(app, final.id, final.people, 'h8');
        await show(app, final.id);
        await pass(4 * MINUTE);
      }
      const [top] = players;
      expect(await winners()).toEqual([top.userId]);
      expect((await latestWinners(app, top.place.guildId)).players).toEqual([top.userId]);
      expect((await seasonOf(app, manager, { from: NOW, to: NOW + DAY })).table[0]).toMatchObject({
        id: top.userId,
        points: 10,
      });
    },
  );

  it('is won unopposed by the top seed when the other two forfeit', async () => {
    const { app, players, organiser, full, pass, rule } = await knockout(3);
    await rule(organiser, players[1], 'double-forfeit');
    await pass(BREAK);
    expect(placingsOf(await full())[0]).toMatchObject({ seed: 1, rank: 1, points: 0, note: 'unopposed' });
    expect((await seasonOf(app, organiser, { from: NOW, to: NOW + DAY })).table).toMatchObject([
      { points: 10, wins: 1 },
    ]);
  });
});

describe("an organiser's slip in a knockout", () => {
  it.each([2 * SECOND, HOUR])(
    'that emptied a semi-final is corrected %i ms later, and there is a final',
    async (ms) => {
      const { players, organiser, pass, running, win, rule, winners } = await knockout(4);
      await win((await running())[0]);
      await rule(organiser, players[1], 'double-forfeit');
      expect((await pass(ms)).phase).toBe(ms < BREAK ? 'running' : 'finished');
      expect(await rule(organiser, players[1], 'win')).toHaveProperty('set');
      expect(await winners()).toEqual([]);
      await pass(BREAK);
      const [final] = await running();
      expect(idsOf(final.people)).toEqual(idsOf(players.slice(0, 2)));
      await win(final);
      expect(await winners()).toEqual([final.people[0].userId]);
    },
  );

  it('is corrected while the other half of the bracket plays on', async () => {
    const { players, organiser, pass, running, win, rule } = await knockout(8);
    await rule(organiser, players[0], 'double-forfeit');
    for (const game of await running()) await win(game);
    await pass(BREAK);
    expect(await rule(organiser, players[1], 'loss', { round: 1 })).toEqual({ refused: 'bracket-moved-on' });
    allowed(await rule(organiser, players[0], 'win', { round: 1 }));
    await pass();
    expect((await running()).map(({ people }) => idsOf(people))).toEqual([
      idsOf([players[1], players[2]]),
      idsOf([players[0], players[3]]),
    ]);
  });

  it('stops a decider that it made needless, and brings another if it is taken back', async () => {
    const { app, players, organiser, pass, running, rule } = await knockout(3);
    const [game] = await running();
    await rule(organiser, players[1], 'draw');
    await pass();
    const [decider] = await running();
    await rule(organiser, players[1], 'win', { game: game.id });
    expect(await pass()).toMatchObject({ next: { round: 2 } });
    expect(await outcomeOf(app, decider)).toEqual({ by: 'aborted', winner: null });
    expect(await rule(organiser, players[1], 'draw')).toMatchObject({ set: { id: game.id } });
    await pass();
    expect(await running()).toMatchObject([{ people: decider.people }]);
  });

  async function levelsTheFinal(url = '') {
    const weekly = { start: 'in 1h', repeat: 'weekly' };
    const { app, organiser, final, pass, running, win, rule, winners } = await afterFinal(weekly, { url });
    await rule(organiser, final.people[0], 'draw');
    expect(await pass()).toMatchObject({ phase: 'running', final: null });
    const [decider] = await running();
    expect(decider.people).toEqual(final.people.toReversed());
    await win(decider);
    expect(await winners()).toEqual([final.people[1].userId]);
    expect((await listTournaments(app, organiser)).filter(isOpen)).toHaveLength(1);
  }

  it('that levels a finished final brings a decider, and opens no second repeat', () => levelsTheFinal());

  it.skipIf(!hasPostgres)('does so on PostgreSQL too', async () => {
    const { url, drop } = await newPostgres();
    onTestFinished(drop);
    await levelsTheFinal(url);
  });

  it('gives no decider to someone whose data was deleted', async () => {
    const { app, organiser, final, rule, winners } = await afterFinal();
    await erasePerson(app, final.people[0]);
    await rule(organiser, final.people[1], 'draw');
    expect(await winners()).toEqual([final.people[1].userId]);
  });
});

describe("a void of the champion's semi-final", () => {
  it('leaves every place as it was', async () => {
    const { app, manager, semis, full } = await afterFinal();
    allowed(await annul(app, manager, semis[0].id));
    expect(places(await full())).toBe('1:1 2:2 3:3 3:4');
  });

  it.each([
    ['stands', 0],
    ['lets the beaten player through if its winner is removed', 3],
  ])('is not replayed in the break, and %s', async (_, finalist) => {
    const { app, id, players, manager, semis, pass, running } = await afterSemis();
    allowed(await annul(app, manager, semis[0].id));
    await pass();
    expect(await running()).toEqual([]);
    if (finalist > 0) allowed(await removePlayer(app, manager, id, players[0].userId));
    await pass(BREAK);
    expect(idsOf((await running())[0].people)).toEqual(idsOf([players[finalist], players[1]]));
  });
});

describe.each(['swiss', 'knockout'])('a slow %s', (format) => {
  it.each([
    ['before any move', '', false, 'over'],
    ['in the middle of their game', 'h8 h9', false, 'over'],
    ['a rated game, which they can still finish', 'h8 h9', true, 'running'],
  ])('goes on when both players on a board leave %s', async (_, moves, rated, phase) => {
    const { app, id, pass, running, win } = await club(8, { format, clock: '3d/move', rated });
    const [deserted, ...others] = await running();
    for (const game of others) await win(game);
    if (moves) await playAll(app, deserted.id, deserted.people, moves);
    for (const player of deserted.people) allowed(await leaveTournament(app, player, id));
    expect(await pass(BREAK)).toMatchObject({ round: 2 });
    expect((await reread(app, deserted.id)).match.phase).toBe(phase);
  });
});

describe('check-in', () => {
  const scheduled = () => club(4, { start: 'in 1h', checkIn: true }, { start: false });

  it.each([
    ['13 s before the start', HOUR - 13 * SECOND],
    ['after the start', HOUR + MINUTE],
  ])('lasts five minutes when the bot is back %s', async (_, downMs) => {
    const { app, id, players, full, pass, goDown } = await scheduled();
    const { news, startsAt } = await goDown(downMs);
    expect(news).toMatchObject([{ occasion: 'postponed' }]);
    expect(startsAt - app.clock.now()).toBeGreaterThan(5 * MINUTE - SECOND);
    await pass(5 * MINUTE - SECOND);
    for (const player of players) allowed(await checkIn(app, player, id));
    expect(await pass(SECOND)).toMatchObject({ phase: 'running' });
    expect((await full()).entrants).toHaveLength(4);
  });

  it('is called again for the one who was never pinged, although enough have checked in', async () => {
    const { app, id, players, pass, goDown } = await scheduled();
    await pass(45 * MINUTE);
    for (const player of players.slice(1)) await checkIn(app, player, id);
    expect(await goDown(20 * MINUTE)).toMatchObject({ phase: 'sign-up', news: [{}, { occasion: 'postponed' }] });
  });

  it('leaves nobody out when the organiser starts before the call', async () => {
    const { app, id, organiser, full, pass } = await scheduled();
    await pauseTournament(app, organiser, id);
    await pass(50 * MINUTE);
    allowed(await startTournament(app, organiser, id));
    expect((await full()).entrants).toHaveLength(4);
  });
});

describe('lost time', () => {
  it('is given back to an arena whose host sleeps through its end', async () => {
    const { pass, goDown, running, win, winners } = await club(3, { format: 'arena', length: '30m' });
    const [game] = await running();
    await pass(10 * MINUTE);
    expect(await goDown(40 * MINUTE)).toMatchObject({ phase: 'running' });
    await win(game);
    expect(await pass(20 * MINUTE - SECOND)).toMatchObject({ phase: 'running' });
    await pass(2 * SECOND);
    expect(await winners()).toEqual([game.people[0].userId]);
  });

  it('does not lengthen a break or an arena when the clock is put back', async () => {
    const swiss = await club(3, { break: '10s' });
    await swiss.win((await swiss.running())[0]);
    await swiss.pass(4 * SECOND);
    await swiss.goDown(-HOUR);
    expect([(await swiss.pass(5 * SECOND)).round, (await swiss.pass(SECOND)).round]).toEqual([1, 2]);

    const arena = await club(3, { format: 'arena', length: '30m' });
    await arena.goDown(-HOUR);
    expect([(await arena.pass(29 * MINUTE)).phase, (await arena.pass(MINUTE)).phase]).toEqual(['running', 'finished']);
  });
});

it('an arena of three never gives anyone the same opponent twice running', async () => {
  const { app, id, players, pass, running, win } = await club(3, { format: 'arena' });
  const lastMet = new Map();
  for (let count = 0; count < 12; count++) {
    // Two who were alone for a while have met more often than the others.
    if (count === 0) await leaveTournament(app, players[2], id);
    const [game] = await running();
    if (count === 3) await joinTournament(app, players[2], id);
    for (const [seat, player] of game.people.entries()) {
      if (count > 3) expect(lastMet.get(player)).not.toBe(game.people[1 - seat]);
      lastMet.set(player, game.people[1 - seat]);
    }
    await win(game);
    await pass(3 * SECOND);
  }
});

it.each([
  ['league', false],
  ['round-robin', true],
])('someone withdrawn from a %s for absence is told to join only if that works', async (format, works) => {
  const { app, id, players, full, pass, running, win } = await club(6, { format, clock: '1d/move' });
  const [absent] = players;
  for (const _ of [1, 2]) {
    const games = await running();
    const own = games.find(({ people }) => people.includes(absent));
    for (const game of works ? games.filter((other) => other !== own) : []) await win(game);
    if (own.people[0] !== absent) await playAll(app, own.id, own.people, 'h8');
    await show(app, own.id);
    await pass(DAY + BREAK);
  }
  const news = (await full()).tournament.news.find(({ kind }) => kind === 'absent');
  expect(noticeMessage(wordsIn('en'), await full(), news).content.includes('/tournament join')).toBe(works);
  expect('refused' in (await joinTournament(app, absent, id))).toBe(!works);
});

it("a Swiss's sign-up stops inviting people once its last round has begun", async () => {
  const { full } = await club(4, { rounds: 1 });
  expect(JSON.stringify(signUpMessage(wordsIn('en'), await full(), NOW))).not.toMatch(/join/i);
});

it('neither a cancelled tournament nor a new sign-up hides the one that has just finished', async () => {
  const { app, id, organiser, pass, running, win } = await club(3, { rounds: 1 });
  await win((await running())[0]);
  await pass(MINUTE);
  const next = allowed(await createTournament(app, organiser, { hasThreads: false }));
  const fits = ({ phase }) => phase === 'running';
  expect(await tournamentsMeant(app, organiser, undefined, { fits, needsGames: true })).toMatchObject([{ id }]);
  await cancelTournament(app, organiser, next.id);
  expect(await tournamentsMeant(app, organiser, undefined, { fits })).toMatchObject([{ id }]);
});
