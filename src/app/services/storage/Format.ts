import { hashText } from '../../../domain/internal.js';
import { raiseNotice } from '../notices.js';
import { browserStorage, tabStorage, type SafeStorage } from './SafeStorage.js';

/** The newest format version that this build reads. Each value is written in the oldest one that can say all of it. */
export const NEWEST_VERSION = 2;

/** Where a value that could not be read is kept. */
export function asideKey(key: string, text: string): string {
  return `aside:${key}:${hashText(text) >>> 0}`;
}

type Definition<T> = {
  /** For notices, such as "A saved game". */
  what: string;
  /** The version that a value needs: 1 unless said. A kind with no such function has no newer form. */
  versionOf?(value: T): number;
  /** Checks a stored value of this version or an older one, and throws if it is not sound. */
  decode(stored: unknown): T;
  encode?(value: T): object;
  storage?: SafeStorage;
  /** How many decoded values to keep at hand. A few unless said, so that memory does not grow with every game. */
  cached?: number;
};

/** One kind of stored value. Each carries a version, and one that cannot be read is never overwritten. */
export class Format<T extends object> {
  readonly #definition: Definition<T>;
  readonly #storage: SafeStorage;
  readonly #decoded = new Map<string, { text: string; value: T }>();

  constructor(definition: Definition<T>) {
    this.#definition = definition;
    this.#storage = definition.storage ?? browserStorage;
  }

  /** The value as it is stored, version and all. */
  pack(value: T): object {
    const { versionOf, encode } = this.#definition;
    return { version: versionOf?.(value) ?? 1, ...(encode?.(value) ?? value) };
  }

  /** The value from its stored form, or why there is none. */
  unpack(stored: unknown): T | 'newer' | 'damaged' {
    try {
      const { version } = stored as { version: number };
      if (!Number.isInteger(version) || version < 1) return 'damaged';
      return version > (this.#definition.versionOf ? NEWEST_VERSION : 1)
        ? 'newer'
        : this.#definition.decode(stored);
    } catch {
      return 'damaged';
    }
  }

  /** The stored value: the same object for as long as it is unchanged. */
  read(key: string): T | undefined {
    const text = this.#storage.get(key);
    if (text === null) return undefined;
    const known = this.#decoded.get(key);
    if (known?.text === text) return known.value;
    const value = this.unpack(parseJson(text));
    if (typeof value === 'string') return void this.#keepAside(key, text, value);
    this.#remember(key, text, value);
    return value;
  }

  /** Says whether the value will outlast this visit. */
  write(key: string, value: T): boolean {
    const text = JSON.stringify(this.pack(value));
    const stored = this.#put(key, text);
    this.#remember(key, text, value);
    return stored;
  }

  remove(key: string): void {
    this.#put(key, null);
    this.#decoded.delete(key);
  }

  #remember(key: string, text: string, value: T): void {
    if (!this.#decoded.has(key) && this.#decoded.size >= (this.#definition.cached ?? 4))
      this.#decoded.clear();
    this.#decoded.set(key, { text, value });
  }

  #put(key: string, text: string | null): boolean {
    this.read(key); // another tab may have left something here that must be kept
    return this.#storage.set(key, text);
  }

  #keepAside(key: string, text: string, reason: 'newer' | 'damaged'): void {
    const { what } = this.#definition;
    // A newer value stays under its key, where the version that wrote it will look.
    const lasting = this.#storage === tabStorage ? browserStorage : this.#storage;
    if (reason === 'damaged' && lasting.set(asideKey(key, text), text)) {
      this.#storage.set(key, null);
    } else {
      this.#storage.protect(key);
    }
    raiseNotice(
      reason === 'newer'
        ? `${what} came from a newer version of Battleships, and is left untouched. Close its tabs and open it again to update.`
        : `${what} could not be read, and is kept aside. You can play on.`,
    );
  }
}

/** The value of some JSON, or undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
