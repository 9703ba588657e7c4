import {
  colorOfMove,
  isRefusal,
  type Move,
  otherColor,
  pointName,
  positionOf,
  RULE_SETS,
  type Rule,
} from '../rules/index.js';
import { Trail } from './trail.js';
import type { Draft, Fault, GameRecord } from './types.js';
import { judgeVariations } from './variations.js';

/** A draft that names no rule gets the likeliest of those that allow the most, or the fault under the likeliest. */
export function judge(draft: Draft, override?: Rule): GameRecord | Fault {
  const rule = override ?? draft.rule;
  if (rule) return judgeUnder(rule, draft);
  const [likeliest, ...others] = draft.guesses ?? ['freestyle'];
  let best = judgeUnder(likeliest, draft);
  for (const other of others) {
    const verdict = faultsOf(best) > 0 ? judgeUnder(other, draft) : best;
    if (faultsOf(verdict) < faultsOf(best)) best = verdict;
  }
  return isRefusal(best) ? best : { ...best, isRuleGuessed: true };
}

const faultsOf = (verdict: GameRecord | Fault): number =>
  isRefusal(verdict) ? Number.POSITIVE_INFINITY : (verdict.leftOut?.illegal ?? 0);

function judgeUnder(rule: Rule, draft: Draft): GameRecord | Fault {
  const { size, moves, players = {}, setup = 0, declared } = draft;
  const { sizes } = RULE_SETS[rule];
  if (!sizes.includes(size)) return { refused: 'rule-size', rule, size, needs: sizes[0] };

  const trail = new Trail(rule, size);
  let barred: GameRecord['result'] = null;
  for (const [index, move] of moves.entries()) {
    const cause = trail.check(move);
    const opponent = otherColor(colorOfMove(index));
    if (cause?.refused === 'barred' && (index < setup || index === moves.length - 1)) {
      if (index >= setup) barred = { winner: opponent, by: 'barred', bar: cause.bar };
    } else if (cause?.refused === 'no-pass' && index === setup - 1) {
      return cause.why === 'rule' ? { refused: 'side-to-move', color: opponent, rule } : { refused: 'setup-stones' };
    } else if (cause) {
      return { refused: 'illegal-move', number: index + 1, text: moveName(move), rule, cause };
    }
    trail.play(move);
  }
  const position = positionOf(rule, size, moves);
  const result = barred ?? position.result;
  const variations = judgeVariations(rule, draft, barred !== null);
  return { rule, size, moves, players, position, result, ...variations, ...(declared && !result && { declared }) };
}

function moveName(move: Move): string {
  if (move === 'pass') return move;
  const hasName = move.x >= 0 && move.x < 26 && move.y >= -1;
  return hasName ? pointName(move) : '?';
}
