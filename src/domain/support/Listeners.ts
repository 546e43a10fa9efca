import { checkFunction } from './errors.js';

/** The listeners of one object. */
export class Listeners {
  readonly #entries = new Set<{ listener: () => void }>();

  /** Adds a listener, and returns the function that removes it. */
  add(listener: () => void): () => void {
    checkFunction('A listener', listener);
    const entry = { listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /** Calls these listeners, then the others. If one throws, the rest are still called, and then its error is thrown. */
  notify(...others: Listeners[]): void {
    const errors = [this, ...others].flatMap((group) => group.callEach());
    if (errors.length > 0) throw errors[0];
  }

  /** Returns what the listeners threw. Not a `#` member, as `others` may come from the other module format. */
  private callEach(): unknown[] {
    const errors: unknown[] = [];
    for (const entry of [...this.#entries]) {
      try {
        if (this.#entries.has(entry)) entry.listener();
      } catch (error) {
        errors.push(error);
      }
    }
    return errors;
  }
}
