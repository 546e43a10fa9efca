import { useSyncExternalStore } from 'react';
import { Listeners } from '../../domain/support/Listeners.js';

/** One value that the whole page shares. It is held in memory, so a reload forgets it. */
export class Store<T> {
  readonly #listeners = new Listeners();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  readonly get = (): T => this.#value;
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** Replaces the value, and tells the listeners. */
  set(value: T): void {
    this.#value = value;
    this.#listeners.notify();
  }
}

/** A store's value, kept up to date. */
export function useStore<T>(store: Store<T>): T {
  return useSyncExternalStore(store.subscribe, store.get);
}
