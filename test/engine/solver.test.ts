import { describe, expect, test } from 'vitest';
import { solve } from '../../src/engine/index.js';
import { Score } from '../../src/engine/scores.js';
import { search } from '../../src/engine/search.js';
import {
  allPoints,
  type Color,
  checkMove,
  isRefusal,
  type Move,
  type Position,
  playMove,
  RULE_SETS,
  RULES,
  winningLine,
  writeAct,
  writeActs,
} from '../../src/rules/index.js';
import { readCases } from '../support/cases.js';
import { seedOr, seeds } from '../support/seed.js';
import { after, crowded, drawn } from './positions.js';

const THREES = { threats: 'threes', moves: 12, nodes: 20_000 } as const;

function replay(position: Position, line: readonly Move[]) {
  return line.reduce((now, move) => {
    const next = playMove(now, move);
    if (isRefusal(next)) throw new Error(`${writeAct(move)} is refused: ${next.refused}`);
    return next;
  }, position);
}

const legalPoints = (position: Position) =>
  allPoints(position.board.size).filter((point) => !checkMove(position, point));
const hasFive = (position: Position, color: Color) =>
  allPoints(position.board.size).some(
    (point, at) => position.board.cells[at] === 0 && winningLine(position.rule, position.board, point, color),
  );

/** A win by fours, by the referee alone and against every legal reply. */
function winsByFours(position: Position, moves: number): boolean {
  const attacker = position.toMove;
  if (hasFive(position, attacker)) return true;
  if (moves < 2) return false;
  return legalPoints(position).some((point) => {
    const next = replay(position, [point]);
    if (!hasFive(next, attacker)) return false;
    return legalPoints(next).every((reply) => {
      const answered = replay(next, [reply]);
      return !answered.result && winsByFours(answered, moves - 1);
    });
  });
}

describe.each(RULES)('%s', (rule) => {
  const size = rule === 'renju' ? 15 : 8;

  test('by fours, it agrees with trying everything through the referee', () => {
    const verdicts = new Set();
    for (const seed of seeds(rule === 'renju' ? 15 : 60)) {
      const position = crowded(rule, size, 20 + (seed % 12), seed);
      const { verdict } = solve(position, { threats: 'fours', moves: 3, nodes: 100_000 });
      expect(verdict, writeActs(position.moves)).toBe(winsByFours(position, 3) ? 'proven' : 'refuted');
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(2);
  });

  test('a proof ends in five, and holds against every reply at each step', () => {
    let proofs = 0;
    for (let seed = seedOr(0); proofs < 5; seed++) {
      const position = crowded(rule, size, 14 + (seed % 10), seed);
      const proof = solve(position, { ...THREES, moves: 5, nodes: 3000 });
      if (proof.verdict !== 'proven' || proof.moves < 3) continue;
      proofs++;
      expect(proof.line).toHaveLength(proof.moves * 2 - 1);
      expect(replay(position, proof.line).result?.winner).toBe(position.toMove);
      expect(solve(position, { ...THREES, moves: proof.moves - 1 }).verdict).toBe('refuted');
      for (let made = 1; made < proof.moves; made++) {
        const defending = replay(position, proof.line.slice(0, made * 2 - 1));
        const options = { ...THREES, moves: proof.moves - made };
        expect(solve(defending, { ...options, attacker: position.toMove })).toMatchObject({ moves: options.moves });
        for (const reply of [...legalPoints(defending), ...(RULE_SETS[rule].passing ? ['pass' as const] : [])]) {
          const answered = replay(defending, [reply]);
          expect(answered.result).toBeNull();
          expect(solve(answered, options).verdict).toBe('proven');
        }
      }
    }
  });
});

test('two threes win by threes, not by fours, and not where they are barred', () => {
  const moves = 'h8 a1 i8 a15 j9 o1 j10 o15';
  const short = { ...THREES, moves: 3 };
  expect(solve(after('freestyle', moves), short)).toMatchObject({ verdict: 'proven', moves: 3 });
  expect(solve(after('freestyle', moves), { ...short, threats: 'fours' }).verdict).toBe('refuted');
  expect(solve(after('renju', moves), short).verdict).toBe('refuted');
  expect(solve(after('omok', moves), short).verdict).toBe('refuted');
});

test('White wins with a single four where the block is barred', () => {
  const picture = `
    . . . . . . . .
    . . . . X . . .
    . . . . X . . .
    . . . . . X X .
    . . . . . . . .
    . . O . . . . .
    . O . . . . . .
    O . . . . . . .`;
  expect(solve(drawn('renju', 'white', picture), { ...THREES, threats: 'fours' })).toMatchObject({ moves: 2 });
  expect(solve(drawn('standard', 'white', picture), { ...THREES, threats: 'fours' }).verdict).toBe('refuted');
});

test('with the defender to move, it names the reply that holds', () => {
  const position = after('freestyle', 'h8 a1 i8 a15 j8');
  const proof = solve(position, { ...THREES, attacker: 'black' });
  expect(proof.verdict === 'refuted' && proof.reply && writeAct(proof.reply)).toMatch(/^[gk]8$/);
  expect(solve(after('freestyle', 'h8'), { ...THREES, attacker: 'black' })).toMatchObject({ reply: null });
});

test('running out of nodes is never taken for a refutation', () => {
  const position = after('freestyle', 'h8 a1 i8 a15 i9 o1');
  expect(solve(position, THREES).verdict).toBe('proven');
  expect(solve(position, { ...THREES, nodes: 3 }).verdict).toBe('out-of-budget');
});

test('a proof does not depend on those before it', () => {
  const run = () => solve(after('freestyle', 'h8 a1 i8 a15 i9 o1'), THREES);
  const first = run();
  solve(after('freestyle', 'h8 a1 i8 a15 i9 o1'), { ...THREES, threats: 'fours' });
  expect(run()).toEqual(first);
});

test('no win is claimed in an outside position that is lost', () => {
  for (const { rule, moves } of readCases('forced-wins.jsonl').filter(({ mover }) => mover === 'loses')) {
    expect(solve(after(rule, moves), { ...THREES, nodes: 3000 }).verdict).not.toBe('proven');
    expect(search(after(rule, moves), { nodes: 3000 }).score).toBeLessThan(Score.DECIDED);
  }
});
