import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  actingSeat,
  COMPUTER,
  DAY,
  deadlineOf,
  gameIn,
  HOUR,
  MINUTE,
  newMatch,
  nextTickAt,
  parseTimeControl,
  SECOND,
  step,
  writeTimeControl,
} from '../../src/match/index.js';
import { DEFAULT_VARIANT, isRefusal, legalActs, VARIANTS } from '../../src/rules/index.js';
import { seedOr } from '../support/seed.js';

function start(terms = {}, clock = '10+5', players = ['a', 'b']) {
  const all = {
    variant: DEFAULT_VARIANT,
    time: parseTimeControl(clock),
    rated: false,
    dunce: false,
    level: null,
    tournamentId: null,
    ...terms,
  };
  return newMatch('running', all, { players, challenger: 0, seatsDrawn: false }, 0);
}

function must(match, action, now = 0, outages = []) {
  const next = step(match, action, now, outages);
  if (isRefusal(next)) throw new Error(next.refused);
  return next;
}

const move = (player, acts) => ({ type: 'play', player, acts });
const played = (match, moves) =>
  moves.split(' ').reduce((state, at) => must(state, move(state.players[actingSeat(state)], at)), match);
const offer = (player, kind) => ({ type: 'offer', player, kind });
const answer = (match, player, accept) => ({ type: 'answer', player, offer: match.offer, accept });
const TICK = { type: 'tick' };

describe('reading a clock', () => {
  it.each([
    ['10+5', '10+5'],
    [' 10 + 5 ', '10+5'],
    ['１０＋５', '10+5'],
    ['`10+5`', '10+5'],
    ['10m+5s', '10+5'],
    ['0,5+0', '30s+0'],
    ['90+30', '90+30'],
    ['3d+1h', '3d+1h'],
    ['10s/move', '10s/move'],
    ['5 min per move', '5m/move'],
    ['3D', '3d/move'],
    ['12h', '12h/move'],
    ['1.5 hours', '90m/move'],
    ['14d/move', '14d/move'],
  ])('%s is %s', (typed, written) => {
    expect(writeTimeControl(parseTimeControl(typed))).toBe(written);
    expect(parseTimeControl(written)).toEqual(parseTimeControl(typed));
  });

  it.each([
    ['5m', 'ambiguous-clock'],
    ['5', 'ambiguous-clock'],
    ['9s/move', 'clock-range'],
    ['15d', 'clock-range'],
    ['0+5', 'clock-range'],
    ['-5+3', 'bad-clock'],
    ['5/move', 'bad-clock'],
    ['soon', 'bad-clock'],
    ['', 'bad-clock'],
  ])('refuses "%s"', (typed, refused) => expect(parseTimeControl(typed)).toMatchObject({ refused }));
});

describe('clocks', () => {
  it('charges the actor and adds the increment', () => {
    const match = must(start(), move('a', 'h8'), 20 * SECOND);
    expect(match.clock.leftMs).toEqual([10 * MINUTE - 15 * SECOND, 10 * MINUTE]);
    expect(deadlineOf(match)).toBe(20 * SECOND + 10 * MINUTE);
  });

  it('takes the increments back with the moves, but never the last seconds', () => {
    const undone = (match, at) => {
      const asked = must(match, { type: 'offer', player: 'a', kind: 'undo' }, at);
      return must(asked, { type: 'answer', player: 'b', offer: asked.offer, accept: true }, at).clock.leftMs;
    };
    const moved = must(start(), move('a', 'h8'), 20 * SECOND);
    expect(undone(moved, 20 * SECOND)).toEqual([10 * MINUTE - 20 * SECOND, 10 * MINUTE]);
    expect(undone(must(moved, move('b', 'h9'), 30 * SECOND), 30 * SECOND)[1]).toBe(10 * MINUTE - 10 * SECOND);
    expect(undone(must(start(), move('a', 'h8'), 10 * MINUTE - 1), 10 * MINUTE - 1)[0]).toBe(3 * SECOND);
  });

  it('follows the player through a swap', () => {
    let match = must(start({ variant: { ...DEFAULT_VARIANT, opening: 'swap' } }), move('a', 'h8 h9 h10'), MINUTE);
    match = must(match, move('b', 'black'), 3 * MINUTE);
    expect(actingSeat(match)).toBe(0);
    expect(match.clock.leftMs).toEqual([9 * MINUTE + 5 * SECOND, 8 * MINUTE + 5 * SECOND]);
  });

  it('refuses a late move, and the flag falls on the next tick', () => {
    const match = played(start({}, '10s/move'), 'h8 h9');
    expect(step(match, move('a', 'a1'), 9999)).toMatchObject({ phase: 'running' });
    expect(step(match, move('a', 'a1'), 10_000)).toEqual({ refused: 'too-late' });
    expect(step(match, TICK, 9999)).toBe(match);
    expect(must(match, TICK, 10_000).outcome).toEqual({ by: 'time', winner: 1 });
  });

  it('gives an outage back once, however often it is reported', () => {
    const outages = [
      { from: 4000, to: 60_000 },
      { from: 50_000, to: 64_000 },
    ];
    const ticked = must(played(start({}, '10s/move'), 'h8 h9'), TICK, 65_000, outages);
    expect(deadlineOf(ticked)).toBe(70_000);
    expect(must(ticked, TICK, 70_000, outages).outcome?.by).toBe('time');
  });

  it('is due at half the time and with a tenth left, on slow clocks only', () => {
    const match = start({}, '10h/move');
    const half = must(match, TICK, nextTickAt(match));
    const tenth = must(half, TICK, nextTickAt(half));
    expect([match, half, tenth].map((state) => nextTickAt(state) / HOUR)).toEqual([5, 9, 10]);
    expect(must(tenth, move('a', 'h8'), 9 * HOUR).clock.reminders).toBe(0);
    expect(nextTickAt(start({}, '59m/move'))).toBe(59 * MINUTE);
  });
});

