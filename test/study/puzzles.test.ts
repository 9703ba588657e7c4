import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { flawOf } from '../../bench/puzzles/prove.js';
import { JUDGING_NODES, judgeAttempt } from '../../src/engine/attempt.js';
import { solve } from '../../src/engine/index.js';
import { DAY } from '../../src/match/index.js';
import {
  extended,
  gameOfAttempt,
  movesLeft,
  newAttempt,
  readAttempt,
  writeAttempt,
} from '../../src/puzzles/attempt.js';
import { allPuzzles, indicesOf } from '../../src/puzzles/collection.js';
import { DIFFICULTIES, PUZZLE_RULES } from '../../src/puzzles/puzzle.js';
import {
  boardOf,
  canonicalKey,
  isPoint,
  isRefusal,
  legalActs,
  type Point,
  playMove,
  pointName,
  readActs,
  writeAct,
} from '../../src/rules/index.js';
import { tapPoint } from '../support/games.js';
import { startWorld, type World } from '../support/world.js';

const puzzles = allPuzzles();

function judged(attempt, move, nodes?) {
  const tried = extended(attempt, move);
  const { rule, moves } = gameOfAttempt(tried).position;
  return judgeAttempt({ rule, size: 15, moves, left: movesLeft(tried) }, nodes);
}
const pointsIn = (attempt) => legalActs(gameOfAttempt(attempt)).filter(isPoint);
function winningMove(attempt) {
  const proof = solve(gameOfAttempt(attempt).position, {
    threats: 'threes',
    moves: movesLeft(attempt),
    nodes: JUDGING_NODES,
  });
  if (proof.verdict !== 'proven') throw new Error(`No win in ${writeAttempt(attempt)}`);
  return proof.line[0] as Point;
}

describe('the collection', () => {
  it('holds over 500, a good share of each kind, distinct up to symmetry', () => {
    expect(new Set(puzzles.map(({ moves }) => canonicalKey(boardOf(15, moves)))).size).toBe(puzzles.length);
    for (const rule of PUZZLE_RULES) {
      for (const difficulty of DIFFICULTIES) expect(indicesOf({ rule, difficulty }).length).toBeGreaterThan(500 / 6);
    }
  });

  it('proves again, in a seeded sample', () => {
    for (const puzzle of fc.sample(fc.constantFrom(...puzzles), { seed: 6, numRuns: 12, unbiased: true })) {
      expect(flawOf(puzzle, JUDGING_NODES / 10)).toBeNull();
    }
  });

  it('would not take a wrong length or an undecided move', () => {
    const puzzle = puzzles[indicesOf({ difficulty: 'hard' })[0]];
    for (const change of [-1, 1])
      expect(flawOf({ ...puzzle, length: puzzle.length + change }, 1e6)).toBe('wrong-length');
    expect(flawOf(puzzle, 3)).toBe('undecided');
  });

  it('fits the longest attempt in a button', () => {
    const longest = Math.max(...puzzles.map(({ length }) => length));
    const line = Array.from({ length: 2 * longest - 2 }, () => ({ x: 14, y: 14 }));
    expect(`puzzle-try:${writeAttempt({ ...newAttempt(0), day: 99_999, line })}:o15`.length).toBeLessThanOrEqual(100);
  });
});

describe('judging', () => {
  const attemptAt = (moves, length) => ({
    ...newAttempt(0),
    puzzle: { rule: 'freestyle' as const, length, moves: readActs(moves) as Point[] },
  });
  const verdictOn = (attempt, move) => judged(attempt, readActs(move)[0]).verdict;

  it('accepts every move that wins in time, and says why another does not', () => {
    const openThree = attemptAt('h8 a1 i8 o1 j8 a15', 2);
    const right = pointsIn(openThree).filter((point) => judged(openThree, point).verdict === 'right');
    expect(writeAct(right[0]) + writeAct(right[1]) + right.length).toBe('g8k82');
    expect(verdictOn(openThree, 'c3')).not.toBe('right');
    expect(verdictOn(attemptAt('h8 g8 i8 a1 j8 o1', 3), 'k8')).toBe('held');
    expect(verdictOn(attemptAt('h8 g8 i8 a1 j8 o1', 3), 'c13')).toBe('quiet');
    expect(verdictOn(attemptAt('h8 b2 i8 c2 j8 d2', 2), 'c13')).toBe('loses');
    expect(verdictOn(attemptAt('h8 a1 i8 o1 j8 a15 k8 o15', 1), 'c3')).toBe('slow');
  });

  it('shows refutations that the referee allows', () => {
    for (const attempt of [0, 3].map(newAttempt)) {
      for (const point of pointsIn(attempt).filter((_, index) => index % 19 === 0)) {
        const judgement = judged(attempt, point);
        let { position } = gameOfAttempt(extended(attempt, point));
        for (const move of 'line' in judgement ? judgement.line : []) {
          const next = playMove(position, move);
          if (isRefusal(next)) throw new Error(`${writeAct(move)} is ${next.refused}`);
          position = next;
        }
        expect(position.result?.winner).toBe({ loses: 'white', slow: 'black' }[judgement.verdict]);
      }
    }
  });

  it('never calls a move wrong for want of nodes', () => {
    const attempt = newAttempt(indicesOf({ difficulty: 'hard' })[0]);
    expect(judged(attempt, winningMove(attempt), 3)).toEqual({ verdict: 'undecided' });
  });
});

