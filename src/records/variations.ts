import { joinNotes, type Move, type MoveTree, type Note, type Rule, sameMove, treeOfLine } from '../rules/index.js';
import { Trail } from './trail.js';
import type { Draft, Score } from './types.js';

/** A score's main line with all its variations. */
export const treeOf = ({ tree, moves }: Pick<Score, 'tree' | 'moves'>): MoveTree => tree ?? treeOfLine(moves);

interface Growing {
  readonly data: Move;
  children: Growing[];
  note?: Note;
}

/** In halves, since a file may come back to one position thousands of times. */
function joinAll(notes: readonly Note[]): Note | undefined {
  const half = notes.length >> 1;
  return half === 0 ? notes[0] : joinNotes(joinAll(notes.slice(0, half)), joinAll(notes.slice(half)));
}

/**
 * The tree of a draft whose main line is legal. A bad move in a variation costs only its branch. A barred move is
 * kept, since studies show it as the end of a line.
 */
export function judgeVariations(rule: Rule, draft: Draft, endsBarred: boolean): { tree?: MoveTree; illegal: number } {
  const { steps = [], notes = [], setup = 0 } = draft;
  if (steps.length === 0 && !notes.some(Boolean)) return { illegal: 0 };
  const trail = new Trail(rule, draft.size);
  const root: Omit<Growing, 'data'> = { children: [] };
  const path = [root];
  let added = 0;
  const said = new Map<typeof root, Note[]>();
  const annotate = (note?: Note): void => {
    const node = path[path.length - 1];
    if (note && !said.get(node)?.push(note)) said.set(node, [note]);
  };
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
  for (let index = 0; index <= draft.moves.length; index++) {
    // Whatever is said of the setup's stones is said of the position that they make.
    if (index >= setup) notes.slice(index === setup ? 0 : index, index + 1).forEach(annotate);
    else trail.reopen();
    if (index < draft.moves.length) follow(draft.moves[index]);
  }

  let illegal = 0;
  let isAfterBar = endsBarred;
  for (const { depth, move, note } of steps) {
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
      annotate(note);
      isAfterBar = cause !== null;
    }
  }
  for (const [node, own] of said) node.note = joinAll(own);
  return { tree: added > draft.moves.length || said.size > 0 ? root : undefined, illegal };
}
