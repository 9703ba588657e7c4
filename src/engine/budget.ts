import { hooks, state } from './kernel.js';

/** How much a search may spend. Limited by nodes alone, it gives the same answer on any machine. */
export interface Budget {
  readonly nodes?: number;
  readonly ms?: number;
}

export const shareOf = ({ nodes = Infinity, ms = Infinity }: Budget, parts: number): Required<Budget> => ({
  nodes: nodes / parts,
  ms: ms / parts,
});

const NODES_BETWEEN_CHECKS = 256;
/** The kernel counts in 32 bits. */
const MOST_NODES = 2e9;

let mostNodes = 0;
let deadline = 0;
let isCalledOff = (): boolean => false;

/** Ends every search on this thread early while `check` says so. */
export function callOffWhen(check: () => boolean): void {
  isCalledOff = check;
}

/** Starts counting `state.nodes`. `state.isOut` is set once the budget is spent. */
export function beginBudget({ nodes = Infinity, ms = Infinity }: Budget): void {
  Object.assign(state, { nodes: 0, nextCheck: 0, isOut: 0 });
  mostNodes = Math.min(nodes, MOST_NODES);
  deadline = performance.now() + ms;
}

hooks.checkBudget = (): boolean => {
  if (state.isOut || state.nodes > mostNodes || performance.now() >= deadline || isCalledOff()) state.isOut = 1;
  else state.nextCheck = Math.min(state.nodes + NODES_BETWEEN_CHECKS, mostNodes + 1);
  return state.isOut === 1;
};
