import { randomBytes, randomInt } from 'node:crypto';
import type { PlayerReply } from '../../live/playerRequests.js';
import { hashOf } from '../secrets.js';
import { spreadBan } from './bans.js';
import { mergePlayer } from './players.js';
import type { Database } from './schema.js';

const LASTS_MS = 600_000;
/** No vowels, so that no word is spelled, and nothing that reads as something else. Eight of these are 38 bits. */
const LETTERS = 'BCDFGHJKMNPQRSTVWXZ23456789';
const SHORT_LENGTH = 8;

/** A link that is still good, and the device that offered it. */
export type DeviceLink = { hash: string; name: string | null; player: string; device: string };

/** A short code is typed in any case, with or without its space. */
const hashOfCode = (code: string): string => hashOf(code.replace(/[^A-Z\d]/gi, '').toUpperCase());

/** Makes a link to a device's player, in place of any that the device offered before. */
export async function offerLink(
  database: Database,
  device: string,
  name: string | undefined,
  now: number,
): Promise<PlayerReply['link']> {
  const code = randomBytes(16).toString('hex');
  const shortCode = Array.from({ length: SHORT_LENGTH }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  await database.deleteFrom('device_links').where('device', '=', device).execute();
  await database
    .insertInto('device_links')
    .values({
      hash: hashOfCode(code),
      short_hash: hashOfCode(shortCode),
      device,
      name,
      expires_at: now + LASTS_MS,
    })
    .execute();
  return { code, shortCode, msLeft: LASTS_MS };
}

/** The link with this code or short code, unless it has been used, has expired, or its device has been dropped. */
export function findLink(database: Database, code: string, now: number): Promise<DeviceLink | undefined> {
  const hash = hashOfCode(code);
  return database
    .selectFrom('device_links')
    .innerJoin('devices', 'devices.id', 'device_links.device')
    .innerJoin('players', 'players.id', 'devices.player')
    .select(['hash', 'device_links.name', 'players.id as player', 'devices.name as device'])
    .where((row) => row.or([row('hash', '=', hash), row('short_hash', '=', hash)]))
    .where('expires_at', '>', now)
    .executeTakeFirst();
}

/** Uses a link up, and joins a player to its owner. Says false if someone else got there first. */
export function followLink(
  database: Database,
  link: DeviceLink,
  player: string,
  now: number,
): Promise<boolean> {
  return database.transaction().execute(async (transaction) => {
    // This locks both rows, in one order, so that two devices that follow each other's links cannot both move.
    for (const id of [player, link.player].sort()) {
      const touched = transaction.updateTable('players').set({ seen_at: now }).where('id', '=', id);
      if (!(await touched.returning('id').executeTakeFirst())) return false;
    }
    const used = transaction.deleteFrom('device_links').where('hash', '=', link.hash);
    if (!(await used.returning('hash').executeTakeFirst())) return false;
    if (player !== link.player) await mergePlayer(transaction, player, link.player);
    await spreadBan(transaction, link.player, now);
    return true;
  });
}

/** Deletes the links that have expired. */
export async function deleteExpiredLinks(database: Database, now: number): Promise<void> {
  await database.deleteFrom('device_links').where('expires_at', '<=', now).execute();
}
