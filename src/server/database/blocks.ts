import type { News } from '../../live/playerRequests.js';
import type { Identity } from './players.js';
import type { Database, Tables } from './schema.js';

/** From now on, one player's invitations to another are declined unseen. */
export async function block(database: Database, row: Tables['blocks']): Promise<void> {
  await database
    .insertInto('blocks')
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Lets a player's invitations through again. */
export async function unblock(database: Database, { ids }: Identity, blocked: string): Promise<void> {
  await database.deleteFrom('blocks').where('player', 'in', ids).where('blocked', '=', blocked).execute();
}

/** The players whom a player has blocked. */
export function blockedBy(database: Database, { ids }: Identity): Promise<News['blocked']> {
  return database
    .selectFrom('blocks')
    .select(['blocked as id', 'name'])
    .where('player', 'in', ids)
    .orderBy('blocked')
    .execute();
}

/** Whether the player who has or had this id has blocked the one who invites. */
export async function hasBlocked(database: Database, invited: string, { ids }: Identity): Promise<boolean> {
  const row = await database
    .selectFrom('player_ids as given')
    .innerJoin('player_ids as any', 'any.player', 'given.player')
    .innerJoin('blocks', 'blocks.player', 'any.id')
    .select('blocked')
    .where('given.id', '=', invited)
    .where('blocked', 'in', ids)
    .executeTakeFirst();
  return !!row;
}
