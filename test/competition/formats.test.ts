import { equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/app/matches/limits.js';
import {
  bracketOf,
  defaultRounds,
  FORMAT_RULES,
  FORMATS,
  isWinner,
  nextStep,
  seasonTable,
  standings,
} from '../../src/competition/index.js';
import { seedOr } from '../support/seed.js';

const PLAYED = ['first', 'second', 'draw'];
const WON = [...PLAYED, 'first-by-forfeit', 'second-by-forfeit'];
const EVENTFUL = [...PLAYED, ...PLAYED, ...WON, 'double-forfeit', 'annulled'];

const open = (format, size, games = 1) => ({
  format,
  games,
  plannedRounds: defaultRounds(format, size, games),
  entrants: Array.from({ length: size }, (_, seed) => ({ id: `p${seed + 1}`, withdrawn: false, removed: false })),
  pairings: [],
});

/** A tournament with these results, each as `round first second outcome`. */
function after(format, size, results, { games = 1, left = [] } = {}) {
  const tournament = open(format, size, games);
  for (const entrant of tournament.entrants) entrant.withdrawn = left.includes(entrant.id);
  tournament.pairings = results.map((result) => {
    const [round, first, second, outcome] = result.split(' ');
    return { round: Number(round), first, second: outcome ? second : null, outcome: outcome ?? 'bye' };
  });
  return tournament;
}

const table = (tournament) =>
  standings(tournament, { final: true }).map(({ rank, id, points }) => `${rank ?? '-'} ${id} ${points}`);
const nextGames = (tournament) => nextStep(tournament).pairings.map(({ first, second }) => `${first}-${second}`);

/** Plays to the end, a few games at a time in any order, checking every step. An arena gets three games a player. */
function simulate(format, size: number, games: number, seed: number, isEventful: boolean) {
  const rolls = fc.sample(fc.noBias(fc.infiniteStream(fc.nat(99_999))), { seed: seedOr(0) + seed, numRuns: 1 })[0];
  const roll = (sides: number) => rolls.next().value % sides;
  const pick = (from) => from[roll(from.length)];
  const rules = FORMAT_RULES[format];
  const tournament = open(format, size, games);
  const { entrants, pairings } = tournament;
  const running = () => pairings.filter(({ outcome }) => outcome === null);
  for (let steps = 0; steps < 2000; steps++) {
    const step = nextStep(tournament);
    const fresh = step.pairings.filter(({ outcome }) => outcome === null);
    equal(fresh.length > 0, step.next === 'play');
    const gone = new Set(entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id));
    ok(!fresh.some(({ first, second }) => gone.has(first) || gone.has(second)), 'A leaver must play');
    pairings.push(...step.pairings);
    if (step.next === 'end') return { ...tournament, early: step.early };

    const underWay = running();
    const seated = underWay.flatMap(({ first, second }) => [first, second]);
    if (rules.pace !== 'at-once') equal(new Set(seated).size, seated.length);
    if (rules.pace !== 'rolling') ok(underWay.length > 0, 'It waits for nothing');
    else if (underWay.length === 0) ok(entrants.length - gone.size < 2, 'Two are left unpaired');
    const isClosing = rules.pace === 'rolling' && (underWay.length === 0 || pairings.length > 1.5 * size);
    const ending = underWay.filter((_, index) => isClosing || index === 0 || size > 20 || roll(2) === 0);
    for (const game of ending) game.outcome = pick(isEventful ? EVENTFUL : PLAYED);
    if (isClosing) return { ...tournament, early: null };
    if (!isEventful) continue;

    if (roll(6) === 0) Object.assign(pick(entrants), { withdrawn: true }, roll(3) === 0 && { removed: true });
    const back = pick(entrants);
    if (roll(6) === 0 && !back.removed) back.withdrawn = false;
    if (rules.lateEntry && roll(6) === 0) entrants.push({ id: `late${steps}`, withdrawn: false, removed: false });
    const changed = pick(pairings);
    const isFixed = rules.eliminates && changed.round < pairings.at(-1).round;
    if (changed.second !== null && roll(4) === 0) changed.outcome = isFixed ? 'annulled' : pick(EVENTFUL);
  }
  return expect.fail('It never ends');
}

