import { deepEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { defaultRounds, pairRound, standings } from '../../src/competition/index.js';
import { seedOr } from '../support/seed.js';

const SIZES = [...Array.from({ length: 38 }, (_, index) => index + 3), 128];
const PLAYED = ['first', 'second', 'draw'];
const EVENTFUL = [
  ...PLAYED,
  ...PLAYED,
  ...PLAYED,
  'first-by-forfeit',
  'second-by-forfeit',
  'double-forfeit',
  'annulled',
];

const field = (size: number) => Array.from({ length: size }, (_, seed) => ({ id: `p${seed + 1}`, withdrawn: false }));
const activeIn = ({ entrants }) => entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
const byesOf = ({ pairings }, id) => pairings.filter(({ first, second }) => first === id && second === null).length;
const keyOf = (a, b) => (a < b ? `${a} ${b}` : `${b} ${a}`);

function balances({ entrants, pairings }) {
  const balance = new Map(entrants.map(({ id }) => [id, 0]));
  for (const { first, second } of pairings.filter(({ outcome }) => PLAYED.includes(outcome))) {
    balance.set(first, balance.get(first) + 1).set(second, balance.get(second) - 1);
  }
  return [...balance.values()].map(Math.abs);
}

/** Plays up to `rounds`, checking at each that everyone is paired once, with nobody they have met, and byes are fair. */
function simulate(format, size: number, rounds: number, seed: number, isEventful: boolean) {
  const rolls = fc.sample(fc.noBias(fc.infiniteStream(fc.nat(9999))), { seed: seedOr(0) + seed, numRuns: 1 })[0];
  const roll = (sides: number) => rolls.next().value % sides;
  const outcomes = isEventful ? EVENTFUL : PLAYED;
  const tournament = { format, entrants: field(size), pairings: [] };
  const met = new Set();
  for (let round = 1; round <= rounds; round++) {
    const paired = pairRound(tournament);
    if (!Array.isArray(paired)) return { ...tournament, rounds: round - 1, met };
    const active = activeIn(tournament);
    const seated = paired.flatMap(({ first, second }) => [first, second]);
    deepEqual(seated.filter((id) => active.includes(id)).sort(), active.toSorted());
    for (const { first, second, outcome } of paired) {
      if (outcome === null && !(active.includes(first) && active.includes(second))) expect.fail('A leaver must play');
      if (second === null) equal(byesOf(tournament, first), format === 'swiss' ? fewestByes(tournament) : 0);
      else if (met.size === met.add(keyOf(first, second)).size) expect.fail(`${first} meets ${second} again`);
    }
    ok(paired.filter(({ second }) => second === null).length <= 1, 'There are two byes');
    for (const pairing of paired) {
      tournament.pairings.push({ ...pairing, outcome: pairing.outcome ?? outcomes[roll(outcomes.length)] });
    }
    if (!isEventful) continue;
    if (roll(3) === 0) tournament.entrants[roll(size)].withdrawn = true;
    if (format === 'swiss' && roll(3) === 0) tournament.entrants.push({ id: `late${round}`, withdrawn: false });
  }
  return { ...tournament, rounds, met };
}

const fewestByes = (tournament) => Math.min(...activeIn(tournament).map((id) => byesOf(tournament, id)));

/** By brute force: can these players all be given a new opponent, or the bye? */
function canPair(players, allowed): boolean {
  const [head, ...rest] = players;
  const without = (other) => rest.filter((id) => id !== other);
  return players.length === 0 || rest.some((other) => allowed(head, other) && canPair(without(other), allowed));
}

describe('round robin', () => {
  it.each(SIZES)('of %i has everyone meet once and share the opening turns', (size) => {
    const played = simulate('round-robin', size, 999, size, false);
    expect(played.rounds).toBe(defaultRounds('round-robin', size));
    expect(played.met.size).toBe((size * (size - 1)) / 2);
    expect(Math.max(...balances(played))).toBe(size % 2 === 0 ? 1 : 0);
  });

  it.each(SIZES)('of %i has all who stay meet, whoever leaves', (size) => {
    const played = simulate('round-robin', size, 999, size, true);
    const stayers = activeIn(played);
    expect(stayers.flatMap((a) => stayers.filter((b) => a < b && !played.met.has(keyOf(a, b))))).toEqual([]);
  });

  it("gives a leaver's opponent the point", () => {
    const entrants = field(4).with(3, { id: 'p4', withdrawn: true });
    expect(pairRound({ format: 'round-robin', entrants, pairings: [] })).toEqual([
      { round: 1, first: 'p2', second: 'p3', outcome: null },
      { round: 1, first: 'p1', second: 'p4', outcome: 'first-by-forfeit' },
    ]);
  });
});

describe('Swiss', () => {
  it.each(SIZES)('of %i lasts its default rounds and shares the opening turns', (size) => {
    const rounds = defaultRounds('swiss', size);
    for (const seed of [1, 2, 3]) {
      const played = simulate('swiss', size, rounds, 1000 * seed + size, false);
      expect(played.rounds).toBe(rounds);
      expect(Math.max(...balances(played))).toBeLessThanOrEqual(2);
    }
  });

  it.each(SIZES)('of %i holds the rules through forfeits, withdrawals and late joins', (size) => {
    const rounds = defaultRounds('swiss', size);
    for (const seed of [1, 2, 3]) {
      const played = simulate('swiss', size, rounds, 1000 * seed + size, true);
      if (size >= 12) expect(played.rounds).toBe(rounds);
      expect(Math.max(...balances(played))).toBeLessThanOrEqual(2);
    }
  });

  it('says that no round is left only when none is', () => {
    for (let seed = 0; seed < 120; seed++) {
      const played = simulate('swiss', 3 + (seed % 8), 99, seed, seed % 3 === 0);
      const active = activeIn(played);
      const allowed = (a, b) => (b === null ? byesOf(played, a) === fewestByes(played) : !played.met.has(keyOf(a, b)));
      expect(pairRound(played)).toEqual({ refused: 'no-more-rounds' });
      expect(active.length > 1 && canPair(active.length % 2 ? [...active, null] : active, allowed)).toBe(false);
    }
  });

  it('opens with the top half against the bottom half, and the bye for the last seed', () => {
    const paired = pairRound({ format: 'swiss', entrants: field(9), pairings: [] });
    expect(paired.map(({ first, second }) => `${first}-${second}`).join(' ')).toBe('p1-p5 p6-p2 p3-p7 p8-p4 p9-null');
  });

  it('pairs equal scores, so that one of 32 is left unbeaten after five rounds', () => {
    const tournament = { format: 'swiss', entrants: field(32), pairings: [] };
    for (let round = 0; round < 5; round++) {
      const better = ({ first, second }) => (Number(first.slice(1)) < Number(second.slice(1)) ? 'first' : 'second');
      tournament.pairings.push(...pairRound(tournament).map((pairing) => ({ ...pairing, outcome: better(pairing) })));
    }
    const table = standings(tournament);
    const counts = [5, 4, 3, 2, 1, 0].map((score) => table.filter(({ points }) => points === score).length);
    expect(counts).toEqual([1, 5, 10, 10, 5, 1]);
  });

  it('gives the bye to a low scorer, not to someone who has just joined', () => {
    const pairings = pairRound({ format: 'swiss', entrants: field(4), pairings: [] });
    const finished = pairings.map((pairing) => ({ ...pairing, outcome: 'first' }));
    const bye = pairRound({ format: 'swiss', entrants: field(5), pairings: finished }).at(-1);
    expect(pairings.map(({ second }) => second)).toContain(bye.first);
  });

  it('gives the same round whatever order the results are in, and none while a game runs', () => {
    const played = simulate('swiss', 21, 3, 1, true);
    const next = pairRound(played);
    expect(pairRound({ ...played, pairings: played.pairings.toReversed() })).toEqual(next);
    expect(pairRound({ ...played, pairings: [...played.pairings, ...next] })).toEqual({ refused: 'round-unfinished' });
  });

  it('suits its default rounds to the field', () => {
    expect([3, 4, 6, 8, 16, 17, 128].map((size) => defaultRounds('swiss', size))).toEqual([3, 3, 3, 4, 5, 6, 8]);
  });
});

describe('standings', () => {
  const table = (format, size, games) => {
    const pairings = games.map(([round, first, second, outcome]) => ({ round, first, second, outcome }));
    return standings({ format, entrants: field(size), pairings }).map((row) => [
      row.rank,
      row.id,
      row.points,
      row.tiebreak,
    ]);
  };

  it('break ties by Sonneborn-Berger in a round robin', () => {
    expect(
      table('round-robin', 4, [
        [1, 'p1', 'p4', 'first'],
        [1, 'p2', 'p3', 'second'],
        [2, 'p4', 'p3', 'draw'],
        [2, 'p1', 'p2', 'second'],
        [3, 'p2', 'p4', 'first-by-forfeit'],
        [3, 'p3', 'p1', 'second'],
      ]),
    ).toEqual([
      [1, 'p2', 2, 2.5],
      [2, 'p1', 2, 2],
      [3, 'p3', 1.5, 2.25],
      [4, 'p4', 0.5, 0.75],
    ]);
  });

  it('break ties by Buchholz in a Swiss, where a free point is worth at most the absent opponent, or half the rounds', () => {
    expect(
      table('swiss', 5, [
        [1, 'p1', 'p3', 'first'],
        [1, 'p4', 'p2', 'draw'],
        [1, 'p5', null, 'bye'],
        [2, 'p5', 'p1', 'second-by-forfeit'],
        [2, 'p2', 'p3', 'second'],
        [2, 'p4', null, 'bye'],
      ]),
    ).toEqual([
      [1, 'p1', 2, 2],
      [2, 'p4', 1.5, 1.5],
      [3, 'p3', 1, 2.5],
      [4, 'p5', 1, 1],
      [5, 'p2', 0.5, 2.5],
    ]);
  });

  it('share ranks, and give nothing for annulled, unfinished or doubly forfeited games, or a round robin bye', () => {
    const rows = table('round-robin', 9, [
      [1, 'p1', 'p2', 'annulled'],
      [1, 'p3', 'p4', null],
      [1, 'p5', 'p6', 'double-forfeit'],
      [1, 'p7', 'p8', 'draw'],
      [1, 'p9', null, 'bye'],
    ]);
    expect(rows.map(([rank]) => rank)).toEqual([1, 1, 3, 3, 3, 3, 3, 3, 3]);
  });
});
