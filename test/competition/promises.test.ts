// The promises of docs/tournaments.md, over random histories. HISTORIES sets how many, for all the formats together.

import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import fc from 'fast-check';
import { it } from 'vitest';
import {
  alarmOf,
  bracketOf,
  competitionOf,
  crosstableOf,
  FORMAT_RULES,
  FORMATS,
  isInField,
  isOpen,
  isPairedIn,
  isWinner,
  rulesOf,
  seasonTable,
  standings,
  whyNoEntry,
  writeCsv,
} from '../../src/competition/index.js';
import { DAY, HOUR, isSlow, MINUTE, SECOND } from '../../src/match/index.js';
import { seedOr } from '../support/seed.js';
import { History } from './history.js';

const HISTORIES = Number(process.env.HISTORIES ?? 1000);
const RULINGS = ['first', 'second', 'draw', 'double-forfeit'];
const PLAYED = ['first', 'second', 'draw'];
const SPANS = [SECOND, 10 * SECOND, 2 * MINUTE, 14 * MINUTE, 40 * MINUTE, DAY];

const pick = (items, number: number) => items[number % items.length];
const sum = (values) => values.reduce((total, value) => total + value, 0);
const undecided = ({ pairings }) => pairings.filter(({ outcome }) => outcome === null);
const entrantsIn = ({ entrants }, { first, second }) =>
  [first, second].map((seed) => entrants.find((entrant) => entrant.seed === seed));
const winnersOf = ({ tournament }) => (tournament.final?.standings ?? []).filter(isWinner).map(({ id }) => id);
const finalTable = (state) => standings(competitionOf(state), { final: true });

/** The seed's line in a bracket, from the top, by the usual seeding. */
function lineOf(seed: number, rounds: number): number {
  if (rounds === 0) return 0;
  const size = 2 ** rounds;
  return seed <= size / 2 ? 2 * lineOf(seed, rounds - 1) : 2 * lineOf(size + 1 - seed, rounds - 1) + 1;
}

function waitsForNobodyWhoLeft({ state, tournament, running }, happening, before) {
  const { pace } = rulesOf(tournament);
  for (const pairing of undecided(state)) {
    const isIn = entrantsIn(state, pairing).map(({ status }) => status === 'playing');
    const isNew = !before.pairings.some(({ matchId }) => matchId === pairing.matchId);
    if (isNew) deepStrictEqual(isIn, [true, true], 'A leaver is given a game');
    if (tournament.phase !== 'running') continue;
    ok(pace === 'rolling' || isIn.includes(true), 'It waits for two who have left');
    for (const [seat, { status }] of entrantsIn(state, pairing).entries()) {
      const hasNotMoved = running.get(pairing.matchId)?.actedAt[seat] === null;
      ok(
        !(status === 'withdrawn' && hasNotMoved && isSlow(tournament.terms.time)),
        "It waits days for a leaver's move",
      );
    }
  }
  if (tournament.phase === 'running' && tournament.pausedAt === null) {
    ok(alarmOf(tournament) !== null || undecided(state).length > 0, `It is stuck after ${happening.type}`);
  }
  if (tournament.phase === 'finished') deepStrictEqual(undecided(state), []);
}

function placesThoseWhoCame({ state, tournament, seatsCome }) {
  const { standings: table } = tournament.final;
  const rankOf = ({ seed }) => table.find(({ id }) => id === String(seed)).rank ?? Infinity;
  const gamesOf = ({ seed }) =>
    state.pairings
      .filter((pairing) => pairing.second !== null && isPairedIn(pairing, seed))
      .map(({ first, outcome, beforeVoid = outcome, matchId }) => ({
        hasMoved: seatsCome.get(matchId) > (first === seed ? 0 : 1),
        isPlayed: PLAYED.includes(beforeVoid),
        isLost: beforeVoid === 'double-forfeit' || beforeVoid.startsWith(first === seed ? 'second' : 'first'),
        isWon: beforeVoid.startsWith(first === seed ? 'first' : 'second'),
        isLevel: beforeVoid === 'draw' || beforeVoid === 'annulled',
      }));
  const field = state.entrants.filter(isInField);
  const absentees = field.filter((entrant) => {
    const own = gamesOf(entrant);
    return own.some(({ isLost }) => isLost) && !own.some(({ hasMoved, isPlayed }) => hasMoved || isPlayed);
  });
  for (const entrant of field.filter(({ status }) => status === 'playing')) {
    const own = gamesOf(entrant);
    // A decider that is drawn or annulled puts one of its players out.
    const isBeaten = own.some(({ isLost, isLevel }) => isLost || (isLevel && rulesOf(tournament).eliminates));
    const hasCome = own.some(({ hasMoved, isWon }) => hasMoved || isWon);
    if (isBeaten || !hasCome) continue;
    ok(rankOf(entrant) < Infinity, `${entrant.seed} came, and has no place`);
    for (const absentee of absentees) ok(rankOf(entrant) <= rankOf(absentee), `${entrant.seed} is below an absentee`);
  }
}