describe.each(FORMATS)('a simulated %s', (format) => {
  const rules = FORMAT_RULES[format];
  const runs = [3, 4, 5, 6, 7, 8, 9, 12, 17, 33, 128].flatMap((size) =>
    (size > 20 ? [1] : [1, 2, 3, 4, 5, 6]).map((seed) => ({
      size,
      seed: 1000 * size + seed,
      games: rules.takes.games && size < 10 ? 1 + ((seed - 1) % 3) : 1,
    })),
  );

  it('ends, and its points add up, through withdrawals, late joins, voids and changed results', () => {
    for (const { size, games, seed } of runs) {
      const played = simulate(format, size, games, seed, true);
      const rows = standings(played, { final: true });
      const struck = new Set(rows.filter(({ note }) => note === 'struck').map(({ id }) => id));
      const counted = played.pairings.filter(({ first, second }) => !struck.has(first) && !struck.has(second));
      const byes = rules.byeScores ? counted.filter(({ outcome }) => outcome === 'bye').length : 0;
      expect(rows.map(({ id }) => id).sort()).toEqual(played.entrants.map(({ id }) => id).sort());
      expect(rows.reduce((total, { points }) => total + points, 0)).toBe(
        counted.filter(({ outcome }) => WON.includes(outcome)).length + byes * games,
      );
      for (const { id } of rows.filter(isWinner)) {
        expect(played.entrants.find((entrant) => entrant.id === id).removed).toBe(false);
      }
      if (rules.eliminates) expect(rows.filter(isWinner).length).toBeLessThan(2);
    }
  });

  it('runs its whole course to a winner when nobody leaves', () => {
    for (const { size, games, seed } of runs.filter((run) => run.size < 128)) {
      const played = simulate(format, size, games, seed, false);
      expect(played.early).toBe(null);
      expect(standings(played, { final: true }).filter(isWinner).length).toBeGreaterThan(0);
      if (format === 'round-robin' || format === 'league') {
        const seatings = played.pairings
          .filter(({ second }) => second)
          .map(({ first, second }) => `${first}-${second}`);
        expect(seatings).toHaveLength((games * size * (size - 1)) / 2);
        if (games === 2) expect(new Set(seatings).size).toBe(seatings.length);
      }
    }
  });
});

describe('seats', () => {
  const thriceRunning = ({ entrants, pairings }) =>
    entrants.filter(({ id }) => {
      const own = pairings.filter(({ first, second }) => second && [first, second].includes(id));
      return /000|111/.test(own.map(({ first }) => Number(first === id)).join(''));
    });

  it('are never the same three times running in a Swiss', () => {
    for (let seed = 0; seed < 140; seed++) {
      expect(thriceRunning(simulate('swiss', 7 + (seed % 28), 1, seed, false)), `seed ${seed}`).toEqual([]);
    }
  });

  it('nor in a double round robin', () => {
    for (let size = 5; size <= 16; size++) {
      expect(thriceRunning(simulate('round-robin', size, 2, size, false)), `${size} players`).toEqual([]);
    }
  });
});

describe('a Swiss', () => {
  it('is not won by a bye, and says why it ends early', () => {
    const played = after('swiss', 3, ['1 p1 p2 first', '1 p3'], { left: ['p3'] });
    expect(nextStep(played)).toEqual({ next: 'end', pairings: [], early: 'only-repeats' });
    expect(table(played)).toEqual(['1 p1 1', '2 p2 0', '- p3 1']);
    expect(table(after('swiss', 3, ['1 p1 p2 draw', '1 p3']))).toEqual(['1 p1 0.5', '1 p2 0.5', '- p3 1']);
  });

  it('puts a win over the weakest above a bye', () => {
    const results = ['1 p1 p3 first', '1 p4 p2 second', '1 p5', '2 p5 p1 second', '2 p2 p3 first', '2 p4 p6 first'];
    expect(table(after('swiss', 6, results)).slice(2, 4)).toEqual(['3 p4 1', '4 p5 1']);
  });

  it('swaps the seats for the second game, without waiting for other boards, and gives a bye both points', () => {
    const played = after('swiss', 5, ['1 p1 p3 first', '1 p4 p2 draw', '1 p5'], { games: 2 });
    played.pairings[1].outcome = null;
    expect(nextGames(played)).toEqual(['p3-p1']);
    expect(standings(played)[0]).toMatchObject({ id: 'p5', points: 2 });
  });
});

describe('a round robin', () => {
  const results = ['1 p1 p4 second', '1 p2 p3 draw', '2 p4 p3 first', '2 p1 p2 first'];

  it('strikes out a leaver who played under half their games, and keeps one who played half', () => {
    const early = after('round-robin', 4, results.with(2, '2 p4 p3 second-by-forfeit'), { left: ['p4'] });
    expect(table(early)).toEqual(['1 p1 1', '2 p2 0.5', '2 p3 0.5', '- p4 0']);
    expect(table(after('round-robin', 4, results, { left: ['p4'] }))[0]).toBe('1 p4 2');
    expect(table(after('round-robin', 3, ['1 p2 p3 second'], { left: ['p3'] }))[0]).toBe('1 p3 1');
  });

  it('ends at once when only forfeits remain, and gives them', () => {
    const step = nextStep(after('round-robin', 4, results, { left: ['p3', 'p4'] }));
    expect(step).toMatchObject({ next: 'end', early: 'only-forfeits', pairings: [{ round: 3 }, { round: 3 }] });
  });
});

