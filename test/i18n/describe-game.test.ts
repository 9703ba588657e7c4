import { expect, it } from 'vitest';
import { describeOpeningStep, describeOutcome, describeOwnTask } from '../../src/i18n/describe-game.js';
import { wordsIn } from '../../src/i18n/index.js';
import { DEFAULT_TIME, gameIn, hasResult, newMatch, step } from '../../src/match/index.js';
import { DEFAULT_VARIANT, gameOf, readActs } from '../../src/rules/index.js';

const nameAt = (seat) => ['Alice', 'Bob'][seat];

it.each([
  ['swap', '', /Bob picks a colour\.$/],
  ['swap2', '', /Bob picks a colour or adds two stones\.$/],
  ['swap', 'h8 i9 k6', /^Once a colour is taken, White moves\.$/],
  ['swap', 'h8 i9 k6 black', /Bob chose: Take Black/],
  ['swap2', 'h8 i9 k6', /two more stones, the choice of colour goes back/],
  ['swap2', 'h8 i9 k6 add-two', /Bob chose: Add two stones.*Alice picks a colour/],
  ['soosyrv-8', 'h8 i9 j7', /White also names how many fifth moves/],
  ['soosyrv-8', 'h8 i9 j7', /Once a colour is taken, White moves/],
  ['soosyrv-8', 'h8 i9 j7 white', /Alice picks a colour/],
  ['soosyrv-8', 'h8 i9 j7 black h9', /Bob picks a colour/],
  ['soosyrv-8', 'h8 i9 j7 white h9 8', /fifth moves to offer is 8/],
  ['taraguchi-10', 'h8', /White .*3×3/],
  ['taraguchi-10', 'h8 white i9', /Black .*5×5/],
  ['taraguchi-10', 'h8 white i9 black j7 white h9', /Black .*9×9.*With ten fifth moves/],
  ['taraguchi-10', 'h8 white i9 black j7 white', /Alice picks a colour or offers ten fifth moves/],
  ['taraguchi-10', 'h8 white i9 black j7 white h9 black', /Bob picks a colour/],
  ['pro', 'h8 i9', /^$/],
])('%s after "%s" says what the step depends on', (opening, acts, expected) => {
  const game = gameOf({ rule: 'renju', opening, size: 15 }, readActs(acts));
  expect(describeOpeningStep(wordsIn('en'), game, nameAt).join(' ')).toMatch(expected);
});

it.each([
  [
    'swap2',
    '',
    0,
    'Place a black stone anywhere (3 stones to place)',
    'After that, Bob picks a colour or adds two stones.',
  ],
  [
    'swap2',
    'h8 i9 k6 add-two',
    1,
    'Place a white stone anywhere (2 stones to place)',
    'After that, Alice picks a colour.',
  ],
  ['soosyrv-8', 'h8 i9 j7 white h9 2 black', 0, 'Offer fifth move 1 of 2', ''],
])('%s after "%s" does not name seat %i to itself', (opening, acts, seat, task, background) => {
  const game = gameOf({ rule: 'renju', opening, size: 15 }, readActs(acts));
  expect(describeOwnTask(wordsIn('en'), game)).toBe(task);
  expect(describeOpeningStep(wordsIn('en'), game, nameAt, seat).join(' ')).toBe(background);
  expect(describeOpeningStep(wordsIn('en'), game, nameAt, 1 - seat).join(' ')).not.toContain(nameAt(1 - seat));
});

it.each([
  [{ winner: 1, why: 'forfeit' }, 'Bob wins by forfeit', true],
  [{ winner: null, why: 'double-forfeit' }, 'Both players forfeit', false],
  [{ winner: null, why: 'deadline' }, 'deadline passed', false],
])('words the ruling %o', (ruling, expected, counts) => {
  const terms = { variant: DEFAULT_VARIANT, time: DEFAULT_TIME, level: null, tournamentId: 'event' };
  const match = step(newMatch('running', terms, { players: ['1', '2'] }, 0), { type: 'rule', ...ruling }, 0);
  expect(describeOutcome(wordsIn('en'), gameIn(match), match.outcome, nameAt)).toContain(expected);
  expect(hasResult(match)).toBe(counts);
});
