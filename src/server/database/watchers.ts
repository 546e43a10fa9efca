import type { Database, Tables } from './schema.js';

const LEASE_MS = 15_000;

/** Notes that a socket watches a seat, and no other. */
export async function addWatcher(
  database: Database,
  watcher: Omit<Tables['watchers'], 'expires_at'>,
  now: number,
): Promise<void> {
  const row = { ...watcher, expires_at: now + LEASE_MS };
  await database
    .insertInto('watchers')
    .values(row)
    .onConflict((conflict) => conflict.column('socket').doUpdateSet(row))
    .execute();
}

/** Forgets a socket. */
export async function removeWatcher(database: Database, socket: string): Promise<void> {
  await database.deleteFrom('watchers').where('socket', '=', socket).execute();
}

/** The sides of a game that someone is watching. */
export async function watchedSides(database: Database, code: string): Promise<number[]> {
  return (await database.selectFrom('watchers').select('side').where('code', '=', code).execute()).map(
    ({ side }) => side,
  );
}

/** Renews one server's watchers, and drops those that have lapsed. Gives the games that lost one. */
export async function renewWatchers(database: Database, server: string, now: number): Promise<Set<string>> {
  await database
    .updateTable('watchers')
    .set({ expires_at: now + LEASE_MS })
    .where('server', '=', server)
    .execute();
  const lapsed = await database
    .deleteFrom('watchers')
    .where('expires_at', '<=', now)
    .returning('code')
    .execute();
  return new Set(lapsed.map(({ code }) => code));
}
