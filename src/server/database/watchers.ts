import type { Database, Tables } from './schema.js';

/** Notes that a socket watches a seat, and whether its page is hidden. Says whether the socket is new there. */
export async function addWatcher(database: Database, watcher: Tables['watchers']): Promise<boolean> {
  const added = await database
    .insertInto('watchers')
    .values(watcher)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (added.numInsertedOrUpdatedRows) return true;
  await database
    .updateTable('watchers')
    .set({ is_hidden: watcher.is_hidden })
    .where('socket', '=', watcher.socket)
    .where('is_hidden', '!=', watcher.is_hidden)
    .execute();
  return false;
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

/** Whether a seat is on show on any screen. */
export async function isInSight(database: Database, code: string, side: number): Promise<boolean> {
  const watchers = database
    .selectFrom('watchers')
    .select('socket')
    .where('code', '=', code)
    .where('side', '=', side);
  return !!(await watchers.where('is_hidden', '=', 0).executeTakeFirst());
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
