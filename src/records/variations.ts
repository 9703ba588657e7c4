import { type Move, type MoveTree, type Rule, sameMove, treeOfLine } from '../rules/index.js';
import { Trail } from './trail.js';
import { type Draft, type GameRecord, MAX_TREE_MOVES, type Score } from './types.js';

/** A score's main line with all its variations. */
export const treeOf = ({ tree, moves }: Pick<Score, 'tree' | 'moves'>): MoveTree => tree ?? treeOfLine(moves);

interface Growing {
  readonly data: Move;
  children: Growing[];
}

/**
 * The tree of a draft whose main line is legal. A bad move in a variation costs only its branch. A barred move is
 * kept, since studies show it as the end of a line.
 */
export function judgeVariations(rule: Rule, draft: Draft, endsBarred: boolean): Pick<GameRecord, 'tree' | 'leftOut'> {
  const { steps = [], overLimit = 0 } = draft.variations ?? {};
  if (steps.length === 0) return {};
  const trail = new Trail(rule, draft.size);
  const root: { children: Growing[] } = { children: [] };
  const path = [root];
  let added = 0;
  const follow = (move: Move): void => {
    const parent = path[path.length - 1];
    let node = parent.children.find(({ data }) => sameMove(data, move));
    if (!node) {
      node = { data: move, children: [] };
      // Most nodes have one child, and `push` would leave room for seventeen.
      if (parent.children.length === 0) parent.children = [node];
      else parent.children.push(node);
      added++;
    }
    path.push(node);
    trail.play(move);
  };
  draft.moves.forEach(follow);

  let illegal = 0;
  let isAfterBar = endsBarred;
  for (const { depth, move } of steps) {
    if (depth < path.length - 1) {
      path.length = depth + 1;
      trail.backTo(depth);
      isAfterBar = false;
    }
    const isReachable = depth === path.length - 1 && !isAfterBar;
    const cause = move && isReachable ? trail.check(move) : null;
    if (!move || !isReachable || (cause && cause.refused !== 'barred')) illegal++;
    else {
      follow(move);
      isAfterBar = cause !== null;
    }
  }
  return {
    ...(added > draft.moves.length && { tree: root }),
    ...(illegal + overLimit > 0 && { leftOut: { illegal, overLimit, most: MAX_TREE_MOVES } }),
  };
}
