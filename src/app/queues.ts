/** Runs the work of each key one piece after another, whether or not the last piece failed. */
export class Queues {
  readonly #last = new Map<string, Promise<unknown>>();

  run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const turn = (this.#last.get(key)?.then(work, work) ?? work()).finally(() => {
      if (this.#last.get(key) === turn) this.#last.delete(key);
    });
    this.#last.set(key, turn);
    return turn;
  }

  /** Resolves once the work that the key has been given so far has ended. */
  async drain(key: string): Promise<void> {
    await Promise.allSettled([this.#last.get(key)]);
  }
}
