import { describe, expect, it } from 'vitest';
import { judgeExercise } from '../../src/engine/exercise.js';
import { solve } from '../../src/engine/index.js';
import { LANGUAGES, wordsIn } from '../../src/i18n/index.js';
import {
  exerciseOf,
  gameOfLesson,
  movesLeftIn,
  readLessonAttempt,
  startOf,
  writeLessonAttempt,
} from '../../src/lessons/attempt.js';
import { GOALS, LESSON_NAMES, LESSONS } from '../../src/lessons/lessons.js';
import {
  barredPoints,
  COLORS,
  gameOf,
  isPoint,
  legalActs,
  otherColor,
  playAct,
  playMove,
  readActs,
  shapesOfMove,
  threatsOf,
  writeAct,
} from '../../src/rules/index.js';

const winOf = (position, attacker, threats = 'threes') =>
  solve(position, { threats, moves: 30, nodes: 50_000, attacker });
const threatened = ({ rule, board, toMove }) => threatsOf(rule, board, otherColor(toMove)).map(({ name }) => name);

/** Every legal stone, or each of `moves`, with its verdict and shapes. */
function answersTo(attempt, moves = legalActs(gameOfLesson(attempt))) {
  const { position, variant } = gameOfLesson(attempt);
  const request = { ...variant, moves: position.moves, goal: GOALS[exerciseOf(attempt).task] };
  return moves.filter(isPoint).map((move) => ({
    move,
    ...judgeExercise({ ...request, move, movesLeft: movesLeftIn(attempt) }),
    ...shapesOfMove(position, move),
  }));
}
const isRight = ({ kind }) => kind === 'done' || kind === 'right';
const madeBy = (answers) => answers.map(({ made }) => made?.name);
const winsBy = (name) => (_, right) => expect(madeBy(right.filter(({ kind }) => kind === 'done'))).toContain(name);

/** What each lesson's text says, of a position and its right answers. */
const CLAIMS = {
  five: (_, right) => expect(madeBy(right)).toEqual(['five']),
  four(position, right, task) {
    expect(threatened(position)).toEqual(['four']);
    if (task === 'win') return winsBy('five')(position, right);
    expect(right.map(({ stopped }) => stopped?.name)).toEqual(['four']);
  },
  'open-four': winsBy('open-four'),
  'open-three'(position, right, task) {
    if (task !== 'defend') return winsBy('open-three')(position, right);
    expect(right.map(({ stopped }) => stopped?.name)).toEqual(['open-three', 'open-three']);
  },
  'broken-three'(position, right, task) {
    if (task !== 'defend') return winsBy('broken-three')(position, right);
    expect(right.map(({ stopped }) => stopped?.name)).toEqual(['broken-three', 'broken-three', 'broken-three']);
  },
  'four-three': winsBy('four-three'),
  'double-three': winsBy('double-three'),
  'double-four': winsBy('double-four'),
  'run-of-fours'(position, right) {
    expect(winOf(position, position.toMove, 'fours').moves).toBeGreaterThanOrEqual(4);
    expect(new Set(madeBy(right))).toEqual(new Set(['four']));
  },
  'counter-four'(position, right) {
    expect(threatened(position)).toHaveLength(2);
    expect(right).toMatchObject([{ kind: 'right', made: { name: 'four' }, stopped: { name: expect.any(String) } }]);
  },
  renju(position, right) {
    if (position.toMove === 'black') {
      expect(barredPoints(position).map(({ kind }) => kind)).toContain('double-three');
      return winsBy('four-three')(position, right);
    }
    expect(right).toMatchObject([{ kind: 'done', made: { name: 'four' } }]);
    const [{ move, line }] = right;
    expect(playMove(playMove(position, move), line.at(-1))).toMatchObject({ refused: 'barred' });
  },
  swap2: (position) => expect([position.toMove, winOf(position, 'black').verdict]).toEqual(['black', 'proven']),
};

describe.each(LESSON_NAMES)('the lesson %s', (name) => {
  const { variant, exercises } = LESSONS[name];

  it('has two sentences, and two to four legal positions', () => {
    for (const language of LANGUAGES)
      expect(wordsIn(language).lessons.texts[name].text.match(/[.。]/g), language).toHaveLength(2);
    expect([2, 3, 4]).toContain(exercises.length);
    for (const { acts } of exercises) expect(readActs(acts).reduce(playAct, gameOf(variant)).stage).toBeTruthy();
  });

  it.each(exercises.map(({ task }, index) => [index, task]))('is true of position %i (%s)', (index, task) => {
    const attempt = startOf(name, index);
    const game = gameOfLesson(attempt);
    const { position } = game;
    if (task === 'take') {
      const taken = COLORS.map((take) => judgeExercise({ ...variant, moves: position.moves, take }).kind);
      expect(taken).toEqual(['done', 'loses']);
      const replies = legalActs(playAct(game, 'black'));
      const holds = replies.filter((move) => winOf(playMove(position, move), 'black').verdict !== 'proven');
      return expect(holds.map(writeAct)).toEqual([]);
    }
    const answers = answersTo(attempt);
    const right = answers.filter(isRight);
    expect(answers.filter(({ kind }) => kind === 'undecided')).toEqual([]);
    CLAIMS[name](position, right, task);

    // Each right start can be played to the end.
    for (let answer of right) {
      for (let next = attempt; answer.kind === 'right'; ) {
        next = { ...next, line: [...next.line, answer.move, ...answer.line] };
        expect(readLessonAttempt(writeLessonAttempt(next))).toEqual(next);
        const proof = task === 'win' && winOf(gameOfLesson(next).position, position.toMove);
        const options = answersTo(next, proof ? [proof.line[0]] : undefined).filter(isRight);
        answer = options.find(({ kind }) => kind === 'done') ?? options[0];
      }
      expect(answer.kind).toBe('done');
    }
  });
});

it.each(['five.3.', 'six.0.', 'five.0.c5d1', 'five.0.a1', 'five.0.g5a1', 'five.0.j1a1', 'five'])(
  'reads no attempt from %s',
  (text) => expect(readLessonAttempt(text)).toBeNull(),
);
