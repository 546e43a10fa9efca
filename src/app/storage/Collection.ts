import { useMemo, useSyncExternalStore } from 'react';
import { list, phrase, type Phrase } from '../../domain/support/phrase.js';
import { hashText } from '../../domain/support/rng.js';
import { useLanguage } from '../../languages/current.js';
import { raiseNotice } from '../shell/notices.js';
import { parseJson } from '../support/parseJson.js';
import { browserStorage, storageRevision, subscribeToStorage, type SafeStorage } from './SafeStorage.js';

/** The format version that is written. Every earlier one is read. */
export const VERSION = 4;

/** What makes a collection. */
export type Definition<T> = {
  /** The key of its one value or, ending in a colon, the start of the keys of many. */
  key: string;
  /** How a notice begins, such as "A saved game could not be read." */
  what: Phrase;
  /** Reads a value of this version or an older one, and throws if it is not sound. */
  decode(stored: unknown, version: number): T;
  encode?(value: T): object;
  /** Throws if a value is unsound in a way that takes too long to look for on every read. */
  check?(value: T): unknown;
  /**
   * Joins two states of one value. It loses nothing, and gives the same in either order and when repeated.
   * If the two cannot be joined, as with branches of a game, it calls `keepApart` to store one under another id.
   */
  merge(mine: T, theirs: T, keepApart: (id: string, value: T) => void): T;
  /** The part of a value that belongs to the player and not to the device, if that is not all of it. */
  shared?(value: T): T;
  storage?: SafeStorage;
};

/** Keeps a value that could not be read under a key of its own. Says whether the browser took it. */
export function keepAside(key: string, text: string, storage: SafeStorage = browserStorage): boolean {
  return storage.set(`aside:${key}:${hashText(text) >>> 0}`, text);
}

/** One kind of stored value. Each carries a version, and one that cannot be read is never overwritten. */
export class Collection<T extends object> {
  readonly #definition: Definition<T>;
  readonly #storage: SafeStorage;
  readonly #decoded = new Map<string, { text: string; value: T }>();

  constructor(definition: Definition<T>) {
    this.#definition = definition;
    this.#storage = definition.storage ?? browserStorage;
  }

  /** The id under which this collection keeps a storage key, unless the key is another's. */
  idIn(storageKey: string): string | undefined {
    const { key } = this.#definition;
    return (key.endsWith(':') ? storageKey.startsWith(key) : storageKey === key)
      ? storageKey.slice(key.length)
      : undefined;
  }

  /** The ids that begin with this, in order. */
  ids(start = ''): string[] {
    return this.#storage
      .keys(this.#definition.key + start)
      .map((key) => this.idIn(key)!)
      .sort();
  }

  /** The stored value: the same object for as long as it is unchanged. */
  get(id = ''): T | undefined {
    const text = this.#storage.get(this.#definition.key + id);
    if (text === null) return undefined;
    if (this.#decoded.get(id)?.text !== text) {
      const value = this.decode(parseJson(text));
      if (typeof value === 'string') return void this.setAside(id, value);
      this.#decoded.set(id, { text, value });
    }
    return this.#decoded.get(id)!.value;
  }

  /** The values whose ids begin with this. */
  all(start = ''): T[] {
    return this.ids(start).flatMap((id) => this.get(id) ?? []);
  }

  /** Replaces a value, or with null deletes it. */
  set(id: string, value: T | null): void {
    const { key } = this.#definition;
    // Read first, because reading sets aside a damaged or newer value, which must not be overwritten.
    if (this.get(id) === (value ?? undefined)) return;
    const text = value && JSON.stringify(this.#storedForm(value));
    this.#storage.set(key + id, text);
    if (value && this.#decoded.get(id)?.text !== text) this.#decoded.set(id, { text: text!, value });
  }

  /** Joins a value with the stored one, which another tab or device may have changed, and gives the result. */
  merge(id: string, theirs: T): T {
    const mine = this.get(id);
    this.set(
      id,
      mine ? this.#definition.merge(mine, theirs, (other, value) => this.merge(other, value)) : theirs,
    );
    return this.get(id)!;
  }

  /**
   * Merges in a value from the server's copy, unless it fails `check`. If this browser's own value fails, that is
   * set aside first.
   */
  receive(id: string, theirs: T): void {
    const mine = this.get(id);
    if (mine && !this.#isSound(mine)) this.setAside(id, 'damaged');
    if (this.#isSound(theirs)) this.merge(id, theirs);
  }

  #isSound(value: T): boolean {
    try {
      this.#definition.check?.(value);
      return true;
    } catch {
      return false;
    }
  }

  /** What the server's copy should hold for an id, as it would be stored. */
  sharedForm(id: string): object | undefined {
    const value = this.get(id);
    return value && this.#storedForm(this.#definition.shared?.(value) ?? value);
  }

  #storedForm(value: T): object {
    return { version: VERSION, ...(this.#definition.encode?.(value) ?? value) };
  }

  /** The value from its stored form, or why there is none. */
  decode(stored: unknown): T | 'newer' | 'damaged' {
    try {
      const { version } = stored as { version: number };
      if (!Number.isInteger(version) || version < 1) return 'damaged';
      return version > VERSION ? 'newer' : this.#definition.decode(stored, version);
    } catch {
      return 'damaged';
    }
  }

  /** Takes a value out of use, and says so. A newer one stays under its key, where the version that wrote it will look. */
  setAside(id: string, reason: 'newer' | 'damaged'): void {
    const [key, { what }] = [this.#definition.key + id, this.#definition];
    if (reason === 'damaged' && keepAside(key, this.#storage.get(key)!, this.#storage))
      this.#storage.set(key, null);
    else this.#storage.protect(key);
    const outcome =
      reason === 'newer'
        ? phrase(
            'The data came from a newer version of Battleships, and is left untouched. Close its tabs and open it again to update.',
          )
        : phrase('The data is kept aside. You can play on.');
    raiseNotice(list('sentences', [what, outcome]));
  }
}

function onceForEachRevision<T>(read: () => T): () => T {
  let latest: { value: T; revision: number } | undefined;
  return () => {
    if (latest?.revision !== storageRevision()) latest = { value: read(), revision: storageRevision() };
    return latest.value;
  };
}

/** Whatever a function reads from the collections, kept up to date. It runs again when it, storage or the language changes. */
export function useStored<T>(read: () => T): T {
  const { language } = useLanguage();
  return useSyncExternalStore(
    subscribeToStorage,
    // eslint-disable-next-line react-hooks/exhaustive-deps -- what is read may be text
    useMemo(() => onceForEachRevision(read), [read, language]),
  );
}