function agreesWithItself({ state, tournament }) {
  const field = competitionOf(state);
  const { standings: table } = tournament.final;
  const winners = winnersOf(state);
  deepStrictEqual(table, finalTable(state));
  for (const { seed, status } of state.entrants) ok(status !== 'removed' || !winners.includes(String(seed)));
  const season = seasonTable([table]);
  deepStrictEqual(
    season.flatMap(({ id, points, wins }) => (points === 10 || wins ? id : [])),
    winners,
  );
  equal(season.length, table.filter(({ rank }) => rank !== null).length);

  const { cellsOf } = crosstableOf(field, table);
  const csv = writeCsv(
    field,
    table.map((row) => ({ ...row, name: row.id, userId: null, status: '' })),
  );
  const rows = csv.trim().split('\r\n').slice(1);
  const worth = { W: 1, FW: 1, D: 0.5, BYE: rulesOf(tournament).byeScores ? tournament.games : 0 };
  for (const [index, { id, rank, points }] of table.entries()) {
    equal(sum(cellsOf(id).map((cell) => cell?.points ?? 0)), points, 'The crosstable disagrees');
    const [, place, , , written, , , ...results] = rows[index].split(',');
    const codes = results.join(' ').split(' ');
    const scored = sum(codes.map((code) => worth[code.replace(/\d+$/, '')] ?? 0));
    deepStrictEqual([place, Number(written), scored], [String(rank ?? ''), points, points], 'The CSV disagrees');
  }

  if (!rulesOf(tournament).eliminates) return;
  const ties = bracketOf(field).flat();
  deepStrictEqual(winners, [ties.at(-1).winner ?? []].flat(), 'The bracket has another winner');
  const rankOf = (side) => table.find(({ id }) => id === side)?.rank ?? null;
  for (const { sides, winner } of ties) {
    ok(winner !== undefined, 'A tie is left open');
    const beaten = sides.find((side) => side !== winner);
    if (rankOf(winner) && rankOf(beaten)) ok(rankOf(winner) < rankOf(beaten), 'Someone is not above whom they put out');
  }
  for (const { id, points } of table) equal(sum(ties.map((tie) => tie.points[tie.sides.indexOf(id)] ?? 0)), points);
}

function leavesNoNeedlessGame({ state, tournament, running }) {
  const { pace, eliminates } = rulesOf(tournament);
  const table = eliminates && running.size > 0 ? standings(competitionOf(state)) : [];
  const out = table.flatMap(({ id, note }) => (note === 'out' ? Number(id) : []));
  for (const pairing of state.pairings.filter(({ matchId }) => running.has(matchId))) {
    const isOvertime = pace === 'rolling' && pairing.outcome === 'unfinished';
    const isForRating = tournament.terms.rated && pairing.outcome === 'double-forfeit';
    if (isOvertime || isForRating) continue;
    deepStrictEqual([tournament.phase, pairing.outcome], ['running', null], 'A game that scores nothing runs on');
    ok(!out.some((seed) => isPairedIn(pairing, seed)), 'Someone who is out plays on');
  }
}

