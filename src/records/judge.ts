import {
  colorOfMove,
  isPoint,
  isRefusal,
  type Move,
  otherColor,
  pointName,
  positionOf,
  RULE_SETS,
  type Rule,
  winningLine,
} from '../rules/index.js';
import { Trail } from './trail.js';
import { type Draft, type Fault, type GameRecord, MAX_TREE_MOVES, type ReadOptions } from './types.js';
import { judgeVariations } from './variations.js';

/** A large library has a few lines that play on past a forbidden point, and is renju all the same. */
const SLIPS = 0.02;

/** A draft that names no rule gets the likeliest of those that allow the most. */
export function judge(draft: Draft, options: ReadOptions): GameRecord | Fault {
  const named = options.rule ?? draft.rule;
  if (named) return judgeUnder(named, draft);
  const { likelyRule, guesses = ['freestyle'], steps = [] } = draft;
  let best: { record: GameRecord; faults: number } | undefined;
  for (const rule of new Set([likelyRule ?? options.usualRule ?? guesses[0], ...guesses])) {
    const record = judgeUnder(rule, draft);
    if (isRefusal(record)) continue;
    const illegal = record.leftOut?.illegal ?? 0;
    // A win by a forbidden move must not turn into a loss under a rule that the record never hinted at.
    const faults = illegal + (rule !== likelyRule && record.result?.by === 'barred' ? 1 : 0);
    if (!best || faults < best.faults) best = { record, faults };
    if (faults <= (rule === likelyRule ? SLIPS * steps.length : 0)) break;
  }
  return best ? { ...best.record, isRuleGuessed: true } : judgeUnder(likelyRule ?? guesses[0], draft);
}

function judgeUnder(rule: Rule, draft: Draft): GameRecord | Fault {
  const { size, moves, players = {}, setup = 0, declared } = draft;
  const { sizes } = RULE_SETS[rule];
  if (!sizes.includes(size)) return { refused: 'rule-size', rule, size, needs: sizes[0] };

  const trail = new Trail(rule, size);
  let barred: GameRecord['result'] = null;
  for (const [index, move] of moves.entries()) {
    if (index < setup) trail.reopen();
    const cause = trail.check(move);
    const isExcused = index < setup && (cause?.refused === 'barred' || cause?.refused === 'no-pass');
    if (cause?.refused === 'barred' && !isExcused && index === moves.length - 1) {
      barred = { winner: otherColor(colorOfMove(index)), by: 'barred', bar: cause.bar };
    } else if (cause && !isExcused) {
      const number = index + 1 - (index < setup ? 0 : setup);
      return { refused: 'illegal-move', number, text: moveName(move), rule, cause };
    }
    trail.play(move);
  }
  if (hidesFive(rule, size, moves.slice(0, setup))) return { refused: 'setup-five' };

  const position = positionOf(rule, size, moves);
  const result = barred ?? position.result;
  const { tree, illegal } = judgeVariations(rule, draft, barred !== null);
  const { overLimit = 0, notes, unread } = draft.leftOut ?? {};
  const leftOut = { illegal, overLimit, most: MAX_TREE_MOVES, ...(notes && { notes }), ...(unread && { unread }) };
  return {
    ...{ rule, size, moves, players, position, result },
    ...(setup > 0 && { setup }),
    ...(tree && { tree }),
    ...((illegal || overLimit || notes || unread) && { leftOut }),
    ...(declared && !result && { declared }),
  };
}

/** Only a position's last move is looked at for a result. */
function hidesFive(rule: Rule, size: number, stones: readonly Move[]): boolean {
  const { board, result } = positionOf(rule, size, stones);
  return (
    !result && stones.some((stone, index) => isPoint(stone) && winningLine(rule, board, stone, colorOfMove(index)))
  );
}

function moveName(move: Move): string {
  if (move === 'pass') return move;
  const hasName = move.x >= 0 && move.x < 26 && move.y >= -1;
  return hasName ? pointName(move) : '?';
}
