// The kernel allocates nothing. Small arrays are static data, and the large ones lie above them, at these addresses.

// Reads as an array, with no bounds checks.
@unmanaged export class Numbers<T> {
  @inline @operator('[]') get(at: i32): T {
    return load<T>(changetype<usize>(this) + (<usize>at << alignof<T>()));
  }
  @inline @operator('[]=') set(at: i32, value: T): void {
    store<T>(changetype<usize>(this) + (<usize>at << alignof<T>()), value);
  }
}

export type Ints = Numbers<i32>;
export type Bytes = Numbers<u8>;

const MIB: usize = 1 << 20;

// For each line key, its shapes as `shapes.ts` gives them, or 0 until first needed.
export const KNOWN_SHAPES = MIB;
export const LINE_CACHE = KNOWN_SHAPES + 5 * MIB;
export const MOVE_STACK = LINE_CACHE + MIB;
export const RANK_CACHE = MOVE_STACK + MIB;
export const SLOTS = RANK_CACHE + 4 * MIB;
export const RECORDS = SLOTS + 16 * MIB;
// Five MiB for each rule set's network. A page costs nothing until it is used.
export const NETWORKS = RECORDS + 3 * MIB;
export const NETWORK_BYTES: usize = 5 * MIB;
