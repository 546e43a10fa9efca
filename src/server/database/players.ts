import { randomBytes } from 'node:crypto';
import { DAY_MS } from '../time.js';
import type { Database, Tables } from './schema.js';

/** How long a player or a device that is not seen is kept. Browsers keep no cookie for longer. */
export const KEPT_DAYS = 400;
/** A visit is noted at most this often, so that reading is not a write. */
const VISIT_MS = 3_600_000;

/** Who is asking: a player by every id that they have had, and the device that they ask from. */
export type Identity = {
  readonly id: string;
  readonly ids: readonly string[];
  /** The oldest of them, which new seats are taken under. */
  readonly publicId: string;
  readonly device: Tables['devices'];
};

/** What is left of a device that has been dropped. */
export const DROPPED = { player: null, name: '', push: null } as const;

const newId = (): string => randomBytes(8).toString('hex');

/** Whose device has this secret, unless nobody's has. */
export async function identify(
  database: Database,
  secretHash: string,
): Promise<Identity | 'dropped' | undefined> {
  const rows = await database
    .selectFrom('devices')
    .leftJoin('player_ids', 'player_ids.player', 'devices.player')
    .selectAll('devices')
    .select('player_ids.id as alias')
    .where('secret_hash', '=', secretHash)
    .orderBy('made_at')
    .orderBy('alias')
    .execute();
  if (!rows[0]) return undefined;
  const { alias, ...device } = rows[0];
  return alias
    ? { id: device.player!, ids: rows.map((row) => row.alias!), publicId: alias, device }
    : 'dropped';
}

/** Makes a player with one device, unless that device is there already. */
export async function addPlayer(
  database: Database,
  secretHash: string,
  name: string,
  now: number,
): Promise<void> {
  const id = newId();
  await database.transaction().execute(async (transaction) => {
    const added = await transaction
      .insertInto('devices')
      .values({ secret_hash: secretHash, id: newId(), player: id, name, seen_at: now })
      .onConflict((conflict) => conflict.column('secret_hash').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) return;
    await transaction
      .insertInto('players')
      .values({ id, seen_at: now, revision: 0, digest: 0, entries: 0, bytes: 0 })
      .execute();
    await transaction.insertInto('player_ids').values({ id, player: id, made_at: now }).execute();
  });
}

/** The player who has or had this id, if anybody has. */
export async function playerWithId(database: Database, id: string): Promise<string | undefined> {
  return (await database.selectFrom('player_ids').select('player').where('id', '=', id).executeTakeFirst())
    ?.player;
}

/** Every id of the player who has or had this one, the oldest first. There are none if nobody has. */
export async function idsOfPlayer(database: Database, id: string): Promise<string[]> {
  return (await idsOf(database, [id])).map((row) => row.id);
}

/** Every id of the players who have or had any of these, beside the one that was given. The oldest come first. */
export function idsOf(database: Database, ids: readonly string[]): Promise<{ given: string; id: string }[]> {
  return database
    .selectFrom('player_ids as given')
    .innerJoin('player_ids as any', 'any.player', 'given.player')
    .select(['given.id as given', 'any.id as id'])
    .where('given.id', 'in', ids)
    .orderBy('any.made_at')
    .orderBy('any.id')
    .execute();
}

/** Keeps a player and their device from expiring. */
export async function noteVisit(database: Database, { id, device }: Identity, now: number): Promise<void> {
  if (now - device.seen_at < VISIT_MS) return;
  await database.updateTable('players').set({ seen_at: now }).where('id', '=', id).execute();
  await database.updateTable('devices').set({ seen_at: now }).where('id', '=', device.id).execute();
}

/** A player's devices, the latest seen first. */
export function devicesOf(database: Database, player: string): Promise<Tables['devices'][]> {
  return database
    .selectFrom('devices')
    .selectAll()
    .where('player', '=', player)
    .orderBy('seen_at', 'desc')
    .execute();
}

/** The hash of a device's secret, in a list that is empty if the device has been forgotten. */
export async function secretHashesOf(database: Database, device: string): Promise<string[]> {
  const rows = await database.selectFrom('devices').select('secret_hash').where('id', '=', device).execute();
  return rows.map(({ secret_hash }) => secret_hash);
}

/** Those of these devices that still have a player. */
export function linkedAmong(database: Database, ids: readonly string[]): Promise<Tables['devices'][]> {
  return database
    .selectFrom('devices')
    .selectAll()
    .where('id', 'in', ids)
    .where('player', 'is not', null)
    .execute();
}

/** Whether a player has a device besides the one that asks, or has offered a link for one. */
export async function hasCompany(database: Database, { id, device }: Identity): Promise<boolean> {
  const offering = database.selectFrom('device_links').select('device');
  const row = await database
    .selectFrom('devices')
    .select('id')
    .where('player', '=', id)
    .where((each) => each.or([each('id', '!=', device.id), each('id', 'in', offering)]))
    .executeTakeFirst();
  return !!row;
}

/** Takes a device from its player, or with no id all of their devices. Any link that it offered stops working. */
export async function dropDevices(database: Database, player: string, id?: string): Promise<void> {
  await database
    .updateTable('devices')
    .set(DROPPED)
    .where('player', '=', player)
    .$if(id !== undefined, (query) => query.where('id', '=', id!))
    .execute();
}

/** Forgets a device that knows it has no player. */
export async function forgetDevice(database: Database, secretHash: string): Promise<void> {
  await database.deleteFrom('devices').where('secret_hash', '=', secretHash).execute();
}

/** Deletes a player, their logbook, their ban and their name in others' blocks, and drops their devices. */
export async function deletePlayer(database: Database, player: string): Promise<void> {
  const ids = database.selectFrom('player_ids').select('id').where('player', '=', player);
  await database.deleteFrom('players').where('id', '=', player).execute();
  await database.deleteFrom('logbooks').where('player', '=', player).execute();
  await database.deleteFrom('blocks').where('player', 'in', ids).execute();
  await database.deleteFrom('blocks').where('blocked', 'in', ids).execute();
  await database.deleteFrom('bans').where('id', 'in', ids).execute();
  await database.deleteFrom('player_ids').where('player', '=', player).execute();
  await dropDevices(database, player);
}

/**
 * Gives one player's devices and ids, and so their seats, to another.
 * The server cannot merge values, so the logbook goes, and the devices send it again.
 */
export async function mergePlayer(database: Database, from: string, into: string): Promise<void> {
  await database.updateTable('devices').set({ player: into }).where('player', '=', from).execute();
  await database.updateTable('player_ids').set({ player: into }).where('player', '=', from).execute();
  await deletePlayer(database, from);
}

/** Deletes the players and devices that have not been seen for too long. */
export async function deleteAbsentPlayers(database: Database, now: number): Promise<void> {
  const before = now - KEPT_DAYS * DAY_MS;
  const absent = await database
    .selectFrom('players')
    .select('id')
    .where('seen_at', '<', before)
    .limit(10)
    .execute();
  for (const { id } of absent) await database.transaction().execute((each) => deletePlayer(each, id));
  await database.deleteFrom('devices').where('seen_at', '<', before).execute();
}
