// Puts a review's findings in a player's words: which shape a move left standing, allowed or missed.
import type { Finding } from '../../engine/review.js';
import type { Score } from '../../records/index.js';
import { decides, type Move, type MoveShapes, type NamedShape, positionOf, shapesOfMove } from '../../rules/index.js';

export interface Moment {
  readonly how: 'left' | 'allowed' | 'missed';
  /** How many moves lead to the position where another move was needed. */
  readonly after: number;
  readonly shape: NamedShape;
  /** The moves from there to a position that shows the shape. */
  readonly line: readonly Move[];
}

const shapesAt = ({ rule, size }: Score, moves: readonly Move[], index: number): MoveShapes =>
  shapesOfMove(positionOf(rule, size, moves.slice(0, index)), moves[index]);

/** The first shape that decides the game for the attacker, who moves second in `line` unless it is their missed win. */
function decidingMoment(game: Score, how: 'allowed' | 'missed', after: number, line: readonly Move[]): Moment | null {
  const moves = [...game.moves.slice(0, after), ...line];
  for (let index = how === 'missed' ? 0 : 1; index < line.length; index += 2) {
    const { made } = shapesAt(game, moves, after + index);
    if (made && decides(made)) return { how, after, shape: made, line: line.slice(0, index + 1) };
  }
  return null;
}

function leftMoment(game: Score, after: number): Moment | null {
  const { left } = shapesAt(game, game.moves, after);
  return left && { how: 'left', after, shape: left, line: [game.moves[after]] };
}

export function momentOf(game: Score, { kind, after, line }: Finding): Moment | null {
  if (kind === 'unplayed') return null;
  if (kind === 'missed') return decidingMoment(game, 'missed', after, line);
  const played = game.moves[after - 1];
  return leftMoment(game, after - 1) ?? decidingMoment(game, 'allowed', after - 1, [played, ...(line ?? [])]);
}

/**
 * The one thing to learn from the game. The engine may date a beginner's loss from a quiet move, long before they
 * overlooked a plain three or four, and that oversight teaches more.
 */
export function mainMomentOf(game: Score, findings: readonly Finding[]): Moment | null {
  const lost = findings.find(({ kind }) => kind === 'lost');
  if (!lost) return findings.map((finding) => momentOf(game, finding)).find(Boolean) ?? null;
  let allowed: Moment | null = null;
  for (let after = lost.after - 1; after < game.moves.length && !allowed; after += 2) {
    const left = leftMoment(game, after);
    if (left) return left;
    allowed = decidingMoment(game, 'allowed', after, game.moves.slice(after, after + 2));
  }
  return momentOf(game, lost) ?? allowed;
}
