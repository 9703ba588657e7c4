/** A queue that serves first whoever has used the least time. */
export class FairQueue<Item extends { readonly owner: string }> {
  #items: Item[] = [];
  /** How many milliseconds more than the least served each owner has had. */
  readonly #used = new Map<string, number>();

  /** Oldest first. */
  get items(): readonly Item[] {
    return this.#items;
  }

  add(item: Item): void {
    this.#items.push(item);
  }

  remove(item: Item): void {
    this.#items = this.#items.filter((other) => other !== item);
  }

  charge(owner: string, ms: number): void {
    this.#used.set(owner, (this.#used.get(owner) ?? 0) + ms);
  }

  /** An item's head start is taken off its owner's time. Among equals, the oldest goes first. */
  take(headStartOf: (item: Item) => number): Item | undefined {
    const usedBy = ({ owner }: Item): number => this.#used.get(owner) ?? 0;
    // Time that nobody else wanted is held against no one.
    const least = Math.min(...this.#items.map(usedBy));
    for (const [owner, ms] of this.#used) {
      if (ms > least) this.#used.set(owner, ms - least);
      else this.#used.delete(owner);
    }
    const ranks = this.#items.map((item) => usedBy(item) - headStartOf(item));
    return this.#items.splice(ranks.indexOf(Math.min(...ranks)), 1)[0];
  }
}
