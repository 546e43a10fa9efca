// A ban has a row for each of its player's ids. A lifted one keeps its rows, so that a restore can tell which came last.
import type { SelectQueryBuilder } from 'kysely';
import type { Database, Tables } from './schema.js';

/** The query for every id that is banned. */
export function bannedIds(database: Database): SelectQueryBuilder<Tables, 'bans', { id: string }> {
  return database.selectFrom('bans').select('id').where('is_banned', '=', 1);
}

/** Whether the player who has these ids is banned. */
export async function isBanned(database: Database, ids: readonly string[]): Promise<boolean> {
  return !!(await bannedIds(database).where('id', 'in', ids).executeTakeFirst());
}

/** Bans the player who has these ids, or lifts their ban. Taking them out of their games is left pending, for a server. */
export async function setBan(
  database: Database,
  ids: readonly string[],
  bans: boolean,
  now: number,
): Promise<void> {
  const state = { is_banned: Number(bans), is_pending: Number(bans), changed_at: now };
  await database
    .insertInto('bans')
    .values(ids.map((id) => ({ id, ...state })))
    .onConflict((conflict) => conflict.column('id').doUpdateSet(state))
    .execute();
}

/** Has a ban on any id of a player cover all of them, as it must once two players have become one. */
export async function spreadBan(database: Database, player: string, now: number): Promise<void> {
  const rows = await database.selectFrom('player_ids').select('id').where('player', '=', player).execute();
  const ids = rows.map(({ id }) => id);
  if (await isBanned(database, ids)) await setBan(database, ids, true, now);
}

/** Brings another database's bans and pardons into a backup. Where both have one, the later stands. */
export async function carryBans(database: Database, bans: readonly Tables['bans'][]): Promise<void> {
  for (const ban of bans) {
    const row = { ...ban, is_pending: ban.is_banned };
    await database
      .insertInto('bans')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('id').doUpdateSet(row).where('bans.changed_at', '<=', row.changed_at),
      )
      .execute();
  }
}

/** Calls `finish` for each banned id that may still be in games, and marks it as done. */
export async function finishBans(database: Database, finish: (id: string) => Promise<void>): Promise<void> {
  const pending = await database.selectFrom('bans').selectAll().where('is_pending', '=', 1).execute();
  for (const { id, changed_at } of pending) {
    await finish(id);
    await database
      .updateTable('bans')
      .set({ is_pending: 0 })
      .where('id', '=', id)
      .where('changed_at', '=', changed_at)
      .execute();
  }
}

/** Forgets what was decided before this time, unless it still bans somebody. */
export async function deleteOldBans(database: Database, before: number): Promise<void> {
  await database
    .deleteFrom('bans')
    .where('changed_at', '<', before)
    .where((row) =>
      row('is_banned', '=', 0).or('id', 'not in', database.selectFrom('player_ids').select('id')),
    )
    .execute();
}
