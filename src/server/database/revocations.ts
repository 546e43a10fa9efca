// The record of drops and erasures, which outlives what it names so that a restore cannot bring that back.
import { deletePlayer, DROPPED, KEPT_DAYS } from './players.js';
import type { Database, Tables } from './schema.js';

/** What a database knows that an older backup of it may not. */
export type Revoked = { revocations: Tables['revocations'][]; devices: Tables['devices'][] };

const FINISHED_AT_ONCE = 100;

/** Notes that these devices were taken from their player, or that the player with these ids was erased. */
export async function noteRevoked(
  database: Database,
  kind: Tables['revocations']['kind'],
  ids: readonly string[],
  now: number,
): Promise<void> {
  for (const id of ids)
    await database
      .insertInto('revocations')
      .values({ kind, id, made_at: now, is_pending: 0 })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Reads it from a database of any version. */
export async function revokedIn(database: Database): Promise<Revoked> {
  const tables = (await database.introspection.getTables()).map(({ name }) => name);
  if (!tables.includes('games')) throw new Error('it has no tables of ours');
  return {
    revocations: tables.includes('revocations')
      ? await database.selectFrom('revocations').selectAll().execute()
      : [],
    devices: tables.includes('devices') ? await database.selectFrom('devices').selectAll().execute() : [],
  };
}

async function eraseAgain(database: Database, id: string): Promise<void> {
  const found = await database
    .selectFrom('player_ids')
    .select('player')
    .where('id', '=', id)
    .executeTakeFirst();
  if (found) await deletePlayer(database, found.player);
}

/** A player whose only devices in the backup have been dropped is given those that replaced them. */
async function carryDevices(database: Database, devices: Revoked['devices']): Promise<void> {
  const stranded = await database
    .selectFrom('players')
    .leftJoin('devices', 'devices.player', 'players.id')
    .select('players.id')
    .where('devices.id', 'is', null)
    .execute();
  const strandedIds = new Set(stranded.map(({ id }) => id));
  for (const device of devices.filter(({ player }) => player && strandedIds.has(player)))
    await database
      .insertInto('devices')
      .values(device)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}

/** Repeats drops and erasures in a backup. Taking the erased out of their games is left pending, for a server. */
export function carryOver(database: Database, { revocations, devices }: Revoked): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    for (const { kind, id, made_at, is_pending } of revocations) {
      if (kind === 'player') await eraseAgain(transaction, id);
      else await transaction.updateTable('devices').set(DROPPED).where('id', '=', id).execute();
      await transaction
        .insertInto('revocations')
        .values({ kind, id, made_at, is_pending: kind === 'player' ? 1 : is_pending })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    // One that the backup never knew must still be told, or it would send back what was erased.
    for (const device of devices.filter(({ player }) => !player))
      await transaction
        .insertInto('devices')
        .values(device)
        .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet(DROPPED))
        .execute();
    await carryDevices(transaction, devices);
  });
}

/** Hands over the ids of erased players whom a restore has left in games, a few at a time, until there are none. */
export async function finishPending(
  database: Database,
  finish: (ids: string[]) => Promise<void>,
): Promise<void> {
  const pending = database.selectFrom('revocations').select('id').where('is_pending', '=', 1);
  for (let rows; (rows = await pending.limit(FINISHED_AT_ONCE).execute()).length > 0;) {
    const ids = rows.map(({ id }) => id);
    for (const id of ids) await finish([id]);
    await database.updateTable('revocations').set({ is_pending: 0 }).where('id', 'in', ids).execute();
  }
}

/** Forgets those so old that any backup from before them holds only players who have expired. */
export async function deleteOldRevocations(database: Database, now: number): Promise<void> {
  await database
    .deleteFrom('revocations')
    .where('made_at', '<', now - KEPT_DAYS * 86_400_000)
    .execute();
}