describe('a knockout', () => {
  const semi = ['1 p1 p4 first', '1 p2 p3 first'];

  it('gives the byes to the best seeds, and keeps them apart', () => {
    expect(nextGames(open('knockout', 6))).toEqual(['p4-p5', 'p3-p6', 'p1-null', 'p2-null']);
  });

  it('stops a tie once it is decided', () => {
    const played = after('knockout', 4, [...semi, '1 p4 p1 second', '1 p3 p2 first'], { games: 3 });
    expect(nextGames(played)).toEqual(['p2-p3']);
  });

  it.each([
    ['first', 'p2'],
    ['draw', 'p1'],
    ['annulled', 'p1'],
    ['double-forfeit', undefined],
  ])('ends a level tie with one decider: %s', (outcome, winner) => {
    const level = [...semi, '2 p1 p2 draw'];
    expect(nextGames(after('knockout', 4, level))).toEqual(['p2-p1']);
    const played = after('knockout', 4, [...level, `2 p2 p1 ${outcome}`]);
    expect(nextStep(played).next).toBe('end');
    expect(standings(played, { final: true }).find(isWinner)?.id).toBe(winner);
  });

  it('sends through the one who stays, however the tie stood', () => {
    const played = after('knockout', 4, semi, { games: 2, left: ['p1', 'p3'] });
    played.pairings.push(...nextStep(played).pairings);
    expect(bracketOf(played)[1][0].sides).toEqual(['p4', 'p2']);
  });

  it('gives no title by a bye to someone who has left, and keeps them above whom they beat', () => {
    const played = after('knockout', 4, [semi[0], '1 p2 p3 double-forfeit', '2 p1'], { left: ['p1'] });
    expect(table(played)).toEqual(['2 p1 1', '3 p4 0', '- p2 0', '- p3 0']);
  });

  it('keeps its bracket when an earlier game is annulled, and has no winner when the final is', () => {
    const played = after('knockout', 4, [...semi, '2 p1 p2 first']);
    const voiding = (index) => ({
      ...played,
      pairings: played.pairings.with(index, { ...played.pairings[index], outcome: 'annulled', beforeVoid: 'first' }),
    });
    expect(table(voiding(0))).toEqual(['1 p1 1', '2 p2 1', '3 p3 0', '3 p4 0']);
    expect(table(voiding(2))[0]).toBe('2 p1 1');
  });
});

describe('an arena', () => {
  it('lets two who have just met wait for someone else, unless they are alone', () => {
    const played = after('arena', 4, ['1 p1 p2 first', '1 p3 p4 first']);
    played.pairings[1].outcome = null;
    expect(nextStep(played).next).toBe('wait');
    expect(nextGames(after('arena', 4, ['1 p1 p2 first'], { left: ['p3', 'p4'] }))).toEqual(['p2-p1']);
  });

  it('pairs whoever has waited, and those who have not met', () => {
    expect(nextGames(after('arena', 3, ['1 p1 p2 first']))).toEqual(['p2-p3']);
    expect(nextGames(after('arena', 3, ['1 p1 p2 first', '2 p2 p3 first']))).toEqual(['p3-p1']);
  });
});

it('a league leaves its players room for other games', () => {
  expect([1, 2, 10].map(FORMAT_RULES.league.mostPlayers)).toEqual([32, 22, 6]);
  for (let games = 1; games <= 10; games++) {
    expect((FORMAT_RULES.league.mostPlayers(games) - 1) * games).toBeLessThanOrEqual(LIMITS.runningGames / 2);
  }
});

it('a season adds up places, and parts equals by events won', () => {
  const event = (...ids) => ids.map((id, place) => ({ id, rank: id === 'x' ? null : place + 1, points: 1 }));
  expect(seasonTable([event('a', 'b', 'c', 'x'), event('c', 'b')])).toEqual([
    { id: 'c', rank: 1, points: 16, wins: 1, events: 2 },
    { id: 'b', rank: 2, points: 16, wins: 0, events: 2 },
    { id: 'a', rank: 3, points: 10, wins: 1, events: 1 },
  ]);
});