describe('leaving', () => {
  const resign = { type: 'resign', player: 'b' };
  const swap = { ...DEFAULT_VARIANT, opening: 'swap' };

  it('aborts for someone who has not acted', () => {
    expect(must(played(start(), 'h8'), resign).outcome.by).toBe('aborted');
    expect(must(played(start(), 'h8'), TICK, DAY).outcome.by).toBe('aborted');
    expect(must(played(start({ variant: swap, rated: true }), 'h8 h9'), resign).outcome.by).toBe('aborted');
  });

  it("loses after acting, in a tournament, or once a rated game's opening stones are down", () => {
    const lost = { by: 'resignation', winner: 0 };
    expect(must(played(start(), 'h8 h9'), resign).outcome).toEqual(lost);
    expect(must(start({ tournamentId: 't' }), resign).outcome).toEqual(lost);
    expect(must(played(start({ variant: swap, rated: true }), 'h8 h9 h10'), resign).outcome).toEqual(lost);
  });

  it('is no loss when a game against the computer expires', () => {
    expect(must(played(start({ level: 'club' }, '7d', ['a', COMPUTER]), 'h8 h9'), TICK, 7 * DAY).outcome.by).toBe(
      'expired',
    );
  });
});

describe('offers', () => {
  it('takes back one move, or two after a reply', () => {
    for (const moves of ['h8 h9 a1', 'h8 h9 a1 a2']) {
      const asked = must(played(start(), moves), offer('a', 'undo'));
      const undone = must(asked, answer(asked, 'b', true));
      expect(undone.acts).toBe('h8 h9');
      expect(undone.turn).toBeGreaterThan(asked.turn);
    }
  });

  it('lapses on a move, and cannot be repeated as a nuisance', () => {
    let match = played(start(), 'h8 h9');
    for (const reply of ['a1', 'b5', 'c9']) {
      const asked = must(match, offer('a', 'draw'));
      const declined = must(asked, answer(asked, 'b', false));
      expect(isRefusal(step(declined, offer('a', 'draw'), 0))).toBe(true);
      expect(step(played(asked, reply), answer(asked, 'b', true), 0)).toEqual({ refused: 'offer-gone' });
      match = played(declined, reply);
    }
    expect(step(match, offer('a', 'draw'), 0)).toEqual({ refused: 'offers-spent', most: 3 });
  });

  it('is a draw when both offer one', () => {
    expect(must(must(start(), offer('a', 'draw')), offer('b', 'draw')).outcome.by).toBe('agreement');
  });
});

it('holds its invariants over random actions', () => {
  const kinds = [
    'play',
    'play',
    'play',
    'play',
    'play',
    'play',
    'typed',
    'undo',
    'draw',
    'yes',
    'no',
    'tick',
    'tick',
    'accept',
    'resign',
  ];
  const event = fc.record({
    kind: fc.constantFrom(...kinds),
    player: fc.constantFrom('a', 'b', 'a', 'b', 'stranger'),
    pick: fc.nat(),
    waitMs: fc.integer({ min: -50, max: 1500 }),
    outageMs: fc.nat(300),
  });
  const variant = fc.constantFrom(...VARIANTS.filter(({ size }) => size === 5 || size === 15));
  const seen = new Set();

  fc.assert(
    fc.property(
      variant,
      fc.constantFrom('10s/move', '0.5+1'),
      fc.array(event, { minLength: 80, maxLength: 120 }),
      (variant, clock, events) => {
        let match = start({ variant }, clock);
        let now = 0;
        for (const { kind, player, pick, waitMs, outageMs } of events) {
          now += waitMs;
          const legal = legalActs(gameIn(match));
          const acts = legal.length > 0 ? [legal[pick % legal.length]] : ['pass'];
          const open = match.offer ?? { kind: 'draw', seat: 0, turn: 0 };
          const action = {
            play: move(player, acts),
            typed: move(player, `${'abcz'[pick % 4]}${pick % 7}`),
            undo: offer(player, 'undo'),
            draw: offer(player, 'draw'),
            yes: { type: 'answer', player, offer: open, accept: true },
            no: { type: 'answer', player, offer: open, accept: false },
            tick: TICK,
            accept: { type: 'accept', player },
            resign: pick % 5 === 0 ? { type: 'resign', player } : TICK,
          }[kind];
          const outages = [{ from: now - outageMs, to: now }];
          const before = JSON.stringify(match);

          const mayPlay = ['a', 'b', 'stranger'].filter(
            (who) => !isRefusal(step(match, move(who, acts), now, outages)),
          );
          expect(mayPlay.length).toBeLessThanOrEqual(1);
          const next = step(match, action, now, outages);
          expect(JSON.stringify(match)).toBe(before);
          if (isRefusal(next)) continue;

          if (match.outcome) expect(next).toBe(match);
          if (next.acts !== match.acts) expect(next.turn).toBeGreaterThan(match.turn);
          expect(Math.min(...next.clock.leftMs)).toBeGreaterThanOrEqual(0);
          expect(actingSeat(next) === null).toBe(next.outcome !== null);
          match = JSON.parse(JSON.stringify(next));
        }
        seen.add(match.outcome?.by);
      },
    ),
    { seed: seedOr(20261225), numRuns: 100 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['time', 'agreement', 'resignation']));
});