function dropsNobodyUncalled({ state, tournament, told, now }, happening, before) {
  for (const { seed, status } of happening.type === 'game-over' ? state.entrants : []) {
    if (before.entrants.find((entrant) => entrant.seed === seed).status === status) continue;
    ok(told.some((news) => news.kind === 'absent' && news.seed === seed && news.at === now));
  }
  const { phase, needsCheckIn, startsAt, createdAt, terms } = before.tournament;
  const field = before.entrants.filter(isInField);
  const isDropping =
    state.entrants.some(({ status }) => status === 'left-out') || tournament.cutShort === 'too-few-came';
  if (phase !== 'sign-up' || !isDropping || field.length < 3) return;
  ok(needsCheckIn);
  const [lead, lastCall] = isSlow(terms.time) ? [DAY, 12 * HOUR] : [15 * MINUTE, 5 * MINUTE];
  const isAskedOnJoining = startsAt === null || startsAt - createdAt <= lead;
  const call = told.findLast(({ occasion }) => occasion === 'reminder' || occasion === 'postponed');
  if (happening.type === 'start') ok(call || isAskedOnJoining, 'The organiser dropped someone uncalled');
  else
    ok(call && startsAt - call.at >= Math.min(lastCall, (startsAt - createdAt) / 2 - 5 * SECOND), 'The call came late');
}

function keepsItsTime({ tournament, playableMs, now }, happening, before) {
  const { lengthMs, endsAt, next, breakMs, phase } = tournament;
  if (next) ok(next.at - now <= breakMs, 'The break has grown');
  const isAtDeadline = happening.type === 'alarm' && phase === 'finished' && endsAt !== null && endsAt <= now;
  if (isAtDeadline && before.tournament.phase === 'running') equal(playableMs, lengthMs);
}

function pairsTheLastOpponentLast({ state }, before) {
  const lastOf = (seed) => {
    const last = before.pairings.findLast((pairing) => isPairedIn(pairing, seed));
    return last && last.first + last.second - seed;
  };
  const isFree = ({ seed, status }) => status === 'playing' && !undecided(state).some((game) => isPairedIn(game, seed));
  const fresh = undecided(state).filter(({ matchId }) => !before.pairings.some((old) => old.matchId === matchId));
  for (const { first, second } of fresh) {
    for (const [one, other] of [
      [first, second],
      [second, first],
    ]) {
      if (lastOf(one) !== other) continue;
      const better = state.entrants.filter(isFree).find(({ seed }) => lastOf(seed) !== one);
      equal(better, undefined, `${one} meets ${other} twice running`);
    }
  }
}

function harmsNobodyInnocent({ state, tournament }, { game }, before) {
  const voided = before.pairings.find(({ matchId }) => matchId === game);
  const [was, is] = [finalTable(before), finalTable(state)];
  const { eliminates } = rulesOf(tournament);
  const tie = before.pairings.filter((other) => other.round === voided.round && isPairedIn(other, voided.first));
  const isFirstVoid = !tie.some(({ outcome }) => outcome === 'annulled');
  const isSettled = before.tournament.phase === 'finished';
  for (const { id, rank } of was.filter((row) => row.rank !== null)) {
    const { rank: now } = is.find((row) => row.id === id);
    // A title is the only claim to a place of a champion who never moved.
    const { hasMoved } = state.entrants.find(({ seed }) => String(seed) === id);
    ok(now !== null || (eliminates && rank === 1 && !hasMoved), `A void took the place of ${id}`);
    const hasScored =
      voided.outcome === 'draw' || voided.outcome.startsWith(String(voided.first) === id ? 'first' : 'second');
    const isInnocent = !isPairedIn(voided, Number(id)) || !hasScored;
    if (eliminates && isSettled && isFirstVoid && isInnocent) ok(now <= rank, `A void put ${id} lower`);
  }
  if (eliminates && isFirstVoid && !before.tournament.next && undecided(before).length === 0)
    equal(tournament.next, null);
  const isInBreak = before.tournament.next?.round > before.tournament.round;
  if (eliminates && isFirstVoid && isInBreak)
    ok(!tournament.next || tournament.next.round > tournament.round, 'A void is replayed');
}

function check(history, happening, before) {
  const { tournament } = history;
  waitsForNobodyWhoLeft(history, happening, before);
  dropsNobodyUncalled(history, happening, before);
  keepsItsTime(history, happening, before);
  if (happening.type === 'void' && tournament.phase !== 'cancelled') harmsNobodyInnocent(history, happening, before);
  if (happening.type === 'alarm' && rulesOf(tournament).pace === 'rolling') pairsTheLastOpponentLast(history, before);
  if (tournament.final && (tournament.final !== before.tournament.final || happening.type === 'void')) {
    placesThoseWhoCame(history);
    agreesWithItself(history);
  }
}

