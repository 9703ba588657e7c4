import { expect, it } from 'vitest';
import { freshNews, newsAfterTelling } from '../../src/competition/index.js';

const games = (...boards) => ({ kind: 'pairings', of: 'next-games', boards: boards.map((board) => [2, board]) });
const call = (occasion) => ({ kind: 'roll-call', occasion, afterSeed: 0 });
const [ABSENT, STANDINGS] = [{ kind: 'absent', seed: 1 }, { kind: 'standings' }];
const PAIRINGS = [
  { round: 2, board: 1, matchId: 'over', outcome: 'first' },
  { round: 2, board: 2, matchId: 'running', outcome: null },
  { round: 2, board: 3, matchId: null, outcome: 'bye' },
];

it.each([
  ['a game that has ended', [games(1, 2, 3)], {}, games(2, 3)],
  ['a list with nothing left', [games(1)], {}, null],
  ['a bye of a round that is past', [games(3)], { round: 3 }, null],
  ['the games of a cancelled tournament', [games(2)], { phase: 'cancelled' }, null],
  ['a call once it has begun', [call('reminder')], {}, null],
  ['a call that another follows', [call('reminder'), call('postponed')], { phase: 'sign-up' }, null],
  ['the absence of someone who is back', [ABSENT], {}, null],
  ['final standings that have been corrected since', [STANDINGS, STANDINGS], { final: {} }, null],
])('the news drops %s', (_, news, changes, left) => {
  const tournament = { phase: 'running', round: 2, final: null, news, ...changes };
  expect(freshNews({ tournament, entrants: [{ seed: 1, status: 'playing' }], pairings: PAIRINGS })).toEqual(left);
});

it("an arena's waiting games are told as one list, and a knockout's each in their turn", () => {
  const news = [games(1, 2), ABSENT, games(3), games(4), STANDINGS];
  expect(newsAfterTelling({ format: 'arena', news }, games(2))).toEqual([games(2, 3, 4), ABSENT, STANDINGS]);
  expect(newsAfterTelling({ format: 'knockout', news }, null)).toEqual(news.slice(1));
});
