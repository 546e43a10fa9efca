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

/** How many watch each side of a game. A side that nobody watches is left out. */
export async function countWatchers(database: Database, code: string): Promise<Map<number, number>> {
  const rows = await database
    .selectFrom('watchers')
    .select(({ fn }) => ['side', fn.countAll().as('count')])
    .where('code', '=', code)
    .groupBy('side')
    .execute();
  return new Map(rows.map(({ side, count }) => [side, Number(count)]));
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
