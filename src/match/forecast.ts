// Moves that a player tries in private, and the conditional moves made of them. None of this is part of a `Match`.
import {
  branchAt,
  EMPTY_TREE,
  type Game,
  gameOf,
  type Line,
  type Move,
  type MoveTree,
  mergeTrees,
  treeOfLine,
} from '../rules/index.js';
import { gameIn } from './match.js';
import { isSlow } from './time-control.js';
import { isAgainstComputer, type Match, type Terms } from './types.js';

export const FORECAST_LIMITS = { triedMoves: 200, lines: 10, answersInLine: 10 } as const;

/** One player's, in one game. Both trees start at the game's present position. */
export interface Forecast {
  /** At each fork, the move that was tried last comes first. */
  readonly tried: MoveTree;
  /** What is played for them: one answer to each of the opponent's moves. */
  readonly saved: MoveTree;
  /** Its latest answers, since the player last acted in person. */
  readonly played: readonly Move[];
}

export const NO_FORECAST: Forecast = { tried: EMPTY_TREE, saved: EMPTY_TREE, played: [] };

export const allowsForecasts = (terms: Terms): boolean => isSlow(terms.time) && !isAgainstComputer(terms);

/** Until then seats and colours can change, so a line does not say whose each move is. */
export const isPastOpening = (match: Match): boolean => gameIn(match).stage?.kind === 'play';

/** The game after a legal tried line. An opening's steps are left out, and the colours simply take turns. */
export function triedGame(match: Match, line: Line): Game {
  return gameOf({ ...match.terms.variant, opening: 'free' }, [...gameIn(match).position.moves, ...line]);
}

export const withTried = (tried: MoveTree, line: Line): MoveTree => mergeTrees(treeOfLine(line), tried);

/** Each move of the opponent's that has an answer, with the answer that was tried last. */
function answersIn({ children }: MoveTree): MoveTree {
  const answered = children.filter((theirs) => theirs.children.length > 0);
  return { children: answered.map((theirs) => ({ data: theirs.data, ...fromOwnMove(theirs) })) };
}

const fromOwnMove = ({ children }: MoveTree): MoveTree => ({
  children: children.slice(0, 1).map((own) => ({ data: own.data, ...answersIn(own) })),
});

/** What there is to save of the tried lines. On the player's own turn it starts with the move that they are to play. */
export function toSave(tried: MoveTree, isOwnTurn: boolean): MoveTree {
  if (!isOwnTurn) return answersIn(tried);
  const tree = fromOwnMove(tried);
  return tree.children[0]?.children.length ? tree : EMPTY_TREE;
}

/** From the start to each end. */
export function linesOf({ children }: MoveTree): Line[] {
  return children.flatMap((node) =>
    (node.children.length > 0 ? linesOf(node) : [[]]).map((rest) => [node.data, ...rest]),
  );
}

export interface ForecastLimitRefusal {
  readonly refused: 'too-many-tried' | 'forecast-too-wide' | 'forecast-too-long';
  readonly most: number;
}

export function checkLimits(saved: MoveTree): ForecastLimitRefusal | null {
  const { lines: most, answersInLine } = FORECAST_LIMITS;
  const lines = linesOf(saved);
  if (lines.length > most) return { refused: 'forecast-too-wide', most };
  const isTooLong = lines.some(({ length }) => Math.floor(length / 2) > answersInLine);
  return isTooLong ? { refused: 'forecast-too-long', most: answersInLine } : null;
}

/** What is left of it once these moves have been played in the game. */
export function afterMoves({ tried, saved, played }: Forecast, moves: Line): Forecast {
  return { tried: branchAt(tried, moves) ?? EMPTY_TREE, saved: branchAt(saved, moves) ?? EMPTY_TREE, played };
}
