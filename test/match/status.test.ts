import { expect, it } from 'vitest';
import { actingSeat, COMPUTER, DEFAULT_TIME, newMatch, sharedStatusOf, statusOf, step } from '../../src/match/index.js';
import { DEFAULT_VARIANT, isRefusal } from '../../src/rules/index.js';

/** `story` holds moves, and `a:resign`, `b:draw` and the like. */
function matchAfter(story: string, { rule = 'freestyle', opening = 'free', series = undefined, ...given } = {}) {
  const variant = { ...DEFAULT_VARIANT, rule, opening };
  const terms = { variant, time: DEFAULT_TIME, rated: false, dunce: false, level: null, tournamentId: null, ...given };
  const players = ['a', terms.level ? COMPUTER : 'b'];
  let match = newMatch('running', terms, { players, challenger: 0, seatsDrawn: false, series }, 0);
  for (const word of story.split(' ').filter(Boolean)) {
    const [player, kind] = word.split(':');
    const action = kind
      ? { type: kind === 'resign' ? kind : 'offer', kind, player }
      : { type: 'play', player: players[actingSeat(match)], acts: word };
    const next = step(match, action, 1);
    if (isRefusal(next)) throw new Error(next.refused);
    match = next;
  }
  return match;
}

const listed = ({ actions }) =>
  Object.entries(actions)
    .map(([name, { isReady }]) => (isReady ? name : `(${name})`))
    .join(' ');
const after = (played: number, points: number[]) => ({ firstId: 'x', played, points });

it.each([
  ['', {}, 0, 'you', '(undo) draw tryMoves resign'],
  ['h8', {}, 0, 'person', 'undo draw tryMoves resign'],
  ['h8', {}, null, 'person', ''],
  ['h8', { rated: true }, 1, 'you', 'draw tryMoves resign'],
  ['', { from: 'h8 h9' }, 0, 'you', '(undo) draw tryMoves resign'],
  ['h8 a:draw', {}, 0, 'person', '(undo) (draw) tryMoves resign'],
  ['h8 a:draw', {}, 1, 'you', '(undo) (draw) tryMoves answer resign'],
  ['h8', { level: 'club' }, 0, 'computer', 'undo (hint) resign'],
  ['h8 h9', { level: 'club' }, 0, 'you', 'undo hint resign'],
  ['h8 h9', { rule: 'renju' }, 0, 'you', 'undo draw tryMoves resign'],
  ['h8 h9 a1', { rule: 'renju' }, 0, 'person', '(pass) undo draw tryMoves resign'],
  ['h8 h9 a1', { opening: 'swap2' }, 1, 'you', 'choose (undo) draw tryMoves resign'],
  ['h8 h9 a1', { opening: 'swap2' }, 0, 'person', '(choose) undo draw tryMoves resign'],
  ['h8 a:resign', {}, 1, null, 'rematch'],
  ['h8 a:resign', { tournamentId: 't' }, 1, null, ''],
  ['h8 a:resign', { dunce: true }, 0, null, 'rematch concede'],
  ['h8 a:resign', { dunce: true }, 1, null, 'rematch (concede)'],
])('after "%s" on %j, seat %s waits for %s and has: %s', (story, terms, seat, waitsFor, actions) => {
  const status = statusOf(matchAfter(story, terms), seat);
  expect([status.waitsFor, listed(status)]).toEqual([waitsFor, actions]);
});

it.each([
  ['h8 a:resign', after(0, [0, 0]), null],
  ['h8 a:resign', after(1, [0, 1]), { winner: 1 }],
  ['h8 a:resign', after(1, [1, 0]), 'drawn'],
  ['a:resign', after(0, [0, 0]), 'stopped'],
])('after "%s" with %j, a match of two ends as %j, which Resign said beforehand', (story, series, end) => {
  const terms = { games: 2, series };
  expect(statusOf(matchAfter(story, terms), null).series.end).toEqual(end);
  expect(statusOf(matchAfter(story.replace('a:resign', ''), terms), 0).actions.resign).toMatchObject({
    loses: end !== 'stopped',
    seriesEnd: end,
  });
});

it('says who has passed, and that a second pass would draw', () => {
  const [before, passed] = ['', ' pass'].map((last) => statusOf(matchAfter(`h8 h9 a1${last}`, { rule: 'omok' }), 0));
  expect([before.passer, before.actions.pass.draws]).toEqual([null, false]);
  expect([passed.passer, passed.actions.pass.draws]).toEqual([1, true]);
});

it('gives a shared board the status of the person who must act, and never of the computer', () => {
  expect(sharedStatusOf(matchAfter('h8')).waitsFor).toBe('you');
  expect(sharedStatusOf(matchAfter('h8', { level: 'club' })).waitsFor).toBe('computer');
});
