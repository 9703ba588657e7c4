import { threatsIn } from '../../../match/index.js';
import { type BoardView, type Theme, viewOf } from '../../../render/view.js';
import { barredPoints, isPoint, type Point, type Position, stoneAt } from '../../../rules/index.js';
import type { AdviceView } from '../../protocol.js';
import { notesIn, sameLine, sceneOf } from '../scene.js';
import type { State } from '../state.js';

export interface Marks extends BoardView {
  readonly theme: Theme;
  /** The engine's best moves, the best first, with each one's chance of winning. */
  readonly advised: readonly { readonly point: Point; readonly chance: number }[];
}

/** The engine's answer, while the position that it was asked about is on the board. */
export function adviceIn(state: State): AdviceView | null {
  const { advice } = state;
  return advice && advice !== 'thinking' && sameLine(advice.line, sceneOf(state).position.moves) ? advice : null;
}

/** The stones that a review opens with, while they are all on the board. */
function reviewedStones({ review }: State, { board }: Position): Point[] {
  const shape = typeof review === 'object' ? review?.moment?.shape : undefined;
  const stones = shape?.lines.flat() ?? [];
  return stones.every((stone) => stoneAt(board, stone) === shape?.color) ? stones : [];
}

export function marksOf(state: State, { theme, numbers }: { theme: Theme; numbers: boolean }): Marks {
  const { game, position, parting, setup, isRunning, isBehind, isOurTurn } = sceneOf(state);
  const { moves } = position;
  const stage = isRunning && !isBehind ? game?.stage : null;
  // A variation's stones are numbered from where it leaves the main line.
  const numbersFrom = numbers ? setup : (parting ?? undefined);
  const findings = typeof state.review === 'object' && parting === null ? (state.review?.findings ?? []) : [];
  const better = findings.flatMap(({ after, better }) => (after === moves.length && better ? [better] : []));
  const hinted = isOurTurn && !isBehind ? (state.hint?.acts ?? []) : [];
  return {
    ...viewOf(position, { numbersFrom, setup }),
    theme,
    barred: barredPoints(position).map(({ point }) => point),
    area: (stage?.kind === 'place' && stage.area) || undefined,
    offered: stage && 'offered' in stage ? stage.offered : undefined,
    threats:
      isRunning && state.welcome?.showsThreats
        ? threatsIn(position).flatMap(({ stones }) => stones)
        : reviewedStones(state, position),
    // The engine's figures stand alone, so that neither is taken for the other.
    marks: adviceIn(state) ? [] : notesIn(state)?.note?.marks,
    highlights: [...better, ...hinted].filter(isPoint),
    advised:
      adviceIn(state)?.moves.flatMap(({ move, chance }) => (isPoint(move) ? [{ point: move, chance }] : [])) ?? [],
  };
}