/** A ruling is refused only for a cause that the manual gives. */
function rule(history, pairing, outcome) {
  const { state, tournament, games } = history;
  const line = (seed) => lineOf(seed, tournament.rounds);
  const dependsOnIt = ({ matchId, round, first }) =>
    matchId && round > pairing.round && line(first) >> round === line(pairing.first) >> round;
  const { eliminates } = rulesOf(tournament);
  const causes = [
    tournament.phase === 'cancelled' && 'tournament-over',
    eliminates && pairing.outcome === 'unfinished' && 'no-such-pairing',
    games.get(pairing.matchId).outcome?.by === 'annulled' && 'void-is-final',
    eliminates && state.pairings.some(dependsOnIt) && 'bracket-moved-on',
  ];
  const refused = history.rule(pairing.matchId, outcome);
  equal(refused, causes.find(Boolean));
  return !refused;
}

const onGame = (act) => (history, a, b) =>
  history.running.size > 0 && act(history, pick([...history.running.keys()], a), b);
const onPairing = (act) => (history, a, b) => {
  const withGames = history.state.pairings.filter(({ matchId }) => matchId).reverse();
  // The latest games are the likeliest to be ruled on.
  if (withGames.length > 0) act(history, pick(withGames, a % 2 ? a >> 1 : (a >> 1) % 3), b);
};
const onPlayer = (act) => (history, a, b) => act(history, `player ${a % (history.state.entrants.length + 1)}`, b);

function playOut(history, id, result: number) {
  history.move(id, 2);
  history.end(
    id,
    ...pick(
      [
        ['five', 0],
        ['five', 1],
        ['five', 0],
        ['time', 1],
        ['agreement', null],
      ],
      result,
    ),
  );
}

/** Each with how often it comes. */
const STEPS = {
  finish: [8, onGame(playOut)],
  finishAll: [
    3,
    (history, a, b) => {
      for (const [index, id] of [...history.running.keys()].entries())
        if (history.running.has(id)) playOut(history, id, a + b * index);
    },
  ],
  move: [3, onGame((history, id, b) => history.move(id, 1 + (b % 2)))],
  stayAway: [
    4,
    onGame((history, id, b) => {
      if (b % 2) history.move(id, 1);
      const seat = history.games.get(id).actedAt.indexOf(null);
      if (seat >= 0) history.end(id, isSlow(history.tournament.terms.time) ? 'time' : 'absence', 1 - seat);
    }),
  ],
  join: [
    3,
    onPlayer((history, player) => {
      const promised = whyNoEntry(
        history.state,
        history.state.entrants.find((entrant) => entrant.player === player),
      );
      equal(history.tell({ type: 'join', player }), promised?.refused);
    }),
  ],
  checkIn: [1, onPlayer((history, player) => history.tell({ type: 'check-in', player }))],
  leave: [3, onPlayer((history, player) => history.tell({ type: 'leave', player }))],
  remove: [
    1,
    onPlayer((history, player, b) =>
      history.tell({ type: 'remove', player, spared: b % 4 ? [] : [...history.running.keys()] }),
    ),
  ],
  erase: [
    1,
    onPlayer((history, player) => {
      const seed = history.state.entrants.find((entrant) => entrant.player === player)?.seed;
      history.tell({ type: 'forget', player });
      for (const { matchId, first } of history.state.pairings.filter((pairing) => isPairedIn(pairing, seed))) {
        if (history.running.has(matchId)) history.act(matchId, { type: 'leave', seat: first === seed ? 0 : 1 });
      }
    }),
  ],
  rule: [4, onPairing((history, pairing, b) => rule(history, pairing, pick(RULINGS, b)))],
  slipAndCorrect: [
    3,
    onPairing((history, pairing, b) => {
      const before = history.state;
      if (!RULINGS.includes(pairing.outcome) || !rule(history, pairing, pick(RULINGS, b))) return;
      ok(rule(history, pairing, pairing.outcome), 'A slip cannot be corrected');
      // A correction gives out afresh what a void had left standing, and withdraws whoever has deleted their data.
      const isUntouched =
        before.pairings.every(({ beforeVoid }) => !beforeVoid) && before.entrants.every(({ player }) => player);
      if (before.tournament.phase === 'finished' && isUntouched) {
        history.pass(history.tournament.breakMs);
        deepStrictEqual(winnersOf(history.state), winnersOf(before));
      }
    }),
  ],
  annul: [3, onPairing((history, { matchId }) => history.annul(matchId))],
  pause: [1, (history) => history.tell({ type: 'pause' })],
  resume: [3, (history) => history.tell({ type: 'resume' })],
  start: [1, (history) => history.tell({ type: 'start', ratings: new Map() })],
  cancel: [1, (history, a) => a % 8 === 0 && history.tell({ type: 'cancel' })],
  pass: [3, (history, a) => history.pass(pick(SPANS.slice(0, -1), a))],
  passToAlarm: [
    8,
    (history) =>
      history.pass(
        Math.max(
          0,
          (history.tournament.next?.at ??
            ((history.tournament.phase === 'sign-up' && alarmOf(history.tournament)) || 0)) - history.now,
        ),
      ),
  ],
  goDown: [2, (history, a) => history.goDown(pick(SPANS, a))],
  putClockBack: [1, (history) => history.tournament.phase === 'running' && history.putClockBack(HOUR)],
};

