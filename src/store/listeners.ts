import type { Change } from './driver.js';

export class Listeners {
  readonly #listeners = new Set<(change: Change) => void>();

  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tell(change: Change): void {
    // Each in a promise of its own, so that one that throws fails neither the write nor the others.
    for (const listener of this.#listeners) void Promise.resolve(change).then(listener);
  }
}
