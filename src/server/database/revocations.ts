// The record of drops, erasures and closings, which outlives what it names so that a restore cannot bring that back.
import { carryBans } from './bans.js';
import { deletePlayer, DROPPED, playerWithId } from './players.js';
import { tablesIn, type Database, type Tables } from './schema.js';

/** What a database knows that an older backup of it may not. */
export type Revoked = {
  revocations: Tables['revocations'][];
  devices: Tables['devices'][];
  bans: Tables['bans'][];
};

type Kind = Tables['revocations']['kind'];

const FINISHED_AT_ONCE = 100;

/** Records that these devices were dropped, this player erased or this tournament closed. */
export async function noteRevoked(
  database: Database,
  kind: Kind,
  ids: readonly string[],
  now: number,
  { isPending = false }: { isPending?: boolean } = {},
): Promise<void> {
  for (const id of ids)
    await database
      .insertInto('revocations')
      .values({ kind, id, made_at: now, is_pending: Number(isPending) })
      .onConflict((conflict) =>
        isPending ? conflict.columns(['id', 'kind']).doUpdateSet({ is_pending: 1 }) : conflict.doNothing(),
      )
      .execute();
}

/** Like `noteRevoked`, for a command outside the server. A server's next sweep changes the games and closes the sockets. */
export function notePending(
  database: Database,
  kind: Kind,
  ids: readonly string[],
  now: number,
): Promise<void> {
  return noteRevoked(database, kind, ids, now, { isPending: true });
}

/** Reads the revocations, devices and bans from a database of any version. */
export async function revokedIn(database: Database): Promise<Revoked> {
  const tables = await tablesIn(database);
  if (!tables.includes('games')) throw new Error('it has no tables of ours');
  return {
    revocations: tables.includes('revocations')
      ? await database.selectFrom('revocations').selectAll().execute()
      : [],
    devices: tables.includes('devices') ? await database.selectFrom('devices').selectAll().execute() : [],
    bans: tables.includes('bans') ? await database.selectFrom('bans').selectAll().execute() : [],
  };
}

async function eraseAgain(database: Database, id: string): Promise<void> {
  const player = await playerWithId(database, id);
  if (player) await deletePlayer(database, player);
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

/** Repeats drops, erasures, closings and bans in a backup. What they do to games is left pending, for a server. */
export function carryOver(database: Database, { revocations, devices, bans }: Revoked): Promise<void> {
  return database.transaction().execute(async (transaction) => {
    for (const { kind, id, made_at, is_pending } of revocations) {
      if (kind === 'player') await eraseAgain(transaction, id);
      if (kind === 'device')
        await transaction.updateTable('devices').set(DROPPED).where('id', '=', id).execute();
      await transaction
        .insertInto('revocations')
        .values({ kind, id, made_at, is_pending: kind === 'device' ? is_pending : 1 })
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
    await carryBans(transaction, bans);
  });
}

/** Calls `finish` for each pending id, and marks it as done. Devices come first, so that an erased player can begin no new game. */
export async function finishPending(
  database: Database,
  finish: Record<Kind, (id: string) => Promise<void>>,
): Promise<void> {
  const pending = database
    .selectFrom('revocations')
    .select(['id', 'kind'])
    .where('is_pending', '=', 1)
    .orderBy('kind');
  for (let rows; (rows = await pending.limit(FINISHED_AT_ONCE).execute()).length > 0;) {
    for (const { id, kind } of rows) await finish[kind](id);
    const ids = rows.map(({ id }) => id);
    await database.updateTable('revocations').set({ is_pending: 0 }).where('id', 'in', ids).execute();
  }
}

/** Forgets the revocations from before this time. */
export async function deleteOldRevocations(database: Database, before: number): Promise<void> {
  await database.deleteFrom('revocations').where('made_at', '<', before).execute();
}
