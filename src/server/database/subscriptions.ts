import { generateVAPIDKeys } from 'web-push';
import type { Subscription } from '../../live/playerRequests.js';
import type { Database } from './schema.js';

/** A device's subscription, and the origin of the site that made it. */
export type Push = Subscription & { readonly origin: string };

/** The keys with which notifications are signed. They are made at the first start, and shared by every server. */
export async function pushKeys(database: Database): Promise<{ publicKey: string; privateKey: string }> {
  const stored = database
    .selectFrom('push_keys')
    .select(['public_key as publicKey', 'private_key as privateKey']);
  const keys = await stored.executeTakeFirst();
  if (keys) return keys;
  const { publicKey, privateKey } = generateVAPIDKeys();
  await database
    .insertInto('push_keys')
    .values({ id: 1, public_key: publicKey, private_key: privateKey })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return stored.executeTakeFirstOrThrow();
}

/** Sets where a device is notified. */
export async function setPush(database: Database, device: string, push: Push): Promise<void> {
  await database
    .updateTable('devices')
    .set({ push: JSON.stringify(push) })
    .where('id', '=', device)
    .execute();
}

/** Forgets a subscription that is gone, but not one that the device has made since. */
export async function forgetPush(database: Database, device: string, gone: Push): Promise<void> {
  await database
    .updateTable('devices')
    .set({ push: null })
    .where('id', '=', device)
    .where('push', '=', JSON.stringify(gone))
    .execute();
}

/** Where the player who has or had this id is notified. */
export async function pushesOf(
  database: Database,
  player: string,
): Promise<{ device: string; push: Push }[]> {
  const rows = await database
    .selectFrom('player_ids')
    .innerJoin('devices', 'devices.player', 'player_ids.player')
    .select(['devices.id', 'push'])
    .where('player_ids.id', '=', player)
    .where('push', 'is not', null)
    .execute();
  return rows.map(({ id, push }) => ({ device: id, push: JSON.parse(push!) }));
}
