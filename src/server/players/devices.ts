import { phrase } from '../../domain/support/phrase.js';
import type { PlayerReply } from '../../live/playerRequests.js';
import { findLink, followLink, type DeviceLink } from '../database/deviceLinks.js';
import { gamesBetween } from '../database/games.js';
import { totalsOf } from '../database/logbooks.js';
import { devicesOf, identify, idsOfPlayer, type Identity } from '../database/players.js';
import { Refused } from '../referee/Refused.js';
import type { Services } from '../services.js';

const noSuchLink = (): Refused =>
  new Refused(
    'no-such-link',
    phrase(
      'This link or code has been used, is over ten minutes old, or is mistyped. Make another on your first device.',
    ),
  );

/** A player's devices, and how much of their logbook the server holds. */
export async function listDevices(me: Identity, { database }: Services): Promise<PlayerReply> {
  const { entries, bytes } = await totalsOf(database, me.id);
  const devices = (await devicesOf(database, me.id)).map(({ id, name, seen_at }) => ({
    id,
    name,
    seenAt: seen_at,
    isThis: id === me.device.id,
  }));
  return { devices, held: { entries, bytes } };
}

/** A short code is counted before it is looked up, so that past the limit a right guess is refused like a wrong one. */
async function linkWith(
  code: string,
  address: string,
  { database, limits, now }: Services,
): Promise<DeviceLink> {
  const isShort = code.replace(/[^A-Z\d]/gi, '').length < 32;
  if (isShort) await limits.count('shortCodes', address);
  const found = await findLink(database, code, now());
  if (!found) throw noSuchLink();
  if (isShort) await limits.refund('shortCodes', address);
  return found;
}

async function ownerOf(
  { name, device, player }: DeviceLink,
  me: Identity | undefined,
  { database, now }: Services,
): Promise<PlayerReply['owner']> {
  const games = me ? await gamesBetween(database, me.ids, await idsOfPlayer(database, player), now()) : [];
  return {
    name,
    device,
    isMe: player === me?.id,
    isPlayingMe: games.some(({ deadline }) => deadline !== null),
  };
}

/** Whose logbook a link leads to. Nothing is changed. */
export async function lookAtLink(
  code: string,
  me: Identity | undefined,
  address: string,
  services: Services,
): Promise<PlayerReply> {
  return { owner: await ownerOf(await linkWith(code, address, services), me, services) };
}

/** Joins a player, with their devices and their seats, to the one who offered a link. */
export async function link(
  code: string,
  me: Identity,
  address: string,
  services: Services,
): Promise<PlayerReply> {
  const found = await linkWith(code, address, services);
  const owner = await ownerOf(found, me, services);
  if (!(await followLink(services.database, found, me.id, services.now()))) throw noSuchLink();
  const devices = await devicesOf(services.database, found.player);
  services.deviceSockets.close(devices.map(({ secret_hash }) => secret_hash));
  const united = await identify(services.database, me.device.secret_hash);
  if (typeof united === 'object') {
    await services.tournaments.unite(united);
    await services.referee.unite(united);
  }
  return { owner };
}
