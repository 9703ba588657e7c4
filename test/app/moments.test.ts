import { expect, it } from 'vitest';
import { mainMomentOf } from '../../src/app/study/moments.js';
import { describeMoment } from '../../src/i18n/describe-shapes.js';
import { wordsIn } from '../../src/i18n/index.js';
import { readActs } from '../../src/rules/index.js';

const lost = (after, line = null) => ({ kind: 'lost', after, line: line && readActs(line), better: null });
const IGNORED = 'h8 a1 i8 a3 j8 a5 k8 a7 l8';
const FORKED = 'h8 a1 i8 c1 j9 e1 j10 o15 j8 k8 j7 j6 j11';

it.each([
  [IGNORED, lost(6, 'k8 g8 l8'), "Move 6 left Black's open three at H8–J8 unblocked."],
  [IGNORED, lost(2), "Move 6 left Black's open three at H8–J8 unblocked."],
  ['h8 g8 i8 a1 j8 a3 l8 a5 k8', lost(8, 'k8'), "Move 8 left Black's four at H8–L8 unblocked."],
  [FORKED, lost(8, 'j8 k8 j7 j6 j11'), "Move 8 allowed Black's double three at H8–J8, J8–J10."],
  [FORKED, lost(2), "Move 8 allowed Black's double three at H8–J8, J8–J10."],
  [
    'h8 a1 i8 a3 j8 a5 o1',
    { kind: 'missed', after: 6, line: readActs('k8 g8 l8') },
    "Move 7 missed Black's open four at H8–K8.",
  ],
])('opens the review of %s with the shape that decided it', (moves, finding, sentence) => {
  const moment = mainMomentOf({ rule: 'freestyle', size: 15, moves: readActs(moves) }, [finding]);
  expect(describeMoment(wordsIn('en'), moment)).toBe(sentence);
});

it('names no shape where there was none', () => {
  expect(mainMomentOf({ rule: 'freestyle', size: 15, moves: readActs('h8 a1 i8 a3') }, [lost(2)])).toBeNull();
});
