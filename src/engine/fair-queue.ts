/** A queue in which owners take turns. */
export class FairQueue<Item extends { readonly owner: string }> {
  readonly #byOwner = new Map<string, Item[]>();

  get items(): Item[] {
    return [...this.#byOwner.values()].flat();
  }

  /** The newest item of the owner who has most. */
  get greediest(): Item | undefined {
    return [...this.#byOwner.values()]
      .sort((a, b) => a.length - b.length)
      .at(-1)
      ?.at(-1);
  }

  add(item: Item, where: 'first' | 'last' = 'last'): void {
    const others = this.#byOwner.get(item.owner) ?? [];
    this.#byOwner.set(item.owner, where === 'first' ? [item, ...others] : [...others, item]);
  }

  take(): Item | undefined {
    for (const [owner, [item, ...rest]] of this.#byOwner) {
      this.#byOwner.delete(owner);
      if (rest.length > 0) this.#byOwner.set(owner, rest);
      return item;
    }
    return undefined;
  }

  remove(item: Item): void {
    const rest = this.#byOwner.get(item.owner)?.filter((other) => other !== item) ?? [];
    if (rest.length > 0) this.#byOwner.set(item.owner, rest);
    else this.#byOwner.delete(item.owner);
  }
}
