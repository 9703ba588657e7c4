// What both the kernel and its caller read and write. `kernel.ts` lists the same fields.

@unmanaged class State {
  size: i32;
  // Sides are 0 (Black) and 1 (White).
  side: i32;
  rule: i32;
  // A bit for each side that has barred points, and for each that may not make two fours.
  barred: i32;
  barredFours: i32;
  blockable: i32;
  empty: i32;
  played: i32;
  // The last move's cell, until the lines and threats have taken it in.
  unsettled: i32;
  // How many of the moves played the network has seen.
  judged: i32;
  hash: i32;
  lock: i32;
  nodes: i32;
  nextCheck: i32;
  isOut: i32;
  // As in `SearchOptions`.
  noise: i32;
  seed: i32;
  isThorough: i32;
}

export const STATE = memory.data(offsetof<State>(), 64);
export const state = changetype<State>(STATE);

// Moves `nextCheck` on, or sets `isOut`.
@external('host', 'checkBudget') declare function checkBudget(): bool;

// Counts a node, and says whether the budget has run out.
@inline export function spend(): bool {
  return ++state.nodes >= state.nextCheck && checkBudget();
}
