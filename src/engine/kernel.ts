/* Loads the WebAssembly built from `kernel/`, where each routine is described. There is one for each thread. */
import { readFileSync } from 'node:fs';
import { seededRandom } from './random.js';
import { shapesOf, THREATS } from './shapes.js';

type Address =
  | 'COUNTS'
  | 'HEAD'
  | 'LIKELIHOODS'
  | 'LOGS'
  | 'MOVE_STACK'
  | 'NETWORKS'
  | 'SMALL_LOGS'
  | 'STATE'
  | 'STONES'
  | 'THREAT_TABLE'
  | 'TUNING'
  | 'ZOBRIST';

/** A truth is 0 or 1. */
interface Kernel extends Readonly<Record<Address | 'NETWORK_BYTES' | 'UNIT', { readonly value: number }>> {
  readonly memory: { readonly buffer: ArrayBuffer };
  loadBoard(): void;
  play(cell: number, side: number): void;
  undo(): void;
  passTurn(): void;
  threatAt(cell: number, side: number): number;
  linesMade(cell: number, side: number, leastShape: number): number;
  promise(cell: number, side: number): number;
  isBarred(cell: number, side: number): number;
  findThreat(side: number, threat: number): number;
  winInSight(side: number): number;
  writeEmpty(start: number): number;
  writeNear(start: number): number;
  writeFours(side: number, start: number): number;
  writeBlocks(side: number, start: number): number;
  writeDefences(side: number, start: number): number;
  takeBest(at: number, end: number): number;
  clearPoints(): void;
  takeHead(): void;
  addPoint(index: number, cell: number, ...vectors: number[]): void;
  seeBoard(isCleared: boolean): void;
  evaluate(): number;
  rankMoves(start: number, end: number, keepsAll: boolean): number;
  spend(): number;
  clearTable(slots: number): void;
  storedMove(): number;
  forgetMoves(): void;
  surpriseLimit(depth: number): number;
  searchChild(alpha: number, beta: number, depth: number, reduction: number, ply: number, start: number): number;
}

// The compiler knows WebAssembly only as part of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

export function instantiate<Exports>(file: URL | string, imports: object = {}): Exports {
  return new WebAssembly.Instance(new WebAssembly.Module(readFileSync(file)), imports).exports as Exports;
}

/** What the kernel calls back. `budget.ts` fills it in. */
export const hooks = { checkBudget: (): boolean => false };

export const kernel = instantiate<Kernel>(new URL('./kernel/index.wasm', import.meta.url), {
  host: { shapesOf, checkBudget: (): boolean => hooks.checkBudget() },
});

export const intsAt = (address: Address, length: number): Int32Array =>
  new Int32Array(kernel.memory.buffer, kernel[address].value, length);
export const bytesAt = (address: Address, length: number): Uint8Array =>
  new Uint8Array(kernel.memory.buffer, kernel[address].value, length);

/** In the order of `state.as`. */
const FIELDS = [
  'size',
  'side',
  'rule',
  'barred',
  'barredFours',
  'blockable',
  'empty',
  'played',
  'unsettled',
  'judged',
  'hash',
  'lock',
  'nodes',
  'nextCheck',
  'isOut',
  'noise',
  'seed',
  'isThorough',
] as const;

export const state = {} as Record<(typeof FIELDS)[number], number>;
const fields = intsAt('STATE', FIELDS.length);
FIELDS.forEach((name, at) => {
  Object.defineProperty(state, name, {
    get: (): number => fields[at],
    set: (value: number): void => {
      fields[at] = value;
    },
  });
});

/** One stack of move lists, shared by the searches. */
export const moves = intsAt('MOVE_STACK', 1 << 18);
/** At `side * 16 + threat`: how many cells hold that threat. */
export const counts = intsAt('COUNTS', 32);

function fill(numbers: Int32Array | Uint8Array, valueAt: (at: number) => number): void {
  numbers.set(numbers.map((_, at) => valueAt(at)));
}

const random = seededRandom(1);
fill(intsAt('ZOBRIST', 4096), () => random() * 2 ** 32);
fill(intsAt('LIKELIHOODS', 256), (gap) => 4096 * Math.exp(-gap / 32));
fill(bytesAt('LOGS', 4096), (sum) => Math.round(32 * Math.log(Math.max(1, sum / 32))));
fill(intsAt('SMALL_LOGS', 512), (number) => Math.round(16 * Math.log(Math.max(1, number))));
bytesAt('THREAT_TABLE', THREATS.length).set(THREATS);
