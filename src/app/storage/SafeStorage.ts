import { Listeners } from '../../domain/support/Listeners.js';
import { phrase } from '../../domain/support/phrase.js';
import { dismissNotice, raiseNotice, renewNotice } from '../shell/notices.js';
import { hasBeenWiped } from './wipe.js';

const BLOCKED = phrase(
  'This browser blocks storage. You can play, but nothing is kept once you leave the page.',
);
const FULL = phrase(
  'Storage is full. You can play, but new moves are not kept once you leave the page. Nothing has been removed: the Logbook can export your games and make room.',
);

const listeners = new Listeners();
let revision = 0;
let isTelling = false;

/** Calls the listener soon after this tab or another has changed anything that is stored. */
export const subscribeToStorage = (listener: () => void): (() => void) => listeners.add(listener);

/** A number that rises with every such change. */
export const storageRevision = (): number => revision;

/** Tells the listeners of changes at once, without waiting for the microtask that `changed` queues. */
export function announceChanges(): void {
  isTelling = false;
  listeners.notify();
}

/** Tells the listeners once for a run of changes, and never in the middle of a render. */
function changed(): void {
  revision++;
  if (!isTelling) queueMicrotask(() => isTelling && announceChanges());
  isTelling = true;
}

/** The browser's storage, made to never fail: what it will not take is held in memory for this visit. */
export class SafeStorage {
  readonly #prefix: string;
  readonly #open: () => Storage;
  /** Null marks a value removed. */
  readonly #held = new Map<string, string | null>();
  /** Keys whose stored text must stay as it is. */
  readonly #protected = new Set<string>();
  #isFull = false;

  constructor(prefix: string, open: () => Storage = () => localStorage) {
    this.#open = open;
    this.#prefix = prefix;
    addEventListener('storage', () => {
      if (hasBeenWiped()) return;
      if (this.#isFull) this.#storeHeld(); // the other tab may have made room
      changed();
    });
  }

  /** Whether the browser has taken all that it was given. */
  get hasStoredAll(): boolean {
    return [...this.#held.keys()].every((key) => this.#protected.has(key));
  }

  get(key: string): string | null {
    const held = this.#held.get(key);
    return held !== undefined ? held : this.#stored(key);
  }

  /** Stores a value, or with null removes it. Says whether the browser took it. */
  set(key: string, text: string | null): boolean {
    if (text !== null && text === this.get(key)) return !this.#held.has(key);
    const wasHeld = this.#held.has(key);
    this.#held.set(key, text);
    const stored = this.#store(key);
    if (stored) this.#storeHeld();
    // Warn again for each new key that does not fit, but not for each change to a key that is already held.
    else if (this.#isFull && !wasHeld && !this.#protected.has(key)) renewNotice(FULL);
    changed();
    return stored;
  }

  /**
   * Hides a stored value for this visit, and keeps it from being overwritten: whatever is set under its key stays
   * in memory.
   */
  protect(key: string): void {
    this.#protected.add(key);
    this.set(key, null);
  }

  /** Whether a stored value is hidden by `protect`. */
  isProtected(key: string): boolean {
    return this.#protected.has(key);
  }

  /** The keys that begin with this. */
  keys(start: string): string[] {
    return this.#allKeys().filter((key) => key.startsWith(start) && this.#held.get(key) !== null);
  }

  /** Every key with its text, including what the browser still has under a key that is held as removed. */
  everything(): [key: string, text: string][] {
    return this.#allKeys().flatMap((key): [string, string][] => {
      const text = this.get(key) ?? this.#stored(key);
      return text === null ? [] : [[key, text]];
    });
  }

  /** Stores what did not fit before, if there is room now. */
  #storeHeld(): void {
    const allFit = [...this.#held.keys()].every((key) => this.#protected.has(key) || this.#store(key));
    if (!allFit || !this.#isFull) return;
    this.#isFull = false;
    dismissNotice(FULL);
  }

  /** Hands a held value to the browser, and says whether it was taken. */
  #store(key: string): boolean {
    if (this.#protected.has(key) || hasBeenWiped()) return false;
    return this.#attempt((storage) => {
      const text = this.#held.get(key);
      if (typeof text === 'string') storage.setItem(this.#prefix + key, text);
      else storage.removeItem(this.#prefix + key);
      return this.#held.delete(key);
    }, false);
  }

  #stored(key: string): string | null {
    return this.#attempt((storage) => storage.getItem(this.#prefix + key), null);
  }

  #allKeys(): string[] {
    const stored = this.#attempt((storage) => Object.keys(storage), [])
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#held.keys()])];
  }

  #attempt<T>(act: (storage: Storage) => T, otherwise: T): T {
    try {
      return act(this.#open());
    } catch (error) {
      if ((error as Error).name === 'QuotaExceededError') this.#isFull = true;
      else raiseNotice(BLOCKED);
      return otherwise;
    }
  }
}

/** The player's games, puzzles and settings. An export carries all of it. */
export const browserStorage: SafeStorage = new SafeStorage('battleships:');
/** What must stay with this browser: its name among the player's devices, and what it knows of the server. */
export const privateStorage: SafeStorage = new SafeStorage('battleships-live:');

/** Kept through a reload, for this tab alone. */
export const tabStorage: SafeStorage = new SafeStorage('battleships:', () => sessionStorage);
