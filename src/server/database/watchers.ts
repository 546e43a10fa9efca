import type { Database, Tables } from './schema.js';

/** Notes that a socket watches a seat. Says whether that is news. */
export async function addWatcher(database: Database, watcher: Tables['watchers']): Promise<boolean> {
  const added = await database
    .insertInto('watchers')
    .values(watcher)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return !!added.numInsertedOrUpdatedRows;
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

/** Forgets the watchers of servers that have stopped. Gives the games that lost one. */
export async function removeStrandedWatchers(database: Database): Promise<Set<string>> {
  const removed = await database
    .deleteFrom('watchers')
    .where('server', 'not in', database.selectFrom('servers').select('id'))
    .returning('code')
    .execute();
  return new Set(removed.map(({ code }) => code));
}
