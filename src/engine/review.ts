import {
  type Color,
  colorOfMove,
  isRefusal,
  type Move,
  type Position,
  playMove,
  positionOf,
  sameMove,
} from '../rules/index.js';
import { analyse } from './advice.js';
import { type Budget, shareOf } from './budget.js';
import type { PositionRequest } from './positions.js';
import { LONGEST_WIN, type Proof, solve } from './solver.js';

/** Of an unfinished position. */
export interface AppraiseRequest extends PositionRequest {
  /** What was played there, if anything. */
  readonly played?: Move;
  readonly budget: Required<Budget>;
}

/** One position of a game, from the side to move. */
export interface Appraisal {
  readonly chance: number;
  /** The engine's move, where that is not the one played and is not known to lose. */
  readonly better: Move | null;
  /** A proved win, up to its five. */
  readonly win: readonly Move[] | null;
  /** Where there is a win, whether the move played also wins by threats. */
  readonly kept: Proof['verdict'] | null;
}

/** A `line` is a proved win. It starts from the position after the game's first `after` moves. */
export type Finding =
  /** The next move passed this win up. */
  | { readonly kind: 'missed'; readonly after: number; readonly line: readonly Move[] }
  /** The record stops with this win still to play. */
  | { readonly kind: 'unplayed'; readonly after: number; readonly line: readonly Move[] }
  /** Move number `after` lost. With no line, that is the engine's estimate. */
  | {
      readonly kind: 'lost';
      readonly after: number;
      readonly line: readonly Move[] | null;
      readonly better: Move | null;
    };

export interface Review {
  /** Black's chance at the start, and after each move. */
  readonly chances: readonly number[];
  /** In the order of the game. */
  readonly findings: readonly Finding[];
}

/** A side's chance: from `IN_THE_GAME` up it is not losing, below `LOSING` it is, and below `HOPELESS` it has lost. */
const IN_THE_GAME = 0.35;
const LOSING = 0.15;
const HOPELESS = 0.03;

export function appraise({ rule, size, moves, played, budget }: AppraiseRequest): Appraisal {
  const position = positionOf(rule, size, moves);
  const { score, best, proof } = analyse(position, budget);
  const isOther = best !== null && (played === undefined || !sameMove(best, played));
  if (proof.verdict === 'proven') {
    const kept = played && isOther ? winAfter(position, played, position.toMove, shareOf(budget, 2)) : 'proven';
    return { chance: 1, better: isOther ? best : null, win: proof.line, kept };
  }
  const opponent = colorOfMove(moves.length + 1);
  const isBetter = isOther && score > 0 && winAfter(position, best, opponent, shareOf(budget, 4)) !== 'proven';
  return { chance: score, better: isBetter ? best : null, win: null, kept: null };
}

function winAfter(position: Position, move: Move, attacker: Color, budget: Required<Budget>): Proof['verdict'] {
  const next = playMove(position, move);
  if (isRefusal(next)) return 'refuted';
  if (next.result) return next.result.winner === attacker ? 'proven' : 'refuted';
  return solve(next, { ...budget, threats: 'threes', moves: LONGEST_WIN, attacker }).verdict;
}

/**
 * Sums up a game from the appraisal of each position in turn, after the `given` moves that nobody played. `ending` is
 * Black's score where the board decided the game, and the last position then has no appraisal.
 */
export function reviewOf(appraisals: readonly Appraisal[], ending: number | null, given = 0): Review {
  // Black's chance at a position becomes that of the side to move, and the other way round.
  const turned = (chance: number, at: number): number => ((given + at) % 2 === 0 ? chance : 1 - chance);
  const chances = withHindsight(appraisals, ending === null ? null : turned(ending, appraisals.length));
  const last = chances.length - 1;
  const wins = appraisals.flatMap(({ win, kept }, after): Finding[] => {
    if (!win) return [];
    if (after === last) return [{ kind: 'unplayed', after, line: win }];
    // A quiet move can win too, and one that the solver could not decide may.
    const winsAgain = Boolean(appraisals[after + 2]?.win) || after + 2 > last;
    const isStillWon = winsAgain && chances[after + 1] < HOPELESS;
    const isMissed = kept === 'refuted' ? !isStillWon : kept === 'out-of-budget' && chances[after + 1] >= LOSING;
    return isMissed ? [{ kind: 'missed', after, line: win }] : [];
  });
  const lost = losingMove(appraisals, chances);
  const forBlack = chances.map((chance, at) => Math.round(turned(chance, at) * 1000) / 1000);
  const findings = [...(lost ? [lost] : []), ...wins].sort((a, b) => a.after - b.after);
  return {
    chances: [...Array<number>(given).fill(forBlack[0]), ...forBlack],
    findings: findings.map((finding) => ({ ...finding, after: given + finding.after })),
  };
}

/** Each position's chance for the side to move, corrected by what later positions showed. */
function withHindsight(appraisals: readonly Appraisal[], ending: number | null): number[] {
  const chances = appraisals.map(({ chance }, at) => (appraisals[at - 1]?.kept === 'proven' ? 0 : chance));
  if (ending !== null) chances.push(ending);
  for (let at = chances.length - 2; at >= 0; at--) {
    const { win, better } = appraisals[at];
    if (win || appraisals[at - 1]?.kept === 'proven') continue;
    const asPlayed = 1 - chances[at + 1];
    chances[at] = better ? Math.max(chances[at], asPlayed) : asPlayed;
  }
  return chances;
}

/** Of the loser's moves since they were last in the game: the one that turned hope into a sure loss, or the worst. */
function losingMove(appraisals: readonly Appraisal[], chances: readonly number[]): Finding | null {
  const last = chances.length - 1;
  if (Math.min(chances[last], 1 - chances[last]) >= LOSING) return null;
  const drop = (at: number): number => chances[at] - (1 - chances[at + 1]);
  let worst: number | null = null;
  for (let at = chances[last] < LOSING ? last - 2 : last - 1; at >= 0; at -= 2) {
    const isFatal = chances[at] >= HOPELESS && chances[at + 1] === 1 && worst === null;
    if (chances[at] >= HOPELESS && (worst === null || drop(at) > drop(worst))) worst = at;
    if (isFatal || chances[at] >= IN_THE_GAME) break;
  }
  if (worst === null) return null;
  return { kind: 'lost', after: worst + 1, line: appraisals[worst + 1]?.win ?? null, better: appraisals[worst].better };
}
