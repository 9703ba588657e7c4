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

const spent = { nodes: 0, nextCheck: 0, isOut: false };
let mostNodes = 0;
let deadline = 0;
let isCalledOff = (): boolean => false;

/** Ends every search on this thread early while `check` says so. */
export function callOffWhen(check: () => boolean): void {
  isCalledOff = check;
}

function begin({ nodes = Infinity, ms = Infinity }: Budget): void {
  Object.assign(spent, { nodes: 0, nextCheck: 0, isOut: false });
  mostNodes = nodes;
  deadline = performance.now() + ms;
}

function check(): boolean {
  spent.isOut ||= spent.nodes > mostNodes || performance.now() >= deadline || isCalledOff();
  if (!spent.isOut) spent.nextCheck = Math.min(spent.nodes + NODES_BETWEEN_CHECKS, mostNodes + 1) | 0;
  return spent.isOut;
}

/** Counts a node, and says whether the budget has run out. */
const spend = (): boolean => ++spent.nodes >= spent.nextCheck && check();

export const meter = { spent, begin, spend };