describe('/puzzle', () => {
  let world: World;
  beforeAll(async () => {
    world = await startWorld();
    // To just after midnight, so that the day cannot turn during a test.
    await world.skip(DAY - (Date.now() % DAY) + 1000);
  });
  afterAll(() => world.stop());

  const attemptOn = ({ message }) => readAttempt(message.button('A').customId.split(':')[1], Infinity);
  async function solveIt(person, first) {
    let reply = first;
    while (!reply.text.includes('Solved'))
      reply = await tapPoint(person, reply, pointName(winningMove(attemptOn(reply))));
    return reply;
  }

  it('is played with two taps a move, refutes a wrong one, and outlives a restart', async () => {
    const { alice } = world.newChannel();
    const start = await alice.run('puzzle', { rule: 'renju', difficulty: 'hard' });
    expect(start).toMatchObject({
      private: true,
      text: expect.stringMatching(/Renju · Hard\nBlack to play and win in [789] moves/),
    });
    const attempt = attemptOn(start);
    await alice.press(start, 'C');
    expect((await alice.press(start, 'Back')).buttons).toEqual(start.buttons);
    const right = await tapPoint(alice, start, pointName(winningMove(attempt)));
    expect(right.text).toMatch(/is right\. White answers \w+\. Now win in [678] moves/);

    await world.restart();
    const next = attemptOn(right);
    const miss = pointsIn(next).find((point) => judged(next, point).verdict !== 'right') as Point;
    const wrong = await tapPoint(alice, right, pointName(miss));
    expect(wrong.text).toMatch(/White (answers|is free to play) [A-O]\d+/);
    const again = await alice.press(wrong, 'Try again');
    expect(attemptOn(again)).toEqual(next);
    const solved = await solveIt(alice, again);
    expect(solved.text).not.toContain('streak');
    const another = await alice.press(solved, 'Another puzzle');
    expect(another.text).toContain('Renju · Hard');
    expect(attemptOn(another)?.index).not.toBe(attempt?.index);
  });

  it('is the same for everyone each day, and counts days in a row', async () => {
    const { alice, bob } = world.newChannel();
    const daily = async (person) => (await solveIt(person, await person.run('puzzle'))).text;
    const [hers, his] = [await alice.run('puzzle'), await bob.run('puzzle')];
    expect(hers.files[0].data).toEqual(his.files[0].data);
    expect(await daily(alice)).toContain('streak is 1 day,');
    expect(await daily(alice)).toContain('streak is 1 day,');
    expect((await bob.press(his, 'Show solution')).text).toMatch(/The solution.*does not count/s);
    expect(await daily(bob)).toContain('does not count');

    await world.skip(DAY);
    expect((await alice.run('puzzle')).files[0].data).not.toEqual(hers.files[0].data);
    expect(await daily(alice)).toContain('streak is 2 days');
    await world.skip(2 * DAY);
    expect((await alice.run('puzzle')).text).toContain('streak is 0 days, and your best is 2 days');
    expect(await daily(alice)).toContain('streak is 1 day, and your best is 2 days');
  });

  it('refuses buttons that it did not make', async () => {
    const { alice } = world.newChannel({ deny: ['AttachFiles'] });
    const start = await alice.run('puzzle');
    expect(start.text).toContain('Attach Files');
    const taken = writeAct(puzzles[0].moves[0]);
    const forged = [
      'puzzle:d999999.',
      'puzzle:p9999.',
      'puzzle:p0.a1',
      `puzzle:p0.a1${taken}`,
      'puzzle:p0.z9a1',
      'puzzle',
      'puzzle-column:p0.:15',
      'puzzle-try:p0.:white',
    ];
    for (const customId of forged) expect((await alice.press(start, { customId })).text).toContain('not valid');
    expect((await alice.press(start, { customId: `puzzle-try:p0.:${taken}` })).text).toMatch(/taken|already/);
  });
});
