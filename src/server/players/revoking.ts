// Dropping a device and erasing a player, in such a way that both can be done again after a restore.
import type { PlayerReply } from '../../live/playerRequests.js';
import {
  deletePlayer,
  devicesOf,
  dropDevices,
  forgetDevice,
  identify,
  linkedAmong,
  type Identity,
} from '../database/players.js';
import { noteRevoked } from '../database/revocations.js';
import type { Tables } from '../database/schema.js';
import { hashOf } from '../secrets.js';
import type { Services } from '../services.js';

type Receipt = NonNullable<PlayerReply['receipts']>[number];
type Device = Tables['devices'];

/** A browser keeps a receipt to repeat its act after a restore. The proof rests only on the device's row, so any backup that holds the device can check it. */
const receiptFor = (act: Receipt['act'], { id, secret_hash }: Device): Receipt => ({
  act,
  device: id,
  proof: hashOf(`${act} ${id} ${secret_hash}`),
});

/** Takes an erased player's name and ids out of their games and tournaments. */
export async function leaveGames(
  who: Pick<Identity, 'ids'>,
  { tournaments, referee }: Pick<Services, 'tournaments' | 'referee'>,
): Promise<void> {
  await tournaments.remove(who);
  await referee.remove(who);
}

async function dropDevice(device: Device, { database, deviceSockets, now }: Services): Promise<PlayerReply> {
  await database.transaction().execute(async (transaction) => {
    await dropDevices(transaction, device.player!, device.id);
    await noteRevoked(transaction, 'device', [device.id], now());
  });
  deviceSockets.close([device.secret_hash]);
  return { receipts: [receiptFor('drop', device)] };
}

/** Takes another of a player's devices away from them. */
export async function drop(id: string, me: Identity, services: Services): Promise<PlayerReply> {
  const device = (await devicesOf(services.database, me.id)).find((each) => each.id === id);
  return device && id !== me.device.id ? dropDevice(device, services) : {};
}

/** Deletes all that the server holds of a player. */
export async function erase(me: Identity, services: Services): Promise<PlayerReply> {
  const { database, deviceSockets, now } = services;
  const devices = await devicesOf(database, me.id);
  await leaveGames(me, services);
  await database.transaction().execute(async (transaction) => {
    await deletePlayer(transaction, me.id);
    await noteRevoked(transaction, 'player', me.ids, now());
  });
  deviceSockets.close(devices.map(({ secret_hash }) => secret_hash));
  return { receipts: devices.map((device) => receiptFor('erase', device)) };
}

/** Drops a device. If it is the player's last, the player is erased, as nobody could reach their data again. */
async function unlink(me: Identity, services: Services): Promise<PlayerReply> {
  const isLast = (await devicesOf(services.database, me.id)).length === 1;
  return isLast ? erase(me, services) : dropDevice(me.device, services);
}

/** Forgets the device that asks. */
export async function leave(
  secretHash: string,
  me: Identity | undefined,
  services: Services,
): Promise<PlayerReply> {
  const reply = me ? await unlink(me, services) : {};
  await forgetDevice(services.database, secretHash);
  services.deviceSockets.close([secretHash]);
  return reply;
}

/** Does again whatever these receipts are for, if a restore has undone it. A false one is passed over. */
export async function repeat(receipts: readonly Receipt[], services: Services): Promise<void> {
  const back = await linkedAmong(
    services.database,
    receipts.map(({ device }) => device),
  );
  for (const { act, device: id, proof } of receipts) {
    const device = back.find((each) => each.id === id);
    if (!device || receiptFor(act, device).proof !== proof) continue;
    const owner = await identify(services.database, device.secret_hash);
    if (typeof owner === 'object') await (act === 'erase' ? erase : unlink)(owner, services);
  }
}
