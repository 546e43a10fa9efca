import type { Database } from './schema.js';

/** Makes a write, and gives its result once that is on the disk. */
export type Commit = <T>(write: (database: Database) => Promise<T>) => Promise<T>;

/**
 * SQLite holds the whole server up while it waits for the disk. So the writes that arrive in one turn of the event loop
 * share a transaction, and one wait. If any fails, all of them do.
 */
export function groupCommits(database: Database): Commit {
  let group:
    { writes: ((database: Database) => Promise<unknown>)[]; results: Promise<unknown[]> } | undefined;

  async function commitSoon(): Promise<unknown[]> {
    await new Promise((resolve) => setImmediate(resolve));
    const { writes } = group!;
    group = undefined;
    return database.transaction().execute(async (transaction) => {
      const results = [];
      for (const write of writes) results.push(await write(transaction));
      return results;
    });
  }

  return async <T>(write: (database: Database) => Promise<T>) => {
    group ??= { writes: [], results: commitSoon() };
    const position = group.writes.push(write) - 1;
    return (await group.results)[position] as T;
  };
}
