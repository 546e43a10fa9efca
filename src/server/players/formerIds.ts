import type { FormerIds } from '../../live/playerRequests.js';
import { idsOf, type Identity } from '../database/players.js';
import type { Database } from '../database/schema.js';

/** The id that the player of each of these now goes by. One that is nobody's is left out. */
export async function formerIdsAmong(
  database: Database,
  ids: readonly string[],
  me: Identity,
): Promise<FormerIds> {
  const current = new Map<string, string | null>(me.ids.map((id) => [id, null]));
  for (const { given, id } of ids.length > 0 ? await idsOf(database, ids) : [])
    if (!current.has(given)) current.set(given, id);
  return Object.fromEntries(current);
}