/** Those who are still in play on, and nothing else happens. */
function playToTheEnd(history, result: number) {
  history.tell({ type: 'resume' });
  if (
    history.tournament.startsAt === null &&
    history.tell({ type: 'start', ratings: new Map() })?.startsWith('too-few')
  ) {
    history.tell({ type: 'cancel' });
  }
  for (let turns = 0; isOpen(history.tournament); turns++) {
    ok(turns < 500, 'It never ends');
    const isTimed = rulesOf(history.tournament).pace === 'rolling';
    const [game] = isTimed ? [] : undecided(history.state);
    if (game) playOut(history, game.matchId, result + turns);
    else history.pass(Math.max(0, alarmOf(history.tournament) - history.now));
    history.stopGames();
  }
}

function historiesOf(format) {
  const { takes, pace, mostPlayers } = FORMAT_RULES[format];
  const kinds = Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight).fill(name));
  const steps = (most) =>
    fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(999), fc.nat(999)), { maxLength: most, size: 'max' });
  const lengths = pace === 'rolling' ? [30 * MINUTE, 3 * HOUR] : takes.length ? [null, HOUR] : [null];
  return fc.noBias(
    fc.record({
      conditions: fc.record({
        format: fc.constant(format),
        games: fc.constantFrom(...(takes.games ? [1, 1, 2, 3] : [1])),
        wantedRounds: fc.constantFrom(...(takes.rounds ? [null, null, 1, 2] : [null])),
        breakMs: fc.constantFrom(0, 10 * SECOND, 2 * MINUTE),
        lengthMs: fc.constantFrom(...lengths),
        clock: fc.constantFrom('fast', 'slow'),
        rated: fc.boolean(),
        startsInMs: fc.constantFrom(null, null, null, 4 * MINUTE, 20 * MINUTE, 2 * DAY),
        needsCheckIn: fc.boolean(),
      }),
      size: fc.constantFrom(
        ...[3, 3, 4, 4, 5, 6, 7, 8, ...(format === 'knockout' ? [9, 12] : [])].filter((size) => size <= mostPlayers(3)),
      ),
      steps: steps(60),
      afterwards: steps(8),
    }),
  );
}

function live({ conditions, size, steps, afterwards }) {
  const history = new History(conditions, check);
  const take = (some) => {
    for (const [name, a, b] of some) {
      STEPS[name][1](history, a, b);
      history.stopGames();
      leavesNoNeedlessGame(history);
    }
  };
  for (let index = 0; index < size; index++) {
    history.tell({ type: 'join', player: `player ${index}` });
    if (conditions.startsInMs === null || index < size - 2)
      history.tell({ type: 'check-in', player: `player ${index}` });
  }
  if (conditions.startsInMs === null) history.tell({ type: 'start', ratings: new Map() });
  take(steps);
  playToTheEnd(history, steps.length);
  take(afterwards);
  playToTheEnd(history, afterwards.length);
  leavesNoNeedlessGame(history);
}

it.each(FORMATS)('a %s keeps its promises through random histories', { timeout: 60 * HISTORIES }, (format) => {
  fc.assert(fc.property(historiesOf(format), live), {
    numRuns: Math.ceil(HISTORIES / FORMATS.length),
    seed: seedOr(25),
  });
});
