/** The listeners of one object. */
export class Listeners {
  readonly #entries = new Set<{ listener: () => void }>();

  /** Adds a listener, and returns the function that removes it. */
  add(listener: () => void): () => void {
    const entry = { listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /** Calls these listeners, then the others. One that throws is heard of only after the rest have been told. */
  notify(...others: Listeners[]): void {
    const errors: unknown[] = [];
    for (const group of [this, ...others]) {
      for (const entry of [...group.#entries]) {
        try {
          if (group.#entries.has(entry)) entry.listener();
        } catch (error) {
          errors.push(error);
        }
      }
    }
    if (errors.length > 0) throw errors[0];
  }
}
