import { setFlagsFromString } from 'node:v8';

/** Each of these keeps about 25 MiB off the start's peak. */
export function tuneForStarting(): void {
  // Nearly all that a start makes is there to stay, which V8 would answer with ever more room for new objects.
  setFlagsFromString('--semi-space-growth-factor=1');
  // The HTTP parser is WebAssembly, which V8 would optimise after a few requests. This puts that off.
  setFlagsFromString('--wasm-tiering-budget=2000000000');
}

/** For once the first request has loaded that parser, and before any engine starts. */
export function tuneForServing(): void {
  // Twice V8's own, so that a busy bot soon has the room that it was denied.
  setFlagsFromString('--semi-space-growth-factor=4');
  // As Node 20 has it.
  setFlagsFromString('--wasm-tiering-budget=1800000');
  // Left alone, a busy process keeps up to three times its live heap as garbage.
  setFlagsFromString('--heap-growing-percent=50');
}
