import { setFlagsFromString } from 'node:v8';

/** Nearly all that a start makes is there to stay, and V8 would answer that with 30 MiB of room for new objects. */
export function keepHeapSmallForStart(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** That room may now grow with the load. Left alone, a busy process keeps up to three times its live heap as garbage. */
export function tuneHeapForServing(): void {
  setFlagsFromString('--semi-space-growth-factor=2');
  setFlagsFromString('--heap-growing-percent=50');
}
