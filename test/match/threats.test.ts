import { expect, it } from 'vitest';
import { threatsIn } from '../../src/match/index.js';
import { positionOf, readActs, writeActs } from '../../src/rules/index.js';

const FAR = 'a15 c15 e15 o15 m15 k15 o13'.split(' ');

/** White's stones are filled up from far away. */
function threats(rule, black, white = '') {
  const whites = [...white.split(' ').filter(Boolean), ...FAR];
  const moves = black.split(' ').flatMap((stone, index) => [stone, whites[index]]);
  return threatsIn(positionOf(rule, 15, readActs(moves.join(' ')))).map(
    ({ kind, color, stones }) => `${color} ${kind} ${writeActs(stones)}`,
  );
}

it.each([
  ['an open three', 'freestyle', 'g8 h8 i8', '', ['black three g8 h8 i8']],
  ['a split three', 'freestyle', 'g8 h9 j11', '', ['black three g8 h9 j11']],
  ['no three that is blocked', 'freestyle', 'g8 h8 i8', 'f8', []],
  ['no three with no room for an open four', 'freestyle', 'g8 h8 i8', 'e8 k8', []],
  ['no three on the edge', 'freestyle', 'a1 b1 c1', '', []],
  ['an open four, once', 'freestyle', 'g8 h8 i8 j8', '', ['black four g8 h8 i8 j8']],
  ['a split four', 'freestyle', 'g8 h8 j8 k8', '', ['black four g8 h8 j8 k8']],
  ['no four that is dead', 'freestyle', 'g8 h8 i8 j8', 'f8 k8', []],
  ['no four that would make six', 'standard', 'e8 f8 g8 i8 j8', 'd8 k8', []],
  ['no four that would be blocked at both ends', 'caro', 'g8 h8 i8 j8', 'f8 l8', []],
  ['no three whose only way on is barred', 'renju', 'f8 g8 i8 h9 h10 h11', 'h12', []],
  [
    'both colours, fours first',
    'freestyle',
    'g8 h8 i8 a1',
    'c3 c4 c5 c6',
    ['white four c3 c4 c5 c6', 'black three g8 h8 i8'],
  ],
])('finds %s', (_, rule, black, white, expected) => expect(threats(rule, black, white)).toEqual(expected));
