import { describe, expect, it } from 'vitest';
import { notesOf, planMatch } from '../../src/discord/play/plan.js';
import { MATCH } from '../../src/discord/play/subject.js';
import { planDaily } from '../../src/discord/puzzles/daily.js';
import { planAnalysis } from '../../src/discord/study/analysis-display.js';
import { planEvent } from '../../src/discord/tournaments/display.js';
import { planNews } from '../../src/discord/tournaments/news.js';
import { wordsIn } from '../../src/i18n/index.js';
import { COMPUTER, DAY, DEFAULT_TIME, MINUTE, newMatch, step } from '../../src/match/index.js';
import { DEFAULT_VARIANT } from '../../src/rules/index.js';

const place = { guildId: '1', channelId: '2', language: 'en', canPost: true, canAttach: true };
const terms = { variant: DEFAULT_VARIANT, time: DEFAULT_TIME, rated: false, level: null, tournamentId: null };
const shown = (slots = {}, notes = {}) => ({ slots, notes: { ...MATCH.notes, ...notes }, isSending: false });
const NOW = 10 * MINUTE;

function played(moves, { level = null, whiteAt = NOW } = {}) {
  const players = ['ann', level ? COMPUTER : 'ben'];
  let match = newMatch('running', { ...terms, level }, { players, challenger: 0, seatsDrawn: false }, 0);
  for (const [index, acts] of moves.split(' ').entries())
    match = step(match, { type: 'play', player: players[index % 2], acts }, index % 2 ? whiteAt : NOW);
  return match;
}

function factsOf(match, { onLiveBoard = [], reminders = true, now = NOW, ...stored } = {}) {
  return {
    stored: { id: 'game', match, place, parentId: null, wantsThread: false, unseenSince: null, ...stored },
    profiles: ['ann', 'ben'].map((id) => ({ id, settings: { reminders } })),
    onLiveBoard,
    now,
  };
}

describe('a match', () => {
  const watched = played('h8 h9 i8');
  const left = played('h8 h9 i8', { whiteAt: 0 });
  const won = played('a1 b1 a2 b2 a3 b3 a4 b4 a5');
  const computer = played('h8 h9', { level: 'club' });
  const typed = { by: 'answer', userId: 'ann' };
  const tapped = (turn, isBuried = false) => ({ ...typed, tap: { turn, isBuried } });
  const job = { by: 'mending' };

  it.each([
    ['a tapped move, with the opponent watching', factsOf(watched), shown(), tapped(3), 'edit'],
    ['a tapped move on a buried board', factsOf(watched), shown(), tapped(3, true), 'post'],
    ['a tapped move, with the opponent away', factsOf(left), shown(), tapped(3), 'post ben'],
    ['a change of picker on a buried board', factsOf(left), shown(), tapped(4, true), 'edit'],
    ['a typed move, with the opponent watching', factsOf(watched), shown(), typed, 'post'],
    ['an opponent on the live board', factsOf(left, { onLiveBoard: ['ben'] }), shown(), typed, 'post'],
    ['an opponent who takes no pings', factsOf(left, { reminders: false }), shown(), typed, 'post'],
    ['a tapped win', factsOf(won), shown(), tapped(9), 'post ann ben'],
    ['the end of a pause', factsOf(won), shown({ board: { reached: 10 } }), job, 'edit-only'],
    ['a move that a restart finds unshown', factsOf(left), shown(), job, 'post ben'],
    ['a board that has pinged already', factsOf(left), shown({ board: { pinged: 4 } }), job, 'post'],
    ['the turn of someone just answered', factsOf(left), shown(), { ...job, userId: 'ben' }, 'post'],
    ["the computer's reply", factsOf(computer), shown(), job, 'edit'],
    ["the computer's reply to someone gone", factsOf(computer, { now: DAY }), shown(), job, 'post ann'],
    ['a move on the live board', factsOf(watched), shown({}, { quietTurn: 4 }), job, 'edit'],
    ['a move on the live board, with the opponent away', factsOf(left), shown({}, { quietTurn: 4 }), job, 'post ben'],
  ])('shows its board after %s', (_, facts, last, cause, expected) => {
    const [{ slot, by, ping }] = planMatch(facts, last, cause).wanted;
    expect([slot, [by, ...ping].join(' ')]).toEqual(['board', expected]);
  });

  const board = (pinged) => ({ board: { reached: 4, reachedAt: NOW, pinged } });
  const reminded = { remindedTurn: 4, reminders: 1 };
  it.each([
    ['a board not yet shown', factsOf(left), shown(), undefined, undefined],
    ['a board that pinged', factsOf(left, { now: DAY }), shown(board(4)), undefined, undefined],
    ['a quiet board', factsOf(left), shown(board(0)), undefined, NOW + 3 * MINUTE],
    ['a quiet board, three minutes on', factsOf(left, { now: NOW + 3 * MINUTE }), shown(board(0)), '0', undefined],
    ['half the time', factsOf(left), shown(board(4), reminded), '1', undefined],
    [
      'half the time, with reminders off',
      factsOf(left, { reminders: false }),
      shown(board(4), reminded),
      undefined,
      undefined,
    ],
  ])('reminds, or not, after %s', (_, facts, last, detail, againAt) => {
    const plan = planMatch(facts, last, job);
    expect([plan.wanted.find(({ slot }) => slot === 'reminder')?.summary.detail, plan.againAt]).toEqual([
      detail,
      againAt,
    ]);
  });

  it('calls the other player to an offer, and takes a lapsed one away', () => {
    const offered = step(watched, { type: 'offer', kind: 'draw', player: 'ann' }, NOW);
    expect(planMatch(factsOf(offered), shown(), job).wanted[1]).toMatchObject({ slot: 'offer', ping: ['ben'] });
    expect(planMatch(factsOf(watched), shown(), job).unwanted).toContain('offer');
  });

  it('asks for its thread before any board, and then keeps its challenge in the channel', () => {
    expect(planMatch(factsOf(left, { wantsThread: true }), shown(), job)).toMatchObject({
      needsPreparing: true,
      wanted: [{ slot: 'challenge' }],
    });
    const { wanted } = planMatch(factsOf(left, { parentId: '9' }), shown(), job);
    expect(wanted.map(({ slot, place }) => `${slot} ${place.channelId}`)).toEqual(['board 2', 'challenge 9']);
  });

  it('keeps its first board back until the last result has been shown', () => {
    expect(planMatch({ ...factsOf(left), isLastResultOwed: true }, shown(), job)).toEqual({
      wanted: [],
      againAt: NOW + 250,
    });
  });

  it('notes a move from the live board, and a reminder that has come due', () => {
    const change = (match, via) => ({ before: { match: left }, after: { match }, origin: { via } });
    expect(notesOf(change(watched, 'live-board'))).toEqual({ quietTurn: 4 });
    expect(notesOf(change(step(left, { type: 'tick' }, 2 * DAY), 'app'))).toEqual(reminded);
  });
});

