const VERSION = 1;

/** Stores a value, if there is a key. Where the browser refuses, play goes on unsaved. */
export function store(key: string | undefined, value: object): void {
  try {
    if (key) localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
  } catch {
    // Storage is full, or barred, as it is in some frames.
  }
}

/** Reads a stored value and passes it to `revive`. Returns undefined if nothing is stored, or if `revive` throws. */
export function stored<Saved, T>(key: string | undefined, revive: (saved: Saved) => T): T | undefined {
  try {
    const saved = key && JSON.parse(localStorage.getItem(key) ?? 'null');
    return saved?.version === VERSION ? revive(saved) : undefined;
  } catch {
    return undefined;
  }
}
