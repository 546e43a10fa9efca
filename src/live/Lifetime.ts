import { Listeners } from '../domain/support/Listeners.js';

type Subscribe = (listener: () => void) => () => void;

/** Lasts until it is ended, and then fails whatever still waits on it. An `AbortSignal` would warn of over ten listeners. */
export class Lifetime {
  readonly #listeners = new Listeners();
  #ending?: { readonly reason: unknown };

  /** Ends it. Only the first reason counts. */
  end(reason: unknown): void {
    if (this.#ending) return;
    this.#ending = { reason };
    this.#listeners.notify();
  }

  /** Throws the reason, if it has ended. */
  check(): void {
    if (this.#ending) throw this.#ending.reason;
  }

  /** Calls the listener when it ends, or at once if it has. Returns the function that unsubscribes it. */
  onEnd(listener: (reason: unknown) => void): () => void {
    if (this.#ending) listener(this.#ending.reason);
    return this.#listeners.add(() => listener(this.#ending!.reason));
  }

  /** Waits for a promise, but fails if this ends first. */
  during<T>(promise: Promise<T>): Promise<T> {
    let stop: () => void;
    return new Promise<T>((resolve, reject) => {
      promise.then(resolve, reject);
      // A promise that has settled already comes first.
      stop = this.onEnd((reason) => queueMicrotask(() => reject(reason)));
    }).finally(() => stop());
  }

  /** Waits until `read` gives something other than undefined, or throws. It is tried now, and after each change. */
  waitFor<T>(subscribe: Subscribe, read: () => T | undefined): Promise<T> {
    let stop: () => void;
    const found = new Promise<T>((resolve, reject) => {
      function look(): void {
        try {
          const value = read();
          if (value !== undefined) resolve(value);
        } catch (error) {
          reject(error);
        }
      }
      stop = subscribe(look);
      look();
    });
    return this.during(found).finally(() => stop());
  }
}