it.each([
  [true, 'edit'],
  [false, 'edit-only'],
])('an analysis board that has been in chat (%s) is shown by %s', (isInChat, by) => {
  expect(planAnalysis({ version: 3, place }, shown({}, { isInChat })).wanted).toMatchObject([{ by }]);
});

it.each([
  ['is posted', true, {}, 'edit', []],
  ['stays deleted', true, { 2: { reached: 1 } }, 'edit-only', []],
  ['moves with its channel', true, { 7: { reached: 1 } }, 'edit', ['7']],
  ['is only counted on, once its day is over', false, { 7: { reached: 1 } }, 'edit-only', []],
])("the day's puzzle %s", (_, isToday, slots, by, unwanted) => {
  expect(planDaily({ place, day: 5, index: 9, isToday, solvers: 0 }, shown(slots))).toMatchObject({
    wanted: [{ by }],
    unwanted,
  });
});

it.each([
  ['that is new shows the puzzle of the day', null, '2 9'],
  ['keeps the puzzle that it shows', { version: 1, detail: '1 41' }, '2 41'],
  ['that names no puzzle keeps the one of its day', { version: 1, detail: '1' }, '2 5'],
])("a day's post %s", (_, summary, detail) => {
  const { wanted } = planDaily({ place, day: 755, index: 9, isToday: true, solvers: 2 }, shown({ 2: { summary } }));
  expect(wanted[0].summary.detail).toBe(detail);
});

describe('a tournament', () => {
  const tournament = {
    id: 'bcdfgh',
    name: 'Cup',
    organiser: 'ann',
    place,
    terms,
    format: 'swiss',
    phase: 'sign-up',
    games: 1,
    round: 0,
    rounds: null,
    wantedRounds: null,
    breakMs: 0,
    startsAt: null,
    pausedAt: null,
    final: null,
    news: [{ kind: 'standings' }],
    newsPosted: 3,
  };
  const eventFacts = (changes = {}, unshownForMs = Number.POSITIVE_INFINITY) => ({
    full: { tournament: { ...tournament, ...changes }, entrants: [], pairings: [] },
    entrants: [],
    words: wordsIn('en'),
    names: new Map(),
    links: new Map(),
    unshownForMs,
    now: NOW,
  });

  it.each([
    ['sign-up', 0, [], ['sign-up edit']],
    ['cancelled', 0, [], ['sign-up edit-only']],
    ['running', 1, [{ kind: 'pairings' }], ['sign-up edit', 'standings edit-only']],
    ['running', 1, [], ['sign-up edit', 'standings edit']],
  ])('that is in %s, in round %i with the news %j, wants %j', (phase, round, news, expected) => {
    const { wanted } = planEvent(eventFacts({ phase, round, news }), shown());
    expect(wanted.map(({ slot, by }) => `${slot} ${by}`)).toEqual(expected);
  });

  const over = eventFacts({ final: { standings: [] } });
  const refused = (count, at, version = 3) => shown({ news: { refused: { summary: { version }, count, at } } });
  it.each([
    ['is posted', over, shown(), { wanted: [{ by: 'post', isFinal: true }], againAt: undefined }],
    ['is dropped once stale', eventFacts(), shown(), { wanted: [], needsPreparing: true }],
    ['waits for the boards that it links to', eventFacts({}, 100), shown(), { wanted: [], againAt: NOW + 200 }],
    ['waits after a refusal', over, refused(2, NOW), { wanted: [{ evenIfRefused: false }], againAt: NOW + 6000 }],
    ['is then tried again', over, refused(2, NOW - 6000), { wanted: [{ evenIfRefused: true }] }],
    ['is given up after days', over, refused(14, NOW), { wanted: [], needsPreparing: true }],
    ['does not pay for the refusal of earlier news', over, refused(14, NOW, 2), { wanted: [{ by: 'post' }] }],
  ])('has news that %s', (_, facts, last, expected) => {
    expect(planNews(facts, last)).toMatchObject(expected);
  });
});
